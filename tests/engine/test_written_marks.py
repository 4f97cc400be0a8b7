import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.written_marks import Fault, MarkReader
from handlers.classes.roster import Seat, named

READ = MarkReader(("abs", "n/a", "н"), ("out of", "из"))


def read(text):
    return [(it.name, it.mark and READ.points(it.mark, 20)) for it in READ.lines(text)]


@pytest.mark.parametrize(
    ("points", "lines"),
    [
        (17, ["Ana Li 17", "Ana Li\t17", "3\tAna Li\t17\t", "3. Ana Li - 17", "3)Ana Li: 17."]),
        (17, ["№3 Ana Li — 17/20", "• Ana Li (17)", "3;Ana Li;17", "Ana Li=85%", "Ana Li-17"]),
        (17, ["Ana Li 17 out of 20", "Ana Li 17 из 20", "Ana Li, 17,", "3 | Ana Li | 17 |"]),
        (17.5, ["Ana Li 17,5", "Ana Li 17.50", '"Ana Li","17,5"', "Ana Li 17,5 / 20"]),
        (0, ["Ana Li 0", "Ana Li - 0"]),
        (None, ["Ana Li -", "Ana Li\t—", "Ana Li - ABS.", "Ana Li: n/a", "Ana Li (abs)"]),
        (None, ["Ana Li н", "3;Ana Li;-"]),
        (Fault.TOO_HIGH, ["Ana Li 21", "Ana Li 20,5", "Ana Li 175", "Ana Li 101%"]),
        (Fault.OTHER_TOTAL, ["Ana Li 17/25"]),
        (Fault.UNREADABLE, ["Ana Li 17 18", "Ana Li 10+", "Ana Li 12-", "Ana Li 1,000"]),
        (Fault.UNREADABLE, ["Ana Li 8-9", "Ana Li -3", "Ana Li ,5", "Ana Li 17?", "Ana Li 7½"]),
        ("", ["Ana Li", "3. Ana Li", "Ana Li\t\t"]),
    ],
)
def test_a_line(points, lines):
    for line in lines:
        assert read(line) == [("Ana Li", points)], line


def test_what_belongs_to_a_name():
    assert read("Ana (2) 17\nAna (1) -\nКоваль Н.\nLi, Ana 3\nJean-Luc 4") == [
        ("Ana (2)", 17),
        ("Ana (1)", None),
        ("Коваль Н.", ""),
        ("Li, Ana", 3),
        ("Jean-Luc", 4),
    ]


def test_several_on_a_line_and_a_mark_alone():
    assert read("Ana 17,5, Ben 3; Cleo 4") == [("Ana", 17.5), ("Ben", 3), ("Cleo", 4)]
    assert read("17 out of 20\n-\nН") == [("", 17), ("", None), ("", None)]


@pytest.mark.parametrize(
    ("text", "heading"),
    [
        ("Dictation, out of 20", ("Dictation", 20)),
        ("Unit 4 (/12)", ("Unit 4", 12)),
        ("Диктант из 5", ("Диктант", 5)),
        ("Unit 4", ("Unit 4", None)),
        ("Test 12/10", ("Test 12/10", None)),
    ],
)
def test_a_heading(text, heading):
    assert READ.heading(text) == heading


@given(st.text("An a1270,.-/%()\n;н"))
def test_any_text_gives_marks_within_the_total_or_none(text):
    for _, points in read(text):
        assert not isinstance(points, float) or 0 <= points <= 20


NAMES = ["Ana Li", "Ana Koval", "Ben", "Ben Hart", "Émile O’Neil", "Ilia", "Семён Бондар"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("li, ana", ["Ana Li"]),
        ("Ana K.", ["Ana Koval"]),
        ("Koval", ["Ana Koval"]),
        ("Ana", ["Ana Li", "Ana Koval"]),
        ("Ben", ["Ben"]),
        ("emile o'neil", ["Émile O’Neil"]),
        ("Бондар Семен", ["Семён Бондар"]),
        *((each, []) for each in ["Anna Li", "Ana Smith", "Kov", "A", "A K", "Lila", "", "17"]),
    ],
)
def test_a_name_is_never_guessed(typed, meant):
    assert [it.name for it in named([Seat(None, it) for it in NAMES], typed)] == meant


def test_a_first_name_from_telegram_does_not_outrank_the_register():
    seats = [Seat(None, "Ana Li"), Seat(1, "Ana", remark="not in the register")]
    assert named(seats, "Ana") == seats
