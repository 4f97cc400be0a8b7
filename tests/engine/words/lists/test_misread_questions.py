"""Slips and extras that must change no question in silence."""

import pytest

from engine.words.lists import read_list
from engine.words.lists.reading import Trouble, Unread


def read(text):
    reading = read_list(text.replace("|", "\n"))
    return [(each.question, each.options, each.right) for each in reading.exercises]


@pytest.mark.parametrize(
    "options",
    [
        "+plum|=leek|_kale",
        "+plum|*kale|=leek",
        "~kale|+plum|=leek",
        "+plum|=leek|Kale",
        "+plum|kale|=leek",
    ],
)
def test_a_mistyped_sign_is_named(options):
    reading = read_list(f"?A fruit?|{options}||?A metal?|=oak|+tin".replace("|", "\n"))
    assert reading.unread == (Unread(1, "A fruit?", Trouble.BAD_SIGN),)
    assert [each.options for each in reading.exercises] == [("oak", "tin")]


@pytest.mark.parametrize("key", ["Đáp án: B", "cevap: b", "答案：B", "Lösung: B) two", "Level: A"])
@pytest.mark.parametrize("gap", ["|", "||"])
def test_a_key_in_an_unknown_language_is_asked_for(key, gap):
    text = gap.join(f"{asked}|A. one|B. two|{key}" for asked in ("Eyes?", "Ears?"))
    assert read(text) == [(asked, ("one", "two"), ()) for asked in ("Eyes?", "Ears?")]


@pytest.mark.parametrize(
    ("first", "second", "right"),
    [
        ("leek,*plum,kale,20", "oak,*tin,wool,30", True),
        ("20 s,leek,*plum,kale", "30 s,oak,*tin,wool", True),
        ("leek,plum,kale,100,12,B", "oak,tin,wool,200,12,B", True),
        ("leek,plum,kale,B,1", "oak,tin,wool,B,1", True),
        ("leek,plum,kale,2,1", "oak,tin,wool,2,1", False),
        ("leek,plum,kale,1", "oak,tin,wool,1", False),
        ("leek,plum,kale,1", "oak,tin,wool,2", False),
        ("leek,plum,kale,1,20", "oak,tin,wool,3,30", False),
        ("leek,plum,kale,20", "oak,tin,wool,30", False),
    ],
)
def test_a_time_limit_or_points_are_no_option(first, second, right):
    found = read(f"Which is a fruit?,{first}|Which is a metal?,{second}")
    assert [each[1] for each in found] == [("leek", "plum", "kale"), ("oak", "tin", "wool")]
    assert [each[2] for each in found] == ([("plum",), ("tin",)] if right else [(), ()])


def test_a_time_limit_beside_numbers_is_no_option():
    found = read("What is 2+2?,3,*4,7,20|What is 2+4?,*6,8,9,30|What is 3+8?,12,13,*11,20")
    assert [each[1] for each in found] == [("3", "4", "7"), ("6", "8", "9"), ("12", "13", "11")]


@pytest.mark.parametrize("between", [" - ", ": ", ",", "\t"])
def test_a_sharp_is_part_of_its_word(between):
    words = read_list(f"C#{between}a language\nF#{between}a note").words
    assert [(it.text, it.meaning) for it in words] == [("C#", "a language"), ("F#", "a note")]


def test_a_question_on_a_huge_line_is_named_as_too_long():
    reading = read_list(f"Peru?\na) Quito\nb) {'x ' * 200_000}\nAnswer: a")
    assert [each.reason for each in reading.unread] == [Trouble.TOO_LONG]
