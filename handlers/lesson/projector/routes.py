"""The page, and what it asks for. Every address holds the link's token, and all only read."""

import asyncio
from dataclasses import asdict, dataclass
from pathlib import Path

from aiohttp import web
from cachetools import TTLCache
from sqlalchemy import Connection
from telegram.error import TelegramError

from handlers.lesson.projector import watching
from handlers.lesson.scenes import Scene
from runtime import workers
from runtime.catalogue import Translator
from runtime.miniapp import HEADERS, MiniApp
from runtime.screen import Media, MediaMaker

STATIC = Path(__file__).with_name("static")
PAGE = "/screen/{token:[0-9a-f]{1,64}}/"
GATHER_SECONDS = 0.1
"""Requests that come within it share one reading, however many have opened the link."""
KEPT_SECONDS, BYTES_KEPT, CLASSES_KEPT = 300, 24 * 2**20, 500
PRIVATE = HEADERS | {"Cache-Control": "no-store"}


@dataclass(frozen=True)
class Sight:
    chat_id: int
    topic: int
    t: Translator
    scene: Scene


def web_routes(app: MiniApp) -> list[web.RouteDef]:
    screens = _Screens(app)
    return [
        *app.files(PAGE, STATIC),
        web.get(PAGE + "state", screens.state),
        web.get(PAGE + "join", screens.join),
        web.get(PAGE + "{what:picture|sound}/{id}", screens.file),
    ]


class _Screens:
    def __init__(self, app: MiniApp) -> None:
        self._shared, self._bot = app.shared, app.bot
        self._gathering: dict[str, asyncio.Task[Sight | None]] = {}
        self._files: TTLCache[str, bytes] = TTLCache(BYTES_KEPT, KEPT_SECONDS, getsizeof=len)
        self._ways_in: TTLCache[str, dict[str, str]] = TTLCache(CLASSES_KEPT, KEPT_SECONDS)

    async def state(self, request: web.Request) -> web.Response:
        if sight := await self._look(request):
            t, scene = sight.t, sight.scene
        else:
            t = self._shared.catalogue.translator(request.query.get("language", ""))
            scene = Scene("gone")
        body = asdict(scene) | {
            "picture": bool(scene.picture),
            "sound": bool(scene.sound),
            "language": t.language,
            "words": t.section("screen-page-"),
        }
        return web.json_response(body, status=200 if sight else 404, headers=PRIVATE)

    async def join(self, request: web.Request) -> web.Response:
        """The class's address and its QR code, or neither."""
        if not (sight := await self._look(request)):
            raise web.HTTPNotFound
        # Kept by link, so that a new one shows at once that the bot may now invite.
        token = request.match_info["token"]
        if (way_in := self._ways_in.get(token)) is None:
            way_in = self._ways_in[token] = await self._way_in(sight.chat_id, sight.topic)
        return web.json_response(way_in, headers=PRIVATE)

    async def file(self, request: web.Request) -> web.Response:
        sight, is_sound = await self._look(request), request.match_info["what"] == "sound"
        if not sight or sight.scene.id != request.match_info["id"]:
            raise web.HTTPNotFound
        if not (media := sight.scene.sound if is_sound else sight.scene.picture):
            raise web.HTTPNotFound
        if (content := self._files.get(media.key)) is None:
            content = self._files[media.key] = await self._content(media)
        kind = "audio/ogg" if is_sound else "image/jpeg"
        return web.Response(body=content, content_type=kind, headers=PRIVATE)

    async def _look(self, request: web.Request) -> Sight | None:
        token = request.match_info["token"]
        if token not in self._gathering:
            self._gathering[token] = asyncio.create_task(self._read(token))
        return await asyncio.shield(self._gathering[token])

    async def _read(self, token: str) -> Sight | None:
        def read(db: Connection) -> Sight | None:
            if not (group := watching.class_of(self._shared, db, token)):
                return None
            return Sight(group.chat.chat_id, group.topic, group.t, watching.scene_of(group))

        await asyncio.sleep(GATHER_SECONDS)
        del self._gathering[token]
        return await self._shared.store.read(read)

    async def _way_in(self, chat_id: int, topic: int) -> dict[str, str]:
        import segno  # Only here, as it would slow every start.

        try:
            chat = await self._bot.get_chat(chat_id)
        except TelegramError:
            raise web.HTTPBadGateway from None
        public = f"https://t.me/{chat.username}" + (f"/{topic}" if topic else "")
        if not (address := public if chat.username else chat.invite_link):
            return {}
        code = segno.make_qr(address, error="m").svg_data_uri(light="#fff", omitsize=True)
        return {"address": address, "code": code}

    async def _content(self, media: Media) -> bytes:
        if not media.at_telegram:
            makers = {each.name: each.make for each in self._shared.parts.all(MediaMaker)}
            return await workers.compute(makers[media.maker], media.content)
        try:
            found = await self._bot.get_file(media.content)
            return bytes(await found.download_as_bytearray())
        except TelegramError:
            raise web.HTTPBadGateway from None
