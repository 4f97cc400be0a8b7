"""`chalkbot setup`: from BotFather's token to a bot that starts from any folder."""

import asyncio
import io
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from zoneinfo import available_timezones

import click
import segno
from pydantic_settings import DotEnvSettingsSource, EnvSettingsSource
from telegram import User
from telegram.error import TelegramError

from runtime.client import signed_in
from runtime.logs import TOKEN
from runtime.operator.paste import read_paste
from runtime.settings import Settings, StartupError, read_settings, saved_file

BOTFATHER = """\
1. In Telegram, open https://t.me/BotFather and send /newbot.
2. Give your bot a name, and then a username that ends in "bot".
3. Copy BotFather's answer. It holds the token, which is your bot's password.
"""
PASTE = "Paste the answer or the token, and press Enter (it stays hidden): "
NO_TOKEN = "That holds no token. One is about 10 digits, a colon and 35 more characters."
NO_ZONE = "That time zone is not known. Name one like Europe/Kyiv, or the largest city in yours."
WEBHOOK = "This bot's messages go to another address (a webhook), so Chalkbot cannot get them."
NAMES = {"bot_token": "token", "tz": "time zone"}


@dataclass
class Setup:
    token: str | None
    zone: str | None
    replace: bool
    find_zone: Callable[[str], str | None]

    @property
    def may_ask(self) -> bool:
        return self.token is None or self.zone is None

    def run(self) -> None:
        # These two are left out, as setting up again is how a wrong one is mended.
        settings = read_settings(bot_token="", tz=None)
        saved = DotEnvSettingsSource(Settings, env_file=saved_file())()
        token, me = self._choose_token(settings, saved.get("bot_token"))
        click.echo(f"The token works: your bot is @{me.username}.")
        values = {"bot_token": token, "tz": self._choose_zone(settings, saved.get("tz"))}
        _save(values)
        click.echo(f"The token and the time zone {values['tz']} are saved in {saved_file()}.")
        _warn_of_overrides(values)
        if not settings.webhook_url:
            self._offer_to_remove_webhook(read_settings(**values))
        if not me.supports_inline_queries:
            click.echo("To write Morse in any chat, also send /setinline to @BotFather.")
        click.echo("\nNow run `chalkbot` and leave it running. Then open your bot, or scan this:")
        _show_link(f"https://t.me/{me.username}")

    def _choose_token(self, settings: Settings, saved: str | None) -> tuple[str, User]:
        if self.token is not None:
            token, me = _try_token(settings, self.token)
            if saved in (None, token) or self._may_replace("Another token"):
                return token, me
        elif not saved or self._may_replace("A token"):
            return _ask_for_token(settings)
        return _try_token(settings, saved or "")

    def _choose_zone(self, settings: Settings, saved: str | None) -> str:
        if self.zone is None:
            # In a pipe, an empty line may be part of BotFather's message, and so accepts nothing.
            default = (saved or _own_zone(settings)) if sys.stdin.isatty() else None
            question = "Your time zone, or its city"
            zone: str = click.prompt(question, default, value_proc=self._read_zone)
        else:
            zone = self._read_zone(self.zone)
        if saved and saved != zone and not self._may_replace("Another time zone"):
            return self._read_zone(saved)
        return zone

    def _read_zone(self, text: str) -> str:
        if zone := self.find_zone(text):
            return zone
        if text.startswith("Etc/") and text in available_timezones():  # as a server's often is
            return text
        raise click.UsageError(NO_ZONE)

    def _may_replace(self, what: str) -> bool:
        if not (self.replace or self.may_ask):
            raise StartupError(f"{what} is already saved. Add --replace to replace it.")
        return self.replace or click.confirm(f"{what} is already saved. Replace it?")

    def _offer_to_remove_webhook(self, settings: Settings) -> None:
        try:
            if not asyncio.run(_has_webhook(settings)):
                return
            click.echo(WEBHOOK)
            if self.may_ask and click.confirm("Remove it? The program there will get no more."):
                asyncio.run(_remove_webhook(settings))
                click.echo("The webhook is removed.")
            else:
                click.echo("To remove it, run `chalkbot setup` again, with no options.")
        except TelegramError:
            raise StartupError("Telegram has stopped answering. Run `chalkbot check`.") from None


def _ask_for_token(settings: Settings) -> tuple[str, User]:
    click.echo(BOTFATHER)
    if not sys.stdin.isatty():
        click.echo(PASTE)
        return _try_token(settings, next(filter(TOKEN.search, sys.stdin), ""))
    while True:
        try:
            return _try_token(settings, read_paste(PASTE))
        except StartupError as error:
            click.echo(f"{error} Try again, or press Ctrl-C to stop.")


def _try_token(settings: Settings, text: str) -> tuple[str, User]:
    """The token that the text holds, and whose it is."""
    found = set(TOKEN.findall(text))
    if len(found) != 1:
        raise StartupError("That holds several tokens. Give only one." if found else NO_TOKEN)
    token = found.pop()

    async def ask() -> User:
        async with signed_in(settings.model_copy(update={"bot_token": token})) as bot:
            return bot.bot

    return token, asyncio.run(ask())


async def _has_webhook(settings: Settings) -> bool:
    async with signed_in(settings) as bot:
        return bool((await bot.get_webhook_info()).url)


async def _remove_webhook(settings: Settings) -> None:
    async with signed_in(settings) as bot:
        await bot.delete_webhook()


def _own_zone(settings: Settings) -> str | None:
    try:
        return settings.zone.key
    except (LookupError, ValueError):  # The computer's zone, or TZ, has no standard name.
        return None


def _save(values: dict[str, str]) -> None:
    """Keeps the file's other lines. It is written whole or not at all, and for its owner alone."""
    file = saved_file()
    try:
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        old = file.read_text("utf-8-sig").splitlines() if file.exists() else []
        lines = [it for it in old if it.partition("=")[0].strip().lower() not in values]
        lines += [f"{name.upper()}={value}" for name, value in values.items()]
        with TemporaryDirectory(dir=file.parent) as folder:
            draft = Path(folder, "draft")
            draft.touch(0o600)
            draft.write_text("\n".join(lines) + "\n", "utf-8")
            draft.replace(file)
    except OSError as error:
        raise StartupError(f"Nothing was saved: cannot write {file} ({error.strerror}).") from None


def _warn_of_overrides(values: dict[str, str]) -> None:
    sources = {
        "the environment": EnvSettingsSource(Settings)(),
        "this folder's .env": DotEnvSettingsSource(Settings)(),
    }
    for place, found in sources.items():
        for name, value in values.items():
            if found.get(name, value) != value:
                click.echo(
                    f"But {name.upper()} in {place} comes first. "
                    f"Remove it there to use the saved {NAMES[name]}."
                )


def _show_link(link: str) -> None:
    code = io.StringIO()
    segno.make_qr(link).terminal(code, compact=True)
    for row in code.getvalue().splitlines():
        # The blocks are the code's light parts, whatever colours the terminal has.
        click.secho(row, fg="bright_white", bg="black")
    click.echo(link)
