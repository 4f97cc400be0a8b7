"""Questions that wait a while for one typed answer."""

from dataclasses import dataclass, replace
from typing import TypeVar

from runtime.activity import Activity
from runtime.turn import Turn

WAITS_SECONDS = 600


@dataclass(frozen=True, kw_only=True)
class Prompt:
    id: str = ""
    until: float = 0


P = TypeVar("P", bound=Prompt)


def prompt(name: str, state_type: type[P], doubts: bool = False) -> Activity[P]:
    activity = Activity(name, state_type, prompts=bool, wants_word=bool, doubts=doubts)
    activity.due = lambda state: state.until
    activity.on("due")(lambda desk, _: desk.end(activity))
    return activity


def ask(turn: Turn, activity: Activity[P], state: P, question: str) -> None:
    turn.prompt(activity, replace(state, until=turn.now + WAITS_SECONDS), question)
