"""`chalkbot morse` and `chalkbot oddwords`: the result alone on standard output."""

from pathlib import Path
from typing import BinaryIO

import click

from engine import morse, oddwords
from engine.morse import sound
from engine.morse.hearing import Heard, Trouble, hear
from engine.morse.text import as_code, read_code, valid_in
from handlers.terminal.console import TextCommand, read_text, t, write_result
from runtime.screen import clip, printable

MOST_NAMED = 5
LONGEST_NAMED = 20
LONGEST_PARTIAL = 200
MOST_MEGABYTES = 200
CUT = "[cut]"
"""An ellipsis would read as three dots."""


@click.command("morse", cls=TextCommand)
@click.argument("text", nargs=-1)
@click.option(
    "--alphabet",
    type=click.Choice(morse.Alphabet, case_sensitive=False),
    default="latin",
    show_default=True,
    help="The letters that code is decoded into, and the table for text that fits several.",
)
@click.option(
    "--audio",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="OUT.ogg",
    help="Write the code as sound to this file.",
)
@click.option(
    "--wpm",
    type=click.IntRange(5, 40),
    help=f"The sound's speed in words a minute; {sound.Keying.wpm} if not given.",
)
@click.option(
    "--listen",
    type=click.File("rb"),
    metavar="FILE",
    help="Print the text of a recording: OGG, MP3, M4A, WAV or MP4.",
)
def morse_command(
    text: tuple[str, ...],
    alphabet: morse.Alphabet,
    audio: Path | None,
    wpm: int | None,
    listen: BinaryIO | None,
) -> None:
    """Turn text into Morse code, or code into text.

    The direction is found from TEXT, or from standard input if there is no TEXT.
    """
    if listen and (text or audio):
        raise click.UsageError(t("terminal-listen-alone"))
    if wpm and not audio:
        raise click.UsageError(t("terminal-wpm-alone"))
    if audio and audio.suffix.lower() not in ("", ".ogg", ".oga", ".opus"):
        raise click.UsageError(t("terminal-only-ogg"))
    if listen:
        _write_reading(_heard_in(listen), alphabet)
        return
    source = "".join(read_text(text))
    if not source.strip():
        raise click.ClickException(t("terminal-no-text"))
    try:
        result = morse.convert(source, alphabet)
    except morse.MorseError as error:
        kind = "signs" if isinstance(error, morse.UnknownSigns) else "characters"
        partial = clip(error.partial, LONGEST_PARTIAL, CUT)
        line = t(f"terminal-unknown-{kind}", list=_unknown(error), partial=partial)
        raise _refusal(line, source) from None
    if named := [f"{a} → {b}" for a, b in morse.fallbacks(source, alphabet).items()]:
        click.echo(t("terminal-fallbacks", list=", ".join(named)), err=True)
    if audio:
        code = as_code(source, morse.looks_like_morse(source), alphabet)
        _write_sound(audio, code, sound.Keying(wpm or sound.Keying.wpm))
    else:
        write_result(result)


@click.command("oddwords", cls=TextCommand)
@click.argument("text", nargs=-1)
def oddwords_command(text: tuple[str, ...]) -> None:
    """Reverse every second word of a sentence.

    Reads TEXT, or else standard input, up to the first full stop.
    """
    try:
        # Gathered first, so that a mistake leaves no half sentence in a pipe.
        write_result("".join(oddwords.reverse_odd_words(read_text(text))))
    except oddwords.NoWords:
        raise click.ClickException(t("oddwords-no-words")) from None
    except oddwords.NotALetter as error:
        typed = f"'{printable(error.character)}'"
        line = t("oddwords-not-a-letter", typed=typed, position=error.position)
        raise click.ClickException(line) from None
    except oddwords.WordTooLong as error:
        line = t(
            "oddwords-word-too-long",
            number=error.number,
            beginning=error.beginning,
            limit=oddwords.MAX_LETTERS,
        )
        raise click.ClickException(line) from None


def _heard_in(file: BinaryIO) -> Heard:
    data = file.read(MOST_MEGABYTES * 10**6 + 1)
    if len(data) > MOST_MEGABYTES * 10**6:
        raise click.ClickException(t("terminal-recording-too-big", limit=MOST_MEGABYTES))
    heard = hear(data)
    if isinstance(heard, Trouble):
        minutes = sound.MOST_SECONDS // 60
        raise click.ClickException(t(f"terminal-recording-{heard}", minutes=minutes))
    return heard


def _write_reading(heard: Heard, alphabet: morse.Alphabet) -> None:
    write_result("\n".join(read_code(turn.code, alphabet) for turn in heard.turns))
    if heard.unread_station:
        click.echo(t("terminal-unread-station"), err=True)
    doubts = [
        t("terminal-doubt", typed=f"'{letter}'", position=position, at=int(sign.marks[0][0]))
        for position, sign in enumerate(heard.signs, start=1)
        if sign.is_doubtful_in(alphabet)
        and (letter := read_code(sign.strokes, alphabet)) != morse.GAP
    ]
    if doubts:
        click.echo(t("terminal-doubts", list=", ".join(doubts)), err=True)
    try:
        morse.morse_to_text(heard.code, alphabet)
    except morse.UnknownSigns as error:
        line = t("terminal-slips", list=_unknown(error), gap=morse.GAP)
        raise _refusal(line, heard.code) from None


def _write_sound(path: Path, code: str, keying: sound.Keying) -> None:
    if sound.seconds(code, keying) > sound.MOST_SECONDS:
        minutes, fitting = sound.MOST_SECONDS // 60, sound.fitting(code, keying)
        raise click.ClickException(t("terminal-sound-too-long", minutes=minutes, fitting=fitting))
    try:
        path.write_bytes(sound.make_ogg(code, keying))
    except OSError as error:
        raise click.FileError(str(path), error.strerror) from None


def _refusal(line: str, source: str) -> click.ClickException:
    if alphabets := valid_in(source):
        line += " " + t("terminal-try-alphabet", names=", ".join(alphabets))
    return click.ClickException(line)


def _unknown(error: morse.MorseError) -> str:
    is_code = isinstance(error, morse.UnknownSigns)
    item = "terminal-unknown-sign" if is_code else "terminal-unknown-character"
    named = [
        t(
            item,
            typed=f"'{printable(clip(each.typed, LONGEST_NAMED, CUT))}'",
            position=each.position,
        )
        for each in error.unknown[:MOST_NAMED]
    ]
    if more := len(error.unknown) - len(named):
        named.append(t("terminal-more", count=more))
    return ", ".join(named)
