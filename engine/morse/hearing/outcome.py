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
class Handover:
    """Where another station begins."""

    word: int  # Counted from 0.
    wpm: int
    pitch: int


@dataclass(frozen=True)
class Heard:
    words: tuple[tuple[Sign, ...], ...]
    wpm: int  # The speed of the signs, however long the gaps between them.
    pitch: int  # Hz.
    handovers: tuple[Handover, ...] = ()  # With these, the speed and pitch are the first turn's.
    unread_station: bool = False  # Whether another was heard, under this or too faint to read.

    @property
    def turns(self) -> list["Heard"]:
        """What each station sent before the next began."""
        starts = [Handover(0, self.wpm, self.pitch), *self.handovers]
        ends = [*(it.word for it in self.handovers), len(self.words)]
        return [
            Heard(self.words[start.word : end], start.wpm, start.pitch)
            for start, end in zip(starts, ends, strict=True)
        ]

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
