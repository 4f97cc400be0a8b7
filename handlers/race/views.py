"""The race's shared message, which gives nothing away."""

from engine.race import PODIUM, Racer, points, ranked
from handlers.common.views import heading, meaning, medal, some_names
from handlers.questions import look_of
from handlers.race.racers import Race
from runtime.catalogue import Translator
from runtime.screen import Screen, about, button, lines

MOST_FINISHED = 40
MOST_LEADERS = 10


def running(t: Translator, race: Race, racers: list[Racer], seconds_left: int) -> Screen:
    look = look_of(race.question)
    finished = sorted((each for each in racers if each.finished_at), key=_finish)
    names = [_name(t, race, each) + (" ✓" if each.solved else "") for each in finished]
    text = [
        heading(t("activity-race"), race.label),
        *look.for_class(t, race.question, race.shows_clue),
        "",
        t("race-status", time=f"{seconds_left // 60}:{seconds_left % 60:02}", count=len(racers)),
        t("race-finished", names=some_names(t, names, MOST_FINISHED)) if names else t("race-how"),
    ]
    data = f"race:{race.id}"
    last_row = [button(t("race-mine"), f"{data}:mine"), button(t("race-end"), f"{data}:end")]
    return Screen(lines(text), [*look.keys(race.question, data), last_row])


def _finish(racer: Racer) -> float:
    return racer.finished_at or 0


def _name(t: Translator, race: Race, racer: Racer) -> str:
    # Whoever knows the word could tell the class by taking it as their name.
    telling = race.question.is_given_away_by(racer.name)
    return t.plain("someone") if telling else about(racer.id, racer.name)


def ended(t: Translator, race: Race, racers: list[Racer], leaders: list[str]) -> Screen:
    solvers, earned = ranked(racers), points(racers)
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
        heading(t("activity-race"), race.label),
        t("race-word", word=race.question.word.text),
        meaning(race.question.word),
        "",
        *podium,
        t("race-solved-by", solved=len(solvers), count=len(racers)),
        t("race-interrupted") if race.interrupted else None,
        lines(["", t("race-lesson", scores=" · ".join(leaders))]) if leaders else None,
    ]
    data = f"race:{race.id}"
    keyboard = [[button(t("race-mine"), f"{data}:mine"), button(t("race-next"), f"{data}:next")]]
    return Screen(lines(text), keyboard)
