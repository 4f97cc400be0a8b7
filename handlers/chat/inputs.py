"""Questions that wait for one typed answer.

After a while a question lapses: it takes nothing unasked, as she may be writing about something
else. What she sends then is held, and one tap makes it the answer.
"""

from dataclasses import dataclass, replace
from typing import Any, TypeVar

from handlers.chat.held import ask_which
from runtime.activity import Activity
from runtime.context import ChatContext, State
from runtime.screen import Screen
from runtime.turn import Turn

WAITS_SECONDS = 600


@dataclass(frozen=True, kw_only=True)
class Input:
    id: str = ""
    until: float = 0


@dataclass(frozen=True)
class ClassInput(Input):
    """In a teacher's private chat. It ends if the class that it is about is forgotten."""

    chat_id: int


P = TypeVar("P", bound=Input)


def activity(name: str, state_type: type[P]) -> Activity[P]:
    made = Activity(name, state_type, replaceable=bool)

    def forget(ctx: ChatContext, state: P, who: int) -> None:
        if isinstance(state, ClassInput) and state.chat_id == who:
            ctx.end(made)

    if issubclass(state_type, ClassInput):
        made.on_forget(forget)
    return made


def expect(turn: Turn, activity: Activity[P], state: P) -> None:
    """For a question that stands on a page with buttons of its own."""
    turn.begin(activity, replace(state, until=turn.now + WAITS_SECONDS))


def ask(turn: Turn, activity: Activity[P], state: P, question: Screen | str) -> None:
    turn.prompt(activity, replace(state, until=turn.now + WAITS_SECONDS), question)


def has_lapsed(turn: Turn, state: State) -> bool:
    return isinstance(state, Input) and 0 < state.until < turn.sent_at


def ask_if_meant(turn: Turn, activities: list[Activity[Any]]) -> None:
    """Holds a message that may be the late answer to one of these."""
    ask_which(turn, [each.name for each in activities], "which-typed-late")
