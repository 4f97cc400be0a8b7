"""What Telegram's apps know of the bot: its command menus, and the rights that it asks for."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from zlib import crc32

from telegram import (
    Bot,
    BotCommand,
    BotCommandScope,
    BotCommandScopeAllChatAdministrators,
    BotCommandScopeAllGroupChats,
    BotCommandScopeChat,
    BotCommandScopeChatAdministrators,
    BotCommandScopeDefault,
    ChatAdministratorRights,
)
from telegram.constants import ChatType
from telegram.error import TelegramError

from runtime.catalogue import FALLBACK, Catalogue, Translator
from runtime.links import RIGHTS
from runtime.parts import Parts
from runtime.turn import Turn

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class CommandMenu:
    """The commands that each kind of person is offered, each with its message `command-NAME`."""

    private: Sequence[str] = ()
    members: Sequence[str] = ()
    admins: Sequence[str] = ()
    ephemeral: Sequence[str] = ()
    """Nobody else in a group sees these sent, and any bot may answer them with an aside."""


class Menus:
    def __init__(self, bot: Bot, parts: Parts, catalogue: Catalogue) -> None:
        self._bot, self._catalogue = bot, catalogue
        self._menu = next(iter(parts.all(CommandMenu)), CommandMenu())
        self._edition = crc32(repr(self._menu).encode())

    async def register(self) -> None:
        scopes = [
            (BotCommandScopeDefault(), self._menu.private, False),
            (BotCommandScopeAllGroupChats(), self._menu.members, True),
            (BotCommandScopeAllChatAdministrators(), self._menu.admins, True),
        ]
        try:
            for language, t in self._catalogue.languages.items():
                for scope, names, in_group in scopes:
                    code = None if language == FALLBACK else language
                    await self._bot.set_my_commands(self._commands(t, names, in_group), scope, code)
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
        menu, whole_chat = self._menu, BotCommandScopeChat(chat.chat_id)
        scopes: dict[BotCommandScope, Sequence[str]] = {whole_chat: menu.private}
        if not chat.private:
            admins = BotCommandScopeChatAdministrators(chat.chat_id)
            scopes = {whole_chat: menu.members, admins: menu.admins}
        for scope, names in scopes.items():
            commands = self._commands(turn.t, names, not chat.private) if wanted else []
            turn.effects.calls.append(partial(_set, scope, commands))

    def _commands(self, t: Translator, names: Sequence[str], in_group: bool) -> list[BotCommand]:
        ephemeral = self._menu.ephemeral if in_group else ()
        return [
            BotCommand(
                name,
                t.plain(f"command-{name}"),
                api_kwargs={"is_ephemeral": True} if name in ephemeral else None,
            )
            for name in names
        ]


async def _set(scope: BotCommandScope, commands: list[BotCommand], bot: Bot) -> None:
    await (bot.set_my_commands(commands, scope) if commands else bot.delete_my_commands(scope))
