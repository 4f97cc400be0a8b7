"""The buttons with which features offer themselves, in the menu and under others' messages."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import groupby

from runtime.catalogue import Translator
from runtime.context import ChatContext
from runtime.screen import Button, button


@dataclass(frozen=True)
class Offer:
    name: str
    """Its label is the message `menu-NAME`."""
    data: str
    private: float = 0
    """Its place in the private chat's menu, if it has one: 2.1 is row 2, ahead of 2.2."""
    more: float = 0
    """On that menu's second page."""
    group: float = 0
    home: float = 0
    """On a class's page under /class. `{}` in its data is the class's id."""


def offer(
    ctx: ChatContext, name: str, before: str = "", t: Translator | None = None, value: object = ""
) -> list[Button]:
    """Another feature's button, if that feature is there. `before` goes in front of its data."""
    offers = (each for each in ctx.shared.parts.all(Offer) if each.name == name)
    return [button((t or ctx.t)(f"menu-{name}"), before + it.data.format(value)) for it in offers]


def menu(
    ctx: ChatContext, place: Callable[[Offer], float], value: object = ""
) -> list[list[Button]]:
    """The offers that have a place in one menu, in their rows."""
    placed = sorted(filter(place, ctx.shared.parts.all(Offer)), key=place)
    return [
        [key for each in row for key in offer(ctx, each.name, value=value)]
        for _, row in groupby(placed, lambda each: int(place(each)))
    ]


def race_offer(ctx: ChatContext) -> list[Button]:
    """Goes wherever a class is offered a new round."""
    return [] if ctx.chat.private else offer(ctx, "race")


def menu_button(t: Translator) -> Button:
    return button(t("menu"), "start")
