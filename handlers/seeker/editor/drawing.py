"""What the page for drawing maps asks of the server. Only a map's author is answered."""

from pathlib import Path
from typing import Annotated

from aiohttp import web
from pydantic import BaseModel, Field

from engine.seeker import search
from engine.seeker.dungeon import Dungeon
from engine.seeker.mapfile import HEIGHT, LONGEST_HINT, LONGEST_TITLE, read_map, write_map
from handlers.seeker import cards, commands, drafts, maps
from handlers.seeker.drafts import Review
from handlers.seeker.editor import layers
from handlers.seeker.editor.shapes import Json
from handlers.seeker.maps import Map
from runtime import workers
from runtime.catalogue import plain
from runtime.context import ChatContext
from runtime.feature import Feature
from runtime.miniapp import HEADERS, Call, MiniApp, Pages
from runtime.web import static_file


class AboutMap(BaseModel):
    map: Annotated[str, Field(pattern=rf"^{maps.OWN_KEY}$")]


class Typed(BaseModel):
    text: str


class SavingMap(AboutMap, Typed):
    revision: int


async def page(_: web.Request) -> web.Response:
    return static_file(Path(__file__).with_name("static"), "map.html", HEADERS)


async def open_map(call: Call, body: AboutMap) -> Json:
    draft = await call.run(lambda ctx: _draft(ctx, body))
    return {
        "map": _fields(draft.dungeon),
        "revision": draft.revision,
        "shared": bool(draft.replaces),
        "limits": {"title": LONGEST_TITLE, "hint": LONGEST_HINT},
        "art": await workers.compute(layers.art),
    }


async def read(call: Call, body: Typed) -> Json:
    def parse(ctx: ChatContext) -> Json:
        return _refused(ctx, body, typed=True) or {"map": _fields(read_map(body.text))}

    return await call.run(parse)


async def save(call: Call, body: SavingMap) -> Json:
    def write(ctx: ChatContext) -> Json:
        draft = _draft(ctx, body)
        if refused := _refused(ctx, body, typed=False):
            return refused
        # The same map may come again, if the answer was lost.
        if (dungeon := read_map(body.text)) != draft.dungeon:
            if draft.revision != body.revision:
                return {"theirs": _fields(draft.dungeon), "revision": draft.revision}
            draft = drafts.change(ctx, draft, write_map(dungeon))
        return {"revision": draft.revision}

    return await call.run(write)


async def review(call: Call, body: AboutMap) -> Json:
    found = await _review(call, body)
    said = await call.run(lambda ctx: found.said(ctx.t))
    return {"said": list(map(plain, said)), "ready": not found.warned}


async def play(call: Call, body: AboutMap) -> Json:
    """Makes it the map that the chart's editor opens."""

    def turn_to(ctx: ChatContext) -> Json:
        key = _draft(ctx, body).key
        commands.make_current(ctx, key)
        return {"draft": key}

    return await call.run(turn_to)


async def finish(call: Call, body: AboutMap) -> Json:
    """Sharing is done in the chat, where Telegram is asked whether the class is still hers."""
    found = await _review(call, body)
    await call.run(lambda ctx: ctx.say(cards.draft(ctx, found)))
    return {}


def _draft(ctx: ChatContext, body: AboutMap) -> Map:
    made = maps.find(ctx, body.map)
    if not made or made.author != ctx.chat.chat_id:
        raise web.HTTPNotFound(text="You have no such map.")
    return drafts.of(ctx, made)


async def _review(call: Call, body: AboutMap) -> Review:
    trial = await call.run(lambda ctx: drafts.trial(ctx, _draft(ctx, body)))
    return Review(trial, await workers.compute(search.survey, *trial.question, slow=True))


def _refused(ctx: ChatContext, body: Typed, *, typed: bool) -> Json | None:
    why = drafts.refusal(ctx, body.text, typed=typed)
    return {"refused": plain(why)} if why else None


def _fields(dungeon: Dungeon) -> Json:
    lines = write_map(dungeon).split("\n")[-HEIGHT:]
    par = str(dungeon.par or "")
    return {"title": dungeon.title, "hint": dungeon.hint, "par": par, "lines": lines}


def web_routes(app: MiniApp) -> list[web.RouteDef]:
    return [
        web.get("/seeker/map", page),
        app.api("/seeker/api/map/open", AboutMap, open_map),
        app.api("/seeker/api/map/read", Typed, read),
        app.api("/seeker/api/map/save", SavingMap, save),
        app.api("/seeker/api/map/review", AboutMap, review),
        app.api("/seeker/api/map/play", AboutMap, play),
        app.api("/seeker/api/map/finish", AboutMap, finish),
    ]


feature = Feature(Pages(web_routes))
