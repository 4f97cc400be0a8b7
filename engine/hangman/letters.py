"""Which letters of a word are open, and which are left to try."""

from collections.abc import Collection

from engine.words.letters import LATIN, key_for


def is_word_guessed(secret: str, letters_guessed: Collection[str], alphabet: str = LATIN) -> bool:
    return get_guessed_word(secret, letters_guessed, alphabet) == secret


def get_guessed_word(secret: str, letters_guessed: Collection[str], alphabet: str = LATIN) -> str:
    """The secret with `_` for each hidden letter. What is no letter shows from the start."""
    untried = filter(str.isalpha, set(secret).difference(letters_guessed))
    hidden = {ord(sign): "_" for sign in untried if key_for(sign, alphabet) not in letters_guessed}
    return secret.translate(hidden)


def get_available_letters(letters_guessed: Collection[str], alphabet: str = LATIN) -> str:
    return "".join(letter for letter in alphabet if letter not in letters_guessed)
