"""Which activity a typed message, /guess or /stop is for. Where that is unclear, the bot asks.

A reply goes to the board that it answers. Anything else in a private chat goes to the activity in
focus: the one that the person last started, tapped or typed to.
"""

from dataclasses import dataclass
from typing import Any

from handlers.basics import views
from runtime.feature import Activity, Feature
from runtime.screen import Screen
from runtime.turn import Turn

Running = list[tuple[Activity[Any], Any]]


@dataclass(frozen=True)
class Held:
    """A message that waits for its sender to say what it is for."""

    id: str
    text: str


HELD = Activity("held", Held, running=lambda _: False)
feature = Feature(HELD)


@feature.on("typed")
def typed(turn: Turn) -> None:
    if turn.chat.private or turn.answered():
        _route(turn, asked=turn.chat.private)


@feature.command("guess", menu="group")
def guess(turn: Turn) -> None:
    _route(turn, asked=True)


def _route(turn: Turn, asked: bool) -> None:
    """`asked` is false for a reply in a group, which may be just talk about a finished game."""
    listening = [(each, state) for each, state in turn.running() if each.typed]
    meant = _meant(turn, listening)
    rivals = [each for each, state in listening if each.wants_word(state)]
    if meant and not turn.answered() and len(turn.text) > 1 and rivals not in ([], [meant[0][0]]):
        meant = []
    if not meant and not turn.chat.private and not turn.answered() and len(listening) == 1:
        meant = listening
    if meant:
        _hand_over(turn, *meant[0])
    elif not asked:
        return
    elif not listening:
        played = turn.chat.focus or not turn.chat.private
        turn.reply((views.no_round if played else views.lost)(turn.t, turn.chat))
    elif not turn.chat.private:
        turn.reply(turn.t("reply-to-the-board"))
    elif not turn.text:
        turn.reply(turn.t("text-only"))
    else:
        held = Held(turn.new_id(), turn.text)
        turn.save(HELD, held)
        choices = [each for each, _ in listening]
        turn.reply(views.which(turn.t, "which-typed", choices, f"held:{held.id}"))


def _meant(turn: Turn, running: Running) -> Running:
    answered = turn.answered()
    name = answered.name if answered else turn.chat.focus
    return [(each, state) for each, state in running if each.name == name]


def _hand_over(turn: Turn, activity: Activity[Any], state: object) -> None:
    assert activity.typed
    turn.focus(activity)
    activity.typed(turn, state)


@HELD.on_tap(r"(\w+)")
def hand_over_held(turn: Turn, held: Held, name: str) -> None:
    turn.end(HELD)
    for activity, state in turn.running():
        if activity.name == name and activity.typed:
            turn.present(Screen(turn.t("sent-to", activity=turn.t(f"activity-{name}"))))
            turn.text = held.text
            return _hand_over(turn, activity, state)
    return turn.tell(turn.t("old-round"))


@feature.command("stop")
@feature.tap(r"stop:(\w+)")
def stop(turn: Turn, name: str = "") -> None:
    running = [(each, state) for each, state in turn.running() if each.stop]
    if name:
        meant = [(each, state) for each, state in running if each.name == name]
    else:
        meant = _meant(turn, running) or running
    if not meant:
        turn.tell(turn.t("nothing-to-stop" if turn.chat.private else "nothing-to-stop-class"))
    elif len(meant) > 1:
        turn.reply(views.which(turn.t, "which-stop", [each for each, _ in meant], "stop"))
    else:
        activity, state = meant[0]
        assert activity.stop
        activity.stop(turn, state)
