"""The ways to ask an item. Each module here adds its kinds, so races and work name none."""

from importlib import import_module
from pkgutil import iter_modules

from engine.questions.prompt import Prompt
from engine.questions.question import (
    KINDS,
    Asker,
    Kinds,
    Move,
    Need,
    Question,
    Result,
    Use,
    WordQuestion,
    kinds_for,
)

__all__ = [
    "KINDS",
    "Asker",
    "Kinds",
    "Move",
    "Need",
    "Prompt",
    "Question",
    "Result",
    "Use",
    "WordQuestion",
    "kinds_for",
]

for _module in iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")
