"""`chalkbot hangman`: one round, a line at a time."""

import io
import random
import sys

import click

from engine.hangman import Outcome, Round, Rules, get_word
from engine.hangman.round import Ending
from engine.words.flaws import LONGEST_WORD
from engine.words.grades import LEVELS
from engine.words.languages import ENGLISH
from engine.words.letters import normal
from engine.words.words_file import read_words_file
from handlers.terminal.console import t
from runtime.screen import clip, printable

DIVIDER = "-" * 13

OUTCOMES = {
    Outcome.HIT: "terminal-hit",
    Outcome.MISS: "terminal-miss",
    Outcome.REPEATED: "terminal-repeated",
    Outcome.NOT_A_LETTER: "terminal-not-a-letter",
    Outcome.OTHER_ALPHABET: "terminal-other-alphabet",
}
ENDINGS = {
    Ending.WON: "terminal-won",
    Ending.OUT_OF_GUESSES: "terminal-out-of-guesses",
    Ending.WRONG_WORD: "terminal-wrong-word",
    Ending.STOPPED: "terminal-stopped",
}


def hangman(secret: str, kind: str = "") -> None:
    """Plays one round on standard input and output. End of input or Ctrl-C stops it."""
    round = Round(normal(secret), Rules(any_word_ends=True))
    print(t("terminal-welcome", length=len(round.keys)))
    if kind:
        print(t("terminal-kind", kind=t("word-kind", kind=kind)))
    print(DIVIDER)
    try:
        while not round.ending:
            print(t("terminal-status", guesses=round.guesses_left, letters=round.available))
            typed = _ask()
            round, outcome = round.guess(typed)
            # A whole word goes straight to the ending.
            if outcome in OUTCOMES:
                print(t(OUTCOMES[outcome], typed=_quote(typed), word=" ".join(round.shown)))
                print(DIVIDER)
    except (EOFError, KeyboardInterrupt):
        print()
    print(t(ENDINGS[round.ending or Ending.STOPPED], secret=round.secret))


@click.command("hangman")
@click.option("--word", metavar="WORD", help="The word to guess, in place of a random one.")
@click.option(
    "--level",
    type=click.Choice([str(it) for it in LEVELS], case_sensitive=False),
    help="Draw an English word of this level. An Easy one tells its kind.",
)
def hangman_command(word: str | None, level: str | None) -> None:
    """Play Hangman in the terminal."""
    if level and word is not None:
        raise click.UsageError(t("terminal-word-or-level"))
    if level:
        drawn = random.choice(ENGLISH.pool(LEVELS[level]))
        secret, kind = drawn.text, drawn.kind
    else:
        secret, kind = _draw_word() if word is None else normal(word), ""
    if word is not None and not _can_be_guessed(secret):
        raise click.BadParameter(t("terminal-bad-word", limit=LONGEST_WORD), param_hint="--word")
    # A byte that the terminal's encoding lacks is one bad guess, not the end of the game.
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    hangman(secret, kind)


def _can_be_guessed(word: str) -> bool:
    round = Round(word)
    return word.isalpha() and len(word) <= LONGEST_WORD and set(round.keys) <= set(round.alphabet)


def _draw_word() -> str:
    # Imported here, as pydantic is slow to load and nothing else in the terminal needs it.
    from runtime.settings import StartupError, read_settings

    try:
        path = read_settings().words_file
        return random.choice(read_words_file(path).words).text if path else get_word()
    except StartupError as error:
        raise click.ClickException(str(error)) from None
    except (OSError, ValueError) as error:
        raise click.ClickException(t("terminal-bad-words-file", reason=error)) from None


def _ask() -> str:
    typed = input(t("terminal-prompt") + " ").removeprefix("\ufeff").strip()
    # A terminal shows what is typed. For a pipe we do, so that the output reads the same.
    if not sys.stdin.isatty():
        print(_quote(typed))
    return typed


def _quote(typed: str) -> str:
    return printable(clip(typed, LONGEST_WORD))
