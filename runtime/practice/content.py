"""Reads a call's text, keyboard and file, and refuses those that Telegram refuses."""

from dataclasses import dataclass, field

from telegram.constants import (
    FileSizeLimit,
    InlineKeyboardButtonLimit,
    InlineKeyboardMarkupLimit,
    MessageLimit,
)

from runtime.practice import miniapp
from runtime.practice.errors import BadRequest
from runtime.practice.markup import parse_html, tidy
from runtime.practice.model import Attachment, Chat, Json, Keyboard


@dataclass(frozen=True)
class Upload:
    """A file in a multipart request."""

    name: str
    mime: str
    data: bytes = field(repr=False)


def read_text(params: Json) -> tuple[str, list[Json]]:
    text, entities = _formatted(params, "text", "entities")
    if not text:
        raise BadRequest("message text is empty")
    if len(text) > MessageLimit.MAX_TEXT_LENGTH:
        raise BadRequest("message is too long")
    return text, entities


def read_caption(params: Json) -> tuple[str, list[Json]]:
    text, entities = _formatted(params, "caption", "caption_entities")
    if len(text) > MessageLimit.CAPTION_LENGTH:
        raise BadRequest("message caption is too long")
    return text, entities


def read_keyboard(params: Json, chat: Chat | None) -> Keyboard:
    """The inline keyboard. Reply keyboards and forced replies pass, but are not kept.

    An inline result has no `chat` yet.
    """
    rows = params.get("reply_markup", {}).get("inline_keyboard", [])
    if not isinstance(rows, list) or not all(isinstance(row, list) for row in rows):
        raise BadRequest('field "inline_keyboard" must be an Array of Arrays')
    if sum(map(len, rows)) > InlineKeyboardMarkupLimit.TOTAL_BUTTON_NUMBER or any(
        len(row) > InlineKeyboardMarkupLimit.BUTTONS_PER_ROW for row in rows
    ):
        raise BadRequest("reply markup is too long")
    for row in rows:
        for button in row:
            _check_button(button, chat)
    return [row for row in rows if row]


def read_file(source: object, kind: str, params: Json, known: dict[str, Attachment]) -> Attachment:
    """`source` is an upload, `attach://` and the name of one in `params`, or a known file id."""
    if isinstance(source, str) and source.startswith("attach://"):
        source = params.get(source.removeprefix("attach://"))
    if isinstance(source, str):
        if source not in known:
            raise BadRequest("wrong file identifier/HTTP URL specified")
        if known[source].kind != kind:
            raise BadRequest("type of file mismatch")
        return known[source]
    if not isinstance(source, Upload):
        raise BadRequest(f"there is no {kind} in the request")
    if not source.data:
        raise BadRequest("file must be non-empty")
    if kind == "photo" and len(source.data) > FileSizeLimit.PHOTOSIZE_UPLOAD:
        raise BadRequest(f"file of size {len(source.data)} bytes is too big for a photo")
    if kind == "animation" and not _is_animation(source):
        kind = "document"
    return Attachment(kind, source.data, source.name, source.mime, params.get("duration", 0))


def _is_animation(file: Upload) -> bool:
    """A GIF, or an MP4 of silent H.264, under a name that says which."""
    if file.mime == "image/gif":
        return file.data.startswith(b"GIF8")
    index = file.data.partition(b"moov")[2].partition(b"mdat")[0]
    return file.mime == "video/mp4" and b"avcC" in index and b"soun" not in index


def _formatted(params: Json, text_field: str, entities_field: str) -> tuple[str, list[Json]]:
    text = str(params.get(text_field, ""))
    mode = str(params.get("parse_mode", "")).lower()
    if mode == "html":
        return tidy(*parse_html(text))
    if mode:
        raise BadRequest("unsupported parse_mode")  # Markdown included: the bot writes HTML
    try:
        return tidy(text, params.get(entities_field, []))
    except (KeyError, TypeError):
        raise BadRequest("can't parse MessageEntity") from None


def _check_button(button: object, chat: Chat | None) -> None:
    if not isinstance(button, dict) or not button.get("text"):
        raise BadRequest("""can't parse inline keyboard button: Can't find field "text\"""")
    match button:
        case {"callback_data": str(data)}:
            if not 0 < len(data.encode()) <= InlineKeyboardButtonLimit.MAX_CALLBACK_DATA:
                raise BadRequest("BUTTON_DATA_INVALID")
        case {"url": str(url)}:
            if not url.startswith(("https://", "http://", "tg://")):
                raise BadRequest("BUTTON_URL_INVALID")
        case {"copy_text": {"text": str(text)}}:
            if not 0 < len(text) <= InlineKeyboardButtonLimit.MAX_COPY_TEXT:
                raise BadRequest("BUTTON_COPY_TEXT_INVALID")
        case {"web_app": {"url": str(url)}}:
            if chat is None or chat.kind != "private":
                raise BadRequest("BUTTON_TYPE_INVALID")
            if not miniapp.ADDRESS.fullmatch(url):
                raise BadRequest(
                    f"inline keyboard button Web App URL '{url}' is invalid: "
                    "Only HTTPS links are allowed"
                )
        case _ if not any(key.startswith("switch_inline_query") for key in button):
            raise BadRequest("text buttons are unallowed in the inline keyboard")
