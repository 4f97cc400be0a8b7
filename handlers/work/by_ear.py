"""Setting a list by ear: the teacher chooses a speed, and the rules then name the kind."""

import re
from typing import Any

from babel.dates import get_month_names

from engine.morse.sound import Keying
from engine.questions.by_ear import Copying
from handlers.chat import voice
from handlers.chat.options import Option
from handlers.work.assignments import KIND, WPM
from runtime.turn import Turn

SPEED = Option(WPM, (0, 5, 10, 15, 20, 25, 30), 0)
SLOWEST, FASTEST = min(voice.SPEED.values), max(voice.SPEED.values)


def with_kind(rules: dict[str, Any]) -> dict[str, Any]:
    return rules | {KIND: Copying.name} if rules.get(WPM) else rules


def read_speed(turn: Turn, text: str) -> tuple[dict[str, Any], str] | None:
    """Takes `morse` or `morse 15` out of a command. In `morse 9 March` the number is no speed."""
    spoken = turn.shared.catalogue.languages.values()
    names = "|".join(t.plain("question-morse") for t in spoken)
    months = "|".join(
        name.rstrip(".")
        for t in spoken
        for width in ("wide", "abbreviated")
        for name in get_month_names(width, locale=t.language).values()
    )
    rest_of_date = rf"[.:/-]?\w| (?:{months})\b(?! \d\d?(?: |$))"
    pattern = rf"\b(?:{names})\b(?: (\d{{1,9}})(?: ?wpm)?(?!{rest_of_date}))?"
    if not (found := re.search(pattern, text, re.IGNORECASE)):
        return {}, text
    if not SLOWEST <= (wpm := int(found[1] or Keying.wpm)) <= FASTEST:
        turn.reply(turn.t("by-ear-bad-speed", least=SLOWEST, most=FASTEST))
        return None
    return {WPM: wpm}, text.replace(found[0], " ", 1).strip(" ,.")
