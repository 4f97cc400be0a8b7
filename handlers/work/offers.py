"""Which of a task's options would change anything for the items that it is set on."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from engine.exercise import Exercise, Form
from engine.items import Item
from handlers.chat.options import Option
from handlers.work.assignments import WPM, Task
from handlers.work.drawing import DRAW
from handlers.work.scoring import FORGIVE


def options(task: Task, items: Sequence[Item], rules: Mapping[str, Any]) -> list[Option[Any]]:
    forms = {each.form for each in items if isinstance(each, Exercise)}
    sizes = tuple(size for size in DRAW.values if size < len(items))
    is_useful = {
        WPM: not forms,
        FORGIVE: Form.TEXT in forms if forms else not rules.get(WPM),
        DRAW.name: bool(forms) and any(sizes),
    }
    useful = (each for each in task.options if is_useful.get(each.name, True))
    return [replace(each, values=sizes) if each is DRAW else each for each in useful]
