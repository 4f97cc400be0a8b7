"""Telegram's HTML: markup in, plain text and entities out, or Telegram's own complaint.

It is stricter than a browser's HTML (`<3` is an error), so `html.parser` cannot stand in.
"""

import re
import sys

from runtime.practice.errors import BadRequest
from runtime.practice.model import Json

TAGS = {
    "a": "text_link",
    "b": "bold",
    "blockquote": "blockquote",
    "code": "code",
    "del": "strikethrough",
    "em": "italic",
    "i": "italic",
    "ins": "underline",
    "pre": "pre",
    "s": "strikethrough",
    "span": "spoiler",
    "strike": "strikethrough",
    "strong": "bold",
    "tg-spoiler": "spoiler",
    "u": "underline",
}
NAMED_CHARACTERS = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}
TAG = re.compile(r"""<(/?)([^\s>]*)((?:"[^"]*"|'[^']*'|[^>])*+)(>?)""")
ATTRIBUTE = re.compile(r"""([\w-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+)))?""")
CHARACTER = re.compile(r"&(?:(lt|gt|amp|quot)(?![a-zA-Z])|#([0-9]{1,7})|#x([0-9a-fA-F]{1,6}));?")
ITALICS = re.compile("__(.+?)__")
ADDRESS = re.compile(r"https?://[!-~]*[\w/]", re.ASCII)
COMMAND = re.compile(r"(?<![\w/<>])/[A-Za-z0-9_]{1,64}(?:@[A-Za-z0-9_]{3,32})?(?![\w/<>])")


def parse_html(source: str) -> tuple[str, list[Json]]:
    pieces: list[str] = []
    entities: list[Json] = []
    opened: list[tuple[str, Json]] = []
    position = offset = 0
    for tag in TAG.finditer(source):
        pieces.append(_unescape(source[position : tag.start()]))
        position, offset = tag.end(), offset + _units(pieces[-1])
        closing, name = tag[1], tag[2].lower()
        if not closing:
            opened.append((name, _open(name, tag) | {"offset": offset}))
            continue
        if not opened:
            raise _bad_tag("Unexpected end tag", tag)
        if not tag[4]:
            raise _bad_tag("Unclosed end tag", tag)
        expected, entity = opened.pop()
        if name not in (expected, ""):
            found = f', expected "</{expected}>", found "</{name}>"'
            raise _bad_tag("Unmatched end tag", tag, found)
        # A link with no address, and code inside `pre`, add no entity of their own.
        inside_pre = expected == "code" and opened and opened[-1][0] == "pre"
        if entity.get("url") != "" and not inside_pre:
            entities.append(entity | {"length": offset - entity["offset"]})
    if opened:
        raise BadRequest(
            f"can't parse entities: Can't find end tag corresponding to start tag "
            f'"{opened[-1][0]}"'
        )
    return "".join(pieces) + _unescape(source[position:]), entities


def parse_typed(source: str) -> tuple[str, list[Json]]:
    """Android makes italics of what stands between double underscores, and drops those."""
    text, entities = "", []
    for index, piece in enumerate(ITALICS.split(source)):
        if index % 2:
            entities.append({"type": "italic", "offset": _units(text), "length": _units(piece)})
        text += piece
    return text, entities


def tidy(text: str, entities: list[Json]) -> tuple[str, list[Json]]:
    """What Telegram does to every text: trim it, turn tabs to spaces, and mark the commands."""
    cut = _units(text) - _units(text.lstrip())
    text = text.strip().replace("\t", " ")
    size = _units(text)
    kept = []
    for entity in entities:
        start = max(entity["offset"] - cut, 0)
        end = min(entity["offset"] + entity["length"] - cut, size)
        if start < end:
            kept.append(entity | {"offset": start, "length": end - start})
    taken = [each for each in kept if each["type"] in ("code", "pre", "text_link", "bot_command")]
    for kind, pattern in (("url", ADDRESS), ("bot_command", COMMAND)):
        for found in pattern.finditer(text):
            start = _units(text[: found.start()])
            if not any(0 <= start - each["offset"] < each["length"] for each in taken):
                taken.append({"type": kind, "offset": start, "length": len(found[0])})
                kept.append(taken[-1])
    return text, sorted(kept, key=lambda entity: (entity["offset"], -entity["length"]))


def _open(name: str, tag: re.Match[str]) -> Json:
    if name not in TAGS:
        raise _bad_tag(f'Unsupported start tag "{name}"', tag)
    if not tag[4]:
        raise _bad_tag("Unclosed start tag", tag)
    attributes = {key: _unescape("".join(value)) for key, *value in ATTRIBUTE.findall(tag[3])}
    if name == "span" and attributes.get("class") != "tg-spoiler":
        raise _bad_tag('Tag "span" must have class "tg-spoiler"', tag)
    if name == "a":
        return {"type": "text_link", "url": attributes.get("href", "")}
    if name == "blockquote" and "expandable" in attributes:
        return {"type": "expandable_blockquote"}
    return {"type": TAGS[name]}


def _bad_tag(problem: str, tag: re.Match[str], detail: str = "") -> BadRequest:
    offset = len(tag.string[: tag.start()].encode())
    return BadRequest(f"can't parse entities: {problem} at byte offset {offset}{detail}")


def _unescape(text: str) -> str:
    return CHARACTER.sub(_character, text)


def _character(reference: re.Match[str]) -> str:
    name, decimal, hexadecimal = reference.groups()
    if name:
        return NAMED_CHARACTERS[name]
    code = int(decimal) if decimal else int(hexadecimal, 16)
    return chr(code) if 0 < code <= sys.maxunicode else reference[0]


def _units(text: str) -> int:
    """Entities are measured in UTF-16 code units."""
    return len(text.encode("utf-16-le")) // 2
