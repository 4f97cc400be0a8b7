import os
import shutil
import string
import subprocess
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.morse import (
    GAP,
    Alphabet,
    Unknown,
    UnknownCharacters,
    UnknownSigns,
    fallbacks,
    is_morse_code_valid,
    looks_like_morse,
    morse_to_text,
    text_to_morse,
)
from tests.programs import NEEDS

SHARED = string.digits + ".,:?'-/()\"=+@!&;_$"
LETTERS = {
    Alphabet.LATIN: string.ascii_uppercase + "ÉÄÅÇÈÑÖÜ",
    Alphabet.RUSSIAN: "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ",
    Alphabet.UKRAINIAN: "АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ",
}
BSD_MORSE = shutil.which("morse", path=os.pathsep.join([*os.get_exec_path(), "/usr/games"]))
seeded = settings(derandomize=True, deadline=None)


def test_hello():
    assert text_to_morse("Hello") == ".... . .-.. .-.. ---"
    assert morse_to_text(".... . .-.. .-.. ---") == "HELLO"
    assert is_morse_code_valid(".... . .-.. .-.. ---") is True
    assert is_morse_code_valid(".... . .-.--. .-.. ---") is False


@pytest.mark.skipif(not BSD_MORSE, reason=NEEDS + "bsdgames")
def test_the_table_agrees_with_bsd_morse():
    known_to_both = string.ascii_lowercase + string.digits + ".,:?'-/()\"=+"
    theirs = subprocess.check_output([BSD_MORSE, "-s", known_to_both], text=True).split()
    assert text_to_morse(known_to_both).split() == theirs[:-1]  # It signs off with ...-.-


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("", ""),
        ("  a \t b\r\nc ", ".- / -... / -.-."),
        ("é@!&;_$", "..-.. .--.-. -.-.-- .-... -.-.-. ..--.- ...-..-"),
        ("Привет, Bob", ".--. .-. .. .-- . - --..-- / -... --- -..."),
        ("чшъэюя", "---. ---- --.-- ..-.. ..-- .-.-"),
        ("и\u0306 e\u0301", ".--- / ..-.."),
    ],
)
def test_encoding(text, code):
    assert text_to_morse(text) == code


def test_russian_letters_share_the_signs_of_their_latin_counterparts():
    assert text_to_morse("абвгдежзийклмнопрстуфхцщыь") == text_to_morse(
        "abwgdevzijklmnoprstufhcqyx"
    )


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("ёж", "еж"),
        ("за\u0301мок", "замок"),
        ("Ñandú être", "Ñandu etre"),
        ("Łódź Søren Straße cœur İı", "Lodz Soren Strasse coeur II"),
        ("“it’s” — «so»…", '"it\'s" - "so"...'),
    ],
)
def test_accents_and_typography_fall_back_to_plain_characters(text, plain):
    assert text_to_morse(text) == text_to_morse(plain)
    assert text_to_morse(unicodedata.normalize("NFD", text)) == text_to_morse(plain)


def test_a_letter_keeps_its_own_sign_and_any_fallback_is_named():
    assert text_to_morse("año") == ".- --.-- ---"
    assert fallbacks("año “it’s” пʼять <sk> #") == {}
    named = {"u\u0301": "U", "ß": "SS", "ł": "L", "ı": "I", "ё": "Е"}
    assert fallbacks(" ".join(named)) == {"ú": "U", "ß": "SS", "ł": "L", "ı": "I", "ё": "Е"}


@pytest.mark.parametrize(
    ("text", "chat", "code"),
    [
        ("їжак", "latin", ".---. ...- .- -.-"),
        ("гі", "russian", ".... .."),
        ("гі\u0308", "russian", ".... .---."),
        ("гґхшщиє", "latin", ".... --. ---- --.- --.-- -.-- ..-.."),
        ("ги", "ukrainian", ".... -.--"),
        ("ги", "latin", "--. .."),
        ("гы", "ukrainian", "--. -.--"),
        ("гё", "ukrainian", "--. ."),
        ("гіэ", "russian", ".... .. ."),
    ],
)
def test_the_letters_and_then_the_chat_tell_ukrainian_from_russian(text, chat, code):
    assert text_to_morse(text, Alphabet(chat)) == code
    assert ("э" in fallbacks(text, Alphabet(chat))) == ("э" in text)


def test_every_character_without_a_sign_is_reported():
    with pytest.raises(UnknownCharacters) as caught:
        text_to_morse("e\u0301# ≠ ❤️t")
    assert caught.value.unknown == [Unknown("#", 2), Unknown("≠", 4), Unknown("❤️", 6)]
    assert caught.value.partial == "..-.. □ / □ / □ -"


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("", ""),
        ("… —- …", "SOS"),
        ("—", "M"),
        ("—. .—", "GW"),
        ("··· ——— ···", "SOS"),
        ("•— —", "AT"),
        ("·— .—", "AW"),
        ("∙− .– ._", "AAA"),
        (".-  -...", "AB"),
        (".-\u00a0-...", "AB"),
        (".-   -...", "A B"),
        (".-/-...|-.-.\r\n-..", "A B C D"),
        ("/ .- / / -... /", "A B"),
    ],
)
def test_decoding_code_as_apps_and_pages_write_it(code, text):
    assert morse_to_text(code) == text


def test_every_unknown_sign_is_reported_as_typed():
    with pytest.raises(UnknownSigns) as caught:
        morse_to_text(".... .-.—. / .. x")
    assert caught.value.unknown == [Unknown(".-.—.", 2), Unknown("x", 4)]
    assert caught.value.partial == "H□ I□"


@pytest.mark.parametrize("alphabet", Alphabet)
def test_procedural_signs_go_both_ways(alphabet):
    text, code = "<SOS> 5<SK> <KA><SN><HH>", "...---... / ..... ...-.- / -.-.- ...-. ........"
    assert text_to_morse(text) == text_to_morse(text.lower()) == code
    assert morse_to_text(code, alphabet) == text
    assert morse_to_text(text_to_morse("<AR><BT><KN>"), alphabet) == "+=("


def test_other_angle_brackets_are_named_at_their_own_positions():
    with pytest.raises(UnknownCharacters) as caught:
        text_to_morse("<SK><E>")
    assert caught.value.unknown == [Unknown("<", 5), Unknown(">", 7)]
    assert caught.value.partial == "...-.- □ . □"


def test_a_sign_may_be_valid_in_one_alphabet_only():
    assert not is_morse_code_valid("----")
    assert is_morse_code_valid("----", Alphabet.RUSSIAN)


@pytest.mark.parametrize("code", [".", "--", "… —- …", ".-.--.", "·− | _\n."])
def test_dots_dashes_and_separators_are_code(code):
    assert looks_like_morse(code)


@pytest.mark.parametrize("text", ["teste .", "... 1", "", " ", "/", "?"])
def test_anything_else_is_text(text):
    assert not looks_like_morse(text)


@pytest.mark.parametrize("alphabet", Alphabet)
def test_every_character_comes_back(alphabet):
    text = f"{LETTERS[alphabet]} {SHARED}"
    assert morse_to_text(text_to_morse(text.lower()), alphabet) == text


@seeded
@given(st.lists(st.text(LETTERS[Alphabet.LATIN] + SHARED, min_size=1), min_size=1).map(" ".join))
def test_code_survives_the_apps_autocorrection(text):
    rewritten = text_to_morse(text).replace("--", "—").replace("...", "…")
    assert looks_like_morse(rewritten)
    assert morse_to_text(rewritten) == text


@seeded
@given(st.text())
def test_no_word_is_dropped(text):
    try:
        code = text_to_morse(text)
    except UnknownCharacters as error:
        assert error.partial.count(GAP) == len(error.unknown) > 0
    else:
        assert len(code.split(" / ") if code else []) == len(text.split())
