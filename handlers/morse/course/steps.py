"""The state of the lesson in hand."""

from dataclasses import dataclass
from enum import StrEnum

from engine.morse.hearing import Heard
from engine.morse.koch import Mark


class Stage(StrEnum):
    MEET = "meet"
    ASK = "ask"
    MARKED = "marked"
    PASSED = "passed"
    SEND = "send"
    MORE = "more"
    RESTART = "restart"


@dataclass(frozen=True)
class Step:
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

    @property
    def wants_typing(self) -> bool:
        return self.stage is Stage.ASK and (self.words or not self.sight)

    @property
    def listening(self) -> bool:
        return self.stage is Stage.ASK and not self.sight

    @property
    def missed(self) -> str:
        return "".join(dict.fromkeys(each.sent for each in self.marks if not each.right))
