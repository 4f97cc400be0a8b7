"""The bot as a real process, pointed at a practice server."""

import asyncio
import os
import sys
from contextlib import asynccontextmanager
from pathlib import Path

from runtime.practice.api import api_routes
from runtime.settings import Settings
from runtime.web import listen

BOT = Path(__file__).parents[1] / "bot.py"


@asynccontextmanager
async def served(world):
    """Gives the settings with which a bot reaches the world."""
    async with listen(api_routes(world), "127.0.0.1", 0) as port:
        try:
            yield {"BOT_TOKEN": world.token, "BOT_API_URL": f"http://127.0.0.1:{port}"}
        finally:
            world.close()


@asynccontextmanager
async def chalkbot(folder, *arguments, **settings):
    inherited = {k: v for k, v in os.environ.items() if k.lower() not in Settings.model_fields}
    own = {"DATABASE_URL": f"sqlite:///{folder}/bot.db", "BOT_API_URL": "http://127.0.0.1:9"}
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, BOT, *arguments),
        cwd=folder,
        env=inherited | own | settings,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
    )
    try:
        yield process
    finally:
        if process.returncode is None:
            process.kill()
        await process.communicate()


async def first_line(process):
    return (await asyncio.wait_for(process.stdout.readline(), 60)).decode()


async def outcome(process):
    output, _ = await asyncio.wait_for(process.communicate(), 60)
    return process.returncode, output.decode()
