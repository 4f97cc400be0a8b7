"""Questions that wait a while for one typed answer."""

from dataclasses import dataclass, replace
from typing import TypeVar

from runtime.activity import Activity
from runtime.desk import Desk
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
    activity.due = lambda state: state.until
    activity.on("due")(lambda desk, _: desk.end(activity))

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
