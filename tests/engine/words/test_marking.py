from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.words.entries import entry
from engine.words.languages import LANGUAGES
from engine.words.marking import Marking, Verdict, mark
from engine.words.numbers import read_number
from engine.words.word import Word

# The language and the entry, then what is right, almost and wrong.
TABLE = [
    ("de", "die Straße", "DIE STRAßE.|die  Strasse", "die Strase|Straße|der Strasse", "die|"),
    ("de", "schön", "schoen|Schön!", "schon", "schoner"),
    ("de", "das Wasser", "das wasser", "das Waßer", "Waser"),
    ("de", "der Hund, -e", "der Hund|der Hund, -e", "Hund", "der Mund|e"),
    ("fr", "l’ami", "l'ami|L` ami", "ami|un ami", "l'âne"),
    ("fr", "cœur", "coeur", "cour", "corps"),
    ("fr", "soeur", "sœur", "seour", "sur"),
    ("fr", "café", "cafe\u0301", "cafe|cafè", "cave"),
    ("es", "el año", "El Año", "el ano|año", "el amo"),
    ("es", "la escuela", "la escuela", "la escuala|la escula|la esceula", "la escuale"),
    ("es", "¿Qué tal?", "qué tal", "que tal", "que"),
    ("en", "car", "Car", "the car", "cat|cars"),
    ("en", "colour/color", "color|colour/color", "colr", "cooler"),
    ("ru", "ёж", "еж|ЁЖ", "ѐж", "уж"),
    ("ru", "кни́га", "книга|кни́га", "кника", "kniga"),
    ("tr", "ışık", "IŞIK", "isik|İŞİK", "aşık"),
    ("tr", "İzmir", "izmir|İZMİR", "Izmir", "Ankara"),
    ("el", "σκύλος", "ΣΚΎΛΟΣ|σκύλοσ|ΣΚΥΛΟΣ", "σκυλος", "γάτα"),
    ("uz", "oʻrik", "o'rik|O‘rik|o`rik", "orik", "olma"),
    ("uk", "м’яч", "м'яч|мʼяч", "мяч", "меч"),
    ("zh", "你好", "你好。", None, "你"),
    ("ko", "간", "간", None, "감"),
    ("en", "well‑known", "well-known|well–known|well — known", "well-knovn", "well"),
    ("en", "well–known", "well-known|well‑known", None, None),
    ("en", "couch/sofa", "sofa/couch|sofa, couch|couch / sofa", None, "sofa/bed|sofa/sofa|sofa/"),
    ("es", "el coche, el carro", "el carro, el coche|el carro/el coche", None, "el carro, el tren"),
    ("es", "el/la estudiante", "la/el estudiante", None, "la/el profesor"),
    ("en", "I do not know", "I don't know|i don’t know.", "I don't knov", "I didn't know"),
    ("en", "I can't", "I cannot|I can not", "I cant", "I can"),
    ("en", "he's gone", "he has gone|he is gone", None, "he had been"),
    ("en", "she will not", "she won't|she'll not", None, "she wouldn't"),
    ("en", "he is here", "he's here", None, "he has here"),
    ("en", "yes, we will", None, None, "yes, we'll"),
    ("en", "1,000", "1 000|1000|1.000|1'000|1\u202f000", None, "1|100|1,001"),
    ("en", "3.5", "3,5", None, "35|3.6|-3.5"),
    ("en", "3.141", "3,141", None, "3141"),
    ("de", "1.250 Meter", "1250 Meter|1 250 meter", "1250 Metter", "1,25 Meter|1.251 Meter"),
    ("en", "0.5 litres", ".5 litres|0,5 litres", None, "5 litres|05 litres|-0.5 litres"),
    ("en", "room 101", "Room101", None, "room 102|room 10|room 110|room 1011|room 1o1"),
    ("en", "classroom 101", None, "clasroom 101", "classroom 102|classroom 11"),
    ("en", "metres²", None, None, "metres³"),
    ("en", "to look after sb", "to look after|to look after someone", None, "to look"),
    (
        "en",
        "I am [age] years old",
        "I am ten years old|I'm 10 years old.|I am years old|I am twenty one years old",
        "I am ten yeers old",
        "I am ten|you are ten years old|I am not at all ten years old",
    ),
    ("en", "Hi, [name], I am [name]", "hi, Ann, I am Bo|Hi, Ann, I'm Bo!", None, "hi, Ann"),
    ("en", "[name]", "[name]", None, "Ann"),
]


@pytest.mark.parametrize(("language", "text", "right", "almost", "wrong"), TABLE)
def test_verdicts(language, text, right, almost, wrong):
    word = entry(text, "", language, "")
    for verdict, tries in zip(Verdict, (right, almost, wrong), strict=True):
        for typed in tries.split("|") if tries else ():
            assert mark(typed, word).verdict is verdict, typed


@pytest.mark.parametrize(
    ("language", "text", "typed", "answer", "slips"),
    [
        ("es", "el coche, el carro", "el caro", "el carro", "r"),
        ("es", "el elefante", "elefante", "el elefante", "el"),
        ("de", "die Straße", "die strase", "die Straße", "ß"),
        ("es", "¿Qué tal?", "que tal", "¿Qué tal?", "é"),
        ("en", "well‑known", "well-knovn", "well‑known", "w"),
        ("en", "I am [age] years old", "I am ten yeers old", "I am [age] years old", "a"),
        ("tr", "İzmir", "ızmir", "İzmir", "İ"),
    ],
)
def test_slips_point_into_the_nearest_answer(language, text, typed, answer, slips):
    marking = mark(typed, entry(text, "", language, ""))
    assert marking.answer == answer
    assert "".join(answer[place] for place in marking.slips) == slips


def test_another_entrys_word_is_wrong_however_near():
    pairs = [("house", "horse"), ("schön", "schon"), ("Maße", "Masse"), ("der See", "die See")]
    for text, other in pairs:
        word = Word(text, "one", "de")
        assert mark(other, word).verdict is not Verdict.WRONG
        assert mark(other, word, [word, Word(other, "two", "de")]).verdict is Verdict.WRONG
    words = [Word("el papá", "dad", "es"), Word("la papa", "potato", "es")]
    assert mark("papa", words[0], words).verdict is Verdict.WRONG
    assert mark("papá", words[0], words).verdict is Verdict.ALMOST


@pytest.mark.parametrize(
    ("language", "text", "right", "almost", "wrong"),
    [
        (
            "en",
            "go, went, gone",
            "go, went, gone|Go went gone.|go-went-gone|go – went – gone|go/went/gone",
            None,
            "gone|go|go, went|go, gone, went|go, want, gone",
        ),
        (
            "en",
            "be, was/were, been",
            "be was been|be were been|be, were/was, been|be was were been",
            None,
            "be been|was/were",
        ),
        ("en", "begin, began, begun", None, "beginn began begun", "begin began began"),
        (
            "de",
            "fahren, fuhr, ist/hat gefahren",
            "fahren fuhr ist gefahren|fahren, fuhr, hat gefahren|fahren, fuhr, ist/hat gefahren",
            "fahren, führ, ist gefahren",
            "fahren, fuhr, gefahren",
        ),
        ("de", "essen, aß, gegessen", "essen ass gegessen", None, "essen"),
    ],
)
def test_all_forms_are_wanted_in_order(language, text, right, almost, wrong):
    word = entry(text, "", language, "", forms=True)
    assert word.answer == text.split(",")[0]
    for verdict, tries in zip(Verdict, (right, almost, wrong), strict=True):
        for typed in tries.split("|") if tries else ():
            assert mark(typed, word).verdict is verdict, typed


def test_a_contraction_is_wrong_where_it_is_the_clue_or_another_entry():
    full, short = Word("they are", "они"), Word("they're", "коротко")
    assert mark("they're", full).verdict is mark("they are", short).verdict is Verdict.RIGHT
    assert mark("they're", full, [full, short]).verdict is Verdict.WRONG
    assert mark("they are", short, [full, short]).verdict is Verdict.WRONG
    assert mark("they're", Word("they are", "They’re")).verdict is Verdict.WRONG
    assert mark("do not", Word("don't", "short for do not")).verdict is Verdict.WRONG


@pytest.mark.parametrize(
    ("language", "texts", "value"),
    [
        ("und", "1000|1 000|1,000|1.000|1’000|+1000|1000.", "1000"),
        ("und", "1,234,567.5|1.234.567,5|1 234 567,50", "1234567.5"),
        ("und", "-0.125|−0,125|– .125", "-0.125"),
        ("en", "1,234", "1234"),
        ("ru", "1,234|1.234", "1.234"),
        ("de", "1.234", "1234"),
        ("en", "|ten|1 2|1,2,3|1.2.2020|5 kg|1e5|nan|-|1/2", None),
    ],
)
def test_a_number_is_read_however_it_is_grouped(language, texts, value):
    for text in texts.split("|"):
        assert read_number(text, language) == (value and Decimal(value)), text


def test_a_word_with_the_same_clue_is_right_too():
    words = [Word("big", "Большой"), Word("large", "большой"), Word("cat"), Word("dog")]
    assert mark("large", words[0], words) == Marking(Verdict.RIGHT, "large")
    assert mark("dog", words[2], words).verdict is Verdict.WRONG


def test_a_word_that_is_listed_twice_is_right_for_both_clues():
    words = [Word("sie", "she", "de"), Word("Sie", "you", "de")]
    assert {mark("sie", word, words).verdict for word in words} == {Verdict.RIGHT}


def test_punctuation_alone_is_no_answer():
    assert mark("!", Word("?")).verdict is Verdict.WRONG


@given(st.text(min_size=1, max_size=30), st.text(max_size=30), st.sampled_from([*LANGUAGES, "zh"]))
def test_any_answer_is_right_for_itself_and_slips_lie_within_it(text, typed, language):
    word = Word(text, "", language)
    assert mark(text, word).verdict is Verdict.RIGHT
    assert set(mark(typed, word).slips) <= set(range(len(text)))
