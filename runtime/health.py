"""/healthz and /metrics."""

import asyncio

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from sqlalchemy import Connection, func, select

from runtime import metrics
from runtime.context import Shared
from runtime.intake.inbox import IS_WAITING, Inbox
from runtime.outbox.boards import IS_OWED
from runtime.store.tables import inbox as inbox_table
from runtime.web import has_secret

ANSWER_SECONDS = 2
STUCK_SECONDS = 120


def health_routes(shared: Shared, inbox: Inbox) -> list[web.RouteDef]:
    store = shared.store

    def look(db: Connection) -> float | None:
        waiting = select(func.count(), func.min(inbox_table.c.received_at)).where(IS_WAITING)
        count, oldest = db.execute(waiting).one()
        metrics.INBOX_DEPTH.set(count)
        metrics.OUTBOX_DEPTH.set(db.scalar(select(func.count()).where(IS_OWED)) or 0)
        return float(oldest) if count else None

    async def check() -> dict[str, bool]:
        try:
            oldest = await asyncio.wait_for(store.run(look), ANSWER_SECONDS)
        except TimeoutError:
            return {"database": False, "intake": inbox.connected}
        # An outage's backlog waits on purpose, and a restart would not shorten it.
        moving = oldest is None or shared.clock.now() - oldest < STUCK_SECONDS or inbox.catching_up
        # A full or damaged database can still be read.
        sound = not store.retrying and not store.damage
        return {"database": sound, "intake": inbox.connected and moving}

    async def healthz(_: web.Request) -> web.Response:
        parts = await check()
        damage = {"damage": store.damage} if store.damage else {}
        return web.json_response(parts | damage, status=200 if all(parts.values()) else 503)

    async def figures(request: web.Request) -> web.Response:
        if not has_secret(request, "Authorization", f"Bearer {shared.settings.metrics_token}"):
            raise web.HTTPUnauthorized(headers={"WWW-Authenticate": "Bearer"})
        await check()
        return web.Response(body=generate_latest(), headers={"Content-Type": CONTENT_TYPE_LATEST})

    private = [web.get("/metrics", figures)] if shared.settings.metrics_token else []
    return [web.get("/healthz", healthz), *private]
