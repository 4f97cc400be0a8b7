"""Lists that could be read wrongly with no word said."""

import pytest

from engine.words.filter import is_fit, unfit_word
from engine.words.lists import Fate, Options, Skip, Unsure, Why, read_list
from engine.words.spelling import DATA


def pairs(text, filename="", **options):
    words = read_list(text, filename, Options(**options)).words
    return "|".join(f"{word.text}={word.meaning}" for word in words)


@pytest.mark.parametrize(
    "text",
    [
        "1945 - the war ended\n1969 - people walked on the Moon\nRome - the capital of Italy",
        "1914 - the war began\n1915 - Gallipoli\n1916 - the Somme",
        "Paris - on the Seine\nNewton - he studied gravity\nVolga - a long river",
        "Mercury - the first\nVenus - the second\nEarth - ours\nMars - the red one",
        "Москва - столица\nПушкин - поэт\nВолга - река",
        "DER HUND - dog\nDIE STRAßE - street",
        "NATO - an alliance\nWHO - for health\nUNESCO - for culture",
        "Hund - dog\nKatze - cat\nMaus - mouse",
        "Hand - рука\nArm - рука\nFinger - палец\nKopf - голова",
        "Tür - door\nBücher - books\nApril - April",
        "La Paz - in Bolivia\nLos Angeles - in California",
        "shita - under\nue - above\nhajimemashite - nice to meet you",
        "question - shitsumon\nand then - soshite",
        "stechen - to prick\nlaufen - to run",
    ],
)
def test_entries_that_stay_as_written(text):
    assert pairs(text) == text.replace(" - ", "=").replace("\n", "|")


@pytest.mark.parametrize(
    "text",
    [
        "swim (v),/swɪm/,,bơi\nrun (v),/rʌn/,chạy,\neat (v),/iːt/,ăn,",
        "swim (v),/swɪm/,bơi,\nrun (v),/rʌn/,,chạy\neat (v),/iːt/,,ăn",
        "swim (v);/swɪm/;;bơi\nrun (v);/rʌn/;chạy;\neat (v);/iːt/;ăn;",
        "word,clue,\nswim (v),,bơi\nrun (v),chạy,\neat (v),ăn,",
    ],
)
def test_a_clue_that_slipped_into_the_next_column(text):
    assert pairs(text, "a.csv") == "swim=(v) bơi|run=(v) chạy|eat=(v) ăn"


def test_a_column_of_its_own_gives_no_clue():
    assert pairs("word,clue,note\ncat,a pet,\ndog,,check") == "cat=a pet|dog="
    assert pairs("cat,a pet,\ndog,,check", "a.csv", clue_column=1) == "cat=a pet|dog="
    assert Unsure.COLUMNS in read_list("cat,a pet,\ndog,,a pal", "a.csv").unsure


@pytest.mark.parametrize("between", ["\t", " - "])
@pytest.mark.parametrize(
    "sounds", ["英 [brɪsk]", "美 ['taɪdi]", "n. ['rekɔːd] v. [rɪ'kɔːd]", "UK: /brɪsk/ US: /brɪsk/"]
)
def test_a_labelled_transcription_is_no_clue(sounds, between):
    text = f"brisk\t{sounds}\t轻快的\ntidy\t{sounds}\t整洁的".replace("\t", between)
    assert pairs(text) == "brisk=轻快的|tidy=整洁的"


def test_a_column_of_transcriptions_with_no_brackets_is_no_clue():
    assert pairs("swim\tswɪm\tплыть\nrun\trʌn\tбежать") == "swim=плыть|run=бежать"


@pytest.mark.parametrize(
    "text",
    ["cat - a pet\ncat", "cat\ncat - a pet", "cat - a pet\nCat.", "word,clue\ncat,\ncat,a pet"],
)
def test_a_bare_repeat_is_no_second_entry(text):
    assert pairs(text) == "cat=a pet"


def test_a_bare_repeat_is_reported_once():
    reading = read_list("cat\ncat - a pet")
    assert [(each.line, each.reason) for each in reading.skipped] == [(1, Skip.DUPLICATE)]
    assert reading.doubts == ()


@pytest.mark.parametrize(
    "text", ["Перевод\nкот\nпёс", "Перевод\nКот - cat\nПёс - dog", "Перевод;\nКот;cat\nПёс;dog"]
)
def test_a_lone_name_of_the_clues_is_a_header(text):
    reading = read_list(text)
    assert [word.text.lower() for word in reading.words] == ["кот", "пёс"]
    assert [(each.line, each.reason) for each in reading.doubts] == [(1, Why.HEADER)]
    assert len(read_list(text, options=Options(fates=((1, Fate.KEEP),))).words) == 3


@pytest.mark.parametrize("word", ["shita", "deshita", "hashitte", "penisola", "sluta", "Cunto"])
def test_a_foreign_word_that_holds_a_stem_passes_only_in_a_list(word):
    assert unfit_word(word, ["en"]) is None
    assert unfit_word(f"{word} shit", ["en"]) == "shit"
    assert not is_fit(word)


def test_english_words_that_hold_a_stem_are_still_flagged():
    listed = (DATA / "en/unfit.txt").read_text("utf-8").split("\n")
    made_up = (
        "dipshit shitstorm shitgibbon shiteater shitass shitsucker shittiness shitz shiiite cunting"
        " cunty slutted twatting shitafuck fuckshita ShitOnYou"
    )
    words = [*filter(str.isalpha, listed), *made_up.split()]
    assert [word for word in words if not unfit_word(word, ["en"])] == []


def test_a_column_of_years_is_no_numbering():
    assert pairs("1914\tthe war began\n1915\tGallipoli") == "1914=the war began|1915=Gallipoli"
    assert pairs("1001 - cat - a pet\n1002 - dog - a pal") == "cat=a pet|dog=a pal"
