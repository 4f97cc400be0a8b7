"""Each sample stands for a kind of file that teachers bring."""

from pathlib import Path

import pytest

from engine.words.lists import Fate, Options, read_list

SAMPLES = Path(__file__).with_name("samples")
RIGHT = {
    "custom-separator.txt": "kettle=boils water|ladder=for climbing"
    "|pillow=a soft thing that you put under your head",
    "quizlet-two-line-definition.txt": "kettle=it boils water for tea|ladder=you climb it"
    "|pillow=soft and square on a bed",
    "definition-list.md": "kettle=It boils water.|ladder=You climb it.",
    "google-translate.csv": "kettle=чайник|ladder=драбина|pillow=подушка",
    "header-francais.csv": "kettle=bouilloire|ladder=échelle|pillow=oreiller",
    "word-header-no-clue.csv": "une pomme=|un vélo=|une table=",
    "first-word-like-a-header.csv": "back=espalda|leg=pierna|arm=brazo|head=cabeza",
    "transcription-as-clue.txt": "kettle=it boils water|ladder=you climb it"
    "|pillow=it is under your head",
    "german-plurals.txt": "der Hund=dog|die Frau=woman|das Haus=house",
    "subtitle-as-word.md": "otter=|badger=|slowly=|gladly=|knob=|lamb=",
    "example-rows.xlsx": "brisk=quick and lively|tidy=in good order",
    "wide-other-sheet.xlsx": "kettle=boils water|ladder=for climbing",
    "stress-latin-vowel.txt": "книга=book|работа=work|собака=dog|окно=window",
    "ukrainian.txt": "кіт=cat|їжак=hedgehog|собака=dog",
    "polish-windows.txt": "żółw=turtle|łódź=boat|książka=book|źrebię=foal",
    "screen-other-languages.txt": "der Schmuck=le bijou|dick=gros|die Lust=l'envie"
    "|die Richtung=le sens|spät=en retard",
    "numbers-in-a-clue.txt": "harbour=where ships stay 28 ℃, 79 µm, 41 ㎡, № 77"
    "|island=land in the sea",
}


def read(name, **options):
    return read_list((SAMPLES / name).read_bytes(), name, Options(**options))


@pytest.mark.parametrize("name", RIGHT)
def test_first_answers_and_clues(name):
    pairs = [f"{(*word.answers, word.text)[0]}={word.meaning}" for word in read(name).words]
    assert pairs == RIGHT[name].split("|")


@pytest.mark.parametrize(
    ("name", "languages"),
    [
        ("google-translate.csv", ("en", "uk")),
        ("header-francais.csv", ("en", "fr")),
        ("ukrainian.txt", ("uk", "en")),
        ("polish-windows.txt", ("pl", "en")),
        ("screen-other-languages.txt", ("de", "fr")),
    ],
)
def test_languages(name, languages):
    reading, swapped = read(name), read(name, swap=True)
    assert (reading.language, reading.clue_language) == languages
    assert (swapped.clue_language, swapped.language) == languages
    assert {(word.language, word.clue_language) for word in reading.words} == {languages}


def test_titles_and_examples_are_named_as_doubtful():
    doubts = read("example-rows.xlsx").doubts
    assert [(doubt.line, doubt.fate) for doubt in doubts] == [(n, Fate.DROP) for n in (1, 3, 4, 6)]


def test_a_column_can_be_picked_for_clues():
    assert read("word-header-no-clue.csv", clue_column=3).words[0].meaning == "des pommes"
