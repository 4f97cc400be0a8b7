"""One class's marks on their way from the database to the worker that writes the workbook.

They wait in the outbox, so they are packed small, and an assignment at a time, so that the thread
that packs them never keeps the interpreter from the taps for long.
"""

import json
import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterable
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
    packer = zlib.compressobj(1)
    packed = [packer.compress(json.dumps(head).encode())]
    packed += [packer.compress(f"\n{json.dumps(each)}".encode()) for each in columns]
    return b64encode(b"".join([*packed, packer.flush()])).decode()


def unpack(packed: str) -> tuple[Class, list[Column]]:
    head, *columns = map(json.loads, zlib.decompress(b64decode(packed)).splitlines())
    return Class(*head), [Column(*each) for each in columns]
