"""A benchmark's row: what was measured, and the target if it has one."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import ceil, inf


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    unit: str = ""
    at_most: float = inf
    at_least: float = -inf

    @property
    def met(self) -> bool:
        return self.at_least <= self.value <= self.at_most

    @property
    def result(self) -> str:
        return self._with_unit(self.value)

    @property
    def target(self) -> str:
        bounds = [("≤", self.at_most), ("≥", self.at_least)]
        text = "".join(f"{sign} {self._with_unit(n)}" for sign, n in bounds if abs(n) != inf)
        return text if self.met else f"{text} MISSED"

    def _with_unit(self, number: float) -> str:
        digits = f"{number:,.0f}" if number >= 100 else f"{number:.3g}"
        return f"{digits} {self.unit}".strip()


def percentile(values: Iterable[float], percent: float) -> float:
    ordered = sorted(values)
    return ordered[ceil(len(ordered) * percent / 100) - 1]
