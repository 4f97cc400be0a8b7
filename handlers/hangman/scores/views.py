"""The high-score table and a player's statistics."""

from markupsafe import Markup

from engine.words.languages import Level
from handlers.chat.menu import menu_button
from handlers.chat.views import medal, some_names
from handlers.hangman.scores.records import LAST_COUNTED_PLACE, ClassTable, Rank, Ranking, Stats
from runtime.catalogue import Translator
from runtime.context import ChatContext
from runtime.screen import Screen, about, button, lines


def top(ctx: ChatContext, ranked: dict[Level, Ranking]) -> Screen:
    t = ctx.t
    text: list[str] = [t("top" if ctx.chat.private else "top-class")]
    for level, ranking in ranked.items():
        text += ["", Markup("<b>{}</b>").format(t(f"level-{level}"))]
        text += _places(t, ranking) or [t("top-empty")]
    return Screen(lines(text), [[button(t("menu-run"), "pick:run"), menu_button(t)]])


def class_top(t: Translator, table: ClassTable, runs: dict[Level, Ranking]) -> Screen:
    text: list[str] = [t("wins-week"), *(_places(t, table.week) or [t("wins-none")])]
    if winners := table.last_winners:
        names = some_names(t, [about(it.user_id, it.name) for it in winners], most=3)
        text += ["", t("wins-last-week", names=names, count=winners[0].score)]
    if ever := _places(t, table.all_time):
        text += ["", t("wins-ever"), *ever]
    leaders = [
        about(it.user_id, Markup("{}: {} — {}").format(t(f"level-{level}"), it.name, it.score))
        for level, (places, _) in runs.items()
        for it in places[:1]
    ]
    text += ["", t("top-runs"), *(leaders or [t("top-empty")])]
    play = button("▶️ " + t("activity-round"), "hangman")
    return Screen(lines(text), [[play, menu_button(t)]])


def _places(t: Translator, ranking: Ranking) -> list[str]:
    places, own = ranking
    return [*map(_place, places), *([t("top-own", place=_place(own))] if own else [])]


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
