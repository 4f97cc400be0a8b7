"""Reads marks as a teacher types them, or copies them from a spreadsheet."""

import re
from dataclasses import dataclass
from enum import StrEnum, auto

_NUMBER = r"\d{1,4}(?:[.,]\d{1,2})?"
_DASHES = "-–—−"
_NUMBERING = re.compile(r"^[\s•*·-]*(?:[№#(]? ?\d{1,3}[\s.):;,|–—-]*(?=[^\W\d_]))?")
_NEXT_PUPIL = re.compile(r"(?<=[\d%])\s*[,;]\s*(?=[^\W\d_])")
# A namesake's number, as in "Ana (2) 17", is part of the name.
_NAME = re.compile(r"(?:\(\d{1,3}\)(?=\W*\w|\s*[-–—−])|\D)*")
_BETWEEN = f" :;,=|({_DASHES}"


class Fault(StrEnum):
    UNREADABLE = auto()
    TOO_HIGH = auto()
    OTHER_TOTAL = auto()


@dataclass(frozen=True)
class Written:
    name: str
    mark: str
    """Either may be empty."""

    def __str__(self) -> str:
        return f"{self.name} {self.mark}".strip()


@dataclass(frozen=True)
class MarkReader:
    absent: tuple[str, ...]
    """Words such as "abs", in small letters."""
    out_of: tuple[str, ...]
    """What may stand for the slash in 17/20."""

    def heading(self, text: str) -> tuple[str, int | None]:
        """A column's name, and its total if that is plainly given. "Test 12/10" may be a date."""
        text = " ".join(text.split())
        ending = re.search(rf"(?i)(?:^|[ (])(?:/|{'|'.join(self.out_of)}) ?(\d{{1,9}})\)?$", text)
        if not ending:
            return text, None
        return text[: ending.start()].strip(_BETWEEN), int(ending[1])

    def lines(self, text: str) -> list[Written]:
        rows = (" ".join(row.replace('"', " ").split()) for row in text.splitlines())
        found = []
        for row in filter(None, rows):
            if self._is_absent(row) or re.fullmatch(self._mark, row):
                found.append(Written("", row))
            else:
                found += map(self._parted, _NEXT_PUPIL.split(_NUMBERING.sub("", row)))
        return found

    def _parted(self, row: str) -> Written:
        mark = _NAME.sub("", row, count=1)
        name = row.removesuffix(mark)
        if mark:
            # "Ana -3" may be a mark below zero, and "Ana .5" is not five.
            sign = name[-1] if re.search(rf" [.,{_DASHES[1:]}-]$", name) else ""
            return Written(name.strip(_BETWEEN), sign + mark.rstrip(" ;,.|)"))
        last = re.split(r"[ :;,=|(]", row := row.rstrip(" ;,|"))[-1]
        name, last = row.removesuffix(last), last.rstrip(")")
        # A capital by itself is an initial.
        if self._is_absent(last) and not (last.rstrip(".").isupper() and len(last.strip(".")) == 1):
            return Written(name.strip(_BETWEEN), last)
        return Written(row.strip(_BETWEEN), "")

    def points(self, mark: str, total: int) -> float | Fault | None:
        """None for a pupil who was absent."""
        if self._is_absent(mark):
            return None
        if not (found := re.fullmatch(self._mark, mark)):
            return Fault.UNREADABLE
        points, is_percent, own_total = float(found[1].replace(",", ".")), found[2], found[3]
        if own_total and int(own_total) != total:
            return Fault.OTHER_TOTAL
        points = points * total / 100 if is_percent else points
        return Fault.TOO_HIGH if points > total else points

    @property
    def _mark(self) -> str:
        return rf"(?i)({_NUMBER}) ?(?:(%)|(?:/|{'|'.join(self.out_of)}) ?(\d{{1,4}}))?"

    def _is_absent(self, mark: str) -> bool:
        return bool(mark) and (not mark.strip(_DASHES) or mark.lower().rstrip(".") in self.absent)
