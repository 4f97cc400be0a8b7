import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.words.entries import entry
from engine.words.languages import LANGUAGES
from engine.words.marking import Marking, Verdict, mark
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
