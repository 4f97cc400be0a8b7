"""The running bot: puts the parts together, starts them in order and stops them cleanly."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from functools import partial
from typing import NoReturn

from aiohttp.web import RouteDef
from sqlalchemy import Connection
from telegram import Bot

from runtime import expiry
from runtime.catalogue import Catalogue
from runtime.client import signed_in
from runtime.clock import Clock
from runtime.context import Shared
from runtime.deadlines import watch_deadlines
from runtime.feature import Callbacks, Feature
from runtime.health import health_routes
from runtime.intake import webhook
from runtime.intake.inbox import Inbox
from runtime.intake.polling import poll
from runtime.intake.router import Router
from runtime.jobs import Jobs
from runtime.menus import Menus
from runtime.miniapp import MiniApp, Pages
from runtime.outbox.sender import Sender
from runtime.parts import Parts
from runtime.rights import Rights
from runtime.settings import Settings
from runtime.store import Store
from runtime.store.database import open_database
from runtime.web import Site

log = logging.getLogger(__name__)

TAKE_OVER_SECONDS = 2
RESTART_SECONDS = 5
GRACE_SECONDS = 1.5
"""How long stopping waits for work in hand. The rest is stored, and is done at the next start."""


@dataclass(frozen=True)
class Service:
    shared: Shared
    store: Store
    bot: Bot
    inbox: Inbox
    jobs: Jobs
    watches: Jobs
    """The jobs that never end."""
    site: Site

    @property
    def port(self) -> int | None:
        """Of the web server, if anything needs one."""
        return self.site.port

    async def run(self) -> NoReturn:
        if not self.shared.settings.webhook_url:
            await poll(self.bot, self.inbox, self.shared.clock)
        while True:
            await asyncio.Event().wait()


@asynccontextmanager
async def start(
    settings: Settings,
    features: Sequence[Feature],
    callbacks: Callbacks,
    catalogue: Catalogue,
    clock: Clock,
) -> AsyncIterator[Service]:
    async with AsyncExitStack() as stack:
        bot = await stack.enter_async_context(signed_in(settings, clock.sleep))
        store = Store(open_database(settings.database_url))
        stack.push_async_callback(store.close)
        jobs, watches = Jobs(), Jobs()

        parts = Parts(*features)
        rights, menus = Rights(bot, clock), Menus(bot, parts, catalogue)
        shared = Shared(settings, catalogue, parts, bot.username, clock, rights, store)
        sender = Sender(shared, bot, jobs, callbacks)
        router = Router(shared, bot, sender, jobs, menus, callbacks)
        inbox = Inbox(store, bot, clock, jobs, router.route)

        routes = partial(_routes, MiniApp(shared, sender, bot), inbox)
        site = parts.add(Site(routes, settings.host, settings.port))

        stack.push_async_callback(jobs.stop, GRACE_SECONDS)
        stack.push_async_callback(watches.stop, 0)
        await sender.catch_up()
        await inbox.catch_up()
        if settings.public_url or settings.webhook_url or settings.metrics_token:
            await site.open()
        elif await store.read(partial(_are_pages_needed, shared)):
            await site.open_here()
        # First of all to stop, so that no request comes in while the rest does.
        stack.push_async_callback(site.close)
        if settings.webhook_url:
            await webhook.register(bot, settings, clock)
            inbox.connected = True
            watch = partial(webhook.watch_pending, bot, inbox.outages, clock)
            watches.start(_keep_up(clock, watch))
        jobs.start(menus.register())
        watches.start(_keep_up(clock, partial(watch_deadlines, shared, sender, inbox.outages)))
        watches.start(_keep_up(clock, partial(_take_over, clock, sender, inbox)))
        watches.start(expiry.watch(shared, store))
        yield Service(shared, store, bot, inbox, jobs, watches, site)


def _routes(app: MiniApp, inbox: Inbox) -> Iterator[RouteDef]:
    shared = app.shared
    yield from health_routes(shared, inbox)
    if shared.settings.webhook_url:
        yield webhook.webhook_route(shared.settings, inbox)
    for pages in shared.parts.all(Pages):
        if shared.settings.public_url or pages.needed:
            yield from pages.routes(app)


def _are_pages_needed(shared: Shared, db: Connection) -> bool:
    return any(it.needed and it.needed(db, shared.clock.now()) for it in shared.parts.all(Pages))


async def _keep_up(clock: Clock, watch: Callable[[], Awaitable[NoReturn]]) -> NoReturn:
    while True:
        try:
            await watch()
        except Exception:
            log.exception("A watch failed, and starts again.")
            await clock.sleep(RESTART_SECONDS)


async def _take_over(clock: Clock, sender: Sender, inbox: Inbox) -> NoReturn:
    """Picks up what a dead replica left, or a commit whose answer was lost."""
    while True:
        await clock.sleep(TAKE_OVER_SECONDS)
        await sender.catch_up(TAKE_OVER_SECONDS)
        await inbox.catch_up(TAKE_OVER_SECONDS)
