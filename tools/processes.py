"""The bot as a real process, pointed at a practice server. For tests and benchmarks."""

import asyncio
import os
import sys
from asyncio.subprocess import PIPE, STDOUT, Process
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

from runtime.practice.api import api_routes
from runtime.practice.world import World
from runtime.settings import Settings
from runtime.web import listen

BOT = Path(__file__).parents[1] / "bot.py"


@asynccontextmanager
async def served(world: World) -> AsyncIterator[dict[str, str]]:
    """Gives the settings with which a bot reaches the world."""
    async with listen(api_routes(world), "127.0.0.1", 0) as port:
        try:
            yield {"BOT_TOKEN": world.token, "BOT_API_URL": f"http://127.0.0.1:{port}"}
        finally:
            world.close()


def settings_in(folder: Path) -> dict[str, str]:
    """The variables that move the saved settings from the user's own folder to this one."""
    return dict.fromkeys(["XDG_CONFIG_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"], str(folder))


@asynccontextmanager
async def chalkbot(
    folder: Path, *arguments: str, stdin: Any = None, **settings: str
) -> AsyncIterator[Process]:
    """Runs it in `folder`, with none of the machine's own settings. At the end it is killed."""
    inherited = {k: v for k, v in os.environ.items() if k.lower() not in Settings.model_fields}
    # An installed bot has its bytecode, and compiling it would be most of each start.
    inherited.pop("PYTHONDONTWRITEBYTECODE", None)
    own = {"DATABASE_URL": f"sqlite:///{folder}/bot.db", "BOT_API_URL": "http://127.0.0.1:9"}
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, str(BOT), *arguments),
        cwd=folder,
        env=inherited | settings_in(folder) | own | settings,
        stdin=stdin,
        stdout=PIPE,
        stderr=STDOUT,
    )
    try:
        yield process
    finally:
        if process.returncode is None:
            process.kill()
        await process.communicate()


async def first_line(process: Process) -> str:
    assert process.stdout
    return (await asyncio.wait_for(process.stdout.readline(), 60)).decode()


async def outcome(process: Process) -> tuple[int | None, str]:
    output, _ = await asyncio.wait_for(process.communicate(), 60)
    return process.returncode, output.decode()


async def until(condition: Callable[[], object], seconds: float = 60) -> None:
    async with asyncio.timeout(seconds):
        while not condition():
            await asyncio.sleep(0.001)
