from random import Random

import pytest

from engine.words.clues.inflections import FOLDER
from engine.words.clues.offers import Clue, Source, clues_for, gives_away, wants_clue, with_clue
from engine.words.entries import entry
from engine.words.filter import is_fit
from engine.words.languages import ENGLISH, Level, read_rows


def word(text, language="en", forms=False):
    return entry(text, "", language, language, forms)


def first(text, into="en", **how):
    return clues_for(word(text, **how), into)[0].text


@pytest.mark.parametrize(
    ("text", "base", "form"),
    [
        ("apples", "apple", "plural"),
        ("shoes", "shoe", "plural"),
        ("cities", "city", "plural"),
        ("mice", "mouse", "plural"),
        ("women", "woman", "plural"),
        ("pencil cases", "pencil case", "plural"),
        ("goes", "go", "he, she, it"),
        ("went", "go", "past form"),
        ("bought", "buy", "past form"),
        ("eaten", "eat", "past participle"),
        ("stopped", "to stop", "past form"),
        ("hoped", "to hope", "past form"),
        ("got up", "get up", "past form"),
        ("eating", "eat", "-ing form"),
        ("bigger", "big", "comparative"),
        ("happiest", "happy", "superlative"),
    ],
)
def test_a_form_has_its_words_clue_and_says_which_form_it_is(text, base, form):
    assert first(text) == f"{first(base)} ({form})"


@pytest.mark.parametrize(
    ("text", "same"),
    [
        ("an apple", "apple"),
        ("The Apple", "apple"),
        ("(to) eat", "eat"),
        ("to look after sb", "look after"),
        ("brush one's teeth", "brush your teeth"),
        ("How are you?", "how are you"),
        ("ice-cream", "ice cream"),
        ("post card", "postcard"),
        ("good at", "to be good at"),
        ("to be hungry", "hungry"),
        ("favourite", "favorite"),
        ("theatre", "theater"),
        ("colour/color", "color"),
    ],
)
def test_a_word_is_found_however_a_textbook_writes_it(text, same):
    assert first(text) == first(same)


def test_the_way_it_is_written_picks_the_sense():
    assert first("a book", "ru") == "книга"
    assert first("to book").startswith("to ") and first("book (v)", "ru") == first("to book")
    assert first("ring, rang, rung", forms=True).startswith("to ")
    assert first("May", "uk") == "травень" != first("may", "uk")
    assert first("a few") != first("few")


def test_senses_come_with_their_source_and_language():
    translation, definition, *others = clues_for(word("river"), "uk")
    assert (translation.language, translation.source) == ("uk", Source.MODEL)
    assert (definition.language, definition.source) == ("en", Source.MODEL)
    assert {each.source for each in others} == {Source.DICTIONARY}
    abbey = Clue("a church associated with a monastery or convent", "en", Source.DICTIONARY)
    assert clues_for(word("abbey"), "ru")[0] == abbey
    assert "плод" in first("абрикос", "ru", language="ru")


@pytest.mark.parametrize("text", ["zzyzx", "to", "to zzyzx", "?", "be", "fuck", "a"])
def test_odd_words_get_no_clue_that_tells_or_is_unfit(text):
    clues = clues_for(word(text), "en")
    assert bool(clues) == (text in ("to", "be", "a"))


@pytest.mark.parametrize(
    ("clue", "text"),
    [("one who teaches", "teacher"), ("mice are these", "mouse"), ("for tennis", "tennis court")],
)
def test_relatives_give_a_word_away(clue, text):
    assert gives_away(clue, [text])


def test_no_offered_clue_is_blanked_or_unfit():
    listed = [row[0] for row in read_rows(FOLDER / "dictionary.tsv")]
    for text in Random(1).sample(listed, 300):
        for clue in clues_for(word(text), "en"):
            assert with_clue(word(text), clue).hint == clue.text and is_fit(clue.text), text


def test_every_line_of_the_model_written_files_is_offered():
    for words, *clues in read_rows(FOLDER / "school.tsv"):
        for text in words.split("/"):
            for clue, language in zip(clues, ["en", "ru", "uk"], strict=True):
                assert is_fit(clue, [language]) and not gives_away(clue, [text]), text
    defined = {it.text for level in (Level.MEDIUM, Level.HARD) for it in ENGLISH.pool(level)}
    for text, russian, ukrainian in read_rows(FOLDER / "translations.tsv"):
        assert text in defined and is_fit(russian) and is_fit(ukrainian), text


def test_her_clue_stays_and_so_does_her_note():
    clue = Clue("to move fast", "en", Source.MODEL)
    assert with_clue(entry("run", "бегать", "en", "ru"), clue).meaning == "бегать"
    assert with_clue(word("run (v)"), clue).meaning == "(v) to move fast"
    assert not wants_clue(word("chat", "fr"))
