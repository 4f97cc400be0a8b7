"""How a class's marks are written. A grade always comes from the rounded percentage beside it."""

from collections.abc import Callable
from functools import partial

from engine.grades import Scale
from runtime.context import ChatContext

Writer = Callable[[int | None], str]


def scale_of(group: ChatContext) -> Scale | None:
    steps = group.chat.choices.get("grades")
    return Scale(tuple(map(tuple, steps))) if steps else None


def set_scale(group: ChatContext, scale: Scale | None) -> None:
    group.choose(grades=list(map(list, scale.steps)) if scale else None)


def writer(group: ChatContext) -> Writer:
    """Writes `85%`, or `85% (10)` if the class has grades. None is a dash."""
    return partial(_written, scale_of(group))


def beside_points(group: ChatContext, percent: int | None) -> str:
    """What follows a mark such as `17/20`: nothing, unless the class has grades."""
    scale = scale_of(group)
    return f" · {_written(scale, percent)}" if scale and percent is not None else ""


def _written(scale: Scale | None, percent: int | None) -> str:
    if percent is None:
        return "–"
    return f"{percent}% ({scale.grade(percent)})" if scale else f"{percent}%"
