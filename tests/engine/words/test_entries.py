import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.words.entries import MOST_ANSWERS, entry
from engine.words.languages import LANGUAGES
from engine.words.lists import Options, read_list
from engine.words.marking import Verdict, mark
from engine.words.word import Word


@pytest.mark.parametrize(
    ("language", "text", "accepted"),
    [
        ("en", "colour/color", "colour; color"),
        ("en", "colo(u)r", "colour; color"),
        ("en", "(to) run", "to run; run"),
        ("en", "give up / quit", "give up; quit"),
        ("en", "to get up, to rise", "to get up; to rise"),
        ("en", "bus stop/station", "bus stop; bus station"),
        ("en", "a/an", "a; an"),
        ("en", "to mind sb", "to mind sb; to mind somebody; to mind someone; to mind"),
        ("en", "give (sth) up", "give sth up; give something up; give up"),
        ("en", "wait (for sth)", "wait for sth; wait for something; wait for; wait"),
        ("es", "el coche, el carro", "el coche; el carro"),
        ("es", "el coche/el carro", "el coche; el carro"),
        ("es", "el/la estudiante", "el estudiante; la estudiante"),
        ("es", "el / la estudiante", "el estudiante; la estudiante"),
        ("es", "bueno/a", "bueno"),
        ("fr", "ami(e)", "amie; ami"),
        ("de", "der Hund, -e", "der Hund"),
        ("de", "das Haus, ¨-er", "das Haus"),
        ("de", "die Frau, en", "die Frau"),
        ("de", "der Lehrer, -", "der Lehrer"),
        ("de", "er/sie/es", "er; sie; es"),
        ("ru", "рабо́та", "работа"),
        ("zh", "猫/猫咪", "猫; 猫咪"),
        ("zh", "猫咪/猫", "猫咪; 猫"),
    ],
)
def test_an_entry_is_shown_as_written_and_accepts_each_reading(language, text, accepted):
    word = entry(text, "clue", language, "")
    assert (word.text, word.meaning, "; ".join(word.accepted)) == (text, "clue", accepted)


@pytest.mark.parametrize(
    "text",
    ["yes, please", "Hello, how are you?", "easy come, easy go", "km/h", "24/7", "1,5 l", "I", "/"],
)
def test_a_phrase_keeps_its_own_commas_and_slashes(text):
    assert entry(text, "", "en", "") == Word(text)


def test_a_note_joins_the_clue():
    assert entry("run (v)", "бежать", "en", "ru") == Word("run", "(v) бежать", clue_language="ru")


def test_a_latin_vowel_in_a_cyrillic_word_is_stress():
    words = [entry(text, "", "ru", "en") for text in ("кнúга", "рабóта", "собáка", "кафе café")]
    assert [word.answer for word in words] == ["книга", "работа", "собака", "кафе café"]
    assert words[0].text == "кни́га"


PIECES = st.sampled_from([*"()/,; -'́áкa", " (v)", "sb", "der ", "to ", "Hund", "e"])
CODES = st.sampled_from([*LANGUAGES, "zh"])


@given(st.lists(PIECES, max_size=25).map("".join), CODES, CODES)
def test_changing_the_language_is_like_reading_afresh(text, before, after):
    word = entry(text, "clue", before, "")
    assert entry(word.text, word.meaning, after, "") == entry(text, "clue", after, "")
    assert len(word.accepted) <= MOST_ANSWERS


@pytest.mark.parametrize(
    ("languages", "text", "clue", "hint"),
    [
        ("en en", "city", "London and Paris are Cities", "London and Paris are …"),
        ("en en", "cat", "a category of pet; cats purr", "a category of pet; … purr"),
        ("en en", "car", "it carries people who cared", "it carries people who cared"),
        ("en en", "(to) run", "running is fast", "… is fast"),
        ("en en", "colour/color", "red is a color", "red is a …"),
        ("en en", "polar bear", "a white bear; polar bears swim", "a white bear; … … swim"),
        ("en ", "knife", "the knife's blade; knives", "the …'s blade; …"),
        ("es en", "el hospital", "hospital", "hospital"),
        ("es en", "el hospital", "(n) the hospital, clinic", "(n) the hospital, clinic"),
        ("es en", "el hotel", "a big hotel", "a big hotel"),
        ("es en", "el hotel", "hotel (mi hotel)", "hotel (mi …)"),
        ("es en", "el gato", "cat. Los gatos duermen.", "cat. Los … duermen."),
        ("de en", "das Haus", "house: die Häuser sind alt", "house: die … sind alt"),
        ("en ru", "apple", "яблоко (apple); I like apples", "яблоко (…); I like …"),
        ("en zh", "apple", "苹果，我喜欢apple", "苹果，我喜欢…"),
        ("zh en", "学生", "student 我是学生。", "student 我是…。"),
        ("zh zh", "猫", "猫是一种动物", "…是一种动物"),
        ("th en", "แมว", "cat: ฉันรักแมวมาก", "cat: ฉันรัก…มาก"),
        ("es es", "el hospital", "los hospitales curan", "los … curan"),
        ("de de", "das Haus, ¨-er", "Häuser haben Dächer", "… haben Dächer"),
        ("ru ru", "ёлка", "под елкой; мелкий", "под …; мелкий"),
        ("ru ru", "кот", "тот, который ловит; котов", "тот, который ловит; …"),
        ("uz uz", "oʻrik", "o'riklar shirin", "… shirin"),
        ("uz uz", "tog'", "baland togʻ", "baland …"),
    ],
)
def test_a_teachers_clue_loses_only_the_word(languages, text, clue, hint):
    assert entry(text, clue, *languages.split(" ")).hint == hint


@pytest.mark.parametrize(
    ("language", "lines", "shown", "right", "clue"),
    [
        ("en", "colour/color - hue", "colour/color", "colour|color", "hue"),
        ("es", "el coche, el carro - car", "el coche, el carro", "el coche|el carro", "car"),
        ("en", "(to) run - бежать", "(to) run", "to run|run", "бежать"),
        ("en", "run (v) - бежать", "run", "run", "(v) бежать"),
        ("de", "der Hund, -e - dog", "der Hund, -e", "der Hund", "dog"),
        ("en", "to mind sb - беречь", "to mind sb", "to mind someone|to mind", "беречь"),
        ("en", "bank - берег\nbank - банк", "bank|bank", "bank", "берег"),
        ("de", "sie - she\nSie - you", "sie|Sie", "sie", "she"),
        ("en", "I - я\nà - at\n1945 - the war ended", "I|à|1945", "I", "я"),
        ("en", "go, went, gone - идти", "go, went, gone", "go went gone|go-went-gone", "идти"),
        ("en", "I am [age] years old", "I am [age] years old", "I am 9 years old", ""),
    ],
)
def test_a_line_from_the_list_to_its_mark(language, lines, shown, right, clue):
    words = read_list(lines, options=Options(language=language)).words
    assert ([word.text for word in words], words[0].meaning) == (shown.split("|"), clue)
    assert {mark(typed, words[0], words).verdict for typed in right.split("|")} == {Verdict.RIGHT}
