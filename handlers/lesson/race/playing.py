"""The buttons of a race's board that are everyone's."""

from dataclasses import replace

from engine.race import Racer, points
from handlers.chat.questions import KEY, replies
from handlers.classes.people import join, player
from handlers.lesson.race import dealing, flow, racers, staff, teams, views
from handlers.lesson.race.flow import RACE
from handlers.lesson.race.state import ASKING, OWN_BOARD, Race, Stage
from runtime.feature import Feature
from runtime.outbox import nudges
from runtime.screen import LONGEST_TOAST, lines
from runtime.turn import Turn

feature = Feature(RACE)


@RACE.on_tap(KEY)
def tapped(turn: Turn, race: Race, key: str) -> None:
    # A tap proves that the board has arrived.
    answer(turn, flow.run(turn, race) if race.stage is Stage.POSTING else race, key)


def answer(turn: Turn, race: Race, key: str) -> bool:
    """Plays a key from the class's board or the sender's own. Returns whether it counted."""
    if race.stage is not Stage.RUNNING or turn.acted_at >= race.ends_at:
        turn.toast(views.why_closed(turn.t, race))
        return False
    if dealing.is_hidden(turn, race):
        turn.toast(turn.t("word-hidden"))
        flow.close(turn, race, cut_short=True)
        return False
    known = racers.find(turn, race, turn.person.id)
    if not known and staff.is_staff(turn):
        counts = staff.answer(turn, race, key)
    else:
        counts = _pupil_answers(turn, race, known, key)
    if counts and turn.person.id in race.followers:
        nudges.send(turn, OWN_BOARD, [turn.person.id])
    return counts


def _pupil_answers(turn: Turn, race: Race, known: Racer | None, key: str) -> bool:
    team = None
    racer = known or Racer(turn.person.id, player(turn).name, race.question)
    question, move = racer.question.play(key)
    if move.counts:
        finished_at = turn.now if question.finished else None
        racers.save(turn, race, replace(racer, question=question, finished_at=finished_at))
        if not known:
            join(turn, racer.id)
            team = teams.seat(turn, racer.id, racer.name)
        if not known or finished_at:
            flow.watch_finishers(turn, race)
            # In a series the clock's tick shows it soon enough, and the budget is kept for answers.
            if not race.series:
                turn.touch(RACE)
    toast = replies.toast(turn.t, question, move, alone=False)
    fits = len(toast) + 2 <= LONGEST_TOAST
    turn.toast(toast + f" {teams.SIGNS[team]}" if team is not None and fits else toast)
    return move.counts


@RACE.on_tap("mine")
def my_word(turn: Turn, race: Race) -> None:
    t, me, racer = turn.t, turn.person.id, racers.find(turn, race, turn.person.id)
    text = list[str]()
    if dealing.is_hidden(turn, race):
        text.append(t("word-hidden"))
    elif me in race.staff:
        text += [replies.standing(t, staff.question_of(race, me)), t("race-staff")]
    elif race.stage in ASKING or (racer and not (race.series and race.over)):
        text.append(replies.standing(t, racer.question if racer else race.question))
    if racer and race.over and not race.series:
        earned = points(racers.everyone(turn, race)).get(me, 0)
        told = "race-your-points" if views.asks_words(race) else "race-signal-points"
        text.append(t(told, points=earned))
    standings = racers.scores(turn, race)
    own = next((each for each in standings if each.id == me), None)
    if race.series and (place := views.your_place(t, standings, me)):
        text.append(place)
    text = text or [views.why_closed(t, race)]
    team = teams.name(t, own.team) if own and own.team is not None else None
    turn.toast(lines([*text, team]), pop_up=True)
