"""The race's shared message. While the question is open, it gives nothing away."""

from math import ceil
from typing import Literal

from engine.exercise import Exercise
from engine.race import PODIUM, Racer, places, points, ranked
from handlers.chat.fitting import SHORT_NAME, fit, listed
from handlers.chat.questions import prompts
from handlers.chat.questions.tallies import bars
from handlers.chat.views import heading, medal, some_names
from handlers.lesson.race import dealing, racers, tallies, teams
from handlers.lesson.race.racers import Standing
from handlers.lesson.race.state import ASKING, Race, Series, Stage
from runtime.catalogue import Translator
from runtime.context import ChatContext
from runtime.screen import BLANK, Button, Screen, about, button, clip, lines, unmarked

MOST_FINISHED, MOST_LEADERS, LEADERS_BETWEEN_WORDS = 10, 10, 3


def board(ctx: ChatContext, race: Race) -> Screen:
    t, everyone = ctx.t, racers.everyone(ctx, race)
    hidden = dealing.is_hidden(ctx, race)
    if hidden and not race.over:
        return Screen(lines([_heading(t, race), t("word-hidden")]), _last_rows(t, race))
    if race.stage in ASKING:
        return _asking(t, race, everyone, ceil(race.seconds_left(ctx.now)))
    standings = racers.scores(ctx, race)
    if not race.series:
        return _ended(t, race, everyone, standings, hidden)
    if race.over:
        return _podium(ctx, race, race.series, standings)
    return _answer(t, race, race.series, everyone, standings)


def title(t: Translator, race: Race) -> str:
    return t(f"activity-{_called(race)}")


def notice(t: Translator, race: Race, what: Literal["is-on", "is-over", "not-yours"]) -> str:
    return t(f"{_called(race)}-{what}")


def how_to_begin(t: Translator, race: Race) -> str:
    prompt = race.question.prompt()
    if prompt.options and prompt.keys:
        return t("quiz-go-ticking")
    return t("quiz-go" if prompt.options else "race-go")


def why_closed(t: Translator, race: Race) -> str:
    if race.waits:
        return t("series-waits")
    return closed(t, race) if race.series and not race.over else notice(t, race, "is-over")


def closed(t: Translator, race: Race) -> str:
    return t("series-closed" if asks_words(race) else "quiz-closed")


def asks_words(race: Race) -> bool:
    prompt = race.question.prompt()
    return not (prompt.question or prompt.is_signal)


def _called(race: Race) -> str:
    return "quiz" if race.is_quiz else "race"


def _heading(t: Translator, race: Race) -> str:
    return heading(title(t, race), label(t, race))


def label(t: Translator, race: Race) -> str:
    series = None if race.over else race.series
    place = t.plain("series-place", number=series.number, total=series.total) if series else ""
    return " · ".join(filter(None, [race.label, place]))


def your_place(t: Translator, standings: list[Standing], me: int) -> str | None:
    """None for someone who has not played."""
    mine = next((each.points for each in standings if each.id == me), None)
    if mine is None:
        return None
    ahead = sum((each.points or 0) > mine for each in standings)
    return t("series-your-place", place=ahead + 1, points=mine)


def _asking(t: Translator, race: Race, everyone: list[Racer], left: int) -> Screen:
    prompt, data = race.question.prompt(), f"race:{race.id}"
    finished = sorted((it for it in everyone if it.finished_at), key=lambda it: it.finished_at or 0)
    if race.stage is Stage.PAUSED:
        clock = t("series-paused")
    elif race.is_quiz:
        clock = t("quiz-status", seconds=left, count=len(finished))
    else:
        clock = t("race-status", time=f"{left // 60}:{left % 60:02}", count=len(everyone))
    # These keep their height. The last line is left to the time of the edit.
    done = _finished(t, race, finished) if finished and not race.is_quiz else BLANK
    status = [done, clock, t("race-how") if prompt.game else None, BLANK]
    note = _left_out(t, race.series) if race.series and race.series.number == 1 else None
    text = [_heading(t, race), note, prompts.body(t, prompt, race.shows_clue), *status]
    keyboard = [*prompts.keys(t, prompt, data), *_last_rows(t, race)]
    return Screen(lines(text), keyboard, prompts.picture(prompt))


def _left_out(t: Translator, series: Series) -> str | None:
    return t("quiz-left-out", count=series.left_out) if series.left_out else None


def _finished(t: Translator, race: Race, finished: list[Racer]) -> str:
    """One line: the first few by name, and the number of the rest."""
    first, rest = finished[:MOST_FINISHED], finished[MOST_FINISHED:]
    names = [
        about(it.id, fit(unmarked(shown_name(t, race, it)), SHORT_NAME)) + " ✓" * it.solved
        for it in first
    ]
    return listed(t("race-finished"), names + [""] * len(rest), ", ")


def _last_rows(t: Translator, race: Race) -> list[list[Button]]:
    if race.series:
        return _controls(t, race, race.series)
    return [[button(t(f"race-{it}"), f"race:{race.id}:{it}") for it in ("board", "end")]]


def last_word(ctx: ChatContext, race: Race) -> str:
    """A podium's line on how the series ended."""
    if race.series and race.series.ran_out:
        return ctx.t("series-words-gone")
    if dealing.is_hidden(ctx, race):
        return ctx.t("word-hidden")
    return prompts.right_answer(ctx.t, race.question.prompt())


def _controls(t: Translator, race: Race, series: Series) -> list[list[Button]]:
    """Pausing and ending name the series, so that they work even as the word changes."""
    toggle = "resume" if race.waits else "pause"
    steering = [
        button(t(f"series-{toggle}"), f"series:{series.id}:{toggle}"),
        button(t("series-skip"), f"race:{race.id}:skip"),
        button(t("series-end"), f"series:{series.id}:end"),
    ]
    if race.is_quiz:
        return [[button(t("series-mine"), f"race:{race.id}:mine"), *steering]]
    # A quarter of a phone's width would cut its label.
    return [[button(t("race-board"), f"race:{race.id}:board")], steering]


def shown_name(t: Translator, race: Race, racer: Racer) -> str:
    # Whoever knows the word could tell the class by taking it as their name.
    telling = race.question.is_given_away_by(racer.name)
    return t.plain("someone") if telling else about(racer.id, racer.name)


def _answer(
    t: Translator, race: Race, series: Series, everyone: list[Racer], standings: list[Standing]
) -> Screen:
    prompt = race.question.prompt()
    counts = bars(t, tallies.of(prompt, everyone))
    text = [
        _heading(t, race),
        prompts.answer(t, prompt),
        "",
        *(counts or [t("race-solved-by", solved=len(ranked(everyone)), count=len(everyone))]),
        _leaders(t, "series-leaders", standings[:LEADERS_BETWEEN_WORDS]),
        _teams(standings),
        t("series-paused") if race.stage is Stage.HELD else None,
    ]
    # Fingers are still on the keys, so the teacher's buttons must not move under them.
    keys = [
        [key | {"text": BLANK} for key in row] for row in prompts.keys(t, prompt, f"race:{race.id}")
    ]
    picture = prompts.if_room(lines(text), prompts.picture(prompt))
    return Screen(lines(text), [*keys, *_controls(t, race, series)], picture)


def _podium(ctx: ChatContext, race: Race, series: Series, standings: list[Standing]) -> Screen:
    t, scorers = ctx.t, [each for each in standings if each.points][:MOST_LEADERS]
    means, own = teams.means(standings), isinstance(race.question.item, Exercise)
    text = [
        _heading(t, race),
        t("series-over" if asks_words(race) else "quiz-over", count=series.number),
        _left_out(t, series),
        last_word(ctx, race),
        "",
        *(
            t("series-place-line", medal=medal(place), name=teams.name(t, team), points=mean)
            for place, (team, mean) in zip(places([it[1] for it in means]), means, strict=True)
        ),
        "" if means else None,
        *(
            t("series-place-line", medal=medal(place), name=about(it.id, it.name), points=it.points)
            for place, it in zip(places([it.points or 0 for it in scorers]), scorers, strict=True)
        ),
        None if scorers else t("series-nobody"),
    ]
    data, keyboard = f"series:{series.id}", []
    if series.tallies:
        keyboard.append([button(t("quiz-tallies"), f"race:{race.id}:tallies")])
    if words := dealing.still_there(ctx, race, series.missed):
        missed = some_names(t, [clip(word.text, 30) for word in words], MOST_LEADERS)
        text += [
            "",
            t("quiz-missed", count=len(words)) if own else t("series-missed", words=missed),
        ]
        again = t("series-again" if asks_words(race) else "quiz-again")
        keyboard.append([button(again, f"{data}:again")])
    if words and not (series.is_set or dealing.own_words(ctx, race.kinds)):
        keyboard.append([button(t("series-homework"), f"{data}:homework")])
    # Last, where ⏹ was, so that a second tap on that sets no homework.
    return Screen(lines(text), [*keyboard, [button(t("series-mine-all"), f"race:{race.id}:mine")]])


def _ended(
    t: Translator, race: Race, everyone: list[Racer], standings: list[Standing], hidden: bool
) -> Screen:
    solvers, earned = ranked(everyone), points(everyone)
    podium = [
        t(
            "race-place",
            medal=medal(place),
            name=about(racer.id, racer.name),
            misses=racer.question.result.slips,
            points=earned[racer.id],
        )
        for place, racer in enumerate(solvers[: len(PODIUM)], 1)
    ]
    text = [
        _heading(t, race),
        t("word-hidden") if hidden else prompts.answer(t, race.question.prompt()),
        "",
        *podium,
        t("race-solved-by", solved=len(solvers), count=len(everyone)),
        t("race-interrupted") if race.interrupted else None,
        _leaders(t, "race-lesson", standings[:MOST_LEADERS]),
        _teams(standings),
    ]
    data = f"race:{race.id}"
    onward = t("race-next" if asks_words(race) else "race-next-signal")
    keyboard = [[button(t("race-mine"), f"{data}:mine"), button(onward, f"{data}:next")]]
    return Screen(lines(text), keyboard)


def _leaders(t: Translator, message: str, best: list[Standing]) -> str | None:
    scores = [about(each.id, f"{each.name} {each.points}") for each in best if each.points]
    return lines(["", t(message, scores=" · ".join(scores))]) if scores else None


def _teams(standings: list[Standing]) -> str | None:
    scores = (f"{teams.SIGNS[team]} {mean:g}" for team, mean in teams.means(standings))
    return " · ".join(scores) or None
