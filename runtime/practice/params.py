"""Reads a call's parameters, so that JSON, a form and multipart all give the same values."""

import json
from urllib.parse import unquote

from aiohttp import web
from telegram.constants import FileSizeLimit

from runtime.practice.content import Upload
from runtime.practice.errors import ApiError, BadRequest
from runtime.practice.model import Json

# A form sends these as JSON inside a string.
ENCODED: dict[str, type] = {
    "allowed_updates": list,
    "button": dict,
    "cache_time": int,
    "caption_entities": list,
    "chat_id": int,
    "commands": list,
    "disable_content_type_detection": bool,
    "disable_notification": bool,
    "drop_pending_updates": bool,
    "duration": int,
    "entities": list,
    "ephemeral_message_id": int,
    "ephemeral_message_parameters": dict,
    "for_channels": bool,
    "is_personal": bool,
    "limit": int,
    "media": dict,
    "message_id": int,
    "message_thread_id": int,
    "offset": int,
    "receiver_user_id": int,
    "reply_markup": dict,
    "reply_parameters": dict,
    "results": list,
    "rights": dict,
    "scope": dict,
    "show_alert": bool,
    "timeout": float,
    "user_id": int,
}
STRINGS = (
    "callback_query_id",
    "caption",
    "file_id",
    "inline_query_id",
    "language_code",
    "text",
    "url",
)


async def read_params(request: web.Request) -> Json:
    try:
        body = await _read_body(request.clone(client_max_size=FileSizeLimit.FILESIZE_UPLOAD))
    except web.HTTPRequestEntityTooLarge:
        raise ApiError(413, "Request Entity Too Large") from None
    except ValueError:
        raise BadRequest("can't parse the request body") from None
    given = {**request.query, **body}
    return {name: _decode(name, value) for name, value in given.items() if value is not None}


async def _read_body(request: web.Request) -> Json:
    if request.content_type == "application/json":
        body = json.loads(await request.read() or b"{}")
        if not isinstance(body, dict):
            raise ValueError("not an object")
        return body
    fields: Json = {}
    for name, value in (await request.post()).items():
        if isinstance(value, web.FileField):
            with value.file as file:
                # aiohttp's client percent-encodes file names, and Telegram decodes them.
                fields[name] = Upload(unquote(value.filename), value.content_type, file.read())
        else:
            fields[name] = value if isinstance(value, str) else value.decode()
    return fields


def _decode(name: str, value: object) -> object:
    kind = ENCODED.get(name)
    if kind is None:
        return str(value) if name in STRINGS else value
    if kind is bool:
        return str(value).lower() in ("true", "yes", "1")
    try:
        value = json.loads(value) if isinstance(value, str) else value
    except ValueError:
        value = None
    if isinstance(value, kind) or (kind is float and isinstance(value, int)):
        return value
    raise BadRequest("chat not found" if name == "chat_id" else f"can't parse {name}")
