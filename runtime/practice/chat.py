"""The practice chat: the page and the Bot API server on loopback, with a database of their own."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from tempfile import TemporaryDirectory

from runtime.catalogue import Catalogue
from runtime.practice.api import api_routes
from runtime.practice.page import page_routes
from runtime.practice.scene import set_scene
from runtime.practice.world import World
from runtime.settings import Settings
from runtime.web import listen

LOOPBACK = "127.0.0.1"


@asynccontextmanager
async def practice_chat(settings: Settings, catalogue: Catalogue) -> AsyncIterator[Settings]:
    """Gives the settings that point a bot at it. Its address is their `bot_api_url`."""
    world = World(flood_limits=settings.pacing == "on")
    words = {language: t.section("practice-") for language, t in catalogue.languages.items()}
    set_scene(world, words)
    routes = [*api_routes(world), *page_routes(world, words)]
    with TemporaryDirectory(prefix="chalkbot-") as folder:
        async with listen(routes, LOOPBACK, settings.port) as port:
            try:
                yield settings.model_copy(
                    update={
                        "bot_token": world.token,
                        "bot_api_url": f"http://{LOOPBACK}:{port}",
                        "database_url": f"sqlite:///{folder}/practice.db",
                    }
                )
            finally:
                world.close()
