"""How a feature says what it answers to.

Handlers are plain functions of a `Turn`. Each runs inside one transaction and may be run again
if that is rolled back, so it acts only through the turn.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic, Literal, TypeVar

from pydantic import TypeAdapter

from runtime.screen import Screen

if TYPE_CHECKING:
    from runtime.desk import Desk
    from runtime.turn import Turn

S = TypeVar("S")
Handler = Callable[..., None]
H = TypeVar("H", bound=Handler)
Menu = Literal["private", "group", "all", "none"]


@dataclass
class Activity(Generic[S]):
    """Something that goes on in a chat over many updates: its stored state and its board."""

    name: str
    state_type: type[S]
    """A dataclass, stored as JSON. A field added later needs a default."""
    view: Callable[["Desk", S], Screen] | None = None
    running: Callable[[S], bool] = lambda state: True
    version: int = 1
    typed: Callable[["Turn", S], None] | None = field(default=None, init=False)
    stop: Callable[["Turn", S], None] | None = field(default=None, init=False)

    @cached_property
    def codec(self) -> TypeAdapter[S]:
        return TypeAdapter(self.state_type)

    def on_typed(self, handler: Callable[["Turn", S], None]) -> Callable[["Turn", S], None]:
        """For a reply to its board, or any message while it has the private chat's focus."""
        self.typed = handler
        return handler

    def on_stop(self, handler: Callable[["Turn", S], None]) -> Callable[["Turn", S], None]:
        """For /stop, while it is running."""
        self.stop = handler
        return handler


class Feature:
    def __init__(self, *activities: Activity[Any]) -> None:
        self.activities = activities
        self.commands: dict[str, Handler] = {}
        self.menu: dict[str, Menu] = {}
        self.taps: dict[re.Pattern[str], Handler] = {}
        self.events: dict[str, Handler] = {}

    def command(self, name: str, menu: Menu = "all") -> Callable[[H], H]:
        """`turn.text` is what follows the command. The menu shows the message `command-NAME`."""
        self.menu[name] = menu
        return _register(self.commands, name)

    def tap(self, pattern: str) -> Callable[[H], H]:
        """For callback data that matches whole. The pattern's groups follow the turn."""
        return _register(self.taps, re.compile(rf"(?:{pattern})\Z"))

    def on(self, event: Literal["added", "typed", "unknown"]) -> Callable[[H], H]:
        """The bot was added to a chat, or got a message or a command that nothing else took."""
        return _register(self.events, event)


def _register(table: dict[Any, Handler], key: object) -> Callable[[H], H]:
    def register(handler: H) -> H:
        table[key] = handler
        return handler

    return register
