"""The practice world over HTTP, at the addresses where a bot expects Telegram."""

import asyncio
from contextlib import suppress

from aiohttp import web
from telegram.constants import FileSizeLimit, PollingLimit

from runtime.practice.errors import ApiError, BadRequest, TooManyRequests
from runtime.practice.methods import Methods
from runtime.practice.model import Call, Fault, Json
from runtime.practice.params import read_params
from runtime.practice.world import World


def api_routes(world: World) -> list[web.RouteDef]:
    api = _Api(world)
    return [
        web.get("/bot{token}/{method}", api.call),
        web.post("/bot{token}/{method}", api.call),
        web.get("/file/bot{token}/{path}", api.download),
    ]


class _Api:
    def __init__(self, world: World) -> None:
        self._world = world
        self._methods = Methods(world).by_name
        self._names = {name.lower(): name for name in (*self._methods, "getUpdates")}

    async def call(self, request: web.Request) -> web.Response:
        world = self._world
        asked = request.match_info["method"]
        method = self._names.get(asked.lower(), asked)
        params: Json = {}
        description = ""
        try:
            if request.match_info["token"] != world.token:
                raise ApiError(401, "Unauthorized")
            params = await read_params(request)
            await self._pause(world.latency / 2)
            result = await self._attempt(method, params, request)
            response = web.json_response({"ok": True, "result": result})
        except ApiError as error:
            response, description = _failure(error), error.description
        except ConnectionError:  # the bot died in the middle of its request
            return web.Response(status=400)
        chat_id = params.get("chat_id")
        world.calls.append(Call(method, chat_id, params, response.status, description, world.now()))
        await self._pause(world.latency / 2)
        return response

    async def download(self, request: web.Request) -> web.Response:
        await self._pause(self._world.latency)
        if request.match_info["token"] != self._world.token:
            return _failure(ApiError(401, "Unauthorized"))
        attachment = self._world.files.get(request.match_info["path"])
        if attachment is None or len(attachment.data) > FileSizeLimit.FILESIZE_DOWNLOAD:
            return _failure(ApiError(404, "Not Found"))
        return web.Response(body=attachment.data, content_type="application/octet-stream")

    async def _attempt(self, method: str, params: Json, request: web.Request) -> object:
        fault = self._take_fault(method, params.get("chat_id"))
        if fault is None:
            return await self._carry_out(method, params, request)
        if fault.status is None:
            await self._pause(fault.hang)
            return await self._carry_out(method, params, request)
        if fault.applied:
            with suppress(ApiError):
                await self._carry_out(method, params, request)
        await self._pause(fault.hang)
        if fault.retry_after is not None:
            raise TooManyRequests(fault.retry_after)
        raise ApiError(fault.status, fault.description)

    def _take_fault(self, method: str, chat_id: int | None) -> Fault | None:
        for fault in self._world.faults:
            if fault.matches(method, chat_id):
                if fault.times is not None:
                    fault.times -= 1
                return fault
        return None

    async def _carry_out(self, method: str, params: Json, request: web.Request) -> object:
        if method == "getUpdates":
            return await self._get_updates(params, request)
        if method not in self._methods:
            raise ApiError(404, "Not Found")
        try:
            return self._methods[method](params)
        except UnicodeEncodeError:
            raise BadRequest("strings must be encoded in UTF-8") from None

    async def _get_updates(self, params: Json, request: web.Request) -> list[Json]:
        updates = self._world.updates
        updates.allowed = params.get("allowed_updates", updates.allowed)
        limit = params.get("limit", PollingLimit.MAX_LIMIT)
        return await updates.poll(
            params.get("offset", 0),
            min(max(limit, PollingLimit.MIN_LIMIT), PollingLimit.MAX_LIMIT),
            params.get("timeout", 0),
            gone=lambda: request.transport is None or request.transport.is_closing(),
        )

    async def _pause(self, seconds: float) -> None:
        """Sleep in real time, but no longer than the world lasts."""
        if seconds > 0:
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    await self._world.closed.wait()


def _failure(error: ApiError) -> web.Response:
    if error.status >= 500:  # these come from Telegram's proxy, which speaks no JSON
        page = f"<html><body><h1>{error.status} {error.description}</h1></body></html>"
        return web.Response(status=error.status, text=page, content_type="text/html")
    body: Json = {"ok": False, "error_code": error.status, "description": error.description}
    if error.parameters:
        body["parameters"] = error.parameters
    return web.json_response(body, status=error.status)
