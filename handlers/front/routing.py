"""Where a message that is no command goes. Where that is unclear, the bot asks.

A reply goes to the board that it answers. In private, the first of `RULES` that fits decides, and
most messages go to the activity in focus: the one that the person last started, tapped or typed to.
A game of Hangman is not given the bot's own words, nor a reply to anything but its board.
Morse code is read out, unless it may be an answer to what is being asked.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from handlers.chat import inputs
from handlers.chat.held import HELD, Held, ask_which
from handlers.classes import discipline
from handlers.front import own_words, views
from handlers.front.takes import TAKES, asks_for, takes_of
from handlers.list_editor.editing import EDITING
from handlers.list_editor.upload import DRAFT, start_with_poll
from handlers.morse import converting
from handlers.morse.feature import read_recording, read_text
from handlers.work.testing.taking import TEST
from runtime.activity import Activity, notify, running
from runtime.context import State
from runtime.feature import Feature
from runtime.incoming import SOUND, recording_in
from runtime.payload import NAME
from runtime.screen import Screen
from runtime.turn import Turn

Running = list[tuple[Activity[Any], Any]]


class Sent:
    """A message in a private chat, and the activities that it could be for."""

    def __init__(self, turn: Turn) -> None:
        self.turn, self.text = turn, turn.text
        self.going = [(each, state) for each, state in running(turn) if each.typed]
        self.listening = [it for it in self.going if not inputs.has_lapsed(turn, it[1])]
        self.meant = meant_for(turn, self.listening)
        self.games = games_among(self.listening)
        self.asking = [it for it in self.listening if asks_for(*it, turn.text)]
        # The question in focus, if a game runs beside it and the message is no reply.
        prompts = (it for it, state in self.meant if it.replaceable and it.replaceable(state))
        self.prompt_beside_game = next(prompts, None) if self.games and not turn.replied else None


def _is_sound(sent: Sent) -> bool:
    return bool(SOUND.check_update(sent.turn.incoming.update))


def _is_poll(sent: Sent) -> bool:
    return bool(sent.turn.message and sent.turn.message.poll)


def _replies_to_converter(sent: Sent) -> bool:
    return bool(sent.text) and converting.answers_conversion(sent.turn)


def _is_converting(sent: Sent) -> bool:
    turn = sent.turn
    is_on = bool(sent.text) and converting.is_on(turn)
    return is_on and not any(_answers_board(turn, *it) for it in sent.listening)


def _is_converting_in_test(sent: Sent) -> bool:
    return _is_converting(sent) and any(each is TEST for each, _ in sent.asking)


def _is_code(sent: Sent) -> bool:
    is_awaited = any(takes_of(each).code(state) for each, state in sent.meant)
    return converting.is_code(sent.text) and not is_awaited


def _is_code_or_answer(sent: Sent) -> bool:
    """As an answer it could cost a mark, and read out it would be no answer."""
    if not _is_code(sent):
        return False
    candidates = [(takes_of(each), state) for each, state in sent.meant or sent.listening]
    return any(takes.answer(state) or takes.code(state) for takes, state in candidates)


def _is_unasked(sent: Sent) -> bool:
    return not sent.going


def _is_letter_beside_prompt(sent: Sent) -> bool:
    return bool(sent.prompt_beside_game) and _is_letter(sent.text)


def _is_name_or_guess(sent: Sent) -> bool:
    prompt = sent.prompt_beside_game
    return bool(prompt and takes_of(prompt).name and sent.text and "\n" not in sent.text)


def _is_file(sent: Sent) -> bool:
    return bool(sent.turn.message and sent.turn.message.document)


def _is_one_sign(sent: Sent) -> bool:
    return len(sent.text) == 1


def _is_contested(sent: Sent) -> bool:
    """A lesson that was left open does not interrupt one that is also asking for a word."""
    is_awaited = any(takes_of(each).answer(state) for each, state in sent.meant)
    if not sent.text or sent.turn.answered() or is_awaited:
        return False
    others = [it[0] for it in sent.asking if it not in sent.meant and not takes_of(it[0]).patient]
    is_asking = any(it in sent.meant for it in sent.asking)
    return any(not is_asking or each.replaceable or takes_of(each).shape for each in others)


def _to_focus_or_morse(sent: Sent) -> None:
    turn = sent.turn
    for activity, takes in TAKES.items():
        if (
            turn.chat.focus == activity.name
            and takes.sound(turn)
            and (state := turn.load(activity))
        ):
            hand_over(turn, activity, state)
            return
    if recording := recording_in(turn.message):
        read_recording(turn, recording)


def _to_list(sent: Sent) -> None:
    if takers := [it for it in [*sent.meant, *sent.going] if it[0] in (DRAFT, EDITING)]:
        give(sent.turn, *takers[0])
    else:
        start_with_poll(sent.turn)


def _convert(sent: Sent) -> None:
    read_text(sent.turn, sent.text)


def _convert_from_now(sent: Sent) -> None:
    converting.begin(sent.turn)
    _convert(sent)


def _ask_if_morse(sent: Sent) -> None:
    names = [each.name for each, _ in sent.meant or sent.listening]
    ask_which(sent.turn, [*names, converting.FOCUS])


def _obey_or_say_lost(sent: Sent) -> None:
    turn = sent.turn
    if not own_words.run_command(turn, own_words.meaning_of(sent.text)):
        has_played = turn.chat.focus and not converting.is_on(turn)
        turn.reply((views.no_round if has_played else views.lost)(turn))


def _to_only_game(sent: Sent) -> None:
    _to_first(sent, sent.games if len(sent.games) == 1 else [])


def _to_one_that_asks(sent: Sent) -> None:
    _to_first(sent, [it for it in sent.meant if it in sent.asking] or sent.asking or sent.meant)


def _to_focus_or_only_one(sent: Sent) -> None:
    is_alone = len(sent.listening) == 1 and not sent.asking
    _to_first(sent, sent.meant or (sent.listening if is_alone else []))


def _to_focus(sent: Sent) -> None:
    _to_first(sent, sent.meant)


def _ask_which(sent: Sent) -> None:
    turn = sent.turn
    if len(sent.listening) < len(sent.going):
        inputs.ask_if_meant(turn, [each for each, _ in sent.going])
    elif sent.text:
        ask_which(turn, [each.name for each, _ in sent.listening])
    else:
        turn.reply(turn.t("text-only"))


RULES: list[tuple[Callable[[Sent], bool], Callable[[Sent], None]]] = [
    (_is_sound, _to_focus_or_morse),
    (_is_poll, _to_list),
    (_replies_to_converter, _convert_from_now),
    (_is_converting_in_test, _ask_if_morse),
    (_is_converting, _convert),
    (_is_code_or_answer, _ask_if_morse),
    (_is_code, _convert),
    (_is_unasked, _obey_or_say_lost),
    (_is_letter_beside_prompt, _to_only_game),
    (_is_name_or_guess, _ask_which),
    (_is_file, _to_one_that_asks),
    (_is_one_sign, _to_focus_or_only_one),
    (_is_contested, _ask_which),
    (lambda _: True, _to_focus),
]
"""When, and what is done then. A rule that finds no activity for the message asks which it is."""

feature = Feature(HELD)


def typed(turn: Turn) -> None:
    if turn.chat.private:
        sent = Sent(turn)
        next(action for fits, action in RULES if fits(sent))(sent)
        return
    listening = [(each, state) for each, state in running(turn) if each.typed]
    overheard = [
        (each, state)
        for each, state in listening
        if each.overhears and each.overhears(state, turn.person.id, turn.text)
    ]
    if answered := [it for it in listening if _answers_board(turn, *it)]:
        hand_over(turn, *answered[0])
    elif turn.text and converting.answers_conversion(turn):
        if discipline.allows(turn, "morse"):
            read_text(turn, turn.text)
    elif overheard:
        give(turn, *overheard[0])


def _answers_board(turn: Turn, activity: Activity[Any], state: State) -> bool:
    """An earlier copy counts, as the board may have come down while the reply was being typed."""
    own = f"{activity.data(state)}:"
    return turn.answered() is activity or any(
        it.startswith(own) for it in turn.incoming.replied_data
    )


def _is_letter(text: str) -> bool:
    return len(text) == 1 and text.isalpha()


def _to_first(sent: Sent, takers: Running) -> None:
    if takers:
        hand_over(sent.turn, *takers[0])
    else:
        _ask_which(sent)


def games_among(going: Running) -> Running:
    """Those that take guesses."""
    return [
        (each, state)
        for each, state in going
        if each.typed and not (takes_of(each).text(state) or takes_of(each).shape)
    ]


def meant_for(turn: Turn, going: Running) -> Running:
    """The one whose board the message answers, or else the one in focus."""
    answered = turn.answered()
    name = answered.name if answered else turn.chat.focus
    return [(each, state) for each, state in going if each.name == name]


def hand_over(turn: Turn, activity: Activity[Any], state: State) -> None:
    """Gives it the message, unless that would be taken for a guess and is none."""
    takes = takes_of(activity)
    round = takes.round(state)
    if not (round or takes.letters):
        give(turn, activity, state)
        return
    meaning = own_words.meaning_of(turn.text)
    if meaning and not (round and round.is_answer(turn.text)):
        own_words.obey(turn, meaning, activity, state, round)
    elif turn.replied and not _answers_board(turn, activity, state):
        turn.reply(turn.t("reply-is-no-guess"))
    else:
        give(turn, activity, state)


def give(turn: Turn, activity: Activity[Any], state: State) -> None:
    assert activity.typed
    turn.focus(activity)
    activity.typed(turn, state, turn.text)


@HELD.on_tap(NAME)
def hand_over_held(turn: Turn, held: Held, name: str) -> None:
    turn.end(HELD)
    if name == converting.FOCUS and held.text:
        turn.present(Screen(turn.t("sent-to", activity=turn.t("activity-morse"))))
        return read_text(turn, held.text)
    for activity, state in running(turn):
        if activity.name == name and activity.typed:
            turn.present(Screen(turn.t("sent-to", activity=turn.t(f"activity-{name}"))))
            if inputs.has_lapsed(turn, state):
                turn.save(activity, replace(state, until=turn.now + inputs.WAITS_SECONDS))
            end_lapsed(turn)
            turn.focus(activity)
            for earlier in held.turns(turn):
                # The first file may have led on to another activity, which takes the rest.
                if meant := meant_for(earlier, running(earlier)):
                    hand_over(earlier, *meant[0])
                turn.chat = earlier.chat
            return None
    return turn.tell(turn.t("old-round"))


def end_lapsed(turn: Turn) -> None:
    """She has said that her message was not for them, so she is not asked again."""
    for activity, state in running(turn):
        if inputs.has_lapsed(turn, state):
            notify(turn, activity.name, "expired")
            turn.end(activity)
