"""A `*`, `+` or tick in the text of the right option."""

import re
from functools import reduce
from operator import and_

from engine.words.lists.questions.draft import Draft
from engine.words.lists.questions.labels import TICKS

# Each captures the option without its mark.
STYLES = (
    re.compile(r"\*\s*([^*].*)", re.S),
    re.compile(rf"[{TICKS}]\ufe0f?\s*(.+)", re.S),
    re.compile(rf"(.*[^*])(?:\*|[{TICKS}]\ufe0f?|\([*+]\))", re.S),
    re.compile(r"[+#]\s*([^+#].*)", re.S),
    re.compile(r"(.*(?:\s|[.;)]|[a-zа-я]{3}|\d\d))\+", re.S),  # but not Na+ or C++
)


def take_marks(drafts: list[Draft]) -> None:
    """Keys the drafts that have no key, by a mark that at least half of them have.

    A rarer sign is her text, as in `*ptr` or `+5`. By hand, a `*` in front always counts.
    """
    for style in STYLES:
        keyless = [draft for draft in drafts if draft.options and not draft.right]
        marked = [draft for draft in keyless if _is_marked(draft.options, style)]
        if 2 * len(marked) < len(keyless):
            marked = [draft for draft in marked if style is STYLES[0] and not draft.labels]
        for draft in marked:
            found = [style.fullmatch(option) for option in draft.options]
            draft.right = [each[1].strip() for each in found if each]
            draft.options = [
                each[1].strip() if each else option
                for each, option in zip(found, draft.options, strict=True)
            ]


def standing_out(emphases: list[int]) -> int | None:
    """The place of the only option with a bit of emphasis, such as bold, that not all have."""
    shared = reduce(and_, emphases, -1)
    places = [place for place, each in enumerate(emphases) if each != shared]
    return places[0] if len(places) == 1 else None


def _is_marked(options: list[str], style: re.Pattern[str]) -> bool:
    marked = [option for option in options if style.fullmatch(option)]
    if any(option.startswith("+") for option in marked):
        has_minus = any(option.startswith(("-", "−", "–")) for option in options)
        if has_minus:  # then the plus is a sign too
            return False
    return 0 < len(marked) < len(options)
