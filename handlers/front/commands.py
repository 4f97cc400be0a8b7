"""/guess, /stop and Cancel, which act on whichever activity is meant."""

from typing import Any

from handlers.chat import inputs
from handlers.chat.held import HELD
from handlers.chat.menu import menu_button
from handlers.front import views
from handlers.front.routing import end_lapsed, games_among, give, meant_for
from handlers.hangman.private_duel import DUEL
from handlers.hangman.run import RUN
from handlers.morse import converting
from runtime import comments
from runtime.activity import Activity, running
from runtime.context import State
from runtime.feature import Feature
from runtime.payload import NAME, one_of
from runtime.screen import Screen, button
from runtime.turn import Turn

feature = Feature()


@feature.command("guess")
def guess(turn: Turn) -> None:
    going = running(turn)
    games = games_among(going)
    meant = meant_for(turn, games) or games
    if len(meant) == 1:
        give(turn, *meant[0])
    elif meant or any(each.taps and not each.typed for each, _ in going):
        turn.reply(turn.t("reply-to-the-board" if meant else "taps-only"))
    else:
        turn.reply(_in_channel(turn, "guess-in-channel") or views.no_round(turn))


def _in_channel(turn: Turn, message: str) -> str | None:
    """For a channel's comments: the message, if a game is running in the channel itself."""
    channel_id = comments.channel_of(turn.chat)
    channel = turn.at(channel_id) if channel_id else None
    return turn.t(message) if channel and any(it.stop for it, _ in running(channel)) else None


@feature.command("stop")
def stop(turn: Turn) -> None:
    if converting.is_on(turn):
        turn.focus(None)
        turn.reply(Screen(turn.t("morse-stopped"), [[menu_button(turn.t)]]))
        return
    going = [(each, state) for each, state in running(turn) if each.stop or each.replaceable]
    # In private, a second /stop must not end a game that is out of sight.
    meant = meant_for(turn, going) or ([] if turn.chat.private else going)
    going = [(each, state) for each, state in going if not inputs.has_lapsed(turn, state)]
    if len(meant) == 1:
        _stop(turn, *meant[0])
    elif going:
        t = turn.t
        keys = [[button(t(f"activity-{it.name}"), f"stop:{it.data(state)}")] for it, state in going]
        turn.reply(Screen(t("which-stop"), keys))
    else:
        nothing = turn.t("nothing-to-stop" if turn.chat.private else "nothing-to-stop-class")
        turn.reply(_in_channel(turn, "stop-in-channel") or nothing)


@feature.tap("stop" / NAME / NAME)
def stop_chosen(turn: Turn, name: str, state_id: str) -> None:
    if not (found := _of_button(turn, name, state_id)):
        return
    activity, state = found
    if activity is RUN or (activity is DUEL and state.friend):
        turn.present(views.ask_to_stop(turn, activity, state))
    else:
        _stop(turn, activity, state)


@feature.tap("stop" / NAME / NAME / one_of("yes", "no"))
def stop_if_sure(turn: Turn, name: str, state_id: str, answer: str) -> None:
    if not (found := _of_button(turn, name, state_id)):
        return
    activity, state = found
    if answer == "yes":
        _stop(turn, activity, state)
    goes_on = any(each is activity for each, _ in running(turn))
    turn.present(Screen(turn.t("stop-dropped" if goes_on else "stopped")))
    if turn.load(activity):
        turn.surface(activity)


def _of_button(turn: Turn, name: str, state_id: str) -> tuple[Activity[Any], Any] | None:
    """If it is no longer running, the person is told so."""
    for activity, state in running(turn):
        if name in (activity.name, activity.formerly) and state.id == state_id:
            return activity, state
    turn.tell(turn.t("old-round"))
    return None


def _stop(turn: Turn, activity: Activity[Any], state: State) -> None:
    turn.toast(turn.t("stopped"))
    if activity.stop:
        activity.stop(turn, state)
    elif activity.replaceable:
        cancel(turn, activity.name)


@feature.tap("cancel" / NAME)
def cancel(turn: Turn, name: str) -> None:
    activity = turn.shared.activities.get(name)
    if (
        turn.chat.private
        and activity
        and (activity is HELD or (activity.replaceable and not activity.view))
    ):
        turn.end(activity)
        end_lapsed(turn)
        turn.present(Screen(turn.t("cancelled")))
    else:
        turn.toast(turn.t("old-button"))
