"""Something that goes on in a chat over many updates: its state, its board and its handlers."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, TypeVarTuple, overload

from runtime.context import ChatContext, S, Slot
from runtime.payload import Payload, payload_of
from runtime.turn import Turn

Ts = TypeVarTuple("Ts")
InContext = Callable[[ChatContext, S], None]
InTurn = Callable[[Turn, S], None]
OnTyped = Callable[[Turn, S, str], None]
OnForget = Callable[[ChatContext, S, int], None]
Happening = Literal["due", "shown", "heard", "unseen", "no_media", "expired", "set_back", "nudged"]


@dataclass(frozen=True)
class Tap:
    pattern: re.Pattern[str]
    handler: Callable[[Turn, Sequence[str]], None]
    """Takes the pattern's groups."""
    anyone: bool


@dataclass(eq=False)
class Activity(Slot[S]):
    formerly: str = ""
    """The name that its buttons had in an earlier release."""
    overhears: Callable[[S, int, str], bool] | None = None
    """Whether a text that this person has said in a group, and not to the bot, is a move."""
    taps: list[Tap] = field(default_factory=list, init=False)
    typed: OnTyped[S] | None = field(default=None, init=False)
    stop: InTurn[S] | None = field(default=None, init=False)
    forget: OnForget[S] | None = field(default=None, init=False)
    hooks: dict[Happening, InContext[S]] = field(default_factory=dict, init=False)

    def data(self, state: S, action: str = "") -> str:
        """For a button of this state's board; with no action, what all its buttons begin with."""
        return f"{self.name}:{state.id}" + (action and f":{action}")

    @overload
    def on_tap(self, payload: str) -> Callable[[InTurn[S]], InTurn[S]]: ...
    @overload
    def on_tap(
        self, payload: Payload[*Ts]
    ) -> Callable[[Callable[[Turn, S, *Ts], None]], Callable[[Turn, S, *Ts], None]]: ...
    def on_tap(self, payload: Any) -> Any:
        """For a button made by `data`. The handler gets the state, then the payload's values.

        It is called only while the state has the id in the button, so old buttons do nothing.
        """
        action, names = payload_of(payload), "|".join(filter(None, [self.name, self.formerly]))

        def register(handler: Any) -> Any:
            def tap(turn: Turn, groups: Sequence[str]) -> None:
                state = turn.load(self)
                if state and state.id == groups[0]:
                    was_running = self.running(state)
                    if was_running:
                        turn.focus(self)
                    turn.under_finger = (self.name, state.id, was_running)
                    handler(turn, state, *action.read(groups[1:]))
                    # A finished board takes the focus only if the tap has set it going again.
                    if not was_running and (after := turn.load(self)) and self.running(after):
                        turn.focus(self)
                else:
                    turn.toast(turn.t("old-round"))

            self.taps.append(Tap(re.compile(rf"(?:{names}):(\w+):{action.pattern}\Z"), tap, True))
            return handler

        return register

    def on_typed(self, handler: OnTyped[S]) -> OnTyped[S]:
        """For a message that is meant for it while it runs. The text is empty for a file."""
        self.typed, self.takes_text = handler, True
        return handler

    def on_stop(self, handler: InTurn[S]) -> InTurn[S]:
        """For /stop, while it is running. A prompt needs none."""
        self.stop = handler
        return handler

    def on_forget(self, handler: OnForget[S]) -> OnForget[S]:
        """For a state that may hold the id of a person or class that must now be removed."""
        self.forget = handler
        return handler

    def on(self, happening: Happening) -> Callable[[InContext[S]], InContext[S]]:
        """For what no person does.

        - `due`: the time that `due` gave has come.
        - `shown`: its board in the chat has caught up with its state.
        - `heard`: a message that it awaits is in the chat.
        - `unseen`: the chat refuses that message or its board, or has blocked the bot.
        - `no_media`: its board is in the chat without its picture or sound, which was refused.
        - `expired`: the idle state is about to be deleted.
        - `set_back`: the clock has been set back since a state with a deadline was saved.
        - `nudged`: another chat has changed what its board shows. Such a board is drawn with the
          budget that all other messages leave.
        """
        return lambda handler: self.hooks.setdefault(happening, handler)


def notify(ctx: ChatContext, name: str | None, happening: Happening) -> None:
    activity = ctx.shared.activities.get(name or "")
    hook = isinstance(activity, Activity) and activity.hooks.get(happening)
    if hook and activity and (state := ctx.load(activity)):
        hook(ctx, state)


def running(ctx: ChatContext) -> list[tuple[Activity[Any], Any]]:
    """The activities that are going on here, with their states, the last played first."""
    return [(each, state) for each, state in ctx.running() if isinstance(each, Activity)]
