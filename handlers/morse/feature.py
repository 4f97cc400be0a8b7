"""/morse, /beep, recordings and inline mode."""

from telegram import Message, MessageEntity
from telegram.constants import FileSizeLimit

from engine.morse import Alphabet, MorseError, convert, is_morse_code_valid, looks_like_morse
from engine.morse.hearing import Trouble, hear
from engine.morse.sound import MOST_SECONDS, fitting, seconds
from engine.morse.text import as_code, read_code
from engine.words.filter import is_fit
from handlers.common.menu import Offer
from handlers.common.people import fit_here
from handlers.common.voice import VOICE, Listening, TakesSound, keying, voice
from handlers.morse import views
from runtime.feature import Feature
from runtime.incoming import Recording, recording_in
from runtime.payload import member_of, one_of
from runtime.screen import Screen
from runtime.turn import Turn

FORM = one_of("code", "text")
QUICK_BYTES = 200_000
"""About a minute of a voice note."""

feature = Feature(VOICE, Offer("morse", "about:morse", private=1.2, group=3.2))


def _alphabet(turn: Turn) -> Alphabet:
    return Alphabet.RUSSIAN if turn.t.language == "ru" else Alphabet.LATIN


def _source(turn: Turn) -> str:
    replied = turn.replied
    return (turn.text or (replied and (replied.text or replied.caption)) or "").strip()


@feature.command("morse")
@feature.tap("about:morse")
def morse(turn: Turn) -> None:
    recording, source = recording_in(turn.replied), _source(turn)
    if recording and not turn.text:
        if any(each.is_on(turn) for each in turn.shared.parts.all(Listening)):
            turn.reply(turn.t("morse-not-in-race"))
        else:
            _read(turn, recording)
    elif not source:
        turn.reply(turn.t("morse-no-text") if turn.replied else views.usage(turn, _alphabet(turn)))
    else:
        _convert(turn, source, _alphabet(turn))


def _convert(turn: Turn, source: str, alphabet: Alphabet) -> None:
    decoding = looks_like_morse(source)
    try:
        result = shown = convert(source, alphabet)
        screen = views.result(turn.t, result, alphabet if decoding else None)
    except MorseError as error:
        readable = decoding and is_morse_code_valid(source, alphabet.other)
        other = convert(source, alphabet.other) if readable else None
        shown, screen = f"{error.partial}\n{other}", views.mistakes(turn.t, error, other)
    if not decoding or fit_here(turn, shown):
        turn.reply(screen)


@feature.command("beep")
def beep(turn: Turn) -> None:
    if source := _source(turn):
        _sound(turn, source, looks_like_morse(source))
    else:
        turn.reply(turn.t("beep-usage"))


def _sound(turn: Turn, source: str, is_code: bool) -> None:
    try:
        code = as_code(source, is_code)
    except MorseError as error:
        turn.reply(views.mistakes(turn.t, error))
        return
    how = keying(turn.chat)
    if seconds(code, how) > MOST_SECONDS:
        turn.tell(turn.t("beep-too-long", count=fitting(code, how), wpm=how.wpm))
    else:
        turn.reply(Screen(views.speed(turn.t, how.wpm, how.pitch), media=voice(code, how)))
        turn.toast(turn.t("beep-coming"))


def _tapped_result(turn: Turn) -> str:
    """A conversion is not stored: its buttons read it from the message that they are under."""
    message = turn.tapped if isinstance(turn.tapped, Message) else None
    found = message.parse_entities([MessageEntity.CODE]) if message and message.text else {}
    if not found:
        turn.tell(turn.t("morse-send-again"))
    return next(iter(found.values()), "")


@feature.tap("listen" / FORM)
def listen(turn: Turn, kind: str) -> None:
    if result := _tapped_result(turn):
        _sound(turn, result, kind == "code")


@feature.tap("alphabet" / FORM / member_of(Alphabet))
def other_alphabet(turn: Turn, kind: str, alphabet: Alphabet) -> None:
    if result := _tapped_result(turn):
        try:
            _convert(turn, as_code(result, kind == "code"), alphabet)
        except MorseError:
            turn.tell(turn.t("morse-send-again"))


@feature.on("sound")
def sound_sent(turn: Turn) -> None:
    for activity in (each.activity for each in turn.shared.parts.all(TakesSound)):
        if turn.chat.focus == activity.name and activity.typed and (state := turn.load(activity)):
            activity.typed(turn, state, "")
            return
    if recording := recording_in(turn.message):
        _read(turn, recording)


def _read(turn: Turn, recording: Recording) -> None:
    data = turn.download(recording, FileSizeLimit.FILESIZE_DOWNLOAD)
    heard = turn.compute(hear, data, slow=len(data) > QUICK_BYTES) if data is not None else None
    if heard is None:
        turn.reply(turn.t("morse-too-large"))
    elif isinstance(heard, Trouble):
        turn.reply(turn.t(f"morse-{heard}"))
    elif fit_here(turn, text := read_code(heard.code, _alphabet(turn))):
        turn.reply(views.heard(turn.t, heard, text, _alphabet(turn)))


@feature.on("inline")
def inline(turn: Turn) -> None:
    t, source, own = turn.t, turn.text, _alphabet(turn)
    if not source:
        return
    if not looks_like_morse(source):
        try:
            turn.offer(t("inline-code"), convert(source))
        except MorseError as error:
            turn.offer(views.first_mistake(t, error), error.partial)
        return
    readings = {read_code(source, alphabet): alphabet for alphabet in (own, own.other)}
    for text, alphabet in readings.items():
        if is_fit(text):
            turn.offer(t(f"inline-{alphabet}"), text)
