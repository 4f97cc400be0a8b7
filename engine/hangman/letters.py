"""Which letters of a word are open, and which are left to try."""

from collections.abc import Collection

from engine.words.letters import LATIN, key_for


def is_word_guessed(secret: str, letters_guessed: Collection[str], alphabet: str = LATIN) -> bool:
    return get_guessed_word(secret, letters_guessed, alphabet) == secret


def get_guessed_word(secret: str, letters_guessed: Collection[str], alphabet: str = LATIN) -> str:
    """The secret with `_` for each hidden letter. What is no letter shows from the start."""

    def is_open(sign: str) -> bool:
        return sign in letters_guessed or key_for(sign, alphabet) in letters_guessed

    return "".join(sign if not sign.isalpha() or is_open(sign) else "_" for sign in secret)


def get_available_letters(letters_guessed: Collection[str], alphabet: str = LATIN) -> str:
    return "".join(letter for letter in alphabet if letter not in letters_guessed)
