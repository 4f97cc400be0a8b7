"""What Telegram's apps know of the bot: its command menus, and the rights that it asks for."""

import logging
from collections.abc import Awaitable, Callable
from zlib import crc32

from telegram import (
    Bot,
    BotCommandScopeAllGroupChats,
    BotCommandScopeChat,
    BotCommandScopeDefault,
    ChatAdministratorRights,
)
from telegram.constants import ChatType
from telegram.error import TelegramError

from runtime.catalogue import FALLBACK, Catalogue, Translator
from runtime.feature import Command
from runtime.links import RIGHTS
from runtime.parts import Parts
from runtime.turn import Turn

log = logging.getLogger(__name__)


class Menus:
    def __init__(self, bot: Bot, parts: Parts, catalogue: Catalogue) -> None:
        self._bot, self._catalogue = bot, catalogue
        self._where = {each.name: each.menu for each in parts.all(Command)}
        self._edition = crc32(repr(self._where).encode())

    async def register(self) -> None:
        scopes = {"private": BotCommandScopeDefault(), "group": BotCommandScopeAllGroupChats()}
        try:
            for language, t in self._catalogue.languages.items():
                for kind, scope in scopes.items():
                    code = None if language == FALLBACK else language
                    await self._bot.set_my_commands(self._commands(t, kind), scope, code)
            for kind, names in RIGHTS.items():
                wanted = ChatAdministratorRights.no_rights().to_dict()
                wanted |= {f"can_{name}": True for name in names}
                await self._bot.set_my_default_administrator_rights(
                    ChatAdministratorRights(**wanted), for_channels=kind == "channel"
                )
        except TelegramError as error:
            log.warning("The menus are not registered (%s). They will be at the next start.", error)

    def follow(self, turn: Turn, had: str | None) -> None:
        """Gives a chat that has chosen a language its own menu. `had` is its `menu` choice."""
        chat = turn.chat
        language = chat.kind != ChatType.CHANNEL and chat.choices.get("language")
        wanted = f"{chat.chat_id}:{language}:{self._edition}" if language else None
        if wanted == had:
            return
        if chat.choices:
            turn.choose(menu=wanted)
        commands = self._commands(turn.t, "private" if chat.private else "group")
        turn.effects.calls.append(_setter(chat.chat_id, commands if wanted else []))

    def _commands(self, t: Translator, kind: str) -> list[tuple[str, str]]:
        names = (name for name, where in self._where.items() if where in (kind, "all"))
        return [(name, t.plain(f"command-{name}")) for name in names]


def _setter(chat_id: int, commands: list[tuple[str, str]]) -> Callable[[Bot], Awaitable[bool]]:
    scope = BotCommandScopeChat(chat_id)
    return lambda bot: (
        bot.set_my_commands(commands, scope) if commands else bot.delete_my_commands(scope)
    )
