from dataclasses import replace
from random import Random

import pytest

from engine.exercise import Exercise
from engine.questions import KINDS, Use, kinds_for
from engine.references import letters_for, refer_to_each_other
from engine.words.word import Word
from handlers.lists.lists import ITEMS
from tests.exercises import NUMBER, ONE, SEVERAL, SHORT


def ask(item, use=Use.TEST, seed=0):
    return kinds_for(item, use)[-1].start(item, [], Random(seed))


def tap(question, *texts):
    for text in texts:
        question, _ = question.play(str(question.choices.index(text)) if text else "_")
    return question


def test_stored_items_come_back_as_their_own_sort():
    items = (Word("cat", "a pet"), ONE, SEVERAL, SHORT, replace(NUMBER, tolerance=0.0))
    assert ITEMS.validate_python(ITEMS.dump_python(items, exclude_defaults=True)) == items
    assert ITEMS.validate_json(ITEMS.dump_json(items)) == items


def test_each_form_has_one_kind_and_no_word_game_asks_it():
    for item in (ONE, SEVERAL, SHORT, NUMBER):
        assert len(kinds_for(item, Use.HOMEWORK)) == len(kinds_for(item, Use.TEST)) == 1
        assert len(kinds_for(item, Use.QUIZ)) == bool(item.options)
        assert not kinds_for(item, Use.RACE)
    assert not kinds_for(replace(ONE, right=()), Use.TEST)


def test_the_right_option_takes_every_place_and_a_tap_outlasts_another_shuffle():
    asked = [ask(ONE, seed=seed) for seed in range(20)]
    assert {it.move for each in asked for it in each.prompt().options if it.right} == {*"012"}
    progress = tap(asked[0], "Yes").progress
    assert all(each.resume(progress).result.right for each in asked)


@pytest.mark.parametrize(
    "option",
    [
        "both B and C",
        "All of the above",
        "none of these",
        "A, B",
        "Neither",
        "a and b are correct",
        "B only",
        "все ответы верны",
        "Всё вышеперечисленное",
        "верны А и Б",
        "нет правильного ответа",
        "оба варианта",
        "усі відповіді правильні",
        "немає правильної відповіді",
        "А та Б",
        "усе перелічене",
        "Barchasi to'g'ri",
        "A va B",
        "to‘g‘ri javob yo‘q",
        "ҳамма жавоблар тўғри",
        "тўғри жавоб йўқ",
        "ответы 1 и 2",
    ],
)
def test_options_keep_their_order_if_one_refers_to_the_others(option):
    item = Exercise("?", ("x",), ("x", "y", "z", option))
    assert {ask(item, seed=seed).choices for seed in range(8)} == {item.options}
    assert ask(item).prompt().by_letter


def test_ordinary_options_refer_to_nothing():
    assert not refer_to_each_other(("a cat and a dog", "Vitamin C", "в Москве и в Туле", "1945"))


def test_letters_are_of_the_sort_that_the_options_name():
    named = ("верны А и Б", "В и С", "both A and B", "ответы 1 и 2")
    assert [letters_for((it,))[1] for it in named] == ["Б", "B", "B", "2"]


@pytest.mark.parametrize(
    ("ticks", "right"),
    [
        ("Volga Nile", True),
        ("Nile", False),
        ("Nile Volga Alps", False),
        ("Nile Alps Volga Alps", True),
    ],
)
def test_ticks_must_be_exactly_the_right_ones(ticks, right):
    ticked = tap(ask(SEVERAL), *ticks.split())
    assert not ticked.finished and not ticked.result.right
    assert tap(ticked, "").result.right is right
    assert not tap(ask(SEVERAL), "").finished


def test_a_mended_key_marks_answers_again():
    sums = Exercise("?", ("a", "b"), ("a", "b", "a + b"))
    for item, taps, key in [
        (ONE, ["No"], ("No",)),
        (ONE, ["No"], ("Yes", "No")),
        (SEVERAL, ["Alps", "Gobi", ""], ("Gobi", "Alps")),
        (sums, ["a + b", ""], ("a + b",)),
    ]:
        old = tap(ask(item), *taps).result
        again = KINDS[old.kind].start(replace(item, right=key), [], Random(5)).replay(old.answer)
        assert not old.right and again.result.right


def test_almost_asks_again_but_not_in_a_test():
    assert ask(SHORT).play("lisboa.")[0].verdict == "right"
    assert ask(SHORT).play("Lisbn")[0].verdict == "almost"
    question, move = ask(SHORT, Use.HOMEWORK).play("Lisbn")
    assert move.outcome == "almost" and question.play("Lisbon")[0].result.slips == 1


@pytest.mark.parametrize(
    ("key", "tolerance", "right", "wrong"),
    [
        ("3.14", 0.01, ["3,15", "3.13", "3.140"], ["3.16", "314"]),
        ("1,000", 0, ["1 000", "1000", "1,000"], ["1", "1001"]),
        ("-0.5", 0, ["−0,5", "-.5"], ["0.5", "-1/0"]),
        ("3.142", 0, ["3,142"], ["3142"]),
    ],
)
def test_a_number_is_right_or_wrong(key, tolerance, right, wrong):
    question = ask(Exercise("?", (key,), tolerance=tolerance))
    verdicts = [question.play(each)[0].verdict for each in right + wrong]
    assert verdicts == ["right"] * len(right) + ["wrong"] * len(wrong)
