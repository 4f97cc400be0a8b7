"""Questions that wait for one typed answer.

After a while a question lapses: it takes nothing unasked, as she may be writing about something
else. What she sends then is held, and one tap makes it the answer.
"""

from dataclasses import dataclass, replace
from typing import Any, TypeVar

from handlers.common.held import ask_which
from runtime.activity import Activity
from runtime.desk import Desk, State
from runtime.turn import Turn

WAITS_SECONDS = 600


@dataclass(frozen=True, kw_only=True)
class Prompt:
    id: str = ""
    until: float = 0


@dataclass(frozen=True)
class ClassPrompt(Prompt):
    """In a teacher's private chat. It ends if the class that it is about is forgotten."""

    chat_id: int


P = TypeVar("P", bound=Prompt)


def prompt(name: str, state_type: type[P], doubts: bool = False) -> Activity[P]:
    activity = Activity(name, state_type, prompts=bool, wants_word=bool, doubts=doubts)

    def forget(desk: Desk, state: P, who: int) -> None:
        if isinstance(state, ClassPrompt) and state.chat_id == who:
            desk.end(activity)

    if issubclass(state_type, ClassPrompt):
        activity.on_forget(forget)
    return activity


def expect(turn: Turn, activity: Activity[P], state: P) -> None:
    """For a question that stands on a page with buttons of its own."""
    turn.begin(activity, replace(state, until=turn.now + WAITS_SECONDS))


def ask(turn: Turn, activity: Activity[P], state: P, question: str) -> None:
    turn.prompt(activity, replace(state, until=turn.now + WAITS_SECONDS), question)


def has_lapsed(turn: Turn, state: State) -> bool:
    return isinstance(state, Prompt) and 0 < state.until < turn.sent_at


def ask_if_meant(turn: Turn, activities: list[Activity[Any]]) -> None:
    """Holds a message that may be the late answer to one of these."""
    ask_which(turn, [each.name for each in activities], "which-typed-late")
