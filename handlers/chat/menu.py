"""Buttons that many pages share. The menus themselves are in `handlers.front.menu`."""

from runtime.catalogue import Translator
from runtime.context import ChatContext
from runtime.payload import CLASS, NUMBER
from runtime.screen import Button, button

CLASS_PAGE = "class" / CLASS
MARKS = "marks" / CLASS / NUMBER / NUMBER
"""The Marks screen: a class, a term and a page."""


def menu_button(t: Translator) -> Button:
    return button(t("menu"), "start")


def class_button(t: Translator, chat_id: int) -> Button:
    return button(t("menu-class"), CLASS_PAGE(chat_id))


def marks_button(t: Translator, chat_id: int, term: int) -> Button:
    return button(t("marks-back"), MARKS(chat_id, term, 0))


def race_row(ctx: ChatContext) -> list[Button]:
    """Goes wherever a class is offered a new round."""
    return [] if ctx.chat.private else [button(ctx.t("menu-race"), "race")]
