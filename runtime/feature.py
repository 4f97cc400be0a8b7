"""How a feature says all that it adds to the bot.

Handlers are plain functions of a `Turn`. Each runs inside one transaction and may be run again
if that is rolled back, so it acts only through the turn.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeVarTuple, overload

from runtime.activity import Tap
from runtime.context import ChatContext
from runtime.parts import Parts
from runtime.payload import Payload, payload_of
from runtime.turn import Turn

Ts = TypeVarTuple("Ts")
Handler = Callable[[Turn], None]
Menu = Literal["private", "group", "all"]
EventName = Literal["added", "back", "inline", "sound", "typed", "unknown"]


@dataclass(frozen=True)
class Command:
    name: str
    menu: Menu
    handler: Handler


@dataclass(frozen=True)
class Link:
    pattern: re.Pattern[str]
    handler: Callable[[Turn, Sequence[str]], None]


@dataclass(frozen=True)
class Receipt:
    pattern: re.Pattern[str]
    handler: Callable[[ChatContext, bool, Sequence[str]], None]


@dataclass(frozen=True)
class Event:
    name: EventName
    handler: Handler


@dataclass(frozen=True)
class Guard:
    """Has a say in all that people do in a class. It gets the command's name, or the first word of
    a button's data, or "" for a move in a game, and returns whether to go ahead."""

    allows: Callable[[Turn, str], bool]


def is_allowed(turn: Turn, what: str) -> bool:
    return turn.chat.private or all(it.allows(turn, what) for it in turn.shared.parts.all(Guard))


class Feature(Parts):
    """Its parts are activities, makers, pages, expiries, smaller features, and whatever else some
    feature looks for: menu entries, options, report sections."""

    def command(self, name: str, menu: Menu = "all") -> Callable[[Handler], Handler]:
        """`turn.text` is what follows the command. The menu shows the message `command-NAME`."""
        return lambda handler: self.add(Command(name, menu, handler)).handler

    def on(self, event: EventName) -> Callable[[Handler], Handler]:
        """The bot was added to a chat; an inline query; a recording sent in private; any other
        message that is no command; an unknown command."""
        return lambda handler: self.add(Event(event, handler)).handler

    @overload
    def tap(self, payload: str, anyone: bool = False) -> Callable[[Handler], Handler]: ...
    @overload
    def tap(
        self, payload: Payload[*Ts], anyone: bool = False
    ) -> Callable[[Callable[[Turn, *Ts], None]], Callable[[Turn, *Ts], None]]: ...
    def tap(self, payload: Any, anyone: bool = False) -> Any:
        """For a button with this payload. Its values follow the turn.

        It stands for a command, so it is for those who may write in the chat, or else `anyone`.
        """
        # The + is `board_button`'s.
        return self._reader(payload, r"\+?", lambda pattern, read: Tap(pattern, read, anyone))

    @overload
    def link(self, payload: str) -> Callable[[Handler], Handler]: ...
    @overload
    def link(
        self, payload: Payload[*Ts]
    ) -> Callable[[Callable[[Turn, *Ts], None]], Callable[[Turn, *Ts], None]]: ...
    def link(self, payload: Any) -> Any:
        """For a deep link with this payload, which is also `turn.text`."""
        return self._reader(payload, r"\A/start ", Link)

    def receipt(
        self, payload: Payload[*Ts]
    ) -> Callable[
        [Callable[[ChatContext, bool, *Ts], None]], Callable[[ChatContext, bool, *Ts], None]
    ]:
        """For a message that was sent with this receipt: its chat, and whether Telegram took it.
        After a refusal, the chat's next update is the event `back`."""

        def register(handler: Any) -> Any:
            def read(ctx: ChatContext, delivered: bool, groups: Sequence[str]) -> None:
                handler(ctx, delivered, *payload.read(groups))

            self.add(Receipt(re.compile(payload.pattern), read))
            return handler

        return register

    def _reader(self, given: Any, prefix: str, part: Callable[[Any, Any], object]) -> Any:
        payload = payload_of(given)

        def register(handler: Any) -> Any:
            pattern = re.compile(rf"{prefix}{payload.pattern}\Z")
            self.add(part(pattern, lambda turn, groups: handler(turn, *payload.read(groups))))
            return handler

        return register
