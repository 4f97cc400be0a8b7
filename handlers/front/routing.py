"""Where a message that is no command goes. Where that is unclear, the bot asks.

A reply goes to the board that it answers. In private, the first of `RULES` that fits decides, and
most messages go to the activity in focus: the one that the person last started, tapped or typed to.
A game of Hangman is not given the bot's own words, nor a reply to anything but its board.
Morse code is read out, unless it may be an answer to what is being asked.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from engine.hangman import Round
from engine.questions import Need
from handlers.chat import inputs
from handlers.chat.held import HELD, Held, ask_which
from handlers.classes import discipline
from handlers.classes.register import editing as register
from handlers.front import own_words, views
from handlers.hangman.class_duel import CLASS_DUEL
from handlers.hangman.classic import ROUND
from handlers.hangman.daily import DAILY
from handlers.hangman.duel import Stage as DuelStage
from handlers.hangman.private_duel import DUEL
from handlers.hangman.run import RUN
from handlers.hangman.scores import feature as scores
from handlers.lesson.race.own_board import OWN
from handlers.list_editor.editing import EDITING, RENAMING
from handlers.list_editor.upload import DRAFT, start_with_poll
from handlers.marks.by_hand.entering import ENTERING
from handlers.morse import converting
from handlers.morse.course.feature import is_sending
from handlers.morse.course.steps import Stage as LessonStage
from handlers.morse.course.views import LESSON
from handlers.morse.feature import read_recording, read_text
from handlers.seeker.commands import BOARD, is_program
from handlers.seeker.visit import SKETCH
from handlers.work.homework import HOMEWORK
from handlers.work.planning import PLAN
from handlers.work.sitting import Stage
from handlers.work.study.opening import STUDY
from handlers.work.testing.taking import TEST
from runtime.activity import Activity, notify, running
from runtime.context import State
from runtime.feature import Feature
from runtime.incoming import SOUND, recording_in
from runtime.payload import NAME
from runtime.screen import Screen
from runtime.turn import Turn

Running = list[tuple[Activity[Any], Any]]


def _always(_: object) -> bool:
    return True


def _never(_: object) -> bool:
    return False


@dataclass(frozen=True)
class Takes:
    """What an activity takes. `round`, `text`, `answer` and `code` are given its state."""

    round: Callable[[Any], Round | None] = lambda _: None
    """The round of Hangman that is being guessed, which a wrong word would lose."""
    letters: bool = False
    """It is Hangman that takes no whole words."""
    text: Callable[[Any], bool] = _never
    """It waits for text that must never be taken for a guess elsewhere."""
    answer: Callable[[Any], bool] = _never
    """It has asked for a word, so with the focus it gets any text, unquestioned."""
    code: Callable[[Any], bool] = _never
    """Dots and dashes may be what it waits for, so with the focus it gets them."""
    shape: Callable[[str], bool] | None = None
    """It takes no guesses, and a text of this shape looks meant for it wherever the focus is."""
    name: bool = False
    """It waits for a name, which cannot be told from a guess."""
    sound: Callable[[Turn], bool] = _never
    """With the focus it gets a recording, which is otherwise read as Morse."""
    patient: bool = False
    """Without the focus, it does not interrupt what the person has gone on to."""


def _is_asking(sitting: Any) -> bool:
    return sitting.stage is Stage.ASKING


def _is_exercise(step: Any) -> bool:
    return step.stage is LessonStage.ASK


def _round_of_duel(duel: Any) -> Round | None:
    return duel.in_play.round if duel.in_play else None


def _round_of_sitting(sitting: Any) -> Round | None:
    game = sitting.question and sitting.question.prompt().game
    return game.round if game else None


TAKES: dict[Activity[Any], Takes] = {
    ROUND: Takes(round=lambda game: game.round),
    RUN: Takes(round=lambda run: run.game.round),
    DAILY: Takes(round=lambda daily: daily.game.round),
    OWN: Takes(letters=True),
    HOMEWORK: Takes(round=_round_of_sitting),
    DUEL: Takes(round=_round_of_duel, text=lambda duel: duel.wants_my_word),
    CLASS_DUEL: Takes(round=_round_of_duel, text=lambda duel: duel.stage is DuelStage.WRITING),
    STUDY: Takes(answer=lambda it: bool(it.question and Need.TEXT in it.question.needs)),
    TEST: Takes(text=_is_asking, answer=_is_asking),
    LESSON: Takes(text=lambda step: step.wants_typing, code=_is_exercise, sound=is_sending),
    BOARD: Takes(shape=is_program),
    SKETCH: Takes(text=lambda sketch: not sketch.checked, code=lambda it: not it.checked),
    DRAFT: Takes(text=lambda draft: draft.open, code=lambda draft: draft.open),
    PLAN: Takes(text=_always),
    EDITING: Takes(text=_always, code=_always, sound=_always),
    RENAMING: Takes(text=_always, code=_always),
    ENTERING: Takes(text=_always, code=_always, patient=True),
    scores.NAMING: Takes(text=_always, name=True),
    register.NAMING: Takes(text=_always, code=_always, name=True),
}
"""Of those that are not here, an `inputs.activity` takes text, and any other takes guesses."""


def _takes(activity: Activity[Any]) -> Takes:
    is_input = issubclass(activity.state_type, inputs.Input)
    return TAKES.get(activity) or Takes(text=_always if is_input else _never)


class Sent:
    """A message in a private chat, and the activities that it could be for."""

    def __init__(self, turn: Turn) -> None:
        self.turn, self.text = turn, turn.text
        self.going = [(each, state) for each, state in running(turn) if each.typed]
        self.listening = [it for it in self.going if not inputs.has_lapsed(turn, it[1])]
        self.meant = meant_for(turn, self.listening)
        self.games = games_among(self.listening)
        self.asking = [it for it in self.listening if _asks_for(*it, turn.text)]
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
    is_awaited = any(_takes(each).code(state) for each, state in sent.meant)
    return converting.is_code(sent.text) and not is_awaited


def _is_code_or_answer(sent: Sent) -> bool:
    """As an answer it could cost a mark, and read out it would be no answer."""
    if not _is_code(sent):
        return False
    candidates = [(_takes(each), state) for each, state in sent.meant or sent.listening]
    return any(takes.answer(state) or takes.code(state) for takes, state in candidates)


def _is_unasked(sent: Sent) -> bool:
    return not sent.going


def _is_letter_beside_prompt(sent: Sent) -> bool:
    return bool(sent.prompt_beside_game) and _is_letter(sent.text)


def _is_name_or_guess(sent: Sent) -> bool:
    prompt = sent.prompt_beside_game
    return bool(prompt and _takes(prompt).name and sent.text and "\n" not in sent.text)


def _is_file(sent: Sent) -> bool:
    return bool(sent.turn.message and sent.turn.message.document)


def _is_one_sign(sent: Sent) -> bool:
    return len(sent.text) == 1


def _is_contested(sent: Sent) -> bool:
    """A lesson that was left open does not interrupt one that is also asking for a word."""
    is_awaited = any(_takes(each).answer(state) for each, state in sent.meant)
    if not sent.text or sent.turn.answered() or is_awaited:
        return False
    others = [it[0] for it in sent.asking if it not in sent.meant and not _takes(it[0]).patient]
    is_asking = any(it in sent.meant for it in sent.asking)
    return any(not is_asking or each.replaceable or _takes(each).shape for each in others)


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
    (_always, _to_focus),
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


def _asks_for(activity: Activity[Any], state: State, text: str) -> bool:
    takes = _takes(activity)
    return takes.text(state) or bool(takes.shape and takes.shape(text))


def games_among(going: Running) -> Running:
    """Those that take guesses."""
    return [
        (each, state)
        for each, state in going
        if each.typed and not (_takes(each).text(state) or _takes(each).shape)
    ]


def meant_for(turn: Turn, going: Running) -> Running:
    """The one whose board the message answers, or else the one in focus."""
    answered = turn.answered()
    name = answered.name if answered else turn.chat.focus
    return [(each, state) for each, state in going if each.name == name]


def hand_over(turn: Turn, activity: Activity[Any], state: State) -> None:
    """Gives it the message, unless that would be taken for a guess and is none."""
    takes = _takes(activity)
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
