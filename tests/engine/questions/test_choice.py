from random import Random

import pytest

from engine.questions.choice import MultipleChoice
from engine.words.entries import entry
from engine.words.word import Word


def words(*lines, language="en"):
    return [entry(*line.split(" - "), language, "ru") for line in lines]


def offered(word, neighbours):
    starts = (MultipleChoice.start(word, neighbours, Random(seed)) for seed in range(30))
    return {text for each in starts for text in each.choices}


def test_the_first_tap_is_the_answer():
    pool = words("cat - кот", "dog - пёс", "cow - корова", "hen - курица", "fox - лиса")
    question = MultipleChoice.start(pool[0], pool, Random(1))
    assert len(set(question.choices)) == 4
    assert not any(question.play(key)[1].counts for key in ("4", "x", "", "²"))
    for at, text in enumerate(question.choices):
        after, _ = question.play(str(at))
        assert (after.finished, after.result.answer) == (True, text)
        assert after.result.right == (text == "cat")
        assert after.play("0")[0] == after


@pytest.mark.parametrize(
    "twin",
    [
        "large - Большой",
        "huge - огромный, большой",
        "great - (adj) большой",
        "big/tall - высокий",
        "Big - важный",
    ],
)
def test_no_wrong_choice_is_also_right(twin):
    pool = words("big - большой", twin, "red - красный")
    assert offered(pool[0], pool) == {"big", "red"}


def test_wrong_choices_look_like_the_word():
    pool = words(*(f"{it}at - {n}" for n, it in enumerate("cbhmrp")), "to look after - 9")
    assert "to look after" not in offered(pool[0], pool)


def test_a_word_with_no_rival_stands_among_its_misspellings():
    pool = words("centre/center - центр")
    assert len(MultipleChoice.start(pool[0], pool, Random(1)).choices) == 4
    assert "center" not in offered(pool[0], pool)


def test_any_script_can_be_asked():
    pool = words("猫 - кот", "狗 - пёс", "牛 - корова", "鸡 - курица", language="zh")
    assert offered(pool[0], pool) == set("猫狗牛鸡")


def test_it_needs_something_to_go_by():
    assert not any(map(MultipleChoice.can_ask, [Word("cat"), Word("cat", "cats")]))
    askable = [Word("cat", "pet"), Word("cat", picture="p"), Word("cat", voice="v")]
    assert all(map(MultipleChoice.can_ask, askable))


def test_no_two_choices_share_a_translation():
    pool = words("cat - кот", "big - большой", "large - крупный, большой", "dog - пёс", "ox - бык")
    for seed in range(30):
        choices = MultipleChoice.start(pool[0], pool, Random(seed)).choices
        assert len(choices) == 4
        assert not {"big", "large"} <= set(choices)


@pytest.mark.parametrize("clue", ["taxi", "Taxi.", "taxi!"])
def test_a_clue_that_is_only_the_word_asks_nothing(clue):
    assert not MultipleChoice.can_ask(entry("taxi", clue, "en", "en"))
