"""Undoes what editors, phones and chat apps do to the text of a map or a program."""

import re
import unicodedata
from collections.abc import Iterator

_LINE_BREAK = re.compile(r"\r*\n|[\r\x85\u2028\u2029]")
_FENCE = re.compile(r"^```(?:[a-z]*$)?|```$")
_CTRL_Z = "\x1a"


def lines(text: str) -> Iterator[tuple[int, str]]:
    """Each line that holds something, with its number and without its margins or a code fence."""
    for number, raw in enumerate(_LINE_BREAK.split(text.removesuffix(_CTRL_Z)), start=1):
        if line := _FENCE.sub("", "".join(map(_plain, raw)).strip()).strip():
            yield number, line


def line_at(text: str, position: int) -> int:
    return len(_LINE_BREAK.findall(text, 0, position)) + 1


def _plain(character: str) -> str:
    """Any space becomes the usual one. A mark with no width, such as a BOM, goes."""
    return {"Zs": " ", "Cf": ""}.get(unicodedata.category(character), character)
