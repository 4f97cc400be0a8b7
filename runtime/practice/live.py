"""What the practice page is told about the world, and the WebSocket that keeps it current."""

import asyncio
from contextlib import suppress

from aiohttp import web

from runtime.practice.model import Json
from runtime.practice.world import Attachment, Chat, Message, World

MESSAGES_SHOWN = 300
MENU_CHECK_SECONDS = 1


async def stream_changes(world: World, run: str, request: web.Request) -> web.WebSocketResponse:
    """Send every chat, then each one that changes, until the page leaves or the world closes."""
    # A stopping server reads nothing, so it must not wait long for the page to agree to close.
    socket = web.WebSocketResponse(compress=False, max_msg_size=1024, timeout=0.1)
    await socket.prepare(request)
    tasks = [
        asyncio.create_task(_push(world, run, socket)),
        asyncio.create_task(socket.receive()),  # the page says nothing but goodbye
        asyncio.create_task(world.closed.wait()),
    ]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        for task in done:
            with suppress(ConnectionError):
                task.result()
    finally:
        for task in tasks:
            task.cancel()
        await socket.close(drain=False)
    return socket


async def _push(world: World, run: str, socket: web.WebSocketResponse) -> None:
    # A slow page gets the newest state of a chat, never a backlog.
    stale = dict(world.chats)
    wake = asyncio.Event()

    def note(chat: Chat) -> None:
        stale[chat.id] = chat
        wake.set()

    world.listeners.append(note)
    try:
        sent = None
        while True:
            wake.clear()
            cast = _cast(world)
            if stale or cast != sent:
                chats = [_chat(chat) for chat in stale.values()]
                stale.clear()
                sent = cast
                await socket.send_json({**cast, "run": run, "chats": chats})
            with suppress(TimeoutError):  # no listener hears of a new command menu
                async with asyncio.timeout(MENU_CHECK_SECONDS):
                    await wake.wait()
    finally:
        world.listeners.remove(note)


def _cast(world: World) -> Json:
    return {
        "bot": {"name": world.bot.name, "username": world.bot.username},
        "people": [{"id": person.id, "name": person.name} for person in world.people.values()],
        "commands": [
            {"scope": scope, "language": language, "commands": commands}
            for (scope, language), commands in world.commands.items()
        ],
    }


def _chat(chat: Chat) -> Json:
    return {
        "id": chat.id,
        "kind": "group" if chat.kind == "supergroup" else chat.kind,
        "title": chat.title,
        "members": sorted(chat.members),
        "admins": sorted(chat.admins),
        "messages": [_message(message) for message in chat.messages[-MESSAGES_SHOWN:]],
    }


def _message(message: Message) -> Json:
    return {
        "id": message.id,
        "sender": message.sender and message.sender.id,
        "text": message.text,
        "entities": message.entities,
        "keyboard": message.keyboard,
        "attachment": message.attachment and _attachment(message.attachment),
        "reply_to": message.reply_to and message.reply_to.id,
        "via": message.via_bot and message.via_bot.username,
        "date": message.date,
        "edited": message.edited_at is not None,
        "service": message.service,
    }


def _attachment(attachment: Attachment) -> Json:
    return {
        "kind": attachment.kind,
        "name": attachment.name,
        "mime": attachment.mime,
        "size": len(attachment.data),
        "url": f"/practice/files/{attachment.file_id}",
    }
