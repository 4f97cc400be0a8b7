"""What people see."""

from collections.abc import Sequence

from markupsafe import Markup
from telegram.constants import MessageLimit

from engine.morse import GAP, MorseError, UnknownSigns
from runtime.catalogue import Translator, plain
from runtime.screen import Media, Screen, clip, lines

MOST_NAMED = 5
LONGEST_NAMED = 20


def result(t: Translator, converted: str, notes: Sequence[str] = ()) -> Screen:
    """One message, whatever the length: a group may be sent only 20 a minute."""
    text = lines([*notes, Markup("<code>{}</code>").format(converted)])
    if len(plain(text)) <= MessageLimit.MAX_TEXT_LENGTH:
        return Screen(text)
    file = Media("document", "morse.txt", converted)
    return Screen(lines([*notes, t("morse-in-file")]), media=file)


def mistakes(t: Translator, error: MorseError) -> Screen:
    decoding = isinstance(error, UnknownSigns)
    message = "morse-unknown-sign" if decoding else "morse-unknown-character"
    notes: list[str] = [
        t(message, typed=_visible(clip(each.typed, LONGEST_NAMED)), position=each.position)
        for each in error.unknown[:MOST_NAMED]
    ]
    if more := len(error.unknown) - len(notes):
        notes.append(t("morse-unknown-more", count=more))
    if decoding:
        notes.append(t("morse-check-spaces"))
    if not error.partial.strip(f"{GAP} /"):
        return Screen(lines(notes))
    return result(t, error.partial, [*notes, "", t("morse-partial", gap=GAP)])


def _visible(typed: str) -> str:
    return typed if typed.isprintable() else f"U+{ord(typed[0]):04X}"
