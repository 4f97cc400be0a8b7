"""/morse, /beep, recordings and inline mode."""

from telegram import MessageEntity

from engine.morse import Alphabet, MorseError, convert, looks_like_morse
from engine.morse.hearing import Heard
from engine.morse.sound import MOST_SECONDS, fitting, seconds
from engine.morse.text import as_code, read_code, valid_in
from engine.words.filter import is_fit
from handlers.chat.voice import keying, usual_alphabet, voice
from handlers.classes.people import fit_here
from handlers.morse import converting, readings, views
from handlers.morse.course.listening import listen_to, may_read_out
from handlers.morse.picture import HEARD_PICTURE
from handlers.morse.readings import READINGS
from runtime.feature import Feature
from runtime.incoming import Recording, recording_in
from runtime.payload import NAME, member_of, one_of
from runtime.screen import Screen, lines
from runtime.turn import Turn

FORM = one_of("code", "text", *Alphabet)
"""What a result is: code, or text in that alphabet. Old buttons say only `text`."""


feature = Feature(
    HEARD_PICTURE,
    READINGS,
)


def _source(turn: Turn) -> str:
    replied = turn.replied
    return (turn.text or (replied and (replied.text or replied.caption)) or "").strip()


@feature.command("morse")
@feature.tap("about:morse")
def morse(turn: Turn) -> None:
    recording, source = recording_in(turn.replied), _source(turn)
    if recording and not turn.text:
        read_recording(turn, recording)
    elif source:
        read_text(turn, source)
    elif turn.replied:
        turn.reply(turn.t("morse-no-text"))
    else:
        converting.begin(turn)
        turn.reply(views.usage(turn, usual_alphabet(turn.t)))


@feature.tap("signs")
def all_signs(turn: Turn) -> None:
    turn.reply(views.table(turn.t, usual_alphabet(turn.t)))


def read_text(turn: Turn, source: str) -> None:
    """Converts it. If nothing else here takes text, what is typed next is converted too."""
    if turn.chat.private and not any(each.takes_text for each, _ in turn.running()):
        converting.begin(turn)
    _convert(turn, source, usual_alphabet(turn.t))


def _convert(turn: Turn, source: str, alphabet: Alphabet) -> None:
    decoding = looks_like_morse(source)
    notes = [turn.t("morse-underscores")] if decoding and "_" in source else []
    notes += views.sent_as_others(turn.t, source, alphabet)
    try:
        result = shown = convert(source, alphabet)
        screen = views.result(turn.t, source, result, alphabet if decoding else None, notes)
    except MorseError as error:
        other = next((convert(source, it) for it in valid_in(source)), None) if decoding else None
        shown, screen = f"{error.partial}\n{other}", views.mistakes(turn.t, error, other, notes)
    if not decoding or fit_here(turn, shown):
        turn.reply(screen)


@feature.command("beep")
def beep(turn: Turn) -> None:
    if source := _source(turn):
        _sound(turn, source, looks_like_morse(source), usual_alphabet(turn.t))
    else:
        turn.reply(turn.t("beep-usage"))


def _sound(turn: Turn, source: str, is_code: bool, alphabet: Alphabet) -> None:
    try:
        code = as_code(source, is_code, alphabet)
    except MorseError as error:
        turn.reply(views.mistakes(turn.t, error))
        return
    how = keying(turn.chat)
    if seconds(code, how) > MOST_SECONDS:
        turn.tell(turn.t("beep-too-long", count=fitting(code, how), wpm=how.wpm))
    else:
        notes = views.sent_as_others(turn.t, source, alphabet)
        caption = lines([views.speed(turn.t, how.wpm, how.pitch), *notes])
        turn.reply(Screen(caption, media=voice(code, how)))
        turn.toast(turn.t("beep-coming"))


def _tapped_result(turn: Turn) -> str:
    """A conversion is not stored: its buttons read it from the message that they are under."""
    message = turn.incoming.whole_tapped
    found = message.parse_entities([MessageEntity.CODE]) if message and message.text else {}
    if not found:
        turn.tell(turn.t("morse-send-again"))
    return next(iter(found.values()), "")


def _written_in(form: str) -> Alphabet:
    return next((each for each in Alphabet if each == form), Alphabet.LATIN)


@feature.tap("listen" / FORM)
def listen(turn: Turn, kind: str) -> None:
    if result := _tapped_result(turn):
        _sound(turn, result, kind == "code", _written_in(kind))


@feature.tap("alphabet" / FORM / member_of(Alphabet))
def other_alphabet(turn: Turn, kind: str, alphabet: Alphabet) -> None:
    if result := _tapped_result(turn):
        try:
            _convert(turn, as_code(result, kind == "code", _written_in(kind)), alphabet)
        except MorseError:
            turn.tell(turn.t("morse-send-again"))


def read_recording(turn: Turn, recording: Recording) -> None:
    heard, alphabet = listen_to(turn, recording), usual_alphabet(turn.t)
    if heard and may_read_out(turn, heard) and _is_fit(turn, heard, alphabet):
        turn.reply(views.reading(turn.t, readings.keep(turn, heard), alphabet))


@feature.tap("reading" / NAME / member_of(Alphabet))
def read_again(turn: Turn, reading_id: str, alphabet: Alphabet) -> None:
    reading = readings.find(turn, reading_id)
    if not reading:
        other_alphabet(turn, "code", alphabet)
    elif _is_fit(turn, reading.heard, alphabet):
        turn.reply(views.reading(turn.t, reading, alphabet))


@feature.tap("heard" / NAME / member_of(Alphabet))
def show_me(turn: Turn, reading_id: str, alphabet: Alphabet) -> None:
    reading = readings.find(turn, reading_id)
    if not reading:
        turn.tell(turn.t("morse-reading-gone"))
    elif _is_fit(turn, reading.heard, alphabet):
        turn.reply(views.picture(turn.t, reading.heard, alphabet))
        turn.toast(turn.t("morse-picture-coming"))


def _is_fit(turn: Turn, heard: Heard, alphabet: Alphabet) -> bool:
    return fit_here(turn, read_code(heard.code, alphabet))


def inline(turn: Turn) -> None:
    t, source, own = turn.t, turn.text, usual_alphabet(turn.t)
    if not source:
        return
    if not looks_like_morse(source):
        try:
            title = next(iter(views.sent_as_others(t, source, own)), t("inline-code"))
            turn.offer(title, convert(source, own))
        except MorseError as error:
            turn.offer(views.unknown_signs(t, error)[0], error.partial)
        return
    for alphabet in (own, *views.other_readings(t, source, own)):
        if is_fit(text := read_code(source, alphabet)):
            turn.offer(views.in_letters(t, alphabet), text)
