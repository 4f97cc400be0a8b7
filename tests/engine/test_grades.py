import pytest

from engine.grades import USUAL_SCALES, Refusal, Scale, read_scale
from engine.rounding import percent


def test_points_out_of_twelve_are_their_own_grade():
    grades = [USUAL_SCALES["1–12"].grade(percent(points, 12)) for points in range(13)]
    assert grades == ["1", *map(str, range(1, 13))]


def test_a_grade_starts_at_its_threshold():
    assert "".join(map(USUAL_SCALES["2–5"].grade, (0, 49, 50, 69, 70, 84, 85, 100))) == "22334455"
    assert "".join(map(USUAL_SCALES["A–F"].grade, (59, 60, 70, 80, 89, 90))) == "FDCBBA"


@pytest.mark.parametrize(
    "text",
    [
        "5 90, 4 75, 2 0",
        "2 0\n\n4  75\n5 90.",
        "5 - 90%; 4 – 75 %; 2-0",
        "5: 90, 4=75, 2 >= 0",
        "5 ≥ 90%, 4 ≥ 75%, 2 ≥ 0%",
        "90% 5, 75% - 4, 0%: 2",
    ],
)
def test_thresholds_as_teachers_type_them(text):
    assert read_scale(text) == Scale((("5", 90), ("4", 75), ("2", 0)))


def test_a_grade_keeps_its_sign():
    steps = read_scale("A+ 97, A - 93, A- 90, 4.5 80, незачёт 0").steps
    assert [grade for grade, _ in steps] == ["A+", "A", "A-", "4.5", "незачёт"]


@pytest.mark.parametrize(
    ("text", "why", "what"),
    [
        ("5 90-100, 2 0-89", "unread", "5 90-100"),
        ("5:90-100, 2:0-89", "unread", "5:90-100"),
        ("A 89.5, B 0", "unread", "A 89.5"),
        ("A 89,5, B 0", "unread", "5"),
        ("A from 90, B 0", "unread", "A from 90"),
        ("90 5, 75 4, 0 2", "no-zero", "0"),
        ("A 90, B 50", "no-zero", "B"),
        ("A 101, B 0", "over-100", "A 101"),
        ("A 90, A 0", "same-grade", "A"),
        ("A 90, B 90, C 0", "same-start", "90"),
        ("extraordinary 90, B 0", "too-long", "extraordinary"),
        ("A 0", "count", ""),
        ("", "count", ""),
        (",".join(f"g{it} {it}" for it in range(21)), "count", ""),
    ],
)
def test_what_is_unclear_is_refused(text, why, what):
    assert read_scale(text) == Refusal(why, what)
