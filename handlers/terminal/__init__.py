"""The games in a terminal. Nothing here imports Telegram, the database or the web server."""

from pkgutil import resolve_name

import click

COMMANDS = {
    "hangman": "handlers.terminal.game:hangman_command",
    "morse": "handlers.terminal.converters:morse_command",
    "oddwords": "handlers.terminal.converters:oddwords_command",
    "seeker": "handlers.terminal.seeker:seeker_command",
    "words": "handlers.terminal.words:words_command",
}


def hangman(secret: str) -> None:
    """Play Hangman with this word, on standard input and output."""
    from handlers.terminal import game

    game.hangman(secret)


class TerminalGroup(click.Group):
    """A group with `COMMANDS` in it. Each is imported when it is used, so the others start fast."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted([*super().list_commands(ctx), *COMMANDS])

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        # For an unknown name all are needed, as Click suggests the nearest.
        if cmd_name not in self.commands:
            for name in [cmd_name] if cmd_name in COMMANDS else COMMANDS:
                self.add_command(resolve_name(COMMANDS[name]))
        return super().get_command(ctx, cmd_name)
