"""The practice chat: the page and the Bot API server on loopback, with a database of their own."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from tempfile import TemporaryDirectory

from aiohttp import ClientSession, web

from runtime import chats
from runtime.catalogue import Catalogue
from runtime.practice.api import api_routes
from runtime.practice.page import page_routes
from runtime.practice.scene import add_sample_class, set_scene
from runtime.practice.world import Chat, World
from runtime.settings import Settings
from runtime.web import listen

LOOPBACK = "127.0.0.1"
PASSED_ON = ("Authorization", "Content-Type")


@dataclass
class Practice:
    settings: Settings
    """They point a bot at the practice chat, whose address is their `public_url`."""
    world: World
    sample: Chat
    bot_port: int | None = None
    """Where the bot's own web server listens, once it does."""

    async def sample_class(self) -> tuple[chats.Chat, int, list[str]]:
        """Its chat, its teacher's id and its pupils' names, in the first visitor's language."""
        await self.world.visited.wait()
        teacher, *pupils = self.world.people.values()
        chat = chats.Chat(self.sample.id, self.sample.kind, self.sample.title, teacher.language)
        return chat, teacher.id, [each.name for each in pupils]

    async def forward(self, request: web.Request) -> web.Response:
        """Stands in for the proxy that gives a school's bot its public address."""
        if not self.bot_port:
            raise web.HTTPServiceUnavailable
        address = request.url.with_host(LOOPBACK).with_port(self.bot_port)
        headers = {name: request.headers[name] for name in PASSED_ON if name in request.headers}
        async with (
            ClientSession(skip_auto_headers=["Accept-Encoding"]) as client,
            client.request(
                request.method,
                address,
                headers=headers,
                data=await request.read(),
                allow_redirects=False,
            ) as got,
        ):
            return web.Response(status=got.status, headers=got.headers, body=await got.read())


@asynccontextmanager
async def practice_chat(settings: Settings, catalogue: Catalogue) -> AsyncIterator[Practice]:
    world = World(flood_limits=settings.pacing == "on")
    words = {language: t.section("practice-") for language, t in catalogue.languages.items()}
    set_scene(world, words)
    practice = Practice(settings, world, add_sample_class(world, words))
    routes = [*api_routes(world), *page_routes(world, words)]
    routes.append(web.route("*", "/{path:.+}", practice.forward))
    with TemporaryDirectory(prefix="chalkbot-") as folder:
        async with listen(routes, LOOPBACK, settings.port) as port:
            own = {
                "bot_token": world.token,
                "bot_api_url": f"http://{LOOPBACK}:{port}",
                "public_url": f"http://{LOOPBACK}:{port}",
                "database_url": f"sqlite:///{folder}/practice.db",
                "webhook_url": "",
                "tz": settings.zone,  # The visitor is at this computer, so nobody is asked.
                "host": LOOPBACK,
                "port": 0,
            }
            practice.settings = settings.model_copy(update=own)
            try:
                yield practice
            finally:
                world.close()
