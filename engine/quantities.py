"""The value of a number, as a teacher or a pupil writes it."""

import re
from fractions import Fraction

LONGEST = 60
_SAME = str.maketrans(dict.fromkeys("−–—‑", "-") | dict.fromkeys("'’", " "))
_GROUPED = re.compile(r"[-+]?[1-9]\d{0,2}([ ,.])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?")
_PLAIN = re.compile(r"[-+]?(?:(?:\d+(?:\.\d+)?|\.\d+)(?:e[-+]?\d{1,3})?|\d+/[1-9]\d*)")


def values_of(text: str) -> list[Fraction]:
    """Empty if it is no number. `1,000` has two: one, and a thousand. `1.000` is only one."""
    text = " ".join(text.translate(_SAME).lower().split()).removesuffix(".")
    text = re.sub(r"^([-+]) ", r"\1", text)
    readings = [text]
    if (grouped := _GROUPED.fullmatch(text)) and not _PLAIN.fullmatch(text):
        readings.append(text.replace(grouped[1], ""))
    plain = (each.replace(",", ".") for each in readings if len(each) <= LONGEST)
    return [Fraction(each) for each in plain if _PLAIN.fullmatch(each)]


def is_within(typed: str, key: str, tolerance: float, language: str) -> bool:
    """The key has one value. Its `1,000` is a thousand in English, or if no language is known."""
    keys = values_of(key)
    keys = keys[-1:] if language in ("en", "und") else keys[:1]
    # By its digits, as 0.1 is not a tenth in binary.
    allowed = Fraction(str(tolerance))
    return any(abs(value - right) <= allowed for value in values_of(typed) for right in keys)
