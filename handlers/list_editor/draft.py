"""Words or exercises while their teacher is still sending them: any number of pastes and files."""

from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from functools import lru_cache

from pydantic import TypeAdapter

from engine.exercise import MOST_EXERCISES, Exercise
from engine.items import Item
from engine.words import revising
from engine.words.lists import MOST_ENTRIES, Doubt, Options, Reading, Skip, Skipped, Why
from engine.words.lists.reading import MOST_LINES
from engine.words.word import Word
from handlers.chat import old_states
from handlers.list_editor.review import Choices, Review, clue_language, with_clues
from runtime.context import Json

EXERCISES = TypeAdapter(tuple[Exercise, ...])


class Stage(StrEnum):
    WORDS = auto()
    # The questions that the preview leads to:
    LANGUAGE = auto()
    CLUE_LANGUAGE = auto()
    SHEET = auto()
    WORD_COLUMN = auto()
    CLUE_COLUMN = auto()
    DOUBT = auto()
    KEY = auto()

    NAME = auto()
    SAVED = auto()
    CANCELLED = auto()


@dataclass(frozen=True)
class Part:
    """A paste, a poll, or a file, which stays at Telegram. Her answers have it read again."""

    text: str = ""
    file_id: str = ""
    filename: str = ""
    options: Options = field(default_factory=Options)
    reading: Reading = field(default_factory=Reading)
    poll: Exercise | None = None
    packed: str = ""
    """The reading's exercises as JSON. As one string, 2,000 cost little to load at every tap."""

    @property
    def exercises(self) -> tuple[Exercise, ...]:
        return _unpacked((self.packed,)) if self.packed else ()

    def read_as(self, reading: Reading) -> "Part":
        packed = EXERCISES.dump_json(reading.exercises, exclude_defaults=True).decode()
        bare = replace(reading, exercises=())
        return replace(self, reading=bare, packed=packed if reading.exercises else "")


@lru_cache(8)
def _unpacked(parts: tuple[str, ...]) -> tuple[Exercise, ...]:
    """The exercises of all the parts, each with an id of its own. One sent twice counts once."""
    seen, exercises = set[Exercise](), list[Exercise]()
    for packed in parts:
        new = [each for each in EXERCISES.validate_json(packed) if each not in seen]
        exercises += new
        seen.update(new)
    return tuple(it for it in revising.replaced([], exercises)[0] if isinstance(it, Exercise))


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
    questions: bool = False
    """Whether that list holds exercises."""
    bare: int = 0
    """How many words of a new list were saved with no clue."""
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
    keys: dict[str, tuple[int, ...]] = field(default_factory=dict)
    """The right options that she has given, by the id of an exercise that came with none."""
    keying: int = 0
    """The one of `keyless` that she is being asked about."""
    ticks: tuple[int, ...] | None = None
    """Its options so far, once she has said that several are right."""
    clues: Choices = field(default_factory=dict)
    """Those that she has taken for words that came with none."""
    review: Review | None = None
    """Set while she is choosing them: for the parts, or with no parts for the saved list."""

    @property
    def open(self) -> bool:
        return self.stage not in (Stage.SAVED, Stage.CANCELLED)

    @property
    def reading(self) -> Reading:
        """All that the parts hold, in the first's languages, with the last's sheets and columns."""
        words, skipped = dict[tuple[str, str], Word](), list[Skipped]()
        clued = {word.text for part in self.parts for word in part.reading.words if word.meaning}
        for part in self.parts:
            skipped += part.reading.skipped
            for word in part.reading.words:
                if (word.text, word.meaning) in words or (word.text in clued and not word.meaning):
                    skipped.append(Skipped(0, word.text, Skip.DUPLICATE))
                else:
                    words[word.text, word.meaning] = word
        first = self.parts[0].reading
        forms = [part.reading.forms for part in self.parts if part.reading.forms is not None]
        listed = with_clues(list(words.values()), self.clues)
        return replace(
            self.parts[-1].reading,
            words=listed,
            exercises=_unpacked(tuple(part.packed for part in self.parts if part.packed)),
            unread=tuple(each for part in self.parts for each in part.reading.unread),
            skipped=tuple(skipped),
            forms=forms[-1] if forms else None,
            language=first.language,
            clue_language=(clue_language(listed) if self.clues else "") or first.clue_language,
        )

    @property
    def own_words(self) -> tuple[Word, ...]:
        """As she sent them, without the clues that were added."""
        return replace(self, clues={}).reading.words if self.parts else ()

    @property
    def items(self) -> tuple[Item, ...]:
        """What would be saved."""
        reading = self.reading
        return reading.words or tuple(map(self.keyed, reading.exercises))

    def keyed(self, exercise: Exercise) -> Exercise:
        if exercise.right or exercise.id not in self.keys:
            return exercise
        return replace(exercise, right=tuple(exercise.options[at] for at in self.keys[exercise.id]))

    @property
    def keyless(self) -> list[Exercise]:
        """Those that came with no key, whether or not she has given it since."""
        return [each for each in self.reading.exercises if not each.right]

    @property
    def waiting(self) -> list[int]:
        """The places in `keyless` of those that still have none. Nothing is saved until they do."""
        return [at for at, each in enumerate(self.keyless) if each.id not in self.keys]

    @property
    def doubts(self) -> list[tuple[int, Doubt]]:
        """Each with the number of its part. A clue that she has added settles the lack of one."""
        clued = {name.partition("\t")[0].casefold() for name, clue in self.clues.items() if clue}
        return [
            (at, doubt)
            for at, part in enumerate(self.parts)
            for doubt in part.reading.doubts
            if not (doubt.reason is Why.NO_CLUE and doubt.text.casefold() in clued)
        ]

    @property
    def excess(self) -> str | None:
        """The message that names the limit that it is past."""
        reading = self.reading
        if len(reading.exercises) > MOST_EXERCISES or len(reading.unread) > MOST_LINES:
            return "list-too-long-questions"
        too_long = len(reading.words) > MOST_ENTRIES or len(reading.skipped) > MOST_LINES
        return "list-refusal-too-many" if too_long else None

    def emptied(self, stage: Stage) -> "Draft":
        bare = replace(self, parts=(), unfinished=False, removes=(), word_id="", keys={})
        return replace(bare, stage=stage, clues={}, review=None)


def from_0009(old: Json) -> Json:
    parts = [
        {
            "text": "".join(f"{word['text']}\t{word['meaning']}\n" for word in part["words"]),
            "reading": {"words": list(map(old_states.word, part["words"]))},
        }
        for part in old["parts"]
    ]
    return old | {"parts": parts, "list_id": old["replaces"], "unfinished": False}
