"""Which letters of a word are open, and which are left to try."""

import unicodedata
from collections.abc import Collection
from string import ascii_lowercase

LATIN = ascii_lowercase
# Letters that Unicode does not take apart. A ligature is opened by its first letter.
_BASES = dict(zip("æðđħıĳłŀŋøœßþŧ", "addhiillnoostt", strict=True))


def normal(text: str) -> str:
    """Text as it is compared: lower case, accents joined to their letters, single spaces."""
    return " ".join(unicodedata.normalize("NFC", text.lower()).split())


def key_for(letter: str, alphabet: str = LATIN) -> str:
    """The key that opens a letter: its own, or else its base letter's (é by e, ø by o, ё by е)."""
    if letter in alphabet:
        return letter
    base = unicodedata.normalize("NFD", letter)[0]
    return _BASES.get(base, base)


def keys_for(word: str, alphabet: str = LATIN) -> str:
    if word.isascii() and word.isalpha():  # Each letter is its own key.
        return word
    return "".join(key_for(letter, alphabet) for letter in word if letter.isalpha())


def is_word_guessed(secret: str, letters_guessed: Collection[str], alphabet: str = LATIN) -> bool:
    return get_guessed_word(secret, letters_guessed, alphabet) == secret


def get_guessed_word(secret: str, letters_guessed: Collection[str], alphabet: str = LATIN) -> str:
    """The secret with `_` for each hidden letter. What is no letter shows from the start."""

    def is_open(sign: str) -> bool:
        return sign in letters_guessed or key_for(sign, alphabet) in letters_guessed

    return "".join(sign if not sign.isalpha() or is_open(sign) else "_" for sign in secret)


def get_available_letters(letters_guessed: Collection[str], alphabet: str = LATIN) -> str:
    return "".join(letter for letter in alphabet if letter not in letters_guessed)
