"""The race's shared message, which gives no letter away, and each pupil's own toasts."""

from markupsafe import Markup

from engine.hangman import Outcome
from engine.hangman.race import PODIUM, Racer, points, ranked
from engine.words.letters import keys_for, normal
from handlers.hangman.views import (
    MARKS,
    at_a_glance,
    heading,
    letter_keys,
    meaning,
    some_names,
    spaced,
)
from handlers.race.racers import Race
from handlers.scores.views import medal
from runtime.catalogue import Translator
from runtime.screen import Screen, button, lines

MOST_FINISHED = 40
MOST_LEADERS = 10


def running(t: Translator, race: Race, racers: list[Racer], seconds_left: int) -> Screen:
    finished = sorted((each for each in racers if each.finished_at), key=_finish)
    names = [_name(t, race, each) + (" ✓" if each.solved else "") for each in finished]
    text = [
        heading(t("activity-race"), race.label),
        Markup("\n<code>{}</code>").format(spaced(race.round.shown)),
        f"💡 {race.clue}" if race.clue else None,
        t("race-spell") if race.by_ear else None,
        "",
        t("race-status", time=f"{seconds_left // 60}:{seconds_left % 60:02}", count=len(racers)),
        t("race-finished", names=some_names(t, names, MOST_FINISHED)) if names else t("race-how"),
    ]
    data = f"race:{race.id}"
    last_row = [button(t("race-mine"), f"{data}:mine"), button(t("race-end"), f"{data}:end")]
    return Screen(lines(text), [*letter_keys(race.round, data), last_row])


def _finish(racer: Racer) -> float:
    return racer.finished_at or 0


def _name(t: Translator, race: Race, racer: Racer) -> str:
    # Whoever knows the word could tell the class by taking it as their name.
    telling = race.round.keys in keys_for(normal(racer.name), race.round.alphabet)
    return t.plain("someone") if telling else racer.name


def ended(t: Translator, race: Race, racers: list[Racer], leaders: list[tuple[str, int]]) -> Screen:
    solvers, earned = ranked(racers), points(racers)
    podium = [
        t(
            "race-place",
            medal=medal(place),
            name=racer.name,
            misses=len(racer.round.wrong),
            points=earned[racer.id],
        )
        for place, racer in enumerate(solvers[: len(PODIUM)], 1)
    ]
    scores = " · ".join(f"{name} {total}" for name, total in leaders)
    text = [
        heading(t("activity-race"), race.label),
        t("race-word", word=race.word.text),
        meaning(race.word),
        "",
        *podium,
        t("race-solved-by", solved=len(solvers), count=len(racers)),
        t("race-interrupted") if race.interrupted else None,
        lines(["", t("race-lesson", scores=scores)]) if leaders else None,
    ]
    data = f"race:{race.id}"
    keyboard = [[button(t("race-mine"), f"{data}:mine"), button(t("race-next"), f"{data}:next")]]
    return Screen(lines(text), keyboard)


def toast(t: Translator, racer: Racer, outcome: Outcome) -> str:
    round = racer.round
    if racer.solved:
        return at_a_glance("🎉", round, t.plain("race-solved"))
    if round.ending:
        return at_a_glance("❌", round, t.plain("race-out"))
    return at_a_glance(MARKS.get(outcome, "💬"), round, f"❤{round.guesses_left}", round.wrong)


def own_word(t: Translator, racer: Racer) -> Markup:
    round = racer.round
    return lines(
        [
            spaced(round.shown),
            t("race-you-solved") if racer.solved else t("guesses-left", count=round.guesses_left),
            t("wrong-letters", letters=spaced(round.wrong)) if round.wrong else None,
        ]
    )
