"""The bot's command menus: those that Telegram takes, and the one that a person is shown."""

import re

from telegram.constants import BotCommandLimit

from runtime.practice.errors import BadRequest
from runtime.practice.model import Chat, Json, Person

# (scope, language) -> commands. A scope of one chat carries its id: "chat:-1001".
Menus = dict[tuple[str, str], list[Json]]

CHAT_SCOPES = ("chat", "chat_administrators")
WIDE_SCOPES = ("default", "all_private_chats", "all_group_chats", "all_chat_administrators")


def read_commands(params: Json) -> list[Json]:
    commands: list[Json] = params.get("commands", [])
    if len(commands) > BotCommandLimit.MAX_COMMAND_NUMBER:
        raise BadRequest("BOT_COMMANDS_TOO_MUCH")
    for command in commands:
        match command:
            case {"command": str(name), "description": str(description)}:
                if not re.fullmatch("[a-z0-9_]{1,32}", name):
                    raise BadRequest("BOT_COMMAND_INVALID")
                if not 0 < len(description) <= BotCommandLimit.MAX_DESCRIPTION:
                    raise BadRequest("BOT_COMMAND_DESCRIPTION_INVALID")
            case _:
                raise BadRequest("can't parse BotCommand")
    return commands


def menu_key(scope: str, chat: Chat | None, language: str) -> tuple[str, str]:
    if not re.fullmatch("([a-z]{2})?", language):
        raise BadRequest("invalid language code specified")
    if chat is None:
        if scope not in WIDE_SCOPES:
            raise BadRequest("can't parse BotCommandScope: Unsupported type specified")
        return scope, language
    if chat.kind == "channel":
        raise BadRequest("can't change commands in channel chats")
    if chat.kind == "private" and scope != "chat":
        raise BadRequest("can't use specified scope in private chats")
    return f"{scope}:{chat.id}", language


def shown(menus: Menus, person: Person, chat: Chat) -> list[Json]:
    """The narrowest scope wins; within it, the person's language wins over none."""
    if chat.kind == "channel" or chat.bot_removed:
        return []
    own = f"chat:{chat.id}"
    if chat.kind == "private":
        scopes = [own, "all_private_chats"]
    elif person.id in chat.admins:
        scopes = [
            f"chat_administrators:{chat.id}",
            own,
            "all_chat_administrators",
            "all_group_chats",
        ]
    else:
        scopes = [own, "all_group_chats"]
    for scope in (*scopes, "default"):
        for language in person.language.partition("-")[0], "":
            if commands := menus.get((scope, language)):
                return commands
    return []
