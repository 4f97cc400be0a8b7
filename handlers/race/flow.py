"""How a race moves from stage to stage, by the clock and as its messages reach the chat."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from engine.questions import Question
from engine.race import is_missed, points
from engine.words.word import Word
from handlers.common import choice, deck, results
from handlers.common.choice import Choice
from handlers.common.options import Option
from handlers.common.people import NOBODY
from handlers.questions import LOOKS, look_of
from handlers.race import racers, views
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
    """Starts a new lesson, if the last one is over."""
    race, teams = desk.load(RACE), desk.load(TEAMS)
    if (
        desk.now - max(race.ends_at if race else 0, teams.set_at if teams else 0)
        > LESSON_GAP_SECONDS
    ):
        desk.end(TEAMS)
        racers.forget_lesson(desk)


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
    desk.end(RACE)
    look, series = LOOKS[kind], Series(desk.new_id(), total) if total else None
    if series:
        racers.begin_series(desk)
    own = words or look.own_words(desk)
    race = Race(
        desk.new_id(),
        Stage.SOUNDING,
        _draw(desk, kind, chosen, words),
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


def _draw(desk: Desk, kind: str, chosen: Choice, words: Sequence[Word]) -> Question:
    look = LOOKS[kind]
    pool = look.own_words(desk) or choice.pool(desk, chosen, look.kind)
    word = deck.deal(desk, words or pool, look.kind)
    question: Question = look.kind.start(word, pool, desk.rng)
    return question


def _ask(desk: Desk, race: Race) -> None:
    look, is_set = look_of(race.question), MINUTES.name in desk.chat.choices
    minutes = MINUTES.of(desk.chat) * 60 if is_set or not race.series else SERIES_SECONDS
    race = replace(race, stage=Stage.SOUNDING, seconds=look.quiz_seconds or minutes)
    if sound := look.sound(desk, race.question):
        desk.save(RACE, race, redraw=False)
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
        run(desk, race)
    elif race.stage is Stage.REVEALING:
        revealed = replace(race, stage=Stage.REVEALED, ticks_at=desk.now + ANSWER_SECONDS)
        desk.save(RACE, revealed, redraw=False)


def run(desk: Desk, race: Race) -> Race:
    """Starts the clock."""
    race = replace(race, stage=Stage.RUNNING, ends_at=desk.now + race.seconds, closes_at=None)
    race = _wound(desk, race)
    desk.save(RACE, race, redraw=False)
    watch_finishers(desk, race)
    return race


def _wound(desk: Desk, race: Race) -> Race:
    ticks_left = ceil((race.ends_at - desk.now) / TICK_SECONDS - 1e-6)
    return replace(race, ticks_at=race.ends_at - (ticks_left - 1) * TICK_SECONDS)


def watch_finishers(desk: Desk, race: Race, joined: bool = False) -> None:
    """In a series, a word closes soon after all who are playing it have finished."""
    if not race.series:
        return
    anyone = joined or bool(racers.everyone(desk, race))
    closes_at = None
    if anyone and racers.all_finished(desk, race, race.series.previous):
        earliest = race.ends_at - race.seconds + LATECOMERS_SECONDS * (race.series.number == 1)
        closes_at = max(desk.now + GRACE_SECONDS, earliest)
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
        if desk.now + 1e-3 < min(race.ends_at, race.closes_at or race.ends_at):
            desk.save(RACE, _wound(desk, race))
        else:
            close(desk, race)


def close(desk: Desk, race: Race, cut_short: bool = False, last: bool = False) -> None:
    """Scores the word. Only one that ran its course under a teacher counts against anybody."""
    everyone, series = racers.everyone(desk, race), race.series
    racers.award(desk, {each.id: 0 for each in everyone} | points(everyone))
    fair = race.by_teacher and not (race.interrupted or cut_short)
    if not look_of(race.question).own_words(desk):
        counted = (
            it for it in everyone if it.solved or fair or (it.id == race.starter and it.finished_at)
        )
        results.record(desk, RACE.name, race.id, [(it.id, it.question.result) for it in counted])
    judged = [it for it in everyone if it.finished_at or not (race.interrupted or cut_short)]
    if series and is_missed(judged) and race.question.word not in series.missed:
        series = replace(series, missed=(*series.missed, race.question.word))
    # A series that nobody plays must not go on posting.
    stage = Stage.REVEALING if everyone or cut_short else Stage.HELD
    stage = Stage.OVER if last or not series else stage
    ended = min(race.ends_at, desk.now) if race.stage is Stage.RUNNING else desk.now
    desk.save(RACE, replace(race, stage=stage, ends_at=ended, series=series))
    desk.surface(RACE)


def go_on(desk: Desk, race: Race) -> None:
    """From a word's answer to the next word, or to the podium."""
    series = race.series
    if not series or series.number >= series.total:
        end(desk, race)
        return
    question = _draw(desk, race.question.kind, race.choice, race.words)
    series = replace(series, number=series.number + 1, previous=race.id)
    _ask(desk, replace(race, id=desk.new_id(), question=question, interrupted=False, series=series))


def end(desk: Desk, race: Race, cut_short: bool = True) -> None:
    if race.stage in ASKING:
        close(desk, race, cut_short, last=True)
    else:
        desk.save(RACE, replace(race, stage=Stage.OVER, ends_at=desk.now))
        desk.surface(RACE)


@RACE.on("unseen")
def call_off(desk: Desk, race: Race) -> None:
    """A race that nobody has seen has not begun, and a series cannot go on unseen."""
    board = desk.boards.find(RACE.name)
    if race.stage in (Stage.SOUNDING, Stage.POSTING) and not (board and board.message_id):
        desk.drop(RACE.name)
    elif race.series and not race.over:
        end(desk, race)
    if race.stage is Stage.SOUNDING:
        desk.say(desk.t("race-no-sound"))


@RACE.on_forget
def forget(desk: Desk, race: Race, who: int) -> None:
    if race.starter == who:
        desk.save(RACE, replace(race, starter=NOBODY), redraw=False)
