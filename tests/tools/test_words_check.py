import pytest

from engine.words.grades import Grade
from handlers.locales import CATALOGUE
from tools.words.check import FILES, KINDS, Checker
from tools.words.vocabulary import Vocabulary


def test_the_shipped_words_have_no_fault():
    checker = Checker(FILES)
    assert len(FILES) == 17
    assert [fault for file in FILES for fault in checker.faults(file)] == []


@pytest.mark.parametrize(
    ("name", "line", "fault"),
    [
        ("medium.tsv", "ability\tan innate power", "harder than A2: innate"),
        ("medium.tsv", "ability\tthe ability to do it", "gives itself away"),
        ("medium.tsv", "ability\tpower\nskill\tpower", "shares its definition with skill"),
        ("medium.tsv", "ability\tPower.", "a sign that is not allowed"),
        ("medium.tsv", "cat\ta pet", "not medium: its grade is a1"),
        ("hard.tsv", "abyss\ta shitty hole", "unfit"),
        ("easy.tsv", "cat\ta pet", "needs 5 fields"),
        ("easy.tsv", "food\twhat we eat\tfood\tеда\tїжа", "gives it away"),
        ("easy.tsv", "cat\ta pet\tanimal\tкошка\tкыт", "the uk translation"),
        ("categories/pets.tsv", "cat\t3\ta feline\tкошка\tкіт", "harder than A2: feline"),
    ],
)
def test_a_fault_is_named(tmp_path, name, line, fault):
    (tmp_path / "categories").mkdir()
    (file := tmp_path / name).write_text(line, "utf-8")
    assert fault in next(Checker([file]).faults(file))


def test_inflections_are_known_but_derived_words_are_not():
    text = "the children's bigger boxes were carried by a rainmaker, who didn't go unwillingly"
    assert Vocabulary(Grade.A2).unknown(text) == ["rainmaker", "unwillingly"]


def test_every_kind_has_a_name_of_its_own():
    for t in CATALOGUE.languages.values():
        assert len({t.plain("word-kind", kind=it) for it in KINDS.split()}) == len(KINDS.split())
