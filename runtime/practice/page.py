"""The practice chat's web page: its files, and what people do on it.

Whoever can reach these routes can act as anyone in the class, so they answer this machine only.
"""

import asyncio
import secrets
from functools import partial
from pathlib import Path
from typing import TypeVar
from urllib.parse import quote

from aiohttp import web
from aiohttp.typedefs import Handler
from pydantic import BaseModel, ValidationError
from telegram.constants import FileSizeLimit

from runtime.practice import bodies
from runtime.practice.live import stream_changes
from runtime.practice.messenger import TAP_ANSWERABLE
from runtime.practice.scene import Words, set_condition, translate_scene
from runtime.practice.updates import INLINE_QUERY_KEPT
from runtime.practice.world import Attachment, Chat, Person, Refused, World
from runtime.web import static_file

STATIC = Path(__file__).with_name("static")
LOOPBACK = {"localhost", "127.0.0.1", "::1"}
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "media-src 'self'; connect-src 'self'; frame-src 'self'; base-uri 'none'; "
        "form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}
KINDS = {
    "image/jpeg": "photo",
    "image/png": "photo",
    "image/webp": "sticker",
    "image/gif": "animation",
    "audio/ogg": "voice",
    "audio/mpeg": "audio",
    "audio/mp4": "audio",
    "audio/x-m4a": "audio",
    "audio/wav": "audio",
    "audio/x-wav": "audio",
}
# The only types that a browser is told. Any other file, SVG and HTML too, is bytes to download.
TOLD = {*KINDS, "video/mp4"}
# Browsers disagree on the types of these.
SOUND_TYPES = {
    ".m4a": "audio/mp4",
    ".mp3": "audio/mpeg",
    ".oga": "audio/ogg",
    ".ogg": "audio/ogg",
    ".opus": "audio/ogg",
    ".wav": "audio/wav",
}
MAX_FILE = FileSizeLimit.FILESIZE_DOWNLOAD
MAX_BODY = 64 * 1024
MAX_BODY_WITH_FILE = MAX_FILE * 4 // 3 + MAX_BODY  # a file travels as base64

Body = TypeVar("Body", bound=BaseModel)
Item = TypeVar("Item")


def page_routes(world: World, words: Words) -> list[web.RouteDef]:
    """The page at `/`, and the rest under `/practice/`. `world.close()` ends its connections."""
    page = _Page(world, words)
    run = secrets.token_hex(8)  # tells a page that reconnects whether this is the same world
    routes: list[tuple[str, str, Handler]] = [
        ("GET", "/", _static),
        ("GET", "/practice/static/{name}", _static),
        ("GET", "/practice/words", page.words),
        ("GET", "/practice/live", partial(stream_changes, world, run)),
        ("GET", "/practice/files/{id}", page.file),
        ("POST", "/practice/send", page.send),
        ("POST", "/practice/tap", page.tap),
        ("POST", "/practice/inline", page.inline),
        ("POST", "/practice/choose", page.choose),
        ("POST", "/practice/open", page.open),
        ("POST", "/practice/condition", page.condition),
        ("POST", "/practice/launch", page.launch),
        ("POST", "/practice/language", page.language),
    ]
    return [web.route(method, path, _guarded(handler)) for method, path, handler in routes]


class _Page:
    def __init__(self, world: World, words: Words) -> None:
        self._world = world
        self._words = words

    async def words(self, request: web.Request) -> web.Response:
        return web.json_response(self._words)

    async def file(self, request: web.Request) -> web.Response:
        attachment = _found(self._world.files.get(request.match_info["id"]), "file")
        data = attachment.data
        headers = {
            "Content-Type": (
                attachment.mime if attachment.mime in TOLD else "application/octet-stream"
            ),
            "Content-Disposition": f"attachment; filename*=UTF-8''{quote(attachment.name, '')}",
            "Accept-Ranges": "bytes",
        }
        if "Range" not in request.headers:
            return web.Response(body=data, headers=headers)
        # A player needs ranges to show a sound's length and to seek in it.
        try:
            part = range(len(data))[request.http_range]
            headers["Content-Range"] = f"bytes {part[0]}-{part[-1]}/{len(data)}"
        except (ValueError, IndexError):
            raise web.HTTPRequestRangeNotSatisfiable from None
        return web.Response(status=206, body=data[part.start : part.stop], headers=headers)

    async def send(self, request: web.Request) -> web.Response:
        body = await _read(request, bodies.Send, MAX_BODY_WITH_FILE)
        person, chat = self._seat(body.person, body.chat)
        reply_to, topic = body.place(chat)
        message = self._world.send(
            person,
            chat,
            body.text,
            reply_to=reply_to,
            topic=topic,
            anonymous=person.id in chat.anonymous,
            attachment=_attachment(body.file) if body.file else None,
        )
        return web.json_response({"message": message.id})

    async def tap(self, request: web.Request) -> web.Response:
        body = await _read(request, bodies.Tap)
        person, chat = self._seat(body.person, body.chat)
        message = _found(chat.find(body.message), "message")
        tap = self._world.tap(person, message, body.data)
        await self._wait(tap.answered, TAP_ANSWERABLE)
        answer = {"toast": tap.shown, "alert": tap.alert, "url": tap.url}
        return web.json_response({"answered": tap.answered.is_set(), **answer})

    async def inline(self, request: web.Request) -> web.Response:
        body = await _read(request, bodies.Ask)
        person, chat = self._seat(body.person, body.chat)
        query = self._world.ask_inline(person, body.text, chat)
        await self._wait(query.answered, INLINE_QUERY_KEPT)
        answer = {"query": query.id, "results": query.results, "button": query.button}
        return web.json_response({"answered": query.answered.is_set(), **answer})

    async def choose(self, request: web.Request) -> web.Response:
        body = await _read(request, bodies.Choose)
        person, chat = self._seat(body.person, body.chat)
        query = _found(self._world.inline_queries.get(body.query), "query")
        reply_to, topic = body.place(chat)
        message = self._world.choose_inline(
            person, chat, query, body.index, reply_to=reply_to, topic=topic
        )
        return web.json_response({"message": message.id})

    async def open(self, request: web.Request) -> web.Response:
        body = await _read(request, bodies.Open)
        person = _found(self._world.people.get(body.person), "person")
        if body.chat is None:
            return web.json_response({"chat": self._world.open_link(person, body.url).id})
        self._world.add_by_link(person, body.url, _found(self._world.chats.get(body.chat), "chat"))
        return web.json_response({"chat": body.chat})

    async def condition(self, request: web.Request) -> web.Response:
        body = await _read(request, bodies.Switch)
        chat = _found(self._world.chats.get(body.chat), "chat")
        set_condition(self._world, self._words, chat, body.name, body.on)
        return web.json_response({})

    async def launch(self, request: web.Request) -> web.Response:
        body = await _read(request, bodies.Launch)
        person = _found(self._world.people.get(body.person), "person")
        return web.json_response({"init_data": self._world.init_data(person)})

    async def language(self, request: web.Request) -> web.Response:
        body = await _read(request, bodies.Language)
        _found(self._words.get(body.language), "language")
        translate_scene(self._world, self._words, body.language)
        return web.json_response({})

    async def _wait(self, answered: asyncio.Event, seconds: float) -> None:
        waits = [asyncio.create_task(event.wait()) for event in (answered, self._world.closed)]
        try:
            await asyncio.wait(waits, timeout=seconds, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for wait in waits:
                wait.cancel()

    def _seat(self, person: int, chat: int) -> tuple[Person, Chat]:
        world = self._world
        return _found(world.people.get(person), "person"), _found(world.chats.get(chat), "chat")


def _guarded(handler: Handler) -> Handler:
    async def guarded(request: web.Request) -> web.StreamResponse:
        if not _is_local(request):
            raise web.HTTPForbidden(
                text="The practice chat answers only its own page on localhost."
            )
        try:
            response = await handler(request)
        except Refused as refusal:
            response = web.Response(status=400, text=str(refusal))
        except web.HTTPException as error:
            error.headers.update(HEADERS)
            raise
        if not response.prepared:
            response.headers.update(HEADERS)
        return response

    return guarded


def _is_local(request: web.Request) -> bool:
    """Host keeps out a site whose name points at this machine; Origin keeps out any other."""
    own = f"http://{request.host}"
    try:
        return request.url.host in LOOPBACK and request.headers.get("Origin", own) == own
    except ValueError:
        return False


async def _static(request: web.Request) -> web.Response:
    return static_file(STATIC, request.match_info.get("name", "index.html"), HEADERS)


async def _read(request: web.Request, model: type[Body], limit: int = MAX_BODY) -> Body:
    if (request.content_length or 0) > limit:
        raise web.HTTPRequestEntityTooLarge(limit, request.content_length or 0)
    try:
        return model.model_validate_json(await request.clone(client_max_size=limit).read())
    except ValidationError as error:
        problem = error.errors()[0]
        field = ".".join(map(str, problem["loc"])) or "request"
        raise Refused(f"{field}: {problem['msg']}") from None


def _attachment(file: bodies.File) -> Attachment:
    if len(file.data) > MAX_FILE:
        raise Refused(f"A file can be at most {MAX_FILE // 10**6} MB.")
    mime = SOUND_TYPES.get(Path(file.name).suffix.lower(), file.mime)
    kind = KINDS.get(mime, "document") if file.recorded is None else "voice"
    return Attachment(kind, file.data, file.name, mime, file.recorded or 0)


def _found(item: Item | None, what: str) -> Item:
    if item is None:
        raise web.HTTPNotFound(text=f"There is no such {what}.")
    return item
