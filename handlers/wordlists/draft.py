"""A list while its teacher is still sending it: any number of pastes and files."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto

from engine.words.lists import MOST_ENTRIES, Reading, Skip, Skipped
from engine.words.lists.reading import MOST_LINES
from engine.words.word import Word

MAY_BE_CUT = 2000
"""Telegram's apps cut a long paste into messages. One this long is taken for such a piece."""


class Stage(StrEnum):
    WORDS = auto()
    NAME = auto()
    SAVED = auto()
    CANCELLED = auto()


@dataclass(frozen=True)
class Draft:
    id: str
    chat_id: int
    title: str
    """The class's."""
    replaces: str = ""
    name: str = ""
    stage: Stage = Stage.WORDS
    parts: tuple[Reading, ...] = ()
    unfinished: str = ""
    """The last part's text, if the next message may be the rest of it."""

    @property
    def open(self) -> bool:
        return self.stage in (Stage.WORDS, Stage.NAME)

    @property
    def reading(self) -> Reading:
        words, skipped = dict[str, Word](), list[Skipped]()
        for part in self.parts:
            skipped += part.skipped
            for word in part.words:
                if word.text in words:
                    skipped.append(Skipped(0, word.text, Skip.DUPLICATE))
                words.setdefault(word.text, word)
        return Reading(tuple(words.values()), tuple(skipped))

    @property
    def too_long(self) -> bool:
        reading = self.reading
        return len(reading.words) > MOST_ENTRIES or len(reading.skipped) > MOST_LINES

    def continued(self, paste: str) -> str:
        """The rest of a cut paste is read with its start, where the header is."""
        return f"{self.unfinished}\n{paste}" if self.unfinished else paste

    def with_paste(self, paste: str, reading: Reading) -> "Draft":
        """`reading` is that of `continued(paste)`."""
        earlier = self.parts[:-1] if self.unfinished else self.parts
        cut = len(paste) >= MAY_BE_CUT and "\n" in paste
        unfinished = self.continued(paste) if cut else ""
        return replace(self, parts=(*earlier, reading), unfinished=unfinished)

    def with_file(self, reading: Reading) -> "Draft":
        return replace(self, parts=(*self.parts, reading), unfinished="")

    def emptied(self, stage: Stage) -> "Draft":
        return replace(self, stage=stage, parts=(), unfinished="")
