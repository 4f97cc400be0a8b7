"""What the editor asks of the server. No request names a pupil: `initData` alone does."""

import json
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Self
from zlib import crc32

from aiohttp import web
from markupsafe import Markup
from pydantic import BaseModel, Field, model_validator

from engine.seeker import check, routes
from engine.seeker.chart import GRID, LARGEST_COUNT, MOST_BLOCKS, Block, Chart, Command
from engine.seeker.judge import Status
from handlers.locales import CATALOGUE
from handlers.seeker import hints, maps, words, work
from handlers.seeker.commands import BOARD, left_off, make_current
from handlers.seeker.editor import shapes
from handlers.seeker.editor.shapes import Json
from handlers.seeker.maps import Map
from handlers.seeker.visit import Hint
from handlers.seeker.work import MapWork
from runtime import workers
from runtime.activity import Activity
from runtime.catalogue import Translator, plain
from runtime.context import ChatContext
from runtime.feature import Feature
from runtime.miniapp import HEADERS, Call, MiniApp, Pages

QUIET_SECONDS = 4
SMALL_CHART = 40
"""Up to this many blocks, routing is quicker than asking a worker."""

Id = Annotated[int, Field(ge=1, le=9999)]
Place = Annotated[int, Field(ge=0, lt=GRID)]
Key = Annotated[str, Field(pattern=rf"^({maps.KEY})$")]


class Drawn(BaseModel):
    id: Id
    command: Command
    column: Place
    row: Place
    count: int = Field(default=1, ge=1, le=LARGEST_COUNT)
    next: Id | None = None
    no: Id | None = None


class Opening(BaseModel):
    map: Key | None = None


class AboutChart(BaseModel):
    map: Key
    revision: int


class Asking(AboutChart):
    step: int = Field(ge=hints.IDEA, le=hints.BLOCK)


class SavingChart(AboutChart):
    blocks: list[Drawn] = Field(max_length=MOST_BLOCKS)

    @model_validator(mode="after")
    def _can_be_drawn(self) -> Self:
        """An unfinished chart is welcome; one that no editor could show is not."""
        ids, cells = {it.id for it in self.blocks}, {(it.column, it.row) for it in self.blocks}
        if min(len(ids), len(cells)) < len(self.blocks):
            raise ValueError("two blocks share an id or a cell")
        if not {to for it in self.blocks for to in (it.next, it.no) if to} <= ids:
            raise ValueError("a link leads to no block")
        return self


@dataclass(frozen=True)
class PendingRedraw:
    """The chat's board catches up when the pupil pauses, not with a picture for every change."""

    until: float
    id: str = ""


EDITING = Activity("editing", PendingRedraw, running=lambda _: False, due=lambda each: each.until)


def _catch_up_later(ctx: ChatContext) -> None:
    ctx.save(EDITING, PendingRedraw(ctx.now + QUIET_SECONDS))


@EDITING.on("due")
def catch_up(ctx: ChatContext, _: PendingRedraw) -> None:
    ctx.end(EDITING)
    ctx.touch(BOARD)


async def page_words(request: web.Request) -> web.Response:
    t = CATALOGUE.translator(request.match_info["language"])
    found = t.section("editor-") | t.section("seeker-status-")
    found |= {name: t.plain(name) for name in ("seeker-yes", "seeker-no")}
    return web.json_response({"language": t.language, "words": found}, headers=HEADERS)


async def open_map(call: Call, body: Opening) -> Json:
    def read(ctx: ChatContext) -> tuple[Map, MapWork, str]:
        played = _map(ctx, body.map or left_off(ctx))
        make_current(ctx, played.key)
        return played, work.load(ctx, call.person.id, played.key), ctx.t.language

    played, done, language = await call.run(read)
    t, dungeon = CATALOGUE.translator(language), played.dungeon
    sprites, picture = await workers.compute(shapes.art, played.text)
    return {
        "language": language,
        "commands": [
            {
                "command": command,
                "shape": command.shape,
                "counted": command.counted,
                "label": t.plain(f"seeker-block-{command}", count="%s"),
            }
            for command in Command
        ],
        "extents": routes.EXTENTS,
        "limits": {"blocks": MOST_BLOCKS, "count": LARGEST_COUNT, "grid": GRID},
        "sprites": sprites,
        "map": picture
        | {
            "key": played.key,
            "version": crc32(played.text.encode()) if played.author else None,
            "title": played.title(t),
            "hint": plain(played.hint(t, drawing=True)),
            "par": dungeon.par,
            "diamonds": len(dungeon.diamonds),
            "previous": maps.neighbour(played.key, -1),
            "next": maps.neighbour(played.key, 1),
        },
        "work": await _work(done),
    }


async def save(call: Call, body: SavingChart) -> Json:
    chart = Chart(tuple(Block(**block.model_dump()) for block in body.blocks))

    def write(ctx: ChatContext) -> MapWork:
        done = work.load(ctx, call.person.id, _map(ctx, body.map).key)
        # A save whose answer was lost comes again, and so may a typed program, unchanged.
        if set(_as_drawn(done.chart).blocks) == set(chart.blocks):
            return done
        _current(done, body)
        _catch_up_later(ctx)
        return work.save(ctx, call.person.id, body.map, chart)

    return {"work": await _work(await call.run(write))}


async def restore(call: Call, body: AboutChart) -> Json:
    def write(ctx: ChatContext) -> MapWork:
        done = work.load(ctx, call.person.id, _map(ctx, body.map).key)
        # With nothing to bring back, this may be a request whose answer was lost.
        if not done.restorable:
            return done
        _current(done, body)
        _catch_up_later(ctx)
        return work.bring_back(ctx, call.person.id, body.map)

    return {"work": await _work(await call.run(write))}


async def check_chart(call: Call, body: AboutChart) -> Json:
    def find(ctx: ChatContext) -> Json:
        done = work.load(ctx, call.person.id, _map(ctx, body.map).key)
        chart = _current(done, body).chart
        return _faults(ctx, chart, check.faults(chart))

    return await call.run(find)


async def run(call: Call, body: AboutChart) -> Json:
    def attempt(ctx: ChatContext) -> Json | tuple[MapWork, Status, tuple[object, ...]]:
        played = _map(ctx, body.map)
        chart = _current(work.load(ctx, call.person.id, played.key), body).chart
        tried = work.run(ctx, call.person.id, played)
        if isinstance(tried, list):
            hintable = hints.offered(work.load(ctx, call.person.id, played.key))
            return _faults(ctx, chart, tried) | {"hintable": hintable}
        make_current(ctx, played.key, ran=True)
        _catch_up_later(ctx)
        scene = (played.text, chart, tried.random_walls, tried.phase, ctx.t.language)
        return work.load(ctx, call.person.id, played.key), tried.status, scene

    outcome = await call.run(attempt)
    if isinstance(outcome, dict):
        return outcome
    done, status, scene = outcome
    film = await workers.compute(shapes.film, *scene)
    # `status` is this attempt's. The work's is the map's, which never loses a pass.
    return film | {"faults": [], "status": status, "work": await _work(done)}


async def hint(call: Call, body: Asking) -> Json:
    def ask(ctx: ChatContext) -> tuple[MapWork, hints.Question, Translator]:
        played = _map(ctx, body.map)
        done = _current(work.load(ctx, call.person.id, played.key), body)
        if hints.offered(done):
            work.note_hint(ctx, call.person.id, played.key, body.step)
        return done, hints.question(ctx, played, done), ctx.t

    done, question, t = await call.run(ask)
    if hints.offered(done):
        advice = await workers.compute(hints.think, *question, slow=True)
        told = hints.hint(t, done, advice, body.step, drawing=True)
    else:
        # A pass in the chat leaves the button in an editor that is still open.
        told = Hint(body.step, t("seeker-hint-early"))
    return {
        "text": plain(Markup(told.text)),
        "block": told.block,
        "cell": told.cell,
        "more": told.more,
        "room": told.room and told.room._asdict(),
    }


def _map(ctx: ChatContext, key: str) -> Map:
    if played := maps.find(ctx, key):
        return played
    raise web.HTTPNotFound(text="There is no such map.")


def _current(done: MapWork, body: AboutChart) -> MapWork:
    if done.revision != body.revision:
        answer = json.dumps({"work": _fields(done) | shapes.lines(done.chart)})
        raise web.HTTPConflict(text=answer, content_type="application/json")
    return replace(done, chart=_as_drawn(done.chart))


def _as_drawn(chart: Chart) -> Chart:
    """The editor shows no text, so its messages must name no line."""
    return Chart(tuple(replace(block, line=0) for block in chart.blocks))


def _faults(ctx: ChatContext, chart: Chart, faults: list[check.Fault]) -> Json:
    said = [
        {"block": it.block, "kind": it.kind, "text": plain(words.fault(ctx.t, chart, it))}
        for it in faults
    ]
    return {"faults": said}


def _fields(done: MapWork) -> Json:
    blocks = [{name: getattr(it, name) for name in Drawn.model_fields} for it in done.chart.blocks]
    shown = ("revision", "status", "star", "restorable")
    return {"blocks": blocks, "hintable": hints.offered(done)} | {
        name: getattr(done, name) for name in shown
    }


async def _work(done: MapWork) -> Json:
    if len(done.chart.blocks) <= SMALL_CHART:
        return _fields(done) | shapes.lines(done.chart)
    return _fields(done) | await workers.compute(shapes.lines, done.chart)


def web_routes(app: MiniApp) -> list[web.RouteDef]:
    return [
        *app.files("/seeker/", Path(__file__).with_name("static")),
        web.get("/seeker/words/{language}", page_words),
        app.api("/seeker/api/open", Opening, open_map),
        app.api("/seeker/api/save", SavingChart, save),
        app.api("/seeker/api/restore", AboutChart, restore),
        app.api("/seeker/api/check", AboutChart, check_chart),
        app.api("/seeker/api/run", AboutChart, run),
        app.api("/seeker/api/hint", Asking, hint),
    ]


feature = Feature(EDITING, Pages(web_routes))
