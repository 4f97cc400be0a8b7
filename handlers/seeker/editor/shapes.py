"""Charts, maps and runs as the page gets them. Worker processes import this."""

from base64 import b64encode
from dataclasses import astuple
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any

from engine.seeker import routes
from engine.seeker.chart import Chart
from engine.seeker.interpreter import run, start_world
from engine.seeker.mapfile import read_map
from engine.seeker.trace import RunEnding, StepEvent
from handlers.chat.pictures.files import png
from handlers.locales import CATALOGUE
from handlers.seeker import words
from handlers.seeker.pictures import acting
from runtime.catalogue import plain

if TYPE_CHECKING:
    from PIL.Image import Image

Json = dict[str, Any]
MOST_STEPS = 400
ENDLESS_STEPS = 30
LAST_STEPS = 6
"""A run with more steps than are sent skips ahead to these."""


def lines(chart: Chart) -> Json:
    return {"links": [vars(link) for link in routes.route(chart)], "exits": routes.exits(chart)}


@lru_cache(64)
def art(map_text: str) -> tuple[Json, Json]:
    """The sprites, and the map at rest."""
    from handlers.seeker.pictures.backdrop import background

    dungeon = read_map(map_text)
    return sprite_sheet(), {
        "background": data_url(background(dungeon)),
        "width": acting.WIDTH,
        "height": acting.HEIGHT,
        "origin": acting.corner((0, 0)),
        "tile": acting.TILE,
        "frame": _frame(acting.at_rest(dungeon, start_world(dungeon))),
    }


def film(map_text: str, chart: Chart, random_walls: bool, phase: int, language: str) -> Json:
    dungeon, t = read_map(map_text), CATALOGUE.translator(language)
    trace = run(dungeon, chart, random_walls, phase)
    most = ENDLESS_STEPS if trace.ending is RunEnding.TOO_LONG else MOST_STEPS
    skipped = range(most - LAST_STEPS, len(trace.steps) - LAST_STEPS)
    steps, beat = [], 0
    for number, step in enumerate(trace.steps):
        if number in skipped:
            continue
        frames = acting.act(dungeon, trace.steps[max(0, number - 1)], step, beat)
        beat += len(frames)
        result = step.event is StepEvent.RESULT
        steps.append(
            {
                "block": step.block,
                "event": step.event,
                "frames": [_frame(frame) for frame in frames],
                "diamonds": len(dungeon.diamonds) - len(step.world.diamonds),
                "message": plain(words.result(t, dungeon, step.world)) if result else None,
                "skipped": number - 1 in skipped,
            }
        )
    finale = acting.finale(dungeon, trace.steps[-1].world, trace.ending)
    return {
        "steps": steps,
        "finale": [_frame(frame) for frame in finale],
        "reached": trace.ending is RunEnding.REACHED,
        "ending": plain(words.ending(t, chart, trace)),
    }


@cache
def sprite_sheet() -> Json:
    from handlers.seeker.pictures.sprites import sheet, sprites

    return {"sheet": data_url(sheet()), "names": list(sprites()), "tile": acting.TILE}


def _frame(frame: acting.Frame) -> list[tuple[Any, ...]]:
    return [astuple(placement) for placement in frame]


def data_url(image: "Image") -> str:
    return "data:image/png;base64," + b64encode(png(image)).decode()
