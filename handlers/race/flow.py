"""How a race moves from stage to stage, by the clock and as its messages reach the chat."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from engine.race import is_missed, points
from engine.words.word import Word
from handlers.common import choice, results, secrecy
from handlers.common.choice import Choice
from handlers.common.options import Option
from handlers.common.people import NOBODY
from handlers.questions import LOOKS, look_of
from handlers.race import drawing, racers, views
from handlers.race.state import ASKING, Race, Series, Stage, from_0009
from handlers.race.teams import TEAMS
from runtime.activity import Activity
from runtime.desk import Desk

MINUTES = Option("race", 4, (1, 2, 3, 5, 10), 3, class_only=True)
SERIES_SECONDS = 60
"""For each word, unless the class has set a race's time."""
TICK_SECONDS = 5
LATECOMERS_SECONDS, GRACE_SECONDS, ANSWER_SECONDS = 10, 2, 4
LESSON_GAP_SECONDS = 45 * 60
"""After a pause this long it is another lesson, and the points and teams start again."""
AWAY_SECONDS = 20
"""A tick that is this late means that the bot was down."""


def _due(race: Race) -> float | None:
    if race.stage is Stage.RUNNING:
        return min(race.ticks_at, race.closes_at or race.ticks_at)
    return race.ticks_at if race.stage is Stage.REVEALED else None


RACE = Activity("race", Race, views.board, lambda it: not it.over, due=_due, upgrades=[from_0009])


def keep_lesson(desk: Desk) -> None:
    """Starts a new lesson, if the last one is over. A series that it left paused ends with it."""
    race, teams = desk.load(RACE), desk.load(TEAMS)
    played_at = max(race.ends_at if race else 0, teams.set_at if teams else 0)
    if desk.now - played_at > LESSON_GAP_SECONDS:
        _put_away(desk)
        desk.end(TEAMS)
        racers.forget_lesson(desk)


def _put_away(desk: Desk) -> None:
    """Leaves the last race's board where it is, showing how it ended."""
    race = desk.load(RACE)
    if race and not race.over:
        scored = _scored(desk, race, cut_short=True) if race.stage in ASKING else race
        desk.save(RACE, _over(desk, scored))
    desk.end(RACE)


def _over(desk: Desk, race: Race) -> Race:
    teams = {it.id: it.team for it in racers.scores(desk, race) if it.team is not None}
    return replace(race, stage=Stage.OVER, final_teams=teams)


def start(
    desk: Desk,
    starter: int,
    kind: str,
    chosen: Choice,
    words: Sequence[Word] = (),
    *,
    by_teacher: bool,
    total: int = 0,
) -> None:
    """On `words`, or else on the choice's pool. With a `total`, a series of so many."""
    keep_lesson(desk)
    _put_away(desk)
    look, series = LOOKS[kind], Series(desk.new_id(), total) if total else None
    if series:
        racers.begin_series(desk)
    own = words or look.own_words(desk)
    race = Race(
        desk.new_id(),
        Stage.SOUNDING,
        drawing.question(desk, kind, chosen, words, secrecy.from_game(desk, starter, by_teacher)),
        chosen,
        label="" if own else choice.label(desk, chosen, look.kind),
        # A built-in category is clue enough.
        shows_clue=chosen.category not in choice.word_language(desk).categories,
        starter=starter,
        ends_at=desk.now,
        ticks_at=desk.now,
        words=tuple(words),
        by_teacher=by_teacher,
        series=series,
    )
    _ask(desk, race)


def _ask(desk: Desk, race: Race) -> None:
    is_set = MINUTES.name in desk.chat.choices
    seconds = MINUTES.of(desk.chat) * 60 if is_set or not race.series else SERIES_SECONDS
    _put(desk, replace(race, seconds=look_of(race.question).quiz_seconds or seconds))


def _put(desk: Desk, race: Race) -> None:
    """Sends the question's sound, if it has one, and then its board."""
    race = replace(race, stage=Stage.SOUNDING)
    sound = look_of(race.question).sound(desk, race.question)
    if sound and not drawing.is_hidden(desk, race):
        desk.save(RACE, race, redraw=False)
        # After a short pause it may still be on its way.
        if not desk.boards.is_waiting(sound):
            desk.say(sound, awaited_by=RACE)
    else:
        post(desk, race)


@RACE.on("heard")
def post(desk: Desk, race: Race) -> None:
    if race.stage is not Stage.SOUNDING:
        return
    desk.save(RACE, replace(race, stage=Stage.POSTING))
    if desk.boards.find(RACE.name):
        desk.surface(RACE)
    else:
        desk.show(RACE, news=True)


@RACE.on("shown")
def shown(desk: Desk, race: Race) -> None:
    if race.stage is Stage.POSTING:
        board = desk.boards.find(RACE.name)
        no_picture = look_of(race.question).media(race.question) and not (board and board.media)
        run(desk, replace(race, interrupted=True) if no_picture else race)
    elif race.stage is Stage.REVEALING:
        revealed = replace(race, stage=Stage.REVEALED, ticks_at=desk.now + ANSWER_SECONDS)
        desk.save(RACE, revealed, redraw=False)


def run(desk: Desk, race: Race) -> Race:
    """Starts the clock."""
    race = replace(race, stage=Stage.RUNNING, ends_at=desk.now + race.seconds, closes_at=None)
    race = _wound(desk, race)
    desk.save(RACE, race, redraw=False)
    if racers.everyone(desk, race):
        watch_finishers(desk, race)
    return race


def _wound(desk: Desk, race: Race) -> Race:
    ticks_left = ceil((race.ends_at - desk.now) / TICK_SECONDS - 1e-6)
    return replace(race, ticks_at=race.ends_at - (ticks_left - 1) * TICK_SECONDS)


def watch_finishers(desk: Desk, race: Race) -> None:
    """In a series, a word closes soon after all who are playing it have finished."""
    if not race.series:
        return
    others, previous, closes_at = racers.unfinished(desk, race), race.series.previous, None
    if race.id not in others and not (previous and previous in others):
        # Or whoever was too slow for one question would never be in time for another.
        late = LATECOMERS_SECONDS if others or not previous else 0
        closes_at = max(desk.now + GRACE_SECONDS, race.ends_at - race.seconds + late)
    if closes_at != race.closes_at:
        desk.save(RACE, replace(race, closes_at=closes_at), redraw=False)


@RACE.on("due")
def tick(desk: Desk, race: Race) -> None:
    if race.stage is Stage.REVEALED:
        go_on(desk, race)
    elif race.stage is Stage.RUNNING:
        race = replace(
            race, interrupted=race.interrupted or desk.now - race.ticks_at > AWAY_SECONDS
        )
        if drawing.is_hidden(desk, race):
            close(desk, race, cut_short=True)
        elif desk.now + 1e-3 < min(race.ends_at, race.closes_at or race.ends_at):
            desk.save(RACE, race := _wound(desk, race))
            # The last who was waited for may have been muted.
            if race.series and not race.closes_at and racers.everyone(desk, race):
                watch_finishers(desk, race)
        else:
            close(desk, race)


@RACE.on("set_back")
def follow_clock(desk: Desk, race: Race) -> None:
    """It goes on from its next tick."""
    if (back := race.ticks_at - desk.now) > TICK_SECONDS:
        closes_at = race.closes_at and race.closes_at - back
        moved = replace(race, ends_at=race.ends_at - back, ticks_at=desk.now, closes_at=closes_at)
        desk.save(RACE, moved, redraw=False)


def _scored(desk: Desk, race: Race, cut_short: bool) -> Race:
    """Only a word that ran its course under a teacher counts against anybody."""
    everyone, series, word = racers.everyone(desk, race), race.series, race.question.word
    racers.award(desk, {each.id: 0 for each in everyone} | points(everyone))
    whole = not (race.interrupted or cut_short)
    fair = whole and race.by_teacher
    if not look_of(race.question).own_words(desk):
        counted = (
            it for it in everyone if it.solved or fair or (it.id == race.starter and it.finished_at)
        )
        results.record(desk, RACE.name, race.id, [(it.id, it.question.result) for it in counted])
    if series:
        judged = [it for it in everyone if it.finished_at or whole]
        missed = (word,) if is_missed(judged) and word not in series.missed else ()
        previous = race.id if (everyone or race.staff) and not cut_short else ""
        series = replace(series, missed=series.missed + missed, previous=previous)
    ended = min(race.ends_at, desk.now) if race.stage is Stage.RUNNING else desk.now
    return replace(race, ends_at=ended, series=series)


def _show(desk: Desk, race: Race, stage: Stage) -> None:
    desk.save(RACE, _over(desk, race) if stage is Stage.OVER else replace(race, stage=stage))
    desk.surface(RACE)


def close(desk: Desk, race: Race, cut_short: bool = False) -> None:
    """Scores the word, and shows its answer."""
    race = _scored(desk, race, cut_short)
    if not (series := race.series):
        _show(desk, race, Stage.OVER)
    elif series.previous or cut_short or series.number == series.total:
        _show(desk, race, Stage.REVEALING)
    else:
        _show(desk, race, Stage.HELD)  # A series that nobody plays must not go on posting.


def go_on(desk: Desk, race: Race) -> None:
    """From a word's answer to the next word, or to the podium."""
    series = race.series
    if not series or series.number >= series.total:
        end(desk, race)
        return
    asked = (*series.asked, race.question.word.id)
    if question := drawing.following(desk, race, asked):
        series = replace(series, number=series.number + 1, asked=asked)
        race = replace(race, id=desk.new_id(), question=question, interrupted=False, series=series)
        _ask(desk, replace(race, staff={}))
    else:
        end(desk, replace(race, series=replace(series, ran_out=True)))


def end(desk: Desk, race: Race, cut_short: bool = True) -> None:
    asking = race.stage in ASKING
    race = _scored(desk, race, cut_short) if asking else replace(race, ends_at=desk.now)
    _show(desk, race, Stage.OVER)


def pause(desk: Desk, race: Race) -> None:
    if not race.waits:
        stage = Stage.PAUSED if race.stage in ASKING else Stage.HELD
        left = race.seconds_left(desk.now)
        desk.save(RACE, replace(race, stage=stage, seconds=left, ends_at=desk.now))


def resume(desk: Desk, race: Race) -> None:
    """A question by ear is sounded again."""
    if race.waits:
        (_put if race.stage is Stage.PAUSED else go_on)(desk, replace(race, ends_at=desk.now))


@RACE.on("unseen")
def call_off(desk: Desk, race: Race) -> None:
    """A race that nobody has seen has not begun. A series waits until it can be seen again."""
    board, is_first = desk.boards.find(RACE.name), not race.series or race.series.number == 1
    unasked = race.stage in (Stage.SOUNDING, Stage.POSTING)
    not_begun = is_first and unasked and not (board and board.message_id)
    if not_begun:
        desk.drop(RACE.name)
    elif race.series and not race.over:
        pause(desk, race)
    if race.stage is Stage.SOUNDING:
        desk.say(desk.t("race-no-sound" if not_begun else "series-no-sound"))


@RACE.on_forget
def forget(desk: Desk, race: Race, who: int) -> None:
    teams = race.final_teams and {it: team for it, team in race.final_teams.items() if it != who}
    without = replace(
        race,
        starter=NOBODY if race.starter == who else race.starter,
        staff={it: progress for it, progress in race.staff.items() if it != who},
        final_teams=teams,
    )
    if without != race:
        desk.save(RACE, without, redraw=False)
