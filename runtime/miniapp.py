"""The server's side of a Mini App: its files, and requests that Telegram has tied to a person."""

import hashlib
import hmac
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from math import ceil
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import parse_qsl

from aiohttp import web
from cachetools import LRUCache
from pydantic import BaseModel, Field, ValidationError
from sqlalchemy import Connection
from telegram import Bot
from telegram.constants import ChatType
from yarl import URL

from runtime import chats
from runtime.chats import Chat
from runtime.clock import DAY
from runtime.context import ChatContext, Shared
from runtime.outbox.pacing import Budget
from runtime.outbox.sender import Sender
from runtime.web import static_file

T = TypeVar("T")
Body = TypeVar("Body", bound=BaseModel)

INIT_DATA_SECONDS = DAY
LARGEST_BODY = 64 * 1024
REQUESTS = Budget(0.2, 30)
"""For each person: a burst of 30, then 5 a second."""
PEOPLE_TRACKED = 10_000
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self' https://telegram.org/js/telegram-web-app.js; "
        "style-src 'self'; img-src 'self' data:; connect-src 'self'; base-uri 'none'; "
        "form-action 'none'; frame-ancestors 'self' https://web.telegram.org"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
}


class Visitor(BaseModel):
    id: int = Field(gt=0, lt=2**63)
    language_code: str = ""


def visitor(init_data: str, token: str, now: float) -> Visitor | None:
    """Who opened the Mini App; None unless Telegram signed that, and lately."""
    try:
        fields = dict(parse_qsl(init_data, keep_blank_values=True, max_num_fields=32))
        signed = fields.pop("hash")
        lines = "\n".join(f"{key}={value}" for key, value in sorted(fields.items()))
        key = hmac.digest(b"WebAppData", token.encode(), hashlib.sha256)
        expected = hmac.digest(key, lines.encode(), hashlib.sha256).hex()
        genuine = hmac.compare_digest(signed.encode(), expected.encode())
        if genuine and now - int(fields["auth_date"]) <= INIT_DATA_SECONDS:
            return Visitor.model_validate_json(fields["user"])
    except (KeyError, ValueError):
        pass
    return None


@dataclass(frozen=True)
class Call:
    """A request from a known person."""

    app: "MiniApp"
    person: Visitor

    async def run(self, work: Callable[[ChatContext], T]) -> T:
        """The result of a transaction at the person's private chat."""
        app, person = self.app, self.person

        def in_chat(db: Connection) -> tuple[T, set[int]]:
            chat = chats.meet(db, Chat(person.id, ChatType.PRIVATE, language=person.language_code))
            ctx = ChatContext(app.shared, db, chat)
            return work(ctx), ctx.touched

        result, touched = await app.shared.store.run(in_chat)
        app.sender.wake(touched)
        return result


class MiniApp:
    """Makes a feature's routes."""

    def __init__(self, shared: Shared, sender: Sender, bot: Bot) -> None:
        self.shared, self.sender, self.bot = shared, sender, bot
        self._spent_until = LRUCache[int, float](PEOPLE_TRACKED)

    def files(self, path: str, folder: Path) -> list[web.RouteDef]:
        """`folder`'s index.html at `path`, which ends in a slash, and the rest under static/."""

        async def file(request: web.Request) -> web.Response:
            return static_file(folder, request.match_info.get("name", "index.html"), HEADERS)

        async def add_slash(request: web.Request) -> web.Response:
            # Relative, as a proxy may serve the bot under a path of its own.
            raise web.HTTPFound(URL(f"{request.url.name}/").with_query(request.query))

        return [
            web.get(path, file),
            web.get(path.removesuffix("/"), add_slash),
            web.get(path + "static/{name}", file),
        ]

    def api(
        self, path: str, model: type[Body], handler: Callable[[Call, Body], Awaitable[Any]]
    ) -> web.RouteDef:
        """A POST with a JSON body, and the header `Authorization: tma INIT_DATA`."""

        async def answer(request: web.Request) -> web.Response:
            init_data = request.headers.get("Authorization", "").removeprefix("tma ")
            person = visitor(init_data, self.shared.settings.bot_token, self.shared.clock.now())
            if person is None:
                raise web.HTTPUnauthorized(text="Open this page from the bot's chat.")
            self._spend(person.id)
            try:
                body = model.model_validate_json(
                    await request.clone(client_max_size=LARGEST_BODY).read()
                )
            except ValidationError as error:
                fault = error.errors()[0]
                raise web.HTTPBadRequest(text=f"{fault['loc']}: {fault['msg']}") from None
            response = web.json_response(await handler(Call(self, person), body), headers=HEADERS)
            response.enable_compression()
            return response

        return web.post(path, answer)

    def _spend(self, person: int) -> None:
        now, spent_until = self.shared.clock.steady(), self._spent_until.get(person, 0)
        if (wait := REQUESTS.free_at(spent_until) - now) > 0:
            raise web.HTTPTooManyRequests(headers={"Retry-After": str(ceil(wait))})
        self._spent_until[person] = REQUESTS.spend(spent_until, now)


@dataclass(frozen=True)
class Pages:
    """A feature's web routes, served when there is a PUBLIC_URL."""

    routes: Callable[[MiniApp], list[web.RouteDef]]
    needed: Callable[[Connection, float], bool] | None = None
    """For pages that are also served without one, once the feature has opened the `Site`: whether
    somebody is still using them at a start, at that time."""
