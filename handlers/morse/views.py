"""What people see."""

from collections.abc import Sequence

from engine.morse import GAP, MorseError, UnknownSigns
from runtime.catalogue import Translator
from runtime.screen import Screen, clip, copyable, lines, visible

MOST_NAMED = 5
LONGEST_NAMED = 20


def result(t: Translator, converted: str, notes: Sequence[str] = ()) -> Screen:
    return copyable(converted, notes, "morse.txt", t("result-in-file"))


def mistakes(t: Translator, error: MorseError) -> Screen:
    decoding = isinstance(error, UnknownSigns)
    message = "morse-unknown-sign" if decoding else "morse-unknown-character"
    notes: list[str] = [
        t(message, typed=visible(clip(each.typed, LONGEST_NAMED)), position=each.position)
        for each in error.unknown[:MOST_NAMED]
    ]
    if more := len(error.unknown) - len(notes):
        notes.append(t("morse-unknown-more", count=more))
    if decoding:
        notes.append(t("morse-check-spaces"))
    if not error.partial.strip(f"{GAP} /"):
        return Screen(lines(notes))
    return result(t, error.partial, [*notes, "", t("morse-partial", gap=GAP)])
