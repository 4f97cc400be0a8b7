"""The buttons with which features offer themselves, in the menu and under others' messages."""

from dataclasses import dataclass

from runtime.catalogue import Translator
from runtime.desk import Desk
from runtime.screen import Button, button


@dataclass(frozen=True)
class Offer:
    name: str
    """Its label is the message `menu-NAME`."""
    data: str
    private: float = 0
    """Its place in the private chat's menu, if it has one: 2.1 is row 2, ahead of 2.2."""
    group: float = 0


def offer(desk: Desk, name: str, before: str = "", t: Translator | None = None) -> list[Button]:
    """Another feature's button, if that feature is there. `before` goes in front of its data."""
    offers = (each for each in desk.shared.parts.all(Offer) if each.name == name)
    return [button((t or desk.t)(f"menu-{name}"), before + each.data) for each in offers]


def race_offer(desk: Desk) -> list[Button]:
    """Goes wherever a class is offered a new round."""
    return [] if desk.chat.private else offer(desk, "race")


def menu_button(t: Translator) -> Button:
    return button(t("menu"), "start")
