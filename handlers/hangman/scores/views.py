"""The high-score table and a player's statistics."""

from markupsafe import Markup

from engine.words.languages import Level
from handlers.chat.menu import menu_button
from handlers.chat.views import medal
from handlers.hangman.scores.records import LAST_COUNTED_PLACE, Rank, Stats
from runtime.catalogue import Translator
from runtime.context import ChatContext
from runtime.screen import Screen, about, button, lines


def top(ctx: ChatContext, ranked: dict[Level, tuple[list[Rank], Rank | None]]) -> Screen:
    t = ctx.t
    text: list[str] = [t("top" if ctx.chat.private else "top-class")]
    for level, (places, own) in ranked.items():
        text += ["", Markup("<b>{}</b>").format(t(f"level-{level}"))]
        text += [_place(place) for place in places] or [t("top-empty")]
        if own:
            text.append(t("top-own", place=_place(own)))
    return Screen(lines(text), [[button(t("menu-run"), "pick:run"), menu_button(t)]])


def _place(place: Rank) -> Markup:
    number = f"{LAST_COUNTED_PLACE}+" if place.number > LAST_COUNTED_PLACE else medal(place.number)
    return about(place.user_id, Markup("{} {} — {}").format(number, place.name, place.score))


def stats(t: Translator, name: str, stats: Stats) -> Screen:
    text = [t("stats", name=name, rounds=stats.rounds, wins=stats.wins, streak=stats.streak)]
    text += [
        t("stats-best", level=t(f"level-{level}"), score=stats.best[level])
        for level in Level
        if level in stats.best
    ]
    return Screen(lines(text), [[button(t("change-name"), "name"), menu_button(t)]])
