import pytest

from engine.words.language_names import language_named, name_of, propose
from engine.words.languages import LANGUAGES


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_language_is_known_by_its_code_and_each_of_its_names(code):
    names = [code, LANGUAGES[code].name, *(name_of(code, each) for each in ("en", "ru", "uk"))]
    assert [language_named(name) for name in names] == [code] * 5


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (" FRANCAIS: ", "fr"),
        ("Английский язык", "en"),
        ("English (US)", "en"),
        ("pt_BR", "pt"),
        ("O'zbekcha", "uz"),
        ("中文", "zh"),
        ("Arabic", "ar"),
        ("sv", "sv"),
        *(
            (text, None)
            for text in ["", "word", "No", "No.", "ID", "id", "no", "to", "fang", "Ewe"]
        ),
    ],
)
def test_a_header_names_a_language_or_none(text, code):
    assert language_named(text) == code


def test_names():
    assert [name_of("de", "en"), name_of("de", "ru"), name_of("qqq", "en")] == [
        "German",
        "немецкий",
        "qqq",
    ]


@pytest.mark.parametrize(
    ("code", "texts"),
    [
        ("en", ""),
        ("en", "kettle|ladder|pillow"),
        ("en", "café|kettle|ladder"),
        ("en", "a cat|an apple|o'clock|Iraq|the dog's bowl"),
        ("de", "der Schmuck|dick|die Lust|die Richtung|spät"),
        ("fr", "le bijou|gros|l'envie|le sens|en retard"),
        ("fr", "une pomme|un vélo|une table"),
        ("es", "el año|la casa|perro"),
        ("it", "il gatto|la casa|città"),
        ("pt", "o cão|a maçã|casa"),
        ("nl", "het huis|de hond"),
        ("pl", "żółw|łódź|książka"),
        ("cs", "řeka|kůň|pes"),
        ("sk", "kôň|ľad|pes"),
        ("tr", "ışık|ağaç|kedi"),
        ("uz", "o'rik|olma|qush"),
        ("ru", "книга|работа|окно"),
        ("uk", "їжак|чайник|сіль"),
        ("be", "воўк|дзень|кніга"),
        ("bg", "ъгъл|вълк|книга"),
        ("sr", "ћерка|књига"),
        ("mk", "ќерка|ѕвезда"),
        ("kk", "әке|кітап|қала"),
        ("uz-Cyrl", "ўрик|қуш"),
        ("el", "σκύλος|γάτα"),
        ("zh", "猫|你好"),
        ("ja", "猫|食べる"),
        ("ar", "كتاب"),
        ("hi", "किताब"),
        ("und", "ᏣᎳᎩ"),
    ],
)
def test_a_columns_language_is_proposed(code, texts):
    assert propose(texts.split("|"))[0] == code


@pytest.mark.parametrize("code", ["en", "ru"])
def test_built_in_words_and_definitions_are_taken_for_their_own_language(code):
    for name in LANGUAGES[code].categories:
        words = LANGUAGES[code].pool(None, name)
        for start in range(0, len(words) - 9, 10):
            some = words[start : start + 10]
            assert propose(word.text for word in some)[0] == code, some
            assert propose(word.meaning for word in some)[0] == code, some
