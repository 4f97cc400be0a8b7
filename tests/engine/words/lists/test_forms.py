from random import Random

import pytest

from engine.questions.typed import Typing
from engine.words.entries import entry
from engine.words.lists import Options, read_list
from engine.words.lists.forms import as_lines
from engine.words.marking import Verdict, mark
from engine.words.revising import respell
from engine.words.word import Word

VERBS = [("go, went, gone", "идти"), ("see, saw, seen", "видеть"), ("be, was/were, been", "быть")]


def written(between, before_clue, header=""):
    lines = (text.replace(", ", between) + (before_clue and before_clue + it) for text, it in VERBS)
    return header + "\n".join(lines)


@pytest.mark.parametrize(
    ("between", "before_clue", "header"),
    [
        (", ", " - ", ""),
        (", ", "\t", ""),
        (", ", ", ", ""),
        (", ", "", ""),
        (",", "", ""),
        (" - ", " - ", ""),
        (" – ", " – ", "Infinitive – Past Simple – Past Participle – Перевод\n"),
        (" - ", "", ""),
        ("-", " - ", ""),
        ("\t", "\t", ""),
        (";", ";", "Infinitive;Past;Participle;Перевод\n"),
        (" | ", "", "# Verbs\nV1 | V2 | V3\n---|---|---\n"),
    ],
)
def test_verbs_are_forms_however_they_are_parted(between, before_clue, header):
    reading = read_list(written(between, before_clue, header))
    assert [(it.text, it.meaning) for it in reading.words] == [
        (text, clue if before_clue else "") for text, clue in VERBS
    ]
    assert reading.forms and reading.language == "en"
    assert [word.answer for word in reading.words] == ["go", "see", "be"]
    assert reading.words[2].accepted[:2] == ("be, was, been", "be, were, been")


def test_a_german_table_keeps_every_form():
    reading = read_list(
        "Nr.;Englisch;Infinitiv;Präsens;Präteritum;Perfekt\n"
        "1;to eat;essen;isst;aß;hat gegessen\n2;to bake;backen;bäckt;backte, buk;hat gebacken"
    )
    assert [(it.text, it.meaning) for it in reading.words] == [
        ("essen, isst, aß, hat gegessen", "to eat"),
        ("backen, bäckt, backte/buk, hat gebacken", "to bake"),
    ]
    assert reading.language == "de"


def test_no_transcription_or_second_spelling_becomes_a_clue():
    [word] = read_list("burn [bɜːn], burnt [bɜːnt], burnt (burned) - жечь").words
    assert (word.text, word.meaning) == ("burn, burnt, burnt/burned", "жечь")


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("cat, cow, car", 3),
        ("cat, bat, hat\ndog, log, fog", 6),
        ("cat - кошка - cats purr\ndog - собака - dogs bark", 2),
        ("der Hund, -e - dog\ndie Frau, -en - woman", 2),
        ("sofa, couch - диван\ncat - кошка\ndog - собака", 3),
    ],
)
def test_other_lists_raise_no_question_of_forms(text, count):
    reading = read_list(text)
    assert (len(reading.words), reading.forms) == (count, None)


def test_her_choice_decides():
    assert read_list("big, large, huge - большой", options=Options(forms=False)).words[0].answers
    plurals = "child, children - ребёнок\nmouse, mice - мышь"
    assert read_list(plurals).forms is False
    assert read_list(plurals, options=Options(forms=True)).words[1].accepted == ("mouse, mice",)


@pytest.mark.parametrize("clue", ["", "что-то"])
def test_each_entry_keeps_its_choice_in_a_download_and_in_another_language(clue):
    chosen = {"cat": False, "go, went, gone": True, "big, large, huge": False, "man, men": True}
    words = [entry(text, clue, "en", "ru", forms) for text, forms in chosen.items()]
    for again in read_list("".join(as_lines(words)).encode()).words, respell(words, "de", "ru"):
        assert {word.text: bool(word.forms) for word in again} == chosen


@pytest.mark.parametrize(
    "text",
    [
        *["I am [age] years old", "my name is [name]", "I like [food]", "Hello [name], come in"],
        *["play [sport]", "to speak [language]", "read [a book]", "spielen [Sportart]"],
    ],
)
def test_a_slot_stays_in_sight(text):
    assert read_list(f"{text} - фраза\ngood night - спокойной ночи").words[0].text == text


@pytest.mark.parametrize(
    "text",
    [
        *["pen [pen]", "to eat [it]", "get up [get ap]", "look at [лук]", "sheep [ship]"],
        *["one [wan]", "enough [inaf]", "juice [dzhus]", "oiseau [wazo]", "run [verb]"],
    ],
)
def test_a_transcription_is_no_slot(text):
    assert read_list(f"{text} - фраза").words[0].text == text.partition(" [")[0]


def test_study_asks_for_all_forms_and_takes_those_of_a_verb_with_the_same_clue():
    words = read_list("begin, began, begun - начать\nstart, started, started - начать").words
    question = Typing.start(words[0], words, Random(0))
    assert [each.id for each in question.prompt().instructions] == ["typing-forms"]
    tries = ["begin began begun", "start, started, started", "begun", "start"]
    assert [question.play(each)[0].result.right for each in tries] == [True, True, False, False]


def test_a_word_that_was_stored_as_synonyms_stays_so():
    stored = Word("go, went, gone", "идти", answers=("go", "went", "gone"), clue_language="ru")
    assert mark("gone", stored).verdict is Verdict.RIGHT
    assert respell([stored], "en", "ru") == [stored]
