"""The `chalkbot` command: reads the settings, wires the parts and runs.

What is slow to import is imported where it is used, so that the terminal games start at once.
"""

import gc
import io
import signal
import sys
from collections.abc import Iterator
from contextlib import AsyncExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from handlers.locales import CATALOGUE
from handlers.terminal import TerminalGroup
from runtime.logs import hide_tokens, start_logging

if TYPE_CHECKING:
    from runtime.practice.chat import Practice
    from runtime.service import Service
    from runtime.settings import Settings

YOUNG_OBJECTS = 20_000
"""A tap makes thousands of objects. By Python's own limit, each would be searched for cycles."""


class _Commands(TerminalGroup):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except click.ClickException as error:
            # Click quotes an argument that it did not expect, and that may be the token.
            if (hidden := hide_tokens(error.format_message())) != error.format_message():
                raise click.UsageError(hidden) from None
            raise


@click.group(cls=_Commands, invoke_without_command=True)
@click.version_option(package_name="chalkbot", prog_name="chalkbot")
@click.pass_context
def main(context: click.Context) -> None:
    """A Telegram bot for classrooms.

    After `chalkbot setup`, or with BOT_TOKEN in the environment or in .env, it serves Telegram.
    Until then it starts a practice chat in your browser.
    """
    if context.invoked_subcommand is None:
        with _plain_errors():
            _run(_settings())


@main.command()
def serve() -> None:
    """Serve Telegram. Needs BOT_TOKEN."""
    from runtime.settings import NO_TOKEN, StartupError

    with _plain_errors():
        settings = _settings()
        if not settings.bot_token:
            raise StartupError(NO_TOKEN)
        _run(settings)


@main.command()
def practice() -> None:
    """Start the practice chat, even if there is a token."""
    with _plain_errors():
        _run(_settings(bot_token=""))


@main.command()
@click.option("--token", help="The token from @BotFather, or its whole message.")
@click.option("--time-zone", help="A zone like Europe/Kyiv, or its city.")
@click.option("--replace", is_flag=True, help="Replace saved settings without asking.")
def setup(token: str | None, time_zone: str | None, replace: bool) -> None:
    """Connect the bot to Telegram, step by step.

    With both --token and --time-zone, it asks nothing.
    """
    from handlers.classes.zone_names import find_zone
    from runtime.operator.setup import Setup

    _prepare_output()
    with _plain_errors():
        Setup(token, time_zone, replace, partial(find_zone, languages=CATALOGUE.languages)).run()


@main.command()
def check() -> None:
    """Say what works and what to mend. The bot may keep running."""
    import asyncio

    from runtime.operator.check import report

    _prepare_output()
    with _plain_errors():
        settings = _settings()
        _check_words_file(settings)
    sys.exit(0 if asyncio.run(report(settings)) else 1)


@main.command()
@click.argument("file", type=click.Path(path_type=Path))
def backup(file: Path) -> None:
    """Copy the database to FILE. The bot may keep running."""
    from runtime.store.backup import back_up

    with _plain_errors():
        back_up(_settings().database_url, file)
    click.echo(f"The backup is in {file}.")


@main.command()
@click.argument("file", type=click.Path(path_type=Path))
def restore(file: Path) -> None:
    """Load the backup FILE into an empty database."""
    from runtime.store.backup import restore

    with _plain_errors():
        restore(_settings().database_url, file)
    click.echo(f"The database is restored from {file}.")


def _settings(**given: str) -> "Settings":
    from runtime.settings import read_settings

    return read_settings(**given)


def _prepare_output() -> None:
    # Python's own traceback would quote errors, and some of those hold the token.
    start_logging("")
    # A pipe on Windows would otherwise refuse a QR code or a Cyrillic name.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")


@contextmanager
def _plain_errors() -> Iterator[None]:
    from runtime.settings import StartupError

    try:
        yield
    except StartupError as error:
        raise click.ClickException(str(error)) from None


def _run(settings: "Settings") -> None:
    import asyncio

    # SIGTERM does what Ctrl-C does, on every system: asyncio cancels `_serve`, which tidies up.
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        start_logging(settings.bot_token)
        _check_words_file(settings)
        asyncio.run(_serve(settings))


def _check_words_file(settings: "Settings") -> None:
    from engine.words.words_file import read_words_file
    from runtime.settings import StartupError

    if not settings.words_file:
        return
    try:
        skipped = read_words_file(settings.words_file).skipped
    except (OSError, ValueError) as error:
        raise StartupError(f"WORDS_FILE is wrong: {error}.") from None
    if skipped:
        click.echo(f"WORDS_FILE: unfit or unplayable words left out: {skipped}.", err=True)


@contextmanager
def _never_collected() -> Iterator[None]:
    """Modules stay for good. Searching them for garbage would slow the start and stall taps."""
    gc.disable()
    yield
    gc.freeze()
    gc.set_threshold(YOUNG_OBJECTS)
    gc.enable()


async def _serve(settings: "Settings") -> None:
    with _never_collected():
        from handlers.features import CALLBACKS, FEATURES
        from runtime import service
        from runtime.clock import Clock

    async with AsyncExitStack() as stack:
        practice = None
        if not settings.bot_token:
            from runtime.practice.chat import practice_chat

            practice = await stack.enter_async_context(practice_chat(settings, CATALOGUE))
            settings = practice.settings
        bot = await stack.enter_async_context(
            service.start(settings, FEATURES, CALLBACKS, CATALOGUE, Clock())
        )
        if practice:
            practice.bot_port = bot.port
            bot.watches.start(_fill_sample_class(practice, bot))
            click.echo(f"The practice chat is at {settings.public_url}/ (Ctrl-C stops it).")
        else:
            click.echo(f"Chalkbot is running as @{bot.shared.username} (Ctrl-C stops it).")
        await bot.run()


async def _fill_sample_class(practice: "Practice", bot: "Service") -> None:
    from handlers import sample

    await bot.store.run(partial(sample.fill, bot.shared, *await practice.sample_class()))


if __name__ == "__main__":
    main()
