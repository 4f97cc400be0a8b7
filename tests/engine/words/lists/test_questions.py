"""What the reader asks a teacher, and what her answers do."""

import pytest
from pydantic import TypeAdapter

from engine.words.lists import Doubt, Fate, Options, Reading, Split, Unsure, Why, read_list


def read(text, **options):
    return read_list(text, options=Options(**options))


def pairs(text, **options):
    return "|".join(f"{word.text}={word.meaning}" for word in read(text, **options).words)


@pytest.mark.parametrize(
    ("text", "cut"),
    [
        ("cat a small pet\ndog it barks", "cat=a small pet|dog=it barks"),
        ("der Hund dog\ndie Katze a cat", "der Hund=dog|die Katze=a cat"),
        ("cat-gato\nice cream-helado", "cat=gato|ice cream=helado"),
        (
            "cat a small, furry pet\ndog it barks, bites",
            "cat=a small, furry pet|dog=it barks, bites",
        ),
        ("cat pet: small\ndog it barks\nhen a bird", "cat=pet: small|dog=it barks|hen=a bird"),
    ],
)
def test_lines_with_no_separator(text, cut):
    assert read(text).split is Split.WHOLE_LINES
    assert pairs(text, split=Split.FIRST_WORD) == cut


def test_words_and_clues_on_alternate_lines():
    text = "cat\nкошка\ndog\nсобака\nhen\nкурица"
    assert pairs(text) == "cat=кошка|dog=собака|hen=курица"
    assert [doubt.line for doubt in read(text).doubts] == [2, 4, 6]


def test_a_few_phrases_among_words_raise_no_question():
    assert read("cat\ndog\nice cream").split is None


@pytest.mark.parametrize(
    ("text", "likeliest"),
    [
        ("a small pet\tcat\nit barks at night\tdog", "cat=a small pet|dog=it barks at night"),
        ("cat\tdog\tfox\nred\ttan\tblue", "cat=dog|red=tan"),
        ("word,clue,word,clue\ncat,pet,dog,pal", "cat=pet"),
        ("noun\tcat\tpet\nnoun\tdog\tpal", "cat=pet|dog=pal"),
    ],
)
def test_columns_that_are_a_guess(text, likeliest):
    assert (pairs(text), read(text).unsure) == (likeliest, (Unsure.COLUMNS,))
    assert read(text, word_column=0).unsure == ()


def test_choosing_the_clues_column_for_the_words_exchanges_them():
    assert pairs("cat\ta pet", word_column=1) == pairs("cat\ta pet", swap=True) == "a pet=cat"


def test_a_refused_table_still_offers_its_columns():
    reading = read("word,clue,German\n,a pet,Katze", word_column=0)
    assert (bool(reading.refusal), reading.columns) == (True, ("word", "clue", "German"))


@pytest.mark.parametrize(
    ("fate", "result"),
    [
        (Fate.KEEP, "cat=a pet|that purrs=|dog=a pal"),
        (Fate.JOIN, "cat=a pet that purrs|dog=a pal"),
        (Fate.DROP, "cat=a pet|dog=a pal"),
    ],
)
def test_a_doubt_takes_her_fate_and_stays_listed(fate, result):
    text, fates = "cat - a pet\nthat purrs\ndog - a pal", ((2, fate),)
    assert pairs(text, fates=fates) == result
    assert read(text, fates=fates).doubts == (Doubt(2, "that purrs", Why.NO_CLUE, fate, True),)


def test_a_doubtful_header_can_be_kept():
    text = "meaning\tsens\nbook\tlivre"
    assert pairs(text, fates=((1, Fate.KEEP),)) == "meaning=sens|book=livre"
    assert pairs("word\nbook", fates=((1, Fate.KEEP),)) == "word=|book="


def test_after_a_swap_a_word_with_no_clue_is_in_the_wrong_language():
    assert pairs("cat - gato\nfox\ndog - perro", swap=True) == "gato=cat|perro=dog"


@pytest.mark.parametrize("line", ["shit - a word", "owl - shit"])
def test_a_flagged_line_is_dropped_unless_she_keeps_it(line):
    text = f"cat - a pet\n{line}"
    assert read(text).doubts == (Doubt(2, line, Why.UNFIT, Fate.DROP, cause="shit"),)
    assert (len(read(text).words), len(read(text, fates=((2, Fate.KEEP),)).words)) == (1, 2)


def test_a_flagged_line_joins_no_clue_and_its_own_second_line_goes_with_it():
    assert pairs("cat\ta pet\nshit\ndog\ta pal") == "cat=a pet|dog=a pal"
    assert pairs("cat\ta pet\nshit\ta bad\nword\ndog\ta pal") == "cat=a pet|dog=a pal"


def test_a_word_is_screened_by_its_language():
    assert (pairs("dick - fat", language="de"), pairs("dick - fat", language="en")) == (
        "dick=fat",
        "",
    )


def test_translations_may_change_direction_from_row_to_row():
    text = "English,German,cat,Katze\nGerman,English,Hund,dog\nEnglish,German,hen,Huhn"
    assert pairs(text) == "cat=Katze|dog=Hund|hen=Huhn"
    assert read(text + "\nEnglish,French,owl,hibou").doubts[0].reason is Why.OTHER_LANGUAGE


def test_another_clue_or_another_case_makes_another_entry():
    words = read("bank - берег\nbank - банк\nbank - берег\nbank\nsie - she\nSie - she").words
    assert [word.text for word in words] == ["bank", "bank", "sie", "Sie"]
    assert len({word.id for word in words}) == 4


@pytest.mark.parametrize(
    ("written", "language", "taught"),
    [
        ("CAT|FRANCE|ON MONDAY", "en", "cat|France|on Monday"),
        ("Cat|Ice cream|Croatia|New York|DNA|I", "en", "cat|ice cream|Croatia|New York|DNA|I"),
        ("Cat|Dog|How are you?", "en", "cat|dog|How are you?"),
        ("Cat|Dog|hen", "en", "Cat|Dog|hen"),
        ("London|Paris", "en", "London|Paris"),
        ("Der Hund|Katze", "de", "der Hund|Katze"),
        ("DER HUND|LAUFEN", "de", "DER HUND|LAUFEN"),
        ("Lundi|Mardi|Le chat", "fr", "lundi|mardi|le chat"),
        ("La France|Paris", "fr", "la France|Paris"),
        ("IŞIK|İNEK", "tr", "IŞIK|İNEK"),
        ("Кошка|Собака|Россия", "ru", "кошка|собака|Россия"),
    ],
)
def test_capitals_that_a_whole_list_has_are_not_taught(written, language, taught):
    text = written.replace("|", "\n")
    reading, kept = read(text, language=language), read(text, language=language, keep_capitals=True)
    assert "|".join(word.text for word in reading.words) == taught
    assert (Unsure.CAPITALS in reading.unsure) == (written != taught)
    assert "|".join(word.text for word in kept.words) == written


def test_a_reading_is_stored_whole_and_one_from_a_release_still_loads():
    adapter, reading = TypeAdapter(Reading), read("word,clue\ncat,a pet\nshit,a word")
    assert adapter.validate_json(adapter.dump_json(reading)) == reading
    old = {"words": [{"text": "cat"}], "skipped": [{"line": 2, "text": "", "reason": "unfit"}]}
    assert adapter.validate_python(old).words[0].text == "cat"
