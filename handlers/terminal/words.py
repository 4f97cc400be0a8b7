"""`chalkbot words`: a teacher's list as the bot understands it."""

from typing import BinaryIO

import click

from engine.words.lists import LARGEST_FILE, read_list
from handlers.terminal.console import printable, t, write_result


@click.command("words", help=t("terminal-help-words"))
@click.argument("file", type=click.File("rb"))
def words_command(file: BinaryIO) -> None:
    reading = read_list(file.read(LARGEST_FILE + 1), getattr(file, "name", ""))
    for skipped in reading.skipped:
        message = "terminal-skipped" if skipped.text else "terminal-skipped-unnamed"
        reason = t(f"list-skip-{skipped.reason}")
        warning = t(message, line=str(skipped.line), reason=reason, text=printable(skipped.text))
        click.echo(warning, err=True)
    if refusal := reading.refusal:
        raise click.ClickException(t(f"list-refusal-{refusal.reason}", line=str(refusal.line)))
    write_result("\n".join(f"{word.text}\t{word.meaning}" for word in reading.words))
