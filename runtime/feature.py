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
    from aiohttp.web import RouteDef
    from sqlalchemy import ColumnElement, Table

    from runtime.desk import Desk
    from runtime.miniapp import MiniApp
    from runtime.turn import Turn

S = TypeVar("S")
Handler = Callable[..., None]
H = TypeVar("H", bound=Handler)
Maker = Callable[[str], bytes]
"""Makes the file of a `Media` that names it, from its recipe, in a worker process."""
Menu = Literal["private", "group", "all"]
Stale = Callable[[float], "ColumnElement[bool]"]
"""Given the time, the condition that a table's expired rows meet."""

IDLE_SECONDS = 180 * 24 * 3600
TEXT_SECONDS = 18 * 3600
"""For a state that holds someone's unfinished text. With the wait for a sweep, under a day."""


@dataclass
class Activity(Generic[S]):
    """Something that goes on in a chat over many updates: its stored state and its board."""

    name: str
    state_type: type[S]
    """A dataclass, stored as JSON. A field added later needs a default."""
    view: Callable[["Desk", S], Screen] | None = None
    running: Callable[[S], bool] = lambda state: True
    wants_word: Callable[[S], bool] = lambda state: False
    """Whether it waits for text that must never be taken for a guess elsewhere."""
    recognises: Callable[[str], bool] | None = None
    """For one that takes no guesses: whether a text looks meant for it, wherever the focus is."""
    prompts: Callable[[S], bool] | None = None
    """Whether it only waits for an answer and holds no work, so that anything new replaces it."""
    doubts: bool = False
    """For a prompt that would take any text: while a game runs, the bot asks which is meant."""
    due: Callable[[S], float | None] = lambda state: None
    """When `on_due` is next called. The time is stored with the state."""
    version: int = 1
    """Stored beside the state. A migration that rewrites the state raises it."""
    keeps: float = IDLE_SECONDS
    """How long a state that nobody saves is kept."""
    expire: Callable[["Desk", S], None] | None = field(default=None, init=False)
    forget: Callable[["Desk", S, int], None] | None = field(default=None, init=False)
    when_due: Callable[["Desk", S], None] | None = field(default=None, init=False)
    when_heard: Callable[["Desk", S], None] | None = field(default=None, init=False)
    when_unseen: Callable[["Desk", S], None] | None = field(default=None, init=False)
    taps: dict[re.Pattern[str], Handler] = field(default_factory=dict, init=False)
    typed: Callable[["Turn", S], None] | None = field(default=None, init=False)
    stop: Callable[["Turn", S], None] | None = field(default=None, init=False)

    @cached_property
    def codec(self) -> TypeAdapter[S]:
        return TypeAdapter(self.state_type)

    def on_tap(self, pattern: str) -> Callable[[H], H]:
        """For the data `NAME:ID:` + pattern. The handler gets the state, then the pattern's groups.

        It is called only while the state's `id` is that ID, so old buttons do nothing.
        """

        def register(handler: H) -> H:
            def tap(turn: "Turn", state_id: str, *groups: str) -> None:
                state: Any = turn.load(self)
                if state and state.id == state_id:
                    turn.focus(self)
                    turn.under_finger = (self.name, state_id, self.running(state))
                    handler(turn, state, *groups)
                else:
                    turn.toast(turn.t("old-round"))

            self.taps[re.compile(rf"{self.name}:(\w+):(?:{pattern})\Z")] = tap
            return handler

        return register

    def on_typed(self, handler: H) -> H:
        """For a message that is meant for it while it runs. The handler gets the state."""
        self.typed = handler
        return handler

    def on_due(self, handler: H) -> H:
        """For the time that `due` gave. The handler gets a `Desk` and the state."""
        self.when_due = handler
        return handler

    def on_heard(self, handler: H) -> H:
        """Once a message that it awaits is in the chat. The handler gets a `Desk` and the state."""
        self.when_heard = handler
        return handler

    def on_unseen(self, handler: H) -> H:
        """When the chat refuses its board or a message that it awaits, or blocks the bot."""
        self.when_unseen = handler
        return handler

    def on_expire(self, handler: H) -> H:
        """Just before an idle state is deleted. The handler gets a `Desk` and the state."""
        self.expire = handler
        return handler

    def on_forget(self, handler: H) -> H:
        """For a state that can name a person or class other than its own chat.

        The handler gets a `Desk`, a state that may hold the id, and the id, which it must remove.
        """
        self.forget = handler
        return handler

    def on_stop(self, handler: H) -> H:
        """For /stop, while it is running."""
        self.stop = handler
        return handler


class Feature:
    def __init__(self, *activities: Activity[Any], **makers: Maker) -> None:
        self.activities = activities
        self.makers = makers
        self.commands: dict[str, Handler] = {}
        self.menu: dict[str, Menu] = {}
        self.taps: dict[re.Pattern[str], Handler] = {}
        self.open_taps: set[re.Pattern[str]] = set()
        self.links: dict[re.Pattern[str], Handler] = {}
        self.pages: list[Callable[[MiniApp], list[RouteDef]]] = []
        """Web routes, served when there is a PUBLIC_URL."""
        self.events: dict[str, Handler] = {}
        self.stale: dict[Table, Stale] = {}

    def command(self, name: str, menu: Menu = "all") -> Callable[[H], H]:
        """`turn.text` is what follows the command. The menu shows the message `command-NAME`."""
        self.menu[name] = menu
        return _register(self.commands, name)

    def tap(self, pattern: str, anyone: bool = False) -> Callable[[H], H]:
        """For callback data that matches whole. The pattern's groups follow the turn.

        It stands for a command, so it is for those who may write in the chat, or else `anyone`.
        """
        compiled = re.compile(rf"\+?(?:{pattern})\Z")  # + is `board_button`'s
        if anyone:
            self.open_taps.add(compiled)
        return _register(self.taps, compiled)

    def link(self, pattern: str) -> Callable[[H], H]:
        """For a deep link whose payload, which is `turn.text`, matches whole."""
        return _register(self.links, re.compile(rf"\A/start (?:{pattern})\Z"))

    def on(
        self, event: Literal["added", "inline", "sound", "typed", "unknown"]
    ) -> Callable[[H], H]:
        """The bot was added to a chat; an inline query; a recording sent in private; any other
        message that is no command; an unknown command."""
        return _register(self.events, event)


def _register(table: dict[Any, Handler], key: object) -> Callable[[H], H]:
    def register(handler: H) -> H:
        table[key] = handler
        return handler

    return register
