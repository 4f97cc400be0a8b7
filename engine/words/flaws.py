"""Whether a word that someone brings can be played."""

from enum import StrEnum, auto

from engine.words.filter import is_fit
from engine.words.languages import language_of
from engine.words.letters import keys_for, normal

LONGEST_WORD = 30


class Flaw(StrEnum):
    """Why a word that someone brings cannot be played."""

    TOO_SHORT = auto()
    TOO_LONG = auto()
    NO_KEYBOARD = auto()
    UNFIT = auto()


def find_flaw(text: str) -> Flaw | None:
    if len(text) > LONGEST_WORD:
        return Flaw.TOO_LONG
    if not language_of(text):
        return Flaw.NO_KEYBOARD
    if len(keys_for(normal(text))) < 2:
        return Flaw.TOO_SHORT
    return None if is_fit(text) else Flaw.UNFIT
