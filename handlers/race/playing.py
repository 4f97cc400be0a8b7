"""The buttons of a race's board: pupils' keys, and the controls of whoever leads it."""

from dataclasses import replace
from itertools import count

from engine.race import Racer, points
from engine.words import revising
from handlers.common import assignments, lists, setting, times
from handlers.common.lists import MOST_LISTS, WordList
from handlers.common.people import IDLE_MINUTES, join, player, require_admin
from handlers.common.picker import can_play
from handlers.questions import DEFAULT, KEY, LOOKS, look_of
from handlers.race import flow, racers, teams
from handlers.race.flow import RACE
from handlers.race.state import ASKING, Race, Series, Stage
from runtime.feature import Feature, is_allowed
from runtime.payload import NAME, one_of
from runtime.screen import LONGEST_TOAST, lines
from runtime.turn import Turn

PODIUM_SECONDS = 30
"""How long only the starter may go on: Next word appears under fingers that are still tapping."""

feature = Feature(RACE)


@RACE.on_tap(KEY)
def answer(turn: Turn, race: Race, key: str) -> None:
    if race.stage is Stage.POSTING:
        race = flow.run(turn, race)  # A tap proves that the board has arrived.
    if race.stage is not Stage.RUNNING or turn.now >= race.ends_at:
        closed = "race-is-over" if race.over or not race.series else "series-closed"
        turn.toast(turn.t("series-waits" if race.stage is Stage.PAUSED else closed))
        return
    known, team = racers.find(turn, race, turn.person.id), None
    racer = known or Racer(turn.person.id, player(turn).name, race.question)
    question, move = racer.question.play(key)
    if move.counts:
        finished_at = turn.now if question.finished else None
        racers.save(turn, race, replace(racer, question=question, finished_at=finished_at))
        if not known:
            join(turn, racer.id)
            team = teams.seat(turn, racer.id, racer.name)
        if not known or finished_at:
            flow.watch_finishers(turn, race, joined=True)
            # In a series the clock's tick shows it soon enough, and the budget is kept for answers.
            if not race.series:
                turn.touch(RACE)
    toast = look_of(question).toast(turn.t, question, move, alone=False)
    fits = len(toast) + 2 <= LONGEST_TOAST
    turn.toast(toast + f" {teams.SIGNS[team]}" if team is not None and fits else toast)


@RACE.on_tap("mine")
def my_word(turn: Turn, race: Race) -> None:
    t, me, racer = turn.t, turn.person.id, racers.find(turn, race, turn.person.id)
    text: list[str | None] = [
        look_of(race.question).standing(t, racer.question if racer else race.question)
    ]
    if race.stage not in ASKING:
        earned = points(racers.everyone(turn, race)).get(me, 0)
        text = [*text, t("race-your-points", points=earned)] if racer else [t("race-is-over")]
    standings = racers.standings(turn, in_series=bool(race.series))
    if own := next((each for each in standings if each.id == me), None):
        place = 1 + sum((each.points or 0) > (own.points or 0) for each in standings)
        text.append(
            t("series-your-place", place=place, points=own.points or 0) if race.series else None
        )
        text.append(None if own.team is None else teams.name(t, own.team))
    turn.toast(lines(text), pop_up=True)


def leads(turn: Turn, race: Race) -> bool:
    """Whether the sender may steer it. One who may not is told so."""
    abandoned = (
        race.stage in (Stage.PAUSED, Stage.HELD) and turn.now - race.ends_at > IDLE_MINUTES * 60
    )
    if turn.person.id == race.starter or abandoned or turn.is_admin():
        return True
    turn.refuse(turn.t("race-not-yours"))
    return False


def may_go_on(turn: Turn, race: Race) -> bool:
    return turn.now - race.ends_at > PODIUM_SECONDS or leads(turn, race)


@RACE.on_tap("end")
@RACE.on_stop
def stop(turn: Turn, race: Race) -> None:
    if race.over or leads(turn, race):
        turn.toast(turn.t("race-is-over"))
        if not race.over:
            flow.end(turn, race, cut_short=bool(race.series) or not turn.is_admin())


@RACE.on_tap("skip")
def skip(turn: Turn, race: Race) -> None:
    if race.over or not race.series:
        turn.toast(turn.t("race-is-over"))
    elif leads(turn, race):
        turn.effects.shifted = True
        if race.stage in ASKING:
            flow.close(turn, race, cut_short=True)
        else:
            flow.go_on(turn, race)


@RACE.on_tap("next")
def next_word(turn: Turn, race: Race) -> None:
    kind = race.question.kind
    if not race.over:
        turn.toast(turn.t("race-is-on"), pop_up=True)
    elif (
        is_allowed(turn, RACE.name)
        and may_go_on(turn, race)
        and can_play(turn, race.choice, LOOKS[kind].kind)
    ):
        if race.words and not leads(turn, race):
            return
        flow.start(turn, turn.person.id, kind, race.choice, race.words, by_teacher=turn.is_admin())
        turn.toast(turn.t("race-go"))


@feature.tap("series" / NAME / one_of("pause", "resume", "end", "again", "homework"), anyone=True)
def steer(turn: Turn, series_id: str, action: str) -> None:
    race = turn.load(RACE)
    series = race.series if race and race.series and race.series.id == series_id else None
    if not race or not series or race.over != (action in ("again", "homework")):
        turn.toast(turn.t("race-is-over"))
    elif action == "homework":
        _set_missed(turn, race, series)
    elif leads(turn, race):
        turn.effects.shifted = True
        {"pause": _pause, "resume": _resume, "end": _end, "again": _again}[action](turn, race)


def _pause(turn: Turn, race: Race) -> None:
    if race.stage is Stage.PAUSED:
        return
    stage = Stage.PAUSED if race.stage in ASKING else Stage.HELD
    turn.save(
        RACE, replace(race, stage=stage, seconds=race.seconds_left(turn.now), ends_at=turn.now)
    )
    turn.toast(turn.t("series-waits"))


def _end(turn: Turn, race: Race) -> None:
    flow.end(turn, race)


def _resume(turn: Turn, race: Race) -> None:
    if race.stage is Stage.PAUSED:
        turn.save(RACE, replace(race, stage=Stage.POSTING))
    elif race.stage is Stage.HELD:
        flow.go_on(turn, race)


def _again(turn: Turn, race: Race) -> None:
    kind, missed = race.question.kind, race.series.missed if race.series else ()
    if missed and can_play(turn, race.choice, LOOKS[kind].kind):
        flow.start(
            turn,
            turn.person.id,
            kind,
            race.choice,
            missed,
            by_teacher=turn.is_admin(),
            total=len(missed),
        )


def _set_missed(turn: Turn, race: Race, series: Series) -> None:
    """Built-in words become a list first, as homework is set on one."""
    if series.is_set or not series.missed or DEFAULT not in assignments.tasks(turn):
        turn.toast(turn.t("old-button"))
        return
    if not require_admin(turn):
        return
    words, t = series.missed, turn.t
    found = lists.find(turn, words[0].list_id)
    if not found and len(lists.of_class(turn)) >= MOST_LISTS:
        turn.tell(t("lists-full", limit=MOST_LISTS))
        return
    if not found:
        day = t.plain("series-list", date=times.written(t, turn, turn.now, "date-short"))
        names = (day if number == 1 else f"{day} ({number})" for number in count(1))
        name = next(each for each in names if not lists.named(turn, each))
        new = WordList(
            turn.chat.chat_id,
            f"list-{turn.new_id()}",
            turn.person.id,
            name,
            language=words[0].language,
        )
        found = lists.save(turn, new, revising.added([], words))
    able = (
        it
        for it in assignments.tasks(turn).values()
        if it.kind and all(map(it.kind.can_ask, words))
    )
    task = next((it.name for it in able if not it.is_test), DEFAULT)
    only = frozenset(word.id for word in words if word.list_id)
    if why := setting.post(turn, turn, setting.Order(task, found.id, only=only)):
        turn.tell(why)
    else:
        turn.save(RACE, replace(race, series=replace(series, is_set=True)))
