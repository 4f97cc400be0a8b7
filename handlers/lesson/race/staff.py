"""An administrator may tap along, but is in no team, no score and nobody's way."""

from contextlib import suppress
from dataclasses import replace

from telegram import Bot
from telegram.error import TelegramError

from engine.questions import Question
from handlers.chat.questions import replies
from handlers.lesson.race import racers
from handlers.lesson.race.flow import RACE
from handlers.lesson.race.state import Race
from runtime.rights import Standing
from runtime.screen import lines
from runtime.turn import Turn


def is_staff(turn: Turn) -> bool:
    """Telegram is asked about a pupil once in a lesson, and its failure costs them no answer."""
    me, race = turn.person.id, turn.load(RACE)
    if racers.is_in_lesson(turn, me):
        return False
    if race and (me in race.staff or (race.by_teacher and race.starter == me)):
        return True

    async def ask(_: Bot) -> bool:
        with suppress(TelegramError):
            standing = await turn.shared.rights.standing(turn.chat.chat_id, me, True)
            return standing is Standing.ADMIN
        return False

    return turn.ask("is staff", ask)


def question_of(race: Race, user_id: int) -> Question:
    question: Question = race.question.resume(race.staff.get(user_id, ""))
    return question


def answer(turn: Turn, race: Race, key: str) -> bool:
    """Returns whether the move counted."""
    question, move = question_of(race, turn.person.id).play(key)
    staff = race.staff | {turn.person.id: question.progress}
    turn.save(RACE, replace(race, staff=staff), redraw=False)
    toast = replies.toast(turn.t, question, move, alone=False)
    turn.toast(lines([toast, turn.t("race-staff") if question.finished else None]))
    return move.counts
