"""Makes a scene's pictures from its recipe. Only the workers that call these load Pillow."""

import json
from dataclasses import asdict, dataclass

from engine.seeker.chart import Block, Chart, Command


@dataclass(frozen=True)
class Scene:
    map_text: str
    chart: Chart
    language: str
    random_walls: bool | None = None
    phase: int = 0
    step_seconds: float = 1.0

    @property
    def recipe(self) -> str:
        return json.dumps(asdict(self), ensure_ascii=False, separators=(",", ":"))


def make_picture(recipe: str) -> bytes:
    """A PNG of the map at rest, above the start of the chart if that has blocks."""
    from handlers.seeker.pictures import film

    return film.still(_scene(recipe))


def make_run(recipe: str) -> bytes:
    """A GIF of the run."""
    from handlers.seeker.pictures import film

    return film.animation(_scene(recipe))


def make_chart(recipe: str) -> bytes:
    """A PNG of the whole chart."""
    from handlers.seeker.pictures import film

    return film.whole_chart(_scene(recipe))


def _scene(recipe: str) -> Scene:
    fields = json.loads(recipe)
    blocks = (
        Block(**block | {"command": Command(block["command"])})
        for block in fields["chart"]["blocks"]
    )
    return Scene(**fields | {"chart": Chart(tuple(blocks))})
