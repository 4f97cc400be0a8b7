"""What she asked to have printed. It waits in the outbox as the recipe of a file."""

from dataclasses import dataclass
from enum import StrEnum, auto

from pydantic import TypeAdapter

from engine.items import Item


class Sheet(StrEnum):
    TEST = auto()
    WORKSHEET = auto()
    CARDS = auto()


@dataclass(frozen=True)
class Order:
    sheet: Sheet
    title: str
    items: tuple[Item, ...]
    seed: str
    labels: dict[str, str]
    """The messages `paper-*`, in her language."""
    languages: tuple[str, ...] = ()
    """For the word filter."""
    banned: tuple[str, ...] = ()


ORDER = TypeAdapter(Order)
