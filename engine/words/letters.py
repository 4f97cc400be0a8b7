"""How text is compared, and which key stands for a letter."""

import re
import unicodedata
from string import ascii_lowercase

LATIN = ascii_lowercase
# Letters that Unicode does not take apart. A ligature is opened by its first letter.
_BASES = dict(zip("æðđħıĳłŀŋøœßþŧ", "addhiillnoostt", strict=True))
_STRESS = re.compile("(?<=[\u0400-\u04ff])[\u0300\u0301]")


def normal(text: str) -> str:
    """Text as it is compared: lower case, accents joined to their letters, single spaces."""
    return " ".join(unicodedata.normalize("NFC", text.lower()).split())


def unstressed(text: str) -> str:
    """The text without the stress marks that textbooks put on Cyrillic vowels."""
    return _STRESS.sub("", unicodedata.normalize("NFC", text))


def unaccented(text: str) -> str:
    """The text with every accented letter replaced by its base letter."""
    return text if text.isascii() else "".join(map(key_for, text))


def key_for(letter: str, alphabet: str = LATIN) -> str:
    """The key that opens a letter: its own, or else its base letter's (é by e, ø by o, ё by е)."""
    if letter in alphabet:
        return letter
    base, *marks = list(unicodedata.normalize("NFD", letter))
    if not all(map(unicodedata.combining, marks)):  # a Korean syllable, which has no base
        return letter
    return _BASES.get(base, base)


def script_of(letter: str) -> str:
    return unicodedata.name(letter, "").partition(" ")[0]


def keys_for(word: str, alphabet: str = LATIN) -> str:
    if word.isascii() and word.isalpha():  # Each letter is its own key.
        return word
    return "".join(key_for(letter, alphabet) for letter in word if letter.isalpha())


def name_key(name: str) -> list[str]:
    """Names are the same whatever their case and punctuation, and with е for ё. Digits count."""
    return re.findall(r"\d+|[^\W\d_]+", normal(name).replace("ё", "е"))
