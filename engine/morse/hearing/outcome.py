"""The result of decoding a recording: the signs that were heard, or why there are none."""

from dataclasses import dataclass
from enum import StrEnum

from engine.morse.signs import RARE_SIGNS, Alphabet


@dataclass(frozen=True)
class Sign:
    strokes: str  # Its dots and dashes. After a slip they may stand for nothing.
    marks: tuple[tuple[float, float], ...]  # The seconds at which each stroke starts and ends.
    doubtful: bool = False  # Whether it could well have been something else.

    def is_doubtful_in(self, alphabet: Alphabet) -> bool:
        """The sign of a rare letter, such as Ä, is more often two letters run together."""
        return self.doubtful or self.strokes in RARE_SIGNS[alphabet]


@dataclass(frozen=True)
class Heard:
    words: tuple[tuple[Sign, ...], ...]
    wpm: int  # The speed of the signs, however long the gaps between them.
    pitch: int  # Hz.

    @property
    def signs(self) -> list[Sign]:
        return [sign for word in self.words for sign in word]

    @property
    def code(self) -> str:
        return " / ".join(" ".join(sign.strokes for sign in word) for word in self.words)


class Trouble(StrEnum):
    UNREADABLE = "unreadable"
    TOO_LONG = "too-long"
    NO_SOUND = "no-sound"  # A video with no sound track.
    SILENT = "silent"
    NO_TONE = "no-tone"  # Speech, music or noise.
    NO_MORSE = "no-morse"  # A tone, but steady, or not in Morse's rhythm.
