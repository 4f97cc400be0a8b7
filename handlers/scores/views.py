"""The high-score table and a player's statistics."""

from markupsafe import Markup

from engine.words.languages import Level
from handlers.basics.views import menu_button
from handlers.scores.records import LAST_COUNTED_PLACE, Place, Stats
from runtime.catalogue import Translator
from runtime.screen import Screen, button, lines

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def medal(number: int) -> str:
    return (
        f"{LAST_COUNTED_PLACE}+"
        if number > LAST_COUNTED_PLACE
        else MEDALS.get(number, f"{number}.")
    )


def top(
    t: Translator, private: bool, ranked: dict[Level, tuple[list[Place], Place | None]]
) -> Screen:
    text: list[str] = [t("top" if private else "top-class")]
    for level, (places, own) in ranked.items():
        text += ["", Markup("<b>{}</b>").format(t(f"level-{level}"))]
        text += [_place(place) for place in places] or [t("top-empty")]
        if own:
            text.append(t("top-own", place=_place(own)))
    return Screen(lines(text), [[button(t("menu-run"), "pick:run"), menu_button(t)]])


def _place(place: Place) -> Markup:
    return Markup("{} {} — {}").format(medal(place.number), place.name, place.score)


def stats(t: Translator, name: str, stats: Stats) -> Screen:
    text = [t("stats", name=name, rounds=stats.rounds, wins=stats.wins, streak=stats.streak)]
    text += [
        t("stats-best", level=t(f"level-{level}"), score=stats.best[level])
        for level in Level
        if level in stats.best
    ]
    return Screen(lines(text), [[button(t("change-name"), "name"), menu_button(t)]])
