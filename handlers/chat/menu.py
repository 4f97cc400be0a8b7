"""Buttons that many pages share. The menus themselves are in `handlers.front.menu`."""

from runtime.catalogue import Translator
from runtime.context import ChatContext
from runtime.payload import CLASS
from runtime.screen import Button, button

CLASS_PAGE = "class" / CLASS


def menu_button(t: Translator) -> Button:
    return button(t("menu"), "start")


def class_button(t: Translator, chat_id: int) -> Button:
    return button(t("menu-class"), CLASS_PAGE(chat_id))


def race_row(ctx: ChatContext) -> list[Button]:
    """Goes wherever a class is offered a new round."""
    return [] if ctx.chat.private else [button(ctx.t("menu-race"), "race")]
