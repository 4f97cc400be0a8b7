"""A teacher's own question. It is kept exactly as she wrote it."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from hashlib import blake2s

MOST_EXERCISES = 2000
LONGEST_QUESTION, LONGEST_OPTION = 1000, 200
FEWEST_OPTIONS, MOST_OPTIONS = 2, 8


class Form(StrEnum):
    ONE = auto()
    """One right option. True or false is two options."""
    SEVERAL = auto()
    TEXT = auto()
    """A short answer, or a gap."""
    NUMBER = auto()


@dataclass(frozen=True, slots=True)
class Exercise:
    question: str
    right: tuple[str, ...]
    """The right options, or else the accepted answers. Empty until she has given the key."""
    options: tuple[str, ...] = ()
    """All of them, in her order. Empty if the answer is typed."""
    tolerance: float | None = None
    """For a number: how far an answer may be from `right[0]`. None for any other form."""
    meaning: str = ""
    """The explanation, which is shown with the right answer and never before."""
    language: str = "und"
    id: str = field(default="", compare=False)
    """Its own within its list. It stays when the exercise is mended."""
    list_id: str = field(default="", compare=False)
    picture: str = ""
    """A Telegram file id, as is `voice`."""
    voice: str = ""

    def __post_init__(self) -> None:
        if not self.id:
            written = "\n".join([self.question, *self.options]).encode(errors="replace")
            object.__setattr__(self, "id", blake2s(written, digest_size=6).hexdigest())

    @property
    def form(self) -> Form:
        if self.options:
            return Form.SEVERAL if len(self.right) > 1 else Form.ONE
        return Form.TEXT if self.tolerance is None else Form.NUMBER

    @property
    def accepted(self) -> tuple[str, ...]:
        return self.right

    @property
    def text(self) -> str:
        """The right answer, as it is shown."""
        return (" + " if self.options else " / ").join(self.right)
