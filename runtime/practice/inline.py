"""Reads an answer to an inline query, and refuses what Telegram refuses. Articles only."""

import re

from telegram.constants import InlineQueryLimit, InlineQueryResultLimit

from runtime.practice.content import read_keyboard, read_text
from runtime.practice.errors import BadRequest
from runtime.practice.model import Article, Json


def read_articles(params: Json) -> list[Article]:
    if "results" not in params:
        raise BadRequest("can't parse results")
    results = params["results"]
    if len(results) > InlineQueryLimit.RESULTS:
        raise BadRequest("RESULTS_TOO_MUCH")
    articles = [_article(result) for result in results]
    if len({result["id"] for result in results}) < len(results):
        raise BadRequest("RESULT_ID_DUPLICATE")
    return articles


def read_results_button(params: Json) -> Json | None:
    button: Json | None = params.get("button")
    match button:
        case None:
            pass
        case {"text": str(text), "start_parameter": str(payload)} if text:
            if not re.fullmatch("[A-Za-z0-9_-]{1,64}", payload):
                raise BadRequest("START_PARAM_INVALID")
        case {"text": str(text), "web_app": {"url": str(url)}} if text:
            if not url.startswith("https://"):
                raise BadRequest("BUTTON_URL_INVALID")
        case _:
            raise BadRequest("can't parse InlineQueryResultsButton")
    return button


def _article(result: object) -> Article:
    match result:
        case {
            "type": "article",
            "id": str(result_id),
            "title": str(title),
            "input_message_content": {"message_text": str(text), **content},
            **rest,
        }:
            if not 0 < len(result_id.encode()) <= InlineQueryResultLimit.MAX_ID_LENGTH:
                raise BadRequest("RESULT_ID_INVALID")
            if not title.strip():
                raise BadRequest("ARTICLE_TITLE_EMPTY")
            fields: Json = {str(name): value for name, value in (content | rest).items()}
            if not isinstance(fields.get("reply_markup", {}), dict):
                raise BadRequest("can't parse reply_markup")
            return Article(*read_text(fields | {"text": text}), read_keyboard(fields, None))
    raise BadRequest("can't parse inline query result: not a whole article")
