"""Numbers as people write them: `1 000`, `1,000`, `1.000,5`, `3,5`."""

import re
from decimal import Decimal

_NUMBER = re.compile(
    r"""(?<![\d.,]) (?P<grouped> [1-9]\d{0,2} (?P<mark>[\s,.'’]) \d{3} (?:(?P=mark)\d{3})* )
        (?: (?!(?P=mark)) [.,] (?P<rest>\d+) )? (?![.,]?\d)
    | (?<![\d.,]) (?P<whole> \d+ | (?<!\w) ) [.,] (?P<fraction>\d+) (?![.,]?\d)""",
    re.VERBOSE,
)
_GROUP_MARKS = {"en": ",", "und": ","} | dict.fromkeys(
    ["de", "el", "es", "it", "mk", "nl", "pt", "sr", "tr"], "."
)
"""Other languages group with a space, so their commas and full stops are decimal points."""
_MINUS = re.compile("^[-‐‑‒–—−] ?")


def read_number(text: str, language: str = "und") -> Decimal | None:
    """None unless the whole text is one number. Only `1,234` and `1.234` depend on `language`."""
    plain = with_plain_numbers(_MINUS.sub("-", " ".join(text.split())).rstrip(".!"), language)
    return Decimal(plain) if re.fullmatch(r"[-+]?\d+(?:\.\d+)?", plain) else None


def with_plain_numbers(text: str, language: str) -> str:
    """The text with each of its numbers ungrouped, and with `.` for the decimal point."""

    def plain(number: re.Match[str]) -> str:
        if not number["grouped"]:
            return f"{number['whole'] or 0}.{number['fraction']}"
        mark = number["mark"]
        groups = number["grouped"].split(mark)
        if number["rest"]:
            return f"{''.join(groups)}.{number['rest']}"
        may_be_point = mark in ",." and mark != _GROUP_MARKS.get(language)
        is_point = may_be_point and len(groups) == 2 and groups[1] != "000"
        return ("." if is_point else "").join(groups)

    return _NUMBER.sub(plain, text)
