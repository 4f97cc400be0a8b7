"""The letters of options, Latin or Cyrillic, on lines of their own or several on one."""

import re
from typing import NamedTuple

LATIN, CYRILLIC = "abcdefghij", "абвгдежзик"
_UKRAINIAN = "абвгґдеєжз"
LETTER = f"[{LATIN}{CYRILLIC}ґєсs]"  # Uzbek has no C, and writes A, B, S, D
TICKS = "✓✔✅"
_MARK = f"[*+{TICKS}]"
_OPTION = re.compile(rf"\s*+(?:[-•] )?({_MARK}|#)? ?\(?({LETTER}|[1-9](?=\)))([.)])\)?", re.I)
INLINE = re.compile(rf"(?<=\s)({_MARK})?\(?(?!s\.)({LETTER}|[1-9](?=\)))([.)])", re.I)


class Option(NamedTuple):
    label: str
    closer: str
    text: str
    is_marked: bool = False
    """Whether a mark stands before its letter."""

    @property
    def is_first(self) -> bool:
        return self.label.lower() in "aа1"

    def is_like(self, other: "Option") -> bool:
        """Whether the two labels are written in one way."""
        ways = [(each.closer, each.label.isupper(), each.label.isdigit()) for each in (self, other)]
        return ways[0] == ways[1]

    def follows(self, other: "Option") -> bool:
        before = places(other.label)
        return any(place - 1 in before for place in places(self.label))


def places(label: str) -> set[int]:
    """The places that a label may stand for, from 0. Cyrillic В may be a mistyped Latin B."""
    label = label.lower()
    found = {series.find(label) for series in (LATIN, CYRILLIC, _UKRAINIAN, "123456789")}
    return (found | {LATIN.find(latin_twin(label))}) - {-1}


def latin_twin(label: str) -> str:
    """The Latin letter that looks like this one, or else the label itself."""
    return label.translate(str.maketrans("авсеs", "abcec"))


def option_on(line: str) -> Option | None:
    found = _OPTION.match(line)
    if not found or re.match(r"\.[^\W\d]\.", line[found.end() - 1 : found.end() + 2]):  # "e.g."
        return None
    return Option(found[2], found[3], line[found.end() :].strip(), bool(found[1]))


def parted(options: list[Option]) -> list[Option]:
    """With those that share a line set apart, in the order of their letters."""
    if len(options) > 2 and options[0].closer == ".":  # "D. Vitamin E. …" is one option
        return options
    seen = {option.label for option in options}
    result = [part for option in options for part in _parted(option, seen)]
    in_order = sorted(result, key=lambda option: option.label)
    return in_order if are_in_order(in_order) and not are_in_order(result) else result


def _parted(option: Option, seen: set[str]) -> list[Option]:
    parts, line, start = [], option.text, 0
    for found in INLINE.finditer(line):
        other = Option(found[2], found[3], "", bool(found[1]))
        is_far = line.endswith(("  ", "\t"), 0, found.start())
        is_next = other.follows(option) or is_far or _skips_one(option, other)
        if other.label in seen or not (other.is_like(option) and is_next):
            continue
        nearby = line[max(start, found.start() - 40) : found.start()]
        if found.end() < len(line) and nearby.rfind("(") <= nearby.rfind(")"):
            parts.append(option._replace(text=line[start : found.start()].strip()))
            option, start = other, found.end()
            seen.add(other.label)
    return [*parts, option._replace(text=line[start:].strip())]


def _skips_one(option: Option, other: Option) -> bool:
    """Two columns put c beside a, and a paste leaves one space between them."""
    return option.closer == ")" and ord(other.label) - ord(option.label) == 2


def are_in_order(options: list[Option]) -> bool:
    return all(place in places(option.label) for place, option in enumerate(options))


def unlettered(texts: list[str]) -> tuple[list[str], list[str]]:
    """The options without their letters, and the letters, if each has its own in order."""
    options = [option for text in texts if (option := option_on(text))]
    if len(options) == len(texts) and are_in_order(options) and options[0].closer == ")":
        return [option.text for option in options], [option.label for option in options]
    return texts, []
