import pytest

from handlers.classes.register.names import readings

CLASS = ["Ana Ruiz", "Jean-Luc O'Neil", "Олена К."]


@pytest.mark.parametrize(
    "form",
    [
        "{}\n{}\n{}",
        "Class 5B:\n\n  {} \r\n{}\u200b\n\n{}\n",
        "1. {}\n2.{}\n10) {}\n11.",
        "1 {}\n2 - {}\n№3 {}",
        "- {}\n• {}\n* {}",
        "{}, {},{}",
        "{},\n{},\n{}",
        "{}; {}; {};",
        "1. {} 2. {} 3. {}",
        "1) {}, 2) {}, 3) {}",
    ],
)
def test_a_class_as_people_paste_it(form):
    assert readings(form.format(*CLASS)) == [CLASS]


def test_a_comma_that_may_follow_a_surname_has_two_readings():
    assert readings("Ruiz, Ana\nHart, Zoe") == [
        ["Ruiz, Ana", "Hart, Zoe"],
        ["Ruiz", "Ana", "Hart", "Zoe"],
    ]
    assert readings("Ana, Ben") == [["Ana, Ben"], ["Ana", "Ben"]]


def test_a_number_after_a_name_is_part_of_it():
    assert readings("Ana 1\nAna 2\nBen (2)") == [["Ana 1", "Ana 2", "Ben (2)"]]
