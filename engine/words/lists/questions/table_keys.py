"""Reads a table's column of keys. A key names options by their places, or repeats their text."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from engine.words.lists.questions.labels import CYRILLIC, LATIN

# A spreadsheet with a decimal comma stores `1,3` as the number 1.3.
_BETWEEN = r"(?: ?[,;.&/+|] ?| (?:and|и|і|та) | )"
PLACES = re.compile(rf"\(?[0-8a-hа-з](?:{_BETWEEN}[0-8a-hа-з]){{0,7}}[.)]?", re.I)
_WHOLE = re.compile(r"(\d)(?:\.0+|,00+)")  # 2, in a column that shows decimals
_LABELLED = re.compile(r"\(?([1-8a-hа-з])[.)]\s+(.+)", re.I | re.S)

Places = tuple[int, ...]


class Keyed(NamedTuple):
    key: str
    options: list[str]
    """With the empty cells, which have their places too."""


def read_keys(rows: list[Keyed], names: Sequence[str], by_place: bool) -> list[Places | None]:
    """Each row's right options: none if its key is empty or unclear, None if it fits no option.

    The whole column tells whether `2` is a place or an option's text.
    """
    texts = [_by_text(row) for row in rows]
    rows = [row._replace(key=row.key[0]) if _WHOLE.fullmatch(row.key) else row for row in rows]
    labels = _labels(rows, names)
    places = [_by_place(row, names, labels) for row in rows]
    as_places, as_texts = sum(map(bool, places)), sum(map(bool, texts))
    keyed = sum(bool(row.key and any(row.options)) for row in rows)
    short = max(as_places, sum(bool(PLACES.fullmatch(row.key)) for row in rows))
    are_places = (as_places >= as_texts and 2 * short >= keyed) or (by_place and as_texts < keyed)
    is_tie = as_places == as_texts and not by_place
    found: list[Places | None] = []
    for row, place, text in zip(rows, places, texts, strict=True):
        if not row.key or (is_tie and place and text and place != text):
            found.append(())
        else:
            found.append((place if are_places else None) or text)
    return found


def _labels(rows: list[Keyed], names: Sequence[str]) -> dict[str, int]:
    """The place that each digit and letter stands for in this table."""
    used = {sign for row in rows if PLACES.fullmatch(row.key) for sign in _signs(row.key)}
    widest = max((len(row.options) for row in rows), default=0)
    digits = "01234567" if "0" in used and str(widest) not in used else "12345678"
    labels = {sign: at for signs in (digits, LATIN, CYRILLIC) for at, sign in enumerate(signs)}
    used |= {name[-1] for name in names if re.search(r"\b\w$", name)}
    # Latin B and Cyrillic В look the same, and name different options.
    if not used.isdisjoint("бгд"):
        del labels["b"]
    elif not used.isdisjoint(LATIN):
        del labels["в"]
    return labels


def _signs(key: str) -> list[str]:
    return re.findall(r"\b\w\b", re.sub(" [иі] ", " ", key.lower()))


def _by_place(row: Keyed, names: Sequence[str], labels: dict[str, int]) -> Places | None:
    key = row.key.lower()
    tight = [name.replace(" ", "") for name in names]
    if len(key) > 1 and tight.count(name := re.sub("[ _]", "", key)) == 1:
        places = [tight.index(name)]
    elif PLACES.fullmatch(key):
        places = [labels.get(sign, -1) for sign in _signs(key)]
    else:
        return None
    fit = all(0 <= at < len(row.options) and row.options[at] for at in places)
    return tuple(sorted(set(places))) if fit else None


def _by_text(row: Keyed) -> Places | None:
    several = [part.strip() for part in re.split(r"[,;|\n]", row.key)]
    for wanted in ([row.key], [_LABELLED.sub(r"\2", row.key, count=1)], several):
        places = [_place_of(text, row.options) for text in wanted]
        if -1 not in places:
            return tuple(sorted(set(places)))
    return None


def _place_of(text: str, options: list[str]) -> int:
    if text and text in options:
        return options.index(text)
    alike = [at for at, option in enumerate(options) if option.casefold() == text.casefold()]
    return alike[0] if text and len(alike) == 1 else -1
