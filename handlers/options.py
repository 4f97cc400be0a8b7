"""What a chat can set in /settings."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from engine.morse.sound import Keying
from engine.words.languages import LANGUAGES
from handlers.locales import CATALOGUE
from runtime.catalogue import Translator
from runtime.chats import Chat

V = TypeVar("V", str, int)


@dataclass(frozen=True)
class Option(Generic[V]):
    """Its messages are `option-NAME`, and `option-NAME-value` for each value that has no label."""

    name: str
    values: tuple[V, ...]
    default: V
    labels: Mapping[V, str] = field(default_factory=dict)
    class_only: bool = False

    def of(self, chat: Chat) -> V:
        value: V = chat.choices.get(self.name, self.default)
        return value if value in self.values else self.default

    def label(self, t: Translator, value: V) -> str:
        return self.labels.get(value) or t(f"option-{self.name}-value", value=value)


def _languages(name: str, codes: Mapping[str, object]) -> Option[str]:
    labels = {code: LANGUAGES[code].name if code in LANGUAGES else code for code in codes}
    return Option(name, ("", *codes), "", labels)


LANGUAGE = _languages("language", CATALOGUE.languages)
WORD_LANGUAGE = _languages("words", LANGUAGES)
DRAWING = Option("drawing", ("gallows", "snowman"), "gallows")
RACE_MINUTES = Option("race", (1, 2, 3, 5, 10), 3, class_only=True)
SPEED = Option("speed", (5, 8, 10, 12, 15, 18, 20, 25, 30, 35, 40), Keying().wpm)
FARNSWORTH = Option("farnsworth", (0, 5, 8, 10, 12, 15), 0)
PITCH = Option("pitch", (400, 500, 600, 700, 800, 1000), Keying().pitch)

ALL: list[Option[Any]] = [LANGUAGE, WORD_LANGUAGE, DRAWING, RACE_MINUTES, SPEED, FARNSWORTH, PITCH]
