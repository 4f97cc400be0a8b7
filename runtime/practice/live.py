"""What the practice page is told about the world, and the WebSocket that keeps it current."""

import asyncio
from contextlib import suppress

from aiohttp import web

from runtime.practice.model import Json
from runtime.practice.world import Attachment, Chat, Message, World

MESSAGES_SHOWN = 300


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
        while True:
            wake.clear()
            chats = [_chat(world, chat) for chat in stale.values()]
            stale.clear()
            await socket.send_json({**_cast(world), "run": run, "chats": chats})
            await wake.wait()
    finally:
        world.listeners.remove(note)


def _cast(world: World) -> Json:
    return {
        "bot": {"name": world.bot.name, "username": world.bot.username},
        "people": [{"id": person.id, "name": person.name} for person in world.people.values()],
    }


def _chat(world: World, chat: Chat) -> Json:
    spoken = [message for message in chat.messages[-MESSAGES_SHOWN:] if not message.service]
    return {
        "id": chat.id,
        "kind": "group" if chat.kind == "supergroup" else chat.kind,
        "title": chat.title,
        "members": sorted(chat.members),
        "admins": sorted(chat.admins),
        "menus": {each: world.menu(world.people[each], chat) for each in chat.members},
        "discusses": chat.linked.id if chat.linked and chat.kind != "channel" else None,
        "topics": list(chat.topics.items()),
        "conditions": {
            "bot_admin": chat.bot_admin,
            "read_only": chat.read_only,
            "anonymous": bool(chat.anonymous),
            "forum": chat.forum,
        },
        "typing_for": chat.typing_until - world.now(),
        "messages": [_message(message) for message in spoken],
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
        "only_for": message.only_for,
        "silent": message.silent,
        "as_chat": message.as_chat and message.as_chat.title,
        "original": message.original and message.original.id,
        "thread": message.root.id if message.root.original else message.topic,
    }


def _attachment(attachment: Attachment) -> Json:
    return {
        "kind": attachment.kind,
        "name": attachment.name,
        "mime": attachment.mime,
        "size": len(attachment.data),
        "url": f"/practice/files/{attachment.file_id}",
    }
