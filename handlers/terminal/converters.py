"""`chalkbot morse` and `chalkbot oddwords`: the result alone on standard output."""

import click

from engine import morse, oddwords
from handlers.terminal.console import TextCommand, printable, read_text, t, write_result
from runtime.screen import clip

MOST_NAMED = 5
LONGEST_NAMED = 20
LONGEST_PARTIAL = 200


@click.command("morse", cls=TextCommand, help=t("terminal-help-morse"))
@click.argument("text", nargs=-1)
@click.option(
    "--alphabet",
    type=click.Choice(morse.Alphabet, case_sensitive=False),
    default="latin",
    show_default=True,
    help=t("terminal-help-alphabet"),
)
def morse_command(text: tuple[str, ...], alphabet: morse.Alphabet) -> None:
    source = "".join(read_text(text))
    if not source.strip():
        raise click.ClickException(t("terminal-no-text"))
    try:
        write_result(morse.convert(source, alphabet))
    except morse.MorseError as error:
        line = _explain(error)
        if morse.is_morse_code_valid(source, morse.Alphabet.RUSSIAN):
            line += " " + t("terminal-try-russian")
        raise click.ClickException(line) from None


@click.command("oddwords", cls=TextCommand, help=t("terminal-help-oddwords"))
@click.argument("text", nargs=-1)
def oddwords_command(text: tuple[str, ...]) -> None:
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


def _explain(error: morse.MorseError) -> str:
    if isinstance(error, morse.UnknownSigns):
        whole, item = "terminal-unknown-signs", "terminal-unknown-sign"
    else:
        whole, item = "terminal-unknown-characters", "terminal-unknown-character"
    named = [
        t(item, typed=f"'{printable(clip(each.typed, LONGEST_NAMED))}'", position=each.position)
        for each in error.unknown[:MOST_NAMED]
    ]
    if more := len(error.unknown) - len(named):
        named.append(t("terminal-more", count=more))
    return t(whole, list=", ".join(named), partial=clip(error.partial, LONGEST_PARTIAL))
