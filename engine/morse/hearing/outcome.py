"""What comes of listening to a recording."""

from dataclasses import dataclass
from enum import StrEnum


@dataclass(frozen=True)
class Heard:
    code: str  # A space between signs, " / " between words.
    wpm: int  # The speed of the signs, however long the gaps between them.
    pitch: int  # Hz.


class Trouble(StrEnum):
    NO_MORSE = "no-morse"
    UNREADABLE = "unreadable"
    TOO_LONG = "too-long"
