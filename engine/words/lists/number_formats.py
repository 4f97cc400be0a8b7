"""A cell's number as its spreadsheet shows it: 0.5 may be 50%, 1/2 or $0.50."""

import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

_PIECE = re.compile(
    r"""(?P<digits> [#0?][#0?,.]* (?:(?:\\?\ [#0?]+)?/[\d#?]+)? | \.[#0?]+ | (?i:general) | @ )
    | "(?P<quoted>[^"]*)" | \\(?P<escaped>.) | \[\$(?P<currency>[^]-]*)[^]]*\]
    | \[[^]]*\] | [_*]. | (?P<sign>.)""",
    re.VERBOSE,
)
_SECTION_END = re.compile(r';(?=(?:[^"]*"[^"]*")*[^"]*$)')
_LONGEST_FORMAT = 255
_ROUNDING = Context(prec=600, rounding=ROUND_HALF_UP)


def as_shown(number: str, number_format: str) -> str:
    """Digits are not grouped, and have a decimal point. Any other format leaves the number bare."""
    value = Decimal(number)
    if number_format == "General":
        return number
    section = _SECTION_END.split(number_format[:_LONGEST_FORMAT])[0]
    pieces = list(_PIECE.finditer(section))
    patterns = [each["digits"] for each in pieces if each["digits"]]
    # A comma at the end shows thousands.
    if len(patterns) > 1 or section.endswith(",") or not value.is_finite():
        return number
    if any(each["sign"] == "%" for each in pieces):
        value = (value * 100).normalize()
    shown = (
        _digits(abs(value), it["digits"]) if it["digits"] else it[it.lastgroup]
        for it in pieces
        if it.lastgroup
    )
    return "-" * (value < 0 and bool(patterns)) + "".join(shown).strip() or number


def _digits(value: Decimal, pattern: str) -> str:
    if "/" in pattern:
        return _fraction(Fraction(value), pattern)
    if pattern.lower() in ("general", "@"):
        return f"{value:f}"
    before, _, after = pattern.partition(".")
    rounded = value.quantize(Decimal(10) ** -len(after), context=_ROUNDING)
    whole, _, decimals = f"{rounded:f}".partition(".")
    decimals = decimals.rstrip("0").ljust(after.count("0"), "0")
    return whole.zfill(before.count("0")) + (decimals and f".{decimals}")


def _fraction(value: Fraction, pattern: str) -> str:
    """`# ?/?` sets the whole part apart, `?/?` does not, and `?/8` is in eighths."""
    above, _, below = pattern.partition("/")
    if below.isdigit() and int(below):
        parts = int(below)
    else:
        parts = value.limit_denominator(10 ** len(below) - 1).denominator
    count = round(value * parts)
    whole, rest = divmod(count, parts) if " " in above else (0, count)
    return f"{whole or ''} {rest}/{parts}".strip() if rest else str(whole)
