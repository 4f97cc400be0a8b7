"""One class's marks on their way from the database to the worker that writes the workbook.

They are packed an assignment at a time, so that the thread that packs them never keeps the
interpreter from the taps for long.
"""

import json
from collections.abc import Iterable
from itertools import chain
from typing import Literal, NamedTuple

State = Literal["done", "late", "unfinished"]
BETWEEN_ANSWERS = "\x1e"


class Class(NamedTuple):
    title: str
    pupils: list[tuple[int | None, str]]
    labels: dict[str, str]


class Column(NamedTuple):
    title: str
    date: str
    week: str
    """Its Monday, in ISO form."""
    marks: list[tuple[int, int, State]]
    """The pupil's id, their percentage and how the work stands."""
    words: list[tuple[str, str]]
    """Each with its answers, of the form `id right slips typed`."""


def pack(head: Class, columns: Iterable[Column]) -> str:
    return "\t".join(map(json.dumps, chain([head], columns)))


def unpack(packed: str) -> tuple[Class, list[Column]]:
    head, *columns = map(json.loads, packed.split("\t"))
    return Class(*head), [Column(*each) for each in columns]
