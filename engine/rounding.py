"""Rounding as it is taught at school. Python's own `round` takes a half to the even side."""

from math import floor


def half_up(value: float, digits: int = 0) -> float:
    scale: int = 10**digits
    # Tenths of a mark add up to a hair under a half in binary.
    return floor(round(value * scale, 6) + 0.5) / scale


def percent(part: float, whole: float) -> int:
    """0 if there is no whole."""
    return int(half_up(100 * part / whole)) if whole else 0
