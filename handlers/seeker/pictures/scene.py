"""What a picture shows, and the recipe that carries it to a worker."""

import json
from dataclasses import asdict, dataclass

from engine.seeker.chart import Block, Chart, Command


@dataclass(frozen=True)
class MapScene:
    map_text: str
    chart: Chart
    language: str
    random_walls: bool | None = None
    phase: int = 0
    step_seconds: float = 1.0

    @property
    def recipe(self) -> str:
        return json.dumps(asdict(self), ensure_ascii=False, separators=(",", ":"))

    @classmethod
    def from_recipe(cls, recipe: str) -> "MapScene":
        fields = json.loads(recipe)
        blocks = (
            Block(**block | {"command": Command(block["command"])})
            for block in fields["chart"]["blocks"]
        )
        return cls(**fields | {"chart": Chart(tuple(blocks))})
