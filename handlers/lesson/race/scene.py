"""Races, quizzes and teams on the big screen. An open question tells no more than its board."""

from dataclasses import replace

from engine.alphabetical import alphabetical
from engine.questions import Prompt
from engine.race import Racer, places, ranked
from engine.words.word import Word
from handlers.chat.views import some_names
from handlers.lesson.race import dealing, racers, tallies, teams, views
from handlers.lesson.race.flow import RACE
from handlers.lesson.race.state import ASKING, Race, Stage
from handlers.lesson.race.teams import TEAMS, Teams
from handlers.lesson.scenes import (
    Countdown,
    Lineup,
    Name,
    OnScreen,
    Place,
    Scene,
    Tile,
    tile_text,
    with_answer,
    with_question,
)
from runtime.catalogue import plain
from runtime.context import ChatContext
from runtime.parts import Parts
from runtime.screen import clip, unmarked

MOST_NAMES, MOST_LEADERS, MOST_ON_PODIUM = 16, 5, 7
LONGEST_NAME = 26


def _race(ctx: ChatContext, race: Race) -> Scene:
    t, series = ctx.t, None if race.over else race.series
    scene = Scene(
        "question",
        race.id,
        plain(views.title(t, race)),
        plain(race.label),
        t.plain("series-place", number=series.number, total=series.total) if series else "",
        paused=race.waits,
    )
    if race.series and race.over:
        # A teacher's own question and its answer would not fit on the one line.
        is_long = race.question.prompt().question and not race.series.ran_out
        over = (
            t.plain("quiz-over", count=race.series.number)
            if is_long
            else plain(views.last_word(ctx, race))
        )
        return _with_scores(ctx, race, replace(scene, kind="podium", status=over), MOST_ON_PODIUM)
    if dealing.is_hidden(ctx, race):
        return replace(scene, prompt=t.plain("word-hidden"))
    if race.stage in ASKING:
        return _asking(ctx, race, scene)
    return _with_scores(ctx, race, _answer(ctx, race, scene), MOST_LEADERS)


def _asking(ctx: ChatContext, race: Race, scene: Scene) -> Scene:
    everyone, prompt = racers.everyone(ctx, race), race.question.prompt()
    finished = sorted((it for it in everyone if it.finished_at), key=lambda it: it.finished_at or 0)
    status = "screen-answered" if race.is_quiz else "screen-finished"
    return replace(
        with_question(ctx, scene, prompt, race.shows_clue),
        countdown=Countdown(round(race.seconds_left(ctx.now), 1), race.stage is Stage.RUNNING),
        status=ctx.t.plain(status, count=len(finished), playing=len(everyone)),
        names=_finishers(ctx, race, prompt, finished[-MOST_NAMES:]),
    )


def _finishers(ctx: ChatContext, race: Race, prompt: Prompt, finished: list[Racer]) -> list[Name]:
    """The latest first."""
    if not race.is_quiz:
        return [
            Name(unmarked(views.shown_name(ctx.t, race, each)), "✓" * each.solved)
            for each in reversed(finished)
        ]
    if dealing.own_words(ctx, race.kinds):
        return []  # A letter is in half of the names.
    # To leave out only the names that hold the right choice would tell which it is.
    question, language = race.question, race.question.item.language
    rivals = [replace(question, item=Word(it.text, language=language)) for it in prompt.options]
    return [
        Name(each.name)
        for each in reversed(finished)
        if not any(it.is_given_away_by(each.name) for it in [question, *rivals])
    ]


def _answer(ctx: ChatContext, race: Race, scene: Scene) -> Scene:
    prompt, everyone = race.question.prompt(), racers.everyone(ctx, race)
    solvers = ranked(everyone)
    return replace(
        with_answer(scene, prompt),
        kind="answer",
        choices=[
            Tile(tile_text(prompt, it), count, it.right)
            for it, count in tallies.by_option(prompt, everyone)
        ],
        status=ctx.t.plain("race-solved-by", solved=len(solvers), count=len(everyone)),
        names=[Name(each.name, "✓") for each in solvers[:MOST_NAMES]],
    )


def _with_scores(ctx: ChatContext, race: Race, scene: Scene, most: int) -> Scene:
    standings = racers.scores(ctx, race)
    best, means = [each for each in standings if each.points][:most], teams.means(standings)
    return replace(
        scene,
        pupils=[
            Place(place, each.name, each.points or 0, each.team)
            for place, each in zip(places([it.points or 0 for it in best]), best, strict=True)
        ],
        teams=[
            Place(place, ctx.t.plain(f"team-{team}"), mean, team)
            for place, (team, mean) in zip(places([it[1] for it in means]), means, strict=True)
        ],
    )


def _teams(ctx: ChatContext, made: Teams) -> Scene | None:
    race = ctx.load(RACE)
    if race and race.stage in ASKING:
        return None
    t, everyone = ctx.t, racers.standings(ctx, in_series=False)
    lineups = []
    for team in range(made.count):
        names = alphabetical(clip(it.name, LONGEST_NAME) for it in everyone if it.team == team)
        lineups.append(Lineup(t.plain(f"team-{team}"), plain(some_names(t, names, MOST_NAMES))))
    prompt = t.plain("screen-choose-team" if made.chosen else "screen-find-team")
    return Scene("teams", made.id, t.plain("activity-teams"), prompt=prompt, lineups=lineups)


SCENES = Parts(
    OnScreen(RACE, _race, holds=lambda race: race.in_play),
    OnScreen(TEAMS, _teams),
)
