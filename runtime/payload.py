"""The data of a button or a deep link: one description both writes it and reads it, with types.

    LIFT = "lift" / CLASS / NUMBER      # Payload[int, int]
    button(label, LIFT(chat_id, page))  # "lift:-100123:2"

Payloads stay in chats for years and anyone can forge one, so never change or trust one.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Generic, TypeVar, TypeVarTuple, cast, overload

T = TypeVar("T")
E = TypeVar("E", bound=StrEnum)
Ts = TypeVarTuple("Ts")


@dataclass(frozen=True)
class Payload(Generic[*Ts]):
    pattern: str
    form: str
    readers: tuple[Callable[[str], object], ...] = ()

    def __call__(self, *values: *Ts) -> str:
        return self.form.format(*("" if value is None else value for value in values))

    def read(self, groups: Sequence[str]) -> tuple[*Ts]:
        values = tuple(read(text) for read, text in zip(self.readers, groups, strict=True))
        return cast(tuple[*Ts], values)

    @overload
    def __truediv__(self, other: str) -> "Payload[*Ts]": ...
    @overload
    def __truediv__(self, other: "Payload[T]") -> "Payload[*Ts, T]": ...
    def __truediv__(self, other: Any) -> Any:
        """Joins with a colon, as buttons do."""
        return self + ":" + other

    def __rtruediv__(self, word: str) -> "Payload[*Ts]":
        return f"{word}:" + self

    @overload
    def __add__(self, other: str) -> "Payload[*Ts]": ...
    @overload
    def __add__(self, other: "Payload[T]") -> "Payload[*Ts, T]": ...
    def __add__(self, other: Any) -> Any:
        """Joins with nothing, as a link cannot hold a colon."""
        more = payload_of(other)
        return Payload(
            self.pattern + more.pattern, self.form + more.form, self.readers + more.readers
        )

    def __radd__(self, word: str) -> "Payload[*Ts]":
        return Payload(word + self.pattern, word + self.form, self.readers)


def payload_of(given: "str | Payload[*tuple[Any, ...]]") -> Payload[*tuple[Any, ...]]:
    return Payload(f"(?:{given})", given) if isinstance(given, str) else given


def field(pattern: str, read: Callable[[str], T]) -> Payload[T]:
    """One value. The pattern has no groups of its own, and `str` writes the value."""
    return Payload(f"({pattern})", "{}", (read,))


def one_of(*words: str) -> Payload[str]:
    return field("|".join(words), str)


def member_of(kind: type[E]) -> Payload[E]:
    return field("|".join(kind), kind)


NAME = field(r"\w*", str)
NUMBER = field(r"\d{1,9}", int)
PERSON = field(r"\d{1,18}", int)
CLASS = field(r"-\d{1,19}", int)
CLASS_IF_ANY = field(r"(?:-\d{1,18})?", lambda text: int(text) if text else None)
