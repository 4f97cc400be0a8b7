"""How a feature says all that it adds to the bot.

Handlers are plain functions of a `Turn`. Each runs inside one transaction and may be run again
if that is rolled back, so it acts only through the turn.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVarTuple, overload

from runtime.activity import Tap
from runtime.context import ChatContext
from runtime.parts import Parts
from runtime.payload import Payload, payload_of
from runtime.turn import Turn

Ts = TypeVarTuple("Ts")
Handler = Callable[[Turn], None]


@dataclass(frozen=True)
class Command:
    name: str
    handler: Handler


@dataclass(frozen=True)
class Link:
    pattern: re.Pattern[str]
    handler: Callable[[Turn, Sequence[str]], None]


@dataclass(frozen=True)
class Callbacks:
    """What the runtime calls when something happens that is no command, button or link."""

    typed: Handler
    """A message that is no command: any in private, and elsewhere a reply to the bot."""
    unknown_command: Handler
    inline_query: Handler
    added: Handler
    """The bot has been added to a group or channel."""
    receipt: Callable[[ChatContext, str, bool], None]
    """A message that was sent with a receipt: its chat, the receipt, and whether it arrived."""
    back: Handler
    """The first update from a chat that has refused a message with a receipt."""
    allows: Callable[[Turn, str], bool]
    """Whether to go ahead, given the command's name, or the first word of a button's data, or ""
    for anything else, such as a move in a game."""
    chosen: Callable[[Turn, str], None]
    """Comes before the handler of a command, a link, or a button that is no move. It is given
    the same name as `allows`, or "" for a link."""


class Feature(Parts):
    """Its parts are activities, makers, pages, expiries, smaller features, and what several
    packages add to: tasks, report sections, and what /forget erases."""

    def command(self, name: str) -> Callable[[Handler], Handler]:
        """`turn.text` is what follows the command."""
        return lambda handler: self.add(Command(name, handler)).handler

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

    def _reader(self, given: Any, prefix: str, part: Callable[[Any, Any], object]) -> Any:
        payload = payload_of(given)

        def register(handler: Any) -> Any:
            pattern = re.compile(rf"{prefix}{payload.pattern}\Z")
            self.add(part(pattern, lambda turn, groups: handler(turn, *payload.read(groups))))
            return handler

        return register
