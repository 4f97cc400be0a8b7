"""Which activity a typed message, /guess or /stop is for. Where that is unclear, the bot asks.

A reply goes to the board that it answers. Anything else in a private chat goes to the activity in
focus: the one that the person last started, tapped or typed to.
"""

from dataclasses import replace
from typing import Any

from handlers.chat import inputs
from handlers.chat.held import HELD, Held, ask_which
from handlers.front import views
from runtime import comments
from runtime.activity import Activity, running
from runtime.context import State
from runtime.feature import Feature
from runtime.payload import NAME
from runtime.screen import Screen, button
from runtime.turn import Turn

Running = list[tuple[Activity[Any], Any]]


feature = Feature(HELD)


@feature.on("typed")
def typed(turn: Turn) -> None:
    listening = [(each, state) for each, state in running(turn) if each.typed]
    if turn.chat.private:
        _route_private(turn, listening)
    elif turn.answered():
        if meant := _meant(turn, listening):
            _hand_over(turn, *meant[0])
    # The board may have come down while the reply was being typed. Anything longer is just talk.
    elif len(turn.text) == 1 and turn.text.isalpha() and len(listening) == 1:
        _hand_over(turn, *listening[0])


def _route_private(turn: Turn, going: Running) -> None:
    lapsed = [each for each, state in going if inputs.has_lapsed(turn, state)]
    listening = [(each, state) for each, state in going if each not in lapsed]
    asking = [(each, state) for each, state in listening if _claims(each, state, turn.text)]
    meant = _meant(turn, listening)
    games = _games(listening)
    waiting = (each for each, state in meant if each.prompts and each.prompts(state))
    prompt = None if turn.replied else next(waiting, None)
    if prompt and games and len(turn.text) == 1 and turn.text.isalpha():
        meant = games if len(games) == 1 else []
    elif prompt and prompt.doubts and games and turn.text and "\n" not in turn.text:
        meant = []
    elif turn.message and turn.message.document:
        meant = [each for each in meant if each in asking] or asking[:1] or meant
    elif len(turn.text) == 1:
        meant = meant or (listening if len(listening) == 1 and not asking else [])
    elif turn.text and not turn.answered() and _is_contested(meant, asking):
        meant = []
    if meant:
        _hand_over(turn, *meant[0])
    elif lapsed:
        inputs.ask_if_meant(turn, [each for each, _ in going])
    elif not listening:
        turn.reply((views.no_round if turn.chat.focus else views.lost)(turn))
    elif not turn.text:
        turn.reply(turn.t("text-only"))
    else:
        ask_which(turn, [each.name for each, _ in listening])


def _is_contested(meant: Running, asking: Running) -> bool:
    """A lesson that was left open does not interrupt one that is also asking for a word."""
    if any(each.wants_answer(state) for each, state in meant):
        return False
    others = [each for each, state in asking if (each, state) not in meant]
    is_asking = len(others) < len(asking)
    return any(not is_asking or each.prompts or each.recognises for each in others)


def _games(going: Running) -> Running:
    """Those that take guesses."""
    return [
        (each, state)
        for each, state in going
        if each.typed and not (each.wants_word(state) or each.recognises)
    ]


def _claims(activity: Activity[Any], state: State, text: str) -> bool:
    return activity.wants_word(state) or bool(activity.recognises and activity.recognises(text))


@feature.command("guess", menu="group")
def guess(turn: Turn) -> None:
    going = running(turn)
    games = _games(going)
    meant = _meant(turn, games) or games
    if len(meant) == 1:
        _hand_over(turn, *meant[0])
    elif meant or any(each.taps and not each.typed for each, _ in going):
        turn.reply(turn.t("reply-to-the-board" if meant else "taps-only"))
    else:
        turn.reply(_in_channel(turn, "guess-in-channel") or views.no_round(turn))


def _in_channel(turn: Turn, message: str) -> str | None:
    """For a channel's comments: the message, if a game is running in the channel itself."""
    channel_id = comments.channel_of(turn.chat)
    channel = turn.at(channel_id) if channel_id else None
    return turn.t(message) if channel and any(it.stop for it, _ in running(channel)) else None


def _meant(turn: Turn, going: Running) -> Running:
    answered = turn.answered()
    name = answered.name if answered else turn.chat.focus
    return [(each, state) for each, state in going if each.name == name]


def _hand_over(turn: Turn, activity: Activity[Any], state: State) -> None:
    assert activity.typed
    turn.focus(activity)
    activity.typed(turn, state, turn.text)


@HELD.on_tap(NAME)
def hand_over_held(turn: Turn, held: Held, name: str) -> None:
    turn.end(HELD)
    for activity, state in running(turn):
        if activity.name == name and activity.typed:
            turn.present(Screen(turn.t("sent-to", activity=turn.t(f"activity-{name}"))))
            if inputs.has_lapsed(turn, state):
                turn.save(activity, replace(state, until=turn.now + inputs.WAITS_SECONDS))
            _end_lapsed(turn)
            turn.focus(activity)
            for earlier in held.turns(turn):
                # The first file may have led on to another activity, which takes the rest.
                if meant := _meant(earlier, running(earlier)):
                    _hand_over(earlier, *meant[0])
                turn.chat = earlier.chat
            return None
    return turn.tell(turn.t("old-round"))


def _end_lapsed(turn: Turn) -> None:
    """She has said that her message was not for them, so she is not asked again."""
    for activity, state in running(turn):
        if inputs.has_lapsed(turn, state):
            turn.end(activity)


@feature.command("stop")
def stop(turn: Turn) -> None:
    going = [(each, state) for each, state in running(turn) if each.stop or each.prompts]
    # In private, a second /stop must not end a game that is out of sight.
    meant = _meant(turn, going) or ([] if turn.chat.private else going)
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
    for activity, state in running(turn):
        if name in (activity.name, activity.formerly) and state.id == state_id:
            return _stop(turn, activity, state)
    return turn.tell(turn.t("old-round"))


def _stop(turn: Turn, activity: Activity[Any], state: State) -> None:
    turn.toast(turn.t("stopped"))
    if activity.stop:
        activity.stop(turn, state)
    elif activity.prompts:
        cancel(turn, activity.name)


@feature.tap("cancel" / NAME)
def cancel(turn: Turn, name: str) -> None:
    activity = turn.shared.activities.get(name)
    if (
        turn.chat.private
        and activity
        and (activity is HELD or (activity.prompts and not activity.view))
    ):
        turn.end(activity)
        _end_lapsed(turn)
        turn.present(Screen(turn.t("cancelled")))
    else:
        turn.toast(turn.t("old-button"))
