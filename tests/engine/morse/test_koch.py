from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.morse import Alphabet, koch, placement
from engine.morse.koch import ORDERS, AnswerFault, Mark, Progress, Unmarked
from engine.morse.speed import Pace

ORDER = ORDERS[Alphabet.LATIN]
SENT = "KMKKM MMKMK KMKMM"
RIGHT, WRONG = Mark("K", "K"), Mark("M", "K")


def mistakes(marks):
    return [(each.sent, each.typed) for each in marks if not each.right]


@pytest.mark.parametrize(
    ("answer", "wrong"),
    [
        ("kmkkmmmkmkkmkmm", []),
        ("Kmkkm. Mm'kmk,\nk m k m m…", []),
        ("MKKM MMKMK KMKMM", [("K", "")]),
        ("MKMKKM MMKMK KMKMM", [("", "M")]),
        ("KMKKM MMMMK KMKMM", [("K", "M")]),
        ("K—KM MMKMK KMKMM", [("M", "-"), ("K", "-")]),
    ],
)
def test_marking(answer, wrong):
    assert mistakes(koch.mark(SENT, answer, "KM")) == wrong


def test_once_the_full_stop_is_taught_only_an_extra_one_is_forgiven():
    assert mistakes(koch.mark("KM.UR ESNAP", "km.ur. esnap.", ORDER)) == []
    assert mistakes(koch.mark("KM.UR ESNAP", "kmur esnap", ORDER)) == [(".", "")]


@pytest.mark.parametrize(
    ("answer", "why"),
    [
        ("кмккм ммкмк", Unmarked(AnswerFault.CYRILLIC)),
        ("льлль ььльл", Unmarked(AnswerFault.CYRILLIC)),
        ("-.- — -.-", Unmarked(AnswerFault.CODE)),
        ("Mommy kmkmm", Unmarked(AnswerFault.UNTAUGHT, "O")),
        ("kmkkm", Unmarked(AnswerFault.SHORT)),
        ("k" * 101, Unmarked(AnswerFault.LONG)),
    ],
)
def test_answers_that_are_not_counted(answer, why):
    assert koch.mark(SENT, answer, "KM") == why


@settings(derandomize=True)
@given(st.text("KMU", min_size=15, max_size=15), st.integers(0, 14))
def test_one_dropped_or_extra_sign_is_one_mistake(text, at):
    shorter = text[:at] + text[at + 1 :]
    assert mistakes(koch.align(text, shorter)) == [(text[at], "")]
    assert mistakes(koch.align(shorter, text)) == [("", text[at])]


@pytest.mark.parametrize(("right", "wrong", "lesson"), [(29, 0, 1), (26, 4, 1), (27, 3, 2)])
def test_a_lesson_is_passed_at_ninety_percent_of_thirty(right, wrong, lesson):
    assert Progress().after([WRONG] * wrong + [RIGHT] * right).lesson == lesson


def test_a_bad_start_is_forgotten_and_the_course_ends():
    progress = Progress().after([WRONG] * 30)
    for _ in range(40):
        assert not progress.finished
        progress = progress.after([RIGHT] * 30)
    assert (progress.finished, progress.learnt, progress.signs) == (True, 41, ORDER)


def test_exercises_lean_on_the_newest_and_the_missed():
    progress, rng = Progress(lesson=9).after([WRONG, Mark("M", "M")]), Random(1)
    texts = [koch.groups(progress, rng, lambda text: text[0] != "K") for _ in range(200)]
    assert all(text.count("T") >= 4 and text[0] != "K" for text in texts)
    assert {len(group) for text in texts for group in text.split()} == {5}
    counts = Counter("".join(texts).replace(" ", ""))
    assert counts.keys() == set(progress.signs)
    assert counts["M"] > 2 * counts["U"]
    assert not progress.after([Mark("M", "M")] * 2).weak


def test_russian_has_every_letter_and_is_answered_in_cyrillic():
    order = ORDERS[Alphabet.RUSSIAN]
    assert sorted(order) == sorted("АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ0123456789.,?")
    assert mistakes(koch.mark("МЕЛ МАЙ", "мёл маи\N{COMBINING BREVE}", order)) == []
    assert koch.mark("КМККМ ММКМК", "kmkkm mmkmk", "КМ") == Unmarked(AnswerFault.LATIN)


def test_going_back_keeps_what_was_passed_and_skipping_passes_nothing():
    first = Progress().after([RIGHT] * 30)
    assert (first.passed, first.signs_passed) == ({1}, 2)
    later = first.at(20).after([RIGHT] * 30)
    assert (later.lesson, later.passed, later.signs_passed) == (21, {1, 20}, 3)
    back = later.after([RIGHT]).at(0)
    assert (back.lesson, back.recent, back.passed, back.furthest) == (1, (), {1, 20}, 21)
    assert not Progress().at(41).after([RIGHT] * 30).passed


def placed(alphabet, known):
    progress = Progress(alphabet=alphabet)
    for part in range(1, placement.PARTS + 1):
        sent = placement.exercise(progress, part, Random(part), bool).replace(" ", "")
        marks = [Mark(sign, sign if sign in known else "-") for sign in sent]
        if found := placement.place(progress, part, marks):
            break
    return progress.at(found)


@pytest.mark.parametrize("alphabet", Alphabet)
def test_the_placement_finds_the_first_unknown_sign_and_forgives_one_slip(alphabet):
    order = Progress(alphabet=alphabet).order
    assert placed(alphabet, "").lesson == 1
    assert placed(alphabet, order[:-1]).finished
    for count in range(2, len(order) - 1):
        assert placed(alphabet, order[:count]).new in order[count : count + 2]


def test_speed_follows_the_answers_within_its_limits():
    pace = Pace().after(True, [RIGHT]).after(False, [RIGHT, WRONG, WRONG, Mark("A", "")])
    assert (pace.wpm, pace.best, pace.weakest) == (12, 12, ["M", "A"])
    assert (Pace(5).after(False, []).wpm, Pace(50).after(True, []).wpm) == (5, 50)
