"""One step of a lesson: its stored state, its buttons and its table of signs."""

from dataclasses import dataclass
from enum import StrEnum

from markupsafe import Markup

from engine.morse import Alphabet, text_to_morse
from engine.morse.hearing import Heard
from engine.morse.koch import Mark
from handlers.chat.questions import Stored
from runtime.catalogue import Translator
from runtime.screen import Button, button


class Stage(StrEnum):
    MEET = "meet"
    ASK = "ask"
    MARKED = "marked"
    PASSED = "passed"
    SEND = "send"
    MORE = "more"
    RESTART = "restart"
    SPEEDS = "speeds"


@dataclass(frozen=True)
class LessonStep:
    """One screen of a lesson. Each has its own id, so nothing is answered twice."""

    id: str
    stage: Stage
    sight: bool
    text: str = ""
    """The signs that are shown or asked."""
    keyed: str = ""
    marks: tuple[Mark, ...] = ()
    words: bool = False
    """Whether the exercise is of real words."""
    heard: Heard | None = None
    """The pupil's last try at sending the text."""
    question: Stored | None = None
    """In practice for speed."""
    part: int = 0
    """Of the placement, from 1."""

    @property
    def by_ear(self) -> bool:
        """Speed and the placement are by ear even for someone who learns by sight."""
        return not self.sight or bool(self.question or self.part)

    @property
    def wants_typing(self) -> bool:
        return self.stage is Stage.ASK and (self.words or self.by_ear)

    @property
    def listening(self) -> bool:
        return self.stage is Stage.ASK and self.by_ear

    @property
    def missed(self) -> str:
        return "".join(dict.fromkeys(each.sent for each in self.marks if not each.right))


_SHAPES = str.maketrans({".": "•", "-": "—"})


def shapes(code: str) -> str:
    return " ".join(code.translate(_SHAPES))


def named(character: str) -> str:
    """A full stop or a hyphen would read as part of the code beside it."""
    return f"[{character}]" if character in {".", "-"} else character


def code_table(signs: str, alphabet: Alphabet, *, hidden: bool = False) -> list[Markup]:
    code = "<tg-spoiler><b>{}</b></tg-spoiler>" if hidden else "<b>{}</b>"
    row = Markup("<code>{}</code>   ") + Markup(code)
    return [row.format(named(sign), shapes(text_to_morse(sign, alphabet))) for sign in signs]


def step_button(
    t: Translator, step: LessonStep, action: str, label: str = "", **values: object
) -> Button:
    return button(t(f"learn-button-{label or action}", **values), f"learn:{step.id}:{action}")
