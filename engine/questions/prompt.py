"""What a question shows, in no medium. The chat and the projector draw it, and know no kind.

Its strings are the teacher's own text. Whatever the bot itself says is a `Message`.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from engine.hangman.game import Game


@dataclass(frozen=True)
class Message:
    """Interface text, by its id."""

    id: str
    values: Mapping[str, object] = field(default_factory=dict)


@dataclass(frozen=True)
class Sound:
    """The teacher's recording, or else Morse code."""

    caption: Message = field(default_factory=lambda: Message("dictation-listen"))
    voice: str = ""
    code: str = ""
    wpm: int = 0
    """The code's speed in words a minute; 0 for the chat's own."""


@dataclass(frozen=True)
class Option:
    text: str
    move: str
    """One letter or digit, which tells its place and nothing else."""
    right: bool
    """Secret while the question is open."""
    chosen: bool = False
    letter: str = ""
    """What it may be called where its text has no room."""


@dataclass(frozen=True)
class Key:
    """A move that is no answer, such as giving up."""

    label: str | Message
    move: str


@dataclass(frozen=True)
class Prompt:
    answer: str
    """Secret while the question is open."""
    explanation: str = ""
    """Shown with the answer, and never before."""
    text: str = ""
    """What is put before them, such as the word on a card."""
    meaning: str = ""
    """Of the text."""
    blanks: str = ""
    """The answer, with `_` for each hidden letter."""
    tag: str = ""
    """What sort of thing the answer is, such as `animal`."""
    clue: str = ""
    hint: str = ""
    """A clue that the question can do without."""
    picture: str = ""
    sound: Sound | None = None
    instructions: Sequence[Message] = ()
    options: Sequence[Option] = ()
    by_letter: bool = False
    """Whether the options' letters must be shown, however short the options are."""
    keys: Sequence[Key] = ()
    is_typed: bool = False
    """Whether it waits for a typed answer."""
    is_number: bool = False
    """Whether that must be a number."""
    is_signal: bool = False
    """Whether the answer is a Morse sign, callsign, number or sentence, and so no "word"."""
    question: str = ""
    """A teacher's own, as she wrote it. It stays in sight beside its answer."""
    game: Game | None = None
    """For blanks that are filled letter by letter: the letters and the guesses that are left."""
