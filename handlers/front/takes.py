"""What each activity takes of the messages that are no command. `routing` decides by it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from engine.hangman import Round
from engine.questions import Need
from handlers.chat import inputs
from handlers.classes.register import editing as register
from handlers.hangman.class_duel import CLASS_DUEL
from handlers.hangman.classic import ROUND
from handlers.hangman.daily import DAILY
from handlers.hangman.duel import Stage as DuelStage
from handlers.hangman.private_duel import DUEL
from handlers.hangman.run import RUN
from handlers.hangman.scores import feature as scores
from handlers.lesson.race.own_board import OWN
from handlers.list_editor.editing import EDITING, RENAMING
from handlers.list_editor.upload import DRAFT
from handlers.marks.by_hand.entering import ENTERING
from handlers.morse.course.feature import is_sending
from handlers.morse.course.steps import Stage as LessonStage
from handlers.morse.course.views import LESSON
from handlers.seeker.commands import BOARD, is_program
from handlers.seeker.visit import SKETCH
from handlers.work.homework import HOMEWORK
from handlers.work.planning import PLAN
from handlers.work.sitting import Stage
from handlers.work.study.opening import STUDY
from handlers.work.testing.taking import TEST
from runtime.activity import Activity
from runtime.context import State
from runtime.turn import Turn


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


def takes_of(activity: Activity[Any]) -> Takes:
    is_input = issubclass(activity.state_type, inputs.Input)
    return TAKES.get(activity) or Takes(text=_always if is_input else _never)


def asks_for(activity: Activity[Any], state: State, text: str) -> bool:
    takes = takes_of(activity)
    return takes.text(state) or bool(takes.shape and takes.shape(text))
