"""Conversions, their mistakes, and the table."""

from dataclasses import replace

from markupsafe import Markup

from engine.morse import GAP, Alphabet, MorseError, UnknownSigns
from engine.morse.hearing import Heard
from engine.morse.signs import CHARACTERS
from handlers.common.menu import menu_button, offer
from runtime.catalogue import Translator
from runtime.desk import Desk
from runtime.screen import Button, Screen, button, clip, copyable, lines, visible

MOST_NAMED = 5
LONGEST_NAMED = 20
TABLE_COLUMNS = 3


def usage(desk: Desk, alphabet: Alphabet) -> Screen:
    t = desk.t
    cells = [f"{character} {sign:8}" for sign, character in CHARACTERS[alphabet].items()]
    table = "\n".join(
        "".join(cells[at : at + TABLE_COLUMNS]).rstrip()
        for at in range(0, len(cells), TABLE_COLUMNS)
    )
    text = lines([t("morse-usage"), Markup("<pre>{}</pre>").format(table)])
    return Screen(text, [[*offer(desk, "learn"), menu_button(t)]])


def result(t: Translator, converted: str, decoded_in: Alphabet | None) -> Screen:
    screen = copyable(converted, [], "morse.txt", t("result-in-file"))
    return replace(screen, keyboard=_buttons(t, "text" if decoded_in else "code", decoded_in))


def heard(t: Translator, heard: Heard, text: str, alphabet: Alphabet) -> Screen:
    found = speed(t, heard.wpm, heard.pitch)
    screen = copyable(f"{heard.code}\n\n{text}", [found], "morse.txt", t("result-in-file"))
    if screen.media:
        return screen
    both = Markup("<code>{}</code>\n\n<code>{}</code>\n").format(heard.code, text)
    return Screen(lines([both, found]), _buttons(t, "code", alphabet))


def speed(t: Translator, wpm: int, pitch: int) -> Markup:
    return t("morse-speed", wpm=wpm, pitch=str(pitch))


def _buttons(t: Translator, kind: str, decoded_in: Alphabet | None) -> list[list[Button]]:
    row = [button(t("morse-listen"), f"listen:{kind}")]
    if decoded_in:
        other = decoded_in.other
        row.append(button(t(f"morse-in-{other}"), f"alphabet:{kind}:{other}"))
    return [row]


def mistakes(t: Translator, error: MorseError, in_other_alphabet: str | None = None) -> Screen:
    notes: list[str] = list(_named(t, error))
    if more := len(error.unknown) - len(notes):
        notes.append(t("morse-unknown-more", count=more))
    if in_other_alphabet:
        notes += ["", t("morse-other-reading")]
        return copyable(in_other_alphabet, notes, "morse.txt", t("result-in-file"))
    if isinstance(error, UnknownSigns):
        notes.append(t("morse-check-spaces"))
    if not error.partial.strip(f"{GAP} /"):
        return Screen(lines(notes))
    notes += ["", t("morse-partial", gap=GAP)]
    return copyable(error.partial, notes, "morse.txt", t("result-in-file"))


def first_mistake(t: Translator, error: MorseError) -> Markup:
    return _named(t, error)[0]


def _named(t: Translator, error: MorseError) -> list[Markup]:
    kind = "sign" if isinstance(error, UnknownSigns) else "character"
    return [
        t(
            f"morse-unknown-{kind}",
            typed=visible(clip(it.typed, LONGEST_NAMED)),
            position=it.position,
        )
        for it in error.unknown[:MOST_NAMED]
    ]
