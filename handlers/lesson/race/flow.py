"""How a race moves from stage to stage, by the clock and as its messages reach the chat."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import filterfalse
from math import ceil

from engine.items import Item
from engine.questions import Kinds, Use
from engine.questions.hangman import Hangman
from engine.race import is_missed, points
from handlers.chat import old_states
from handlers.chat.options import Option
from handlers.chat.questions import prompts
from handlers.classes import wins
from handlers.classes.people import NOBODY
from handlers.lesson.race import dealing, racers, tallies, views
from handlers.lesson.race.state import ASKING, OWN_BOARD, Race, Series, Stage, from_0009, with_kinds
from handlers.lesson.race.teams import TEAMS
from handlers.lists import choice
from handlers.lists.choice import Choice
from handlers.work import attempts, secrecy
from runtime.activity import Activity
from runtime.context import ChatContext
from runtime.outbox import nudges

MINUTES = Option("race", (1, 2, 3, 5, 10), 3, class_only=True)
SERIES_SECONDS = 60
"""For each word, unless the class has set a race's time."""
QUIZ_SECONDS = 20
READ_IN_A_TICK = 100
"""For so many characters of a teacher's own text, the class gets `TICK_SECONDS` more."""
AFTER_SOUND_SECONDS = 10
"""The least time to answer in, however long its Morse code takes to hear."""
TICK_SECONDS = 5
RACE_TICK_SECONDS = 4.7
"""With the time that a redraw takes, under `TICK_SECONDS`. A quiz is redrawn by its answers too,
and needs the chat's spare messages for its pictures."""
LATECOMERS_SECONDS, GRACE_SECONDS, ANSWER_SECONDS = 10, 2, 4
LESSON_GAP_SECONDS = 45 * 60
"""After a pause this long it is another lesson, and the points and teams start again."""
AWAY_SECONDS = 20
"""A tick that is this late means that the bot was down."""


def _due(race: Race) -> float | None:
    if race.stage is Stage.RUNNING:
        return min(race.ticks_at, race.closes_at or race.ticks_at)
    return race.ticks_at if race.stage is Stage.REVEALED else None


RACE = Activity(
    "race",
    Race,
    views.board,
    lambda it: not it.over,
    due=_due,
    upgrades=[from_0009, old_states.with_item, with_kinds],
)


def keep_lesson(ctx: ChatContext) -> None:
    """Starts a new lesson, if the last one is over. A series that it left paused ends with it."""
    race, teams = ctx.load(RACE), ctx.load(TEAMS)
    played_at = max(race.ends_at if race else 0, teams.set_at if teams else 0)
    if ctx.now - played_at > LESSON_GAP_SECONDS:
        _put_away(ctx)
        ctx.end(TEAMS)
        racers.forget_lesson(ctx)


def _put_away(ctx: ChatContext) -> None:
    """Leaves the last race's board where it is, showing how it ended."""
    race = ctx.load(RACE)
    if race and not race.over:
        scored = _scored(ctx, race, cut_short=True) if race.stage in ASKING else race
        ctx.save(RACE, _over(ctx, scored))
        _redraw_own_boards(ctx, race)
    ctx.end(RACE)


def _redraw_own_boards(ctx: ChatContext, race: Race) -> None:
    nudges.send(ctx, OWN_BOARD, race.followers)


def _still_following(ctx: ChatContext) -> tuple[int, ...]:
    """Own boards go on to the next race for those who played the last word."""
    if not (last := ctx.load(RACE)):
        return ()
    played = {each.id for each in racers.everyone(ctx, last)} | last.staff.keys()
    return tuple(each for each in last.followers if each in played)


def _over(ctx: ChatContext, race: Race) -> Race:
    teams = {it.id: it.team for it in racers.scores(ctx, race) if it.team is not None}
    return replace(race, stage=Stage.OVER, final_teams=teams)


def start(
    ctx: ChatContext,
    starter: int,
    kinds: Kinds,
    chosen: Choice,
    words: Sequence[Item] = (),
    *,
    by_teacher: bool,
    total: int = 0,
) -> Race:
    """On `words`, or else on the choice's pool. With a `total`, a series of so many."""
    keep_lesson(ctx)
    followers = () if kinds.uses is Use.QUIZ else _still_following(ctx)
    _put_away(ctx)
    own = words or dealing.own_words(ctx, kinds)
    left_out = 0 if own else dealing.left_out(ctx, kinds, chosen)
    series = Series(ctx.new_id(), total, left_out=left_out) if total else None
    if series:
        racers.begin_series(ctx)
    race = Race(
        ctx.new_id(),
        Stage.SOUNDING,
        dealing.question(ctx, kinds, chosen, words, secrecy.from_game(ctx, starter, by_teacher)),
        chosen,
        label="" if own else choice.label(ctx, chosen, kinds),
        # A built-in category is clue enough.
        shows_clue=chosen.category not in choice.word_language(ctx).categories,
        starter=starter,
        ends_at=ctx.now,
        ticks_at=ctx.now,
        words=tuple(words),
        by_teacher=by_teacher,
        series=series,
        is_quiz=kinds.uses is Use.QUIZ,
        named_kind=kinds.named,
        followers=followers,
    )
    _ask(ctx, race)
    return race


def _ask(ctx: ChatContext, race: Race) -> None:
    is_set = MINUTES.name in ctx.chat.choices
    seconds = MINUTES.of(ctx.chat) * 60 if is_set or not race.series else SERIES_SECONDS
    seconds = QUIZ_SECONDS if race.is_quiz else seconds
    prompt = race.question.prompt()
    seconds += _to_read(prompts.reading_length(prompt))
    to_hear = ceil(prompts.code_seconds(ctx, prompt))
    _put(ctx, replace(race, seconds=max(seconds, to_hear + AFTER_SOUND_SECONDS)))


def _to_read(length: int) -> int:
    return length // READ_IN_A_TICK * TICK_SECONDS


def _put(ctx: ChatContext, race: Race) -> None:
    """Sends the question's sound, and a picture for which the board has no room, then the board."""
    race = replace(race, stage=Stage.SOUNDING)
    prompt = race.question.prompt()
    ahead = prompts.files_apart(ctx, prompt, prompts.picture(prompt))
    if ahead and not dealing.is_hidden(ctx, race):
        ctx.save(RACE, race, redraw=False)
        # After a short pause they may still be on their way.
        for each in filterfalse(ctx.boards.is_waiting, ahead):
            ctx.say(each, awaited_by=RACE if each is ahead[-1] else None)
    else:
        post(ctx, race)


@RACE.on("heard")
def post(ctx: ChatContext, race: Race) -> None:
    if race.stage is not Stage.SOUNDING:
        return
    ctx.save(RACE, replace(race, stage=Stage.POSTING))
    if ctx.boards.find(RACE.name):
        ctx.surface(RACE)
    else:
        ctx.show(RACE, news=True)


@RACE.on("shown")
def shown(ctx: ChatContext, race: Race) -> None:
    if race.stage is Stage.POSTING:
        board = ctx.boards.find(RACE.name)
        no_picture = prompts.picture(race.question.prompt()) and not (board and board.media)
        run(ctx, replace(race, interrupted=True) if no_picture else race)
    elif race.stage is Stage.REVEALING:
        prompt = race.question.prompt()
        seconds = ANSWER_SECONDS + (_to_read(len(prompt.explanation)) if prompt.question else 0)
        revealed = replace(race, stage=Stage.REVEALED, ticks_at=ctx.now + seconds)
        ctx.save(RACE, revealed, redraw=False)


def run(ctx: ChatContext, race: Race) -> Race:
    """Starts the clock."""
    race = replace(race, stage=Stage.RUNNING, ends_at=ctx.now + race.seconds, closes_at=None)
    race = _wound(ctx, race)
    ctx.save(RACE, race, redraw=False)
    _redraw_own_boards(ctx, race)
    if racers.everyone(ctx, race):
        watch_finishers(ctx, race)
    return race


def _wound(ctx: ChatContext, race: Race) -> Race:
    """The time that is left is cut into equal ticks."""
    left = race.ends_at - ctx.now
    ticks = max(1, ceil(left / (TICK_SECONDS if race.is_quiz else RACE_TICK_SECONDS) - 1e-6))
    return replace(race, ticks_at=ctx.now + left / ticks)


def watch_finishers(ctx: ChatContext, race: Race) -> None:
    """In a series, a word closes soon after all who are playing it have finished."""
    if not race.series:
        return
    others, previous, closes_at = racers.unfinished(ctx, race), race.series.previous, None
    if race.id not in others and not (previous and previous in others):
        # Or whoever was too slow for one question would never be in time for another.
        late = LATECOMERS_SECONDS if others or not previous else 0
        closes_at = max(ctx.now + GRACE_SECONDS, race.ends_at - race.seconds + late)
    if closes_at != race.closes_at:
        ctx.save(RACE, replace(race, closes_at=closes_at), redraw=False)


@RACE.on("due")
def tick(ctx: ChatContext, race: Race) -> None:
    if race.stage is Stage.REVEALED:
        go_on(ctx, race)
    elif race.stage is Stage.RUNNING:
        race = replace(race, interrupted=race.interrupted or ctx.now - race.ticks_at > AWAY_SECONDS)
        if dealing.is_hidden(ctx, race):
            close(ctx, race, cut_short=True)
        elif ctx.now + 1e-3 < min(race.ends_at, race.closes_at or race.ends_at):
            ctx.save(RACE, race := _wound(ctx, race))
            # The last who was waited for may have been muted.
            if race.series and not race.closes_at and racers.everyone(ctx, race):
                watch_finishers(ctx, race)
        else:
            close(ctx, race)


@RACE.on("set_back")
def follow_clock(ctx: ChatContext, race: Race) -> None:
    """It goes on from its next tick."""
    if (back := race.ticks_at - ctx.now) > TICK_SECONDS:
        closes_at = race.closes_at and race.closes_at - back
        moved = replace(race, ends_at=race.ends_at - back, ticks_at=ctx.now, closes_at=closes_at)
        ctx.save(RACE, moved, redraw=False)


def _scored(ctx: ChatContext, race: Race, cut_short: bool) -> Race:
    """Only a word that ran its course under a teacher counts against anybody."""
    everyone, series, word = racers.everyone(ctx, race), race.series, race.question.item
    racers.award(ctx, {each.id: 0 for each in everyone} | points(everyone))
    whole = not (race.interrupted or cut_short)
    fair = whole and race.by_teacher
    if not dealing.own_words(ctx, race.kinds):
        counted = (
            it for it in everyone if it.solved or fair or (it.id == race.starter and it.finished_at)
        )
        attempts.record(ctx, RACE.name, race.id, [(it.id, it.question.result) for it in counted])
    # Alone in a quiz of one's own, tapping at random would fill the table.
    if race.by_teacher or len(everyone) > 1 or isinstance(race.question, Hangman):
        wins.add(ctx, [it.id for it in everyone if it.solved])
    if series:
        judged = [it for it in everyone if it.finished_at or whole]
        missed = (word,) if is_missed(judged) and word not in series.missed else ()
        previous = race.id if (everyone or race.staff) and not cut_short else ""
        series = replace(series, missed=series.missed + missed, previous=previous)
        if everyone and (prompt := race.question.prompt()).question:
            series = replace(series, tallies=(*series.tallies, tallies.of(prompt, everyone)))
    ended = min(race.ends_at, ctx.now) if race.stage is Stage.RUNNING else ctx.now
    return replace(race, ends_at=ended, series=series)


def _show(ctx: ChatContext, race: Race, stage: Stage) -> None:
    ctx.save(RACE, _over(ctx, race) if stage is Stage.OVER else replace(race, stage=stage))
    ctx.surface(RACE)
    _redraw_own_boards(ctx, race)


def close(ctx: ChatContext, race: Race, cut_short: bool = False) -> None:
    """Scores the word, and shows its answer."""
    race = _scored(ctx, race, cut_short)
    if not (series := race.series):
        _show(ctx, race, Stage.OVER)
    elif series.previous or cut_short or series.number == series.total:
        _show(ctx, race, Stage.REVEALING)
    else:
        _show(ctx, race, Stage.HELD)  # A series that nobody plays must not go on posting.


def go_on(ctx: ChatContext, race: Race) -> None:
    """From a word's answer to the next word, or to the podium."""
    series = race.series
    if not series or series.number >= series.total:
        end(ctx, race)
        return
    asked = (*series.asked, race.question.item.id)
    if question := dealing.following(ctx, race, asked):
        series = replace(series, number=series.number + 1, asked=asked)
        race = replace(race, id=ctx.new_id(), question=question, interrupted=False, series=series)
        _ask(ctx, replace(race, staff={}))
    else:
        end(ctx, replace(race, series=replace(series, ran_out=True)))


def end(ctx: ChatContext, race: Race, cut_short: bool = True) -> None:
    asking = race.stage in ASKING
    race = _scored(ctx, race, cut_short) if asking else replace(race, ends_at=ctx.now)
    _show(ctx, race, Stage.OVER)


def pause(ctx: ChatContext, race: Race) -> None:
    if not race.waits:
        stage = Stage.PAUSED if race.stage in ASKING else Stage.HELD
        left = race.seconds_left(ctx.now)
        ctx.save(RACE, replace(race, stage=stage, seconds=left, ends_at=ctx.now))
        _redraw_own_boards(ctx, race)


def resume(ctx: ChatContext, race: Race) -> None:
    """A question by ear is sounded again."""
    if race.waits:
        (_put if race.stage is Stage.PAUSED else go_on)(ctx, replace(race, ends_at=ctx.now))


@RACE.on("unseen")
def call_off(ctx: ChatContext, race: Race) -> None:
    """A race that nobody has seen has not begun. A series waits until it can be seen again."""
    board, is_first = ctx.boards.find(RACE.name), not race.series or race.series.number == 1
    unasked = race.stage in (Stage.SOUNDING, Stage.POSTING)
    not_begun = is_first and unasked and not (board and board.message_id)
    if not_begun:
        ctx.drop(RACE.name)
    elif race.series and not race.over:
        pause(ctx, race)
    if race.stage is Stage.SOUNDING and not race.question.prompt().sound:
        ctx.say(ctx.t("quiz-no-picture"))
    elif race.stage is Stage.SOUNDING:
        ctx.say(ctx.t("race-no-sound" if not_begun else "series-no-sound"))


@RACE.on_forget
def forget(ctx: ChatContext, race: Race, who: int) -> None:
    teams = race.final_teams and {it: team for it, team in race.final_teams.items() if it != who}
    without = replace(
        race,
        starter=NOBODY if race.starter == who else race.starter,
        staff={it: progress for it, progress in race.staff.items() if it != who},
        final_teams=teams,
        followers=tuple(it for it in race.followers if it != who),
    )
    if without != race:
        ctx.save(RACE, without, redraw=False)
