"""Conversions, their mistakes, and the table."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from markupsafe import Markup

from engine.morse import GAP, Alphabet, MorseError, UnknownSigns, fallbacks, morse_to_text
from engine.morse.hearing import Heard
from engine.morse.signs import CHARACTERS
from engine.morse.text import read_code, valid_in
from handlers.chat.menu import menu_button
from handlers.chat.voice import usual_alphabet
from handlers.morse.picture import heard_picture, signs_in_picture
from handlers.morse.readings import KeptReading
from runtime.catalogue import Translator
from runtime.context import ChatContext
from runtime.screen import CUT, Button, Screen, button, clip, copyable, lines, rows, visible

MOST_NAMED = 5
LONGEST_NAMED = 20
MOST_FALLBACKS, LONGEST_LETTER = 20, 4
MOST_DOUBTED, LONGEST_DOUBTED = 5, 10
"""Words that are spelt out with their doubtful signs marked. They must fit a caption."""


def usage(ctx: ChatContext, alphabet: Alphabet) -> Screen:
    t = ctx.t
    letters = {
        sign: character
        for sign, character in CHARACTERS[alphabet].items()
        if character.isalpha() and character in alphabet.file.course
    }
    invitation = t("morse-usage" if ctx.chat.private else "morse-usage-class")
    text = lines([invitation, "", _pre(_columns(letters, 4)), t("morse-spacing")])
    return Screen(text, [[_table_button(t), button(t("menu-learn"), "learn")], [menu_button(t)]])


def table(t: Translator, alphabet: Alphabet) -> Screen:
    signs = CHARACTERS[alphabet].items()
    plain = {sign: it for sign, it in signs if it.isalnum()}
    # In brackets, or the full stop and the hyphen would read as part of their own code.
    others = {sign: f"[{it}]" if len(it) == 1 else it for sign, it in signs if not it.isalnum()}
    text = _pre(f"{_columns(plain, 3)}\n\n{_columns(others, 2)}")
    return Screen(text, [[button(t("menu-learn"), "learn"), menu_button(t)]])


def _columns(names: Mapping[str, str], count: int) -> str:
    name_width, sign_width = max(map(len, names.values())), max(map(len, names))
    cells = [f"{name:{name_width}} {sign:{sign_width}}" for sign, name in names.items()]
    return "\n".join(" ".join(row).rstrip() for row in rows(cells, count))


def _pre(text: str) -> Markup:
    return Markup("<pre>{}</pre>").format(text)


def _table_button(t: Translator) -> Button:
    return button(t("morse-table"), "signs")


def result(
    t: Translator, source: str, converted: str, decoded_in: Alphabet | None, notes: Sequence[str]
) -> Screen:
    screen = copyable(converted, notes, "morse.txt", t("result-in-file"))
    if screen.media:  # The buttons read the message's text, and so much would not fit a voice note.
        return screen
    listen = button(t("morse-listen"), f"listen:{decoded_in or 'code'}")
    keys = _alphabet_keys(t, source, decoded_in, f"alphabet:{decoded_in}") if decoded_in else []
    return replace(screen, keyboard=[[listen], *keys])


def in_letters(t: Translator, alphabet: Alphabet) -> Markup:
    return t("morse-in", alphabet=alphabet.value, name=alphabet.file.name)


def other_readings(t: Translator, code: str, shown: Alphabet) -> list[Alphabet]:
    """The alphabets that read the code differently. Of two that agree, the chat's own is kept."""
    by_text: dict[str, Alphabet] = {}
    for each in (shown, usual_alphabet(t), *Alphabet):
        by_text.setdefault(read_code(code, each), each)
    return list(by_text.values())[1:]


def _alphabet_keys(t: Translator, code: str, shown: Alphabet, data: str) -> list[list[Button]]:
    others = other_readings(t, code, shown)
    return [[button(in_letters(t, each), f"{data}:{each}")] for each in others]


def sent_as_others(t: Translator, text: str, alphabet: Alphabet) -> list[Markup]:
    """A note on the letters that have no sign of their own, if there are any."""
    pairs = fallbacks(text, alphabet).items()
    named = [f"{clip(typed, LONGEST_LETTER, CUT)} → {sent}" for typed, sent in pairs]
    if not named:
        return []
    note, more = (
        t("morse-fallbacks", list=", ".join(named[:MOST_FALLBACKS])),
        len(named) - MOST_FALLBACKS,
    )
    return [note, t("morse-unknown-more", count=more)] if more > 0 else [note]


def reading(t: Translator, reading: KeptReading, alphabet: Alphabet) -> Screen:
    heard = reading.heard
    code = "\n".join(each.code for each in heard.turns)
    text = "\n".join(read_code(each.code, alphabet) for each in heard.turns)
    notes = [*_slips(t, heard, alphabet), *_doubts(t, heard, alphabet)]
    if heard.unread_station:
        notes.append(t("morse-unread-station"))
    if heard.handovers:
        notes.append(t("morse-stations"))
    notes += (speed(t, each.wpm, each.pitch) for each in heard.turns[:2])  # Later turns repeat.
    first = [button(t("morse-show"), f"heard:{reading.id}:{alphabet}")]
    keyboard = [first, *_alphabet_keys(t, heard.code, alphabet, f"reading:{reading.id}")]
    screen = copyable(f"{code}\n\n{text}", notes, "morse.txt", t("result-in-file"))
    if screen.media:
        return replace(screen, keyboard=keyboard)
    if valid_in(heard.code):
        first.append(button(t("morse-listen"), "listen:code"))
    both = Markup("<code>{}</code>\n\n<code>{}</code>\n").format(code, text)
    return Screen(lines([both, *notes]), keyboard)


def _slips(t: Translator, heard: Heard, alphabet: Alphabet) -> list[Markup]:
    try:
        morse_to_text(heard.code, alphabet)
    except UnknownSigns as error:
        return unknown_signs(t, error)
    return []


def _doubts(t: Translator, heard: Heard, alphabet: Alphabet) -> Iterator[Markup]:
    """Lists the doubtful words on their own line, so that the text itself can be copied."""
    words = [
        [(read_code(sign.strokes, alphabet), sign.is_doubtful_in(alphabet)) for sign in part]
        for word in heard.words
        for part in rows(word, LONGEST_DOUBTED)
    ]
    marked = [
        Markup().join(Markup("<b>[{}]</b>").format(it) if doubt else it for it, doubt in word)
        for word in words
        if any(doubt and it != GAP for it, doubt in word)
    ]
    if marked:
        yield t("morse-doubts", words=Markup(" ").join(marked[:MOST_DOUBTED]))
    if len(marked) > MOST_DOUBTED:
        yield t("morse-unknown-more", count=len(marked) - MOST_DOUBTED)


def picture(t: Translator, heard: Heard, alphabet: Alphabet) -> Screen:
    count = signs_in_picture(heard)
    shown, known = heard.signs[:count], CHARACTERS[alphabet]
    caption = [
        t("morse-picture"),
        t("morse-picture-doubts") if any(sign.is_doubtful_in(alphabet) for sign in shown) else None,
        t("morse-picture-slips") if any(sign.strokes not in known for sign in shown) else None,
        t("morse-picture-cut", count=count, total=len(heard.signs))
        if count < len(heard.signs)
        else None,
    ]
    return Screen(lines(caption), media=heard_picture(heard, alphabet))


def speed(t: Translator, wpm: int, pitch: int) -> Markup:
    return t("morse-speed", wpm=wpm, pitch=str(pitch))


def mistakes(
    t: Translator,
    error: MorseError,
    in_other_alphabet: str | None = None,
    advice: Sequence[str] = (),
) -> Screen:
    screen = _explained(t, error, in_other_alphabet, advice)
    return replace(screen, keyboard=[[_table_button(t)]])


def _explained(
    t: Translator, error: MorseError, in_other_alphabet: str | None, advice: Sequence[str]
) -> Screen:
    notes = [*unknown_signs(t, error), *advice]
    if in_other_alphabet:
        notes += ["", t("morse-other-reading")]
        return copyable(in_other_alphabet, notes, "morse.txt", t("result-in-file"))
    if isinstance(error, UnknownSigns):
        notes.append(t("morse-check-spaces"))
    elif any(it.typed.isalpha() for it in error.unknown):
        notes.append(t("morse-known-letters"))
    if not error.partial.strip(f"{GAP} /"):
        return Screen(lines(notes))
    notes += ["", t("morse-partial", gap=GAP)]
    return copyable(error.partial, notes, "morse.txt", t("result-in-file"))


def unknown_signs(t: Translator, error: MorseError) -> list[Markup]:
    kind = "sign" if isinstance(error, UnknownSigns) else "character"
    named = [
        t(
            f"morse-unknown-{kind}",
            typed=visible(clip(it.typed, LONGEST_NAMED, CUT)),
            position=it.position,
        )
        for it in error.unknown[:MOST_NAMED]
    ]
    more = len(error.unknown) - len(named)
    return [*named, t("morse-unknown-more", count=more)] if more else named
