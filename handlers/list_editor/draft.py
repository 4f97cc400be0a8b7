"""Words while their teacher is still sending them: any number of pastes and files."""

from dataclasses import dataclass, field, replace
from enum import StrEnum, auto

from engine.words.lists import MOST_ENTRIES, Doubt, Options, Reading, Skip, Skipped
from engine.words.lists.reading import MOST_LINES
from engine.words.word import Word
from handlers.chat import old_states
from runtime.context import Json


class Stage(StrEnum):
    WORDS = auto()
    # The questions that the preview leads to:
    LANGUAGE = auto()
    CLUE_LANGUAGE = auto()
    SHEET = auto()
    WORD_COLUMN = auto()
    CLUE_COLUMN = auto()
    DOUBT = auto()

    NAME = auto()
    SAVED = auto()
    CANCELLED = auto()


@dataclass(frozen=True)
class Part:
    """A paste, or else a file, which stays at Telegram. It is read again at each of her answers."""

    text: str = ""
    file_id: str = ""
    filename: str = ""
    options: Options = field(default_factory=Options)
    reading: Reading = field(default_factory=Reading)


@dataclass(frozen=True)
class Draft:
    id: str
    chat_id: int
    title: str
    """The class's."""
    list_id: str = ""
    """The list that the words are for, unless they are a new one."""
    name: str = ""
    adds: bool = False
    """Whether they join that list's words, or else replace them."""
    word_id: str = ""
    """The word that the first of them mends."""
    stage: Stage = Stage.WORDS
    parts: tuple[Part, ...] = ()
    unfinished: bool = False
    """Whether the next message may be the rest of the last part."""
    doubt: int = 0
    removes: tuple[str, ...] = ()
    classes: tuple[str, ...] = ()
    """The titles of those that a replacement reaches."""
    revision: str = ""
    """Of the list as it was saved, for Undo."""

    @property
    def open(self) -> bool:
        return self.stage not in (Stage.SAVED, Stage.CANCELLED)

    @property
    def reading(self) -> Reading:
        """All the parts' words, in the first's languages, with the last's sheets and columns."""
        words, skipped = dict[tuple[str, str], Word](), list[Skipped]()
        for part in self.parts:
            skipped += part.reading.skipped
            texts = {text for text, _ in words}
            for word in part.reading.words:
                if (word.text, word.meaning) in words or (word.text in texts and not word.meaning):
                    skipped.append(Skipped(0, word.text, Skip.DUPLICATE))
                else:
                    words[word.text, word.meaning] = word
        first = self.parts[0].reading
        forms = [part.reading.forms for part in self.parts if part.reading.forms is not None]
        return replace(
            self.parts[-1].reading,
            words=tuple(words.values()),
            skipped=tuple(skipped),
            forms=forms[-1] if forms else None,
            language=first.language,
            clue_language=first.clue_language,
        )

    @property
    def doubts(self) -> list[tuple[int, Doubt]]:
        """Each with the number of its part."""
        return [(at, doubt) for at, part in enumerate(self.parts) for doubt in part.reading.doubts]

    @property
    def too_long(self) -> bool:
        reading = self.reading
        return len(reading.words) > MOST_ENTRIES or len(reading.skipped) > MOST_LINES

    def emptied(self, stage: Stage) -> "Draft":
        return replace(self, stage=stage, parts=(), unfinished=False, removes=(), word_id="")


def from_0009(old: Json) -> Json:
    parts = [
        {
            "text": "".join(f"{word['text']}\t{word['meaning']}\n" for word in part["words"]),
            "reading": {"words": list(map(old_states.word, part["words"]))},
        }
        for part in old["parts"]
    ]
    return old | {"parts": parts, "list_id": old["replaces"], "unfinished": False}
