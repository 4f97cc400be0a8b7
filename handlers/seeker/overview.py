"""The class at a glance: who has passed each map, who is stuck, and on what."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import product
from math import ceil
from typing import TypeVar

from markupsafe import Markup

from handlers.classes.roster import Seat, roster
from handlers.marks.sections import REPORT
from handlers.seeker import maps, views, work
from handlers.seeker.maps import Map
from handlers.seeker.pictures.overview import Badge
from handlers.seeker.work import WorkSummary
from runtime.catalogue import Translator
from runtime.context import ChatContext
from runtime.screen import Media, Screen, about, button, clip, lines

T = TypeVar("T")
STUCK = 5
"""Failed runs on a map that is not passed."""
MOST_ROWS, MOST_COLUMNS = 36, 30
"""More would not be legible on a phone, and go on to another picture."""
HARDEST = 3


@dataclass(frozen=True)
class Overview:
    seats: list[Seat]
    tried: dict[str, Map]
    """The maps that any pupil has worked on, by their columns' headings."""
    progress: dict[str, dict[int, WorkSummary]]
    """By map, and then by pupil."""


def read(ctx: ChatContext) -> Overview:
    seats, progress = roster(ctx), defaultdict[str, dict[int, WorkSummary]](dict)
    seated = {seat.user_id for seat in seats}
    for each in work.of_class(ctx):
        if each.user_id in seated:
            progress[each.map][each.user_id] = each
    own = maps.shared(ctx, chat_id=ctx.chat.chat_id)
    every = {key: maps.find(ctx, key) for key in maps.NUMBERS}
    every |= {_letters(number): each for number, each in enumerate(own)}
    tried = {heading: it for heading, it in every.items() if it and it.key in progress}
    return Overview(seats, tried, progress)


def screen(t: Translator, ctx: ChatContext, overview: Overview, page: int) -> Screen:
    """`ctx` is the class's, and `t` its administrator's."""
    columns = _parts(list(overview.tried.items()), MOST_COLUMNS)
    pages = list(product(_parts(overview.seats, MOST_ROWS), columns))
    page %= len(pages)
    seats, shown = pages[page]
    on_maps = [overview.progress[it.key] for _, it in shown]
    reasons = [_commonest_reason(t, each.values()) for each in on_maps]
    frame = {
        "headings": [heading for heading, _ in shown],
        "reasons": reasons,
        "why": t.plain("overview-why"),
        "legend": {mark: t.plain(f"overview-{mark}") for mark in [*Badge, "hint"]},
    }
    rows = "".join(about(it.user_id or 0, f",{json.dumps(_row(it, on_maps))}") for it in seats)
    media = Media("photo", "class.png", f"[{json.dumps(frame)}{rows}]", "seeker_class")
    head = [t("overview-title", title=ctx.chat.title), t("overview-note", runs=STUCK)]
    data = REPORT(ctx.chat.chat_id, ctx.topic)
    keys = [button(t("menu-charts"), f"{data}:charts:0")]
    if len(pages) > 1:
        head.append(t("report-page", page=page + 1, pages=len(pages)))
        keys.append(button(t("report-next"), f"{data}:overview:{(page + 1) % len(pages)}"))
    stuck = [sum(_mark(it) is Badge.STUCK for it in each.values()) for each in on_maps]
    hardest = sorted(zip(stuck, shown, reasons, strict=True), key=lambda it: -it[0])[:HARDEST]

    def caption(longest: int) -> Markup:
        worst = [
            t("overview-hardest", map=_name(t, *column, longest), count=count, reason=reason)
            for count, column, reason in hardest
            if count
        ]
        own = [_name(t, heading, it, longest) for heading, it in shown if it.author]
        return Markup("\n\n").join(lines(part) for part in (head, worst, own) if part)

    return Screen(next(filter(views.fits, map(caption, range(40, 0, -1)))), [keys], media)


def _row(seat: Seat, on_maps: list[dict[int, WorkSummary]]) -> tuple[object, ...]:
    theirs = (each.get(seat.user_id or 0) for each in on_maps)
    return seat.name, [it and (_mark(it), it.hints > 0) for it in theirs]


def _mark(progress: WorkSummary) -> Badge:
    if progress.passed:
        return Badge.STAR if progress.star else Badge.PASSED
    return Badge.STUCK if progress.failures >= STUCK else Badge.BEGUN


def _commonest_reason(t: Translator, on_map: Iterable[WorkSummary]) -> str:
    """The one that most pupils met, so that one pupil's fifty runs do not speak for the class."""
    pupils, runs = Counter[str](), Counter[str]()
    for each in on_map:
        pupils.update(each.reasons.keys())
        runs.update(each.reasons)
    reason = max(sorted(runs), key=lambda it: (pupils[it], runs[it]), default=None)
    return t.plain(f"overview-reason-{reason}") if reason else ""


def _name(t: Translator, heading: str, played: Map, longest: int) -> str:
    title = clip(played.title(t), longest)
    return f"{heading}. {title}" if played.author else title


def _letters(number: int) -> str:
    """A to Z, then AA: a class's own maps have no numbers."""
    return (_letters(number // 26 - 1) if number >= 26 else "") + chr(ord("A") + number % 26)


def _parts(whole: Sequence[T], most: int) -> list[Sequence[T]]:
    """As few as can be, and of about one size."""
    size = ceil(len(whole) / ceil(len(whole) / most))
    return [whole[start : start + size] for start in range(0, len(whole), size)]
