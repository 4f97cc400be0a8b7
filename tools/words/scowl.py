"""Read SCOWL's word lists, as Debian installs them. A lower level means a commoner word."""

import re
from pathlib import Path

FOLDER = Path("/usr/share/dict/scowl")
LEVELS = (10, 20, 35, 40, 50, 55, 60, 70)


def words(up_to: int) -> dict[str, int]:
    """The level of each English or American word of 3 to 15 letters a-z."""
    listed = _read("words", up_to)
    return {word: level for word, level in listed.items() if re.fullmatch("[a-z]{3,15}", word)}


def names(up_to: int) -> set[str]:
    """Names of people and places, in lowercase."""
    listed = _read("upper", up_to) | _read("proper-names", up_to)
    return {name.lower() for name in listed if re.fullmatch("[A-Z][A-Za-z]*[a-z]", name)}


def _read(kind: str, up_to: int) -> dict[str, int]:
    present = {path.name for path in FOLDER.iterdir()}  # not every list has every level
    found: dict[str, int] = {}
    for level in (level for level in LEVELS if level <= up_to):
        for spelling in ("english", "american"):
            path = FOLDER / f"{spelling}-{kind}.{level}"
            if path.name in present:
                for word in path.read_text(encoding="utf-8").split():
                    found.setdefault(word, level)
    return found
