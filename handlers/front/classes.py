"""/class: a teacher's classes, and in each whatever the features offer for it."""

from handlers.chat.menu import Offer, menu_button
from handlers.classes import discipline
from handlers.classes.people import classes_taught, lead_to_private, require_admin, require_origin
from handlers.front import time_zone
from handlers.front.class_page import home
from runtime import links
from runtime.clock import DAY
from runtime.feature import Feature
from runtime.payload import CLASS
from runtime.screen import Screen, button, link_button
from runtime.turn import Turn

HOME = "class" / CLASS

feature = Feature(
    time_zone.feature,
    discipline.feature,
    Offer("teach", "class", private=3.2),
    Offer("class", "class:{}"),
)


@feature.command("class")
@feature.tap("class")
def classes(turn: Turn) -> None:
    t = turn.t
    if not turn.chat.private:
        if require_admin(turn):
            lead_to_private(turn, links.make(turn, "class", 30 * DAY), "private-only")
        return
    taught = classes_taught(turn)
    keyboard = [[button(f"🏫 {each.chat.title}", HOME(each.chat.chat_id))] for each in taught]
    keyboard += [[link_button(t(f"add-to-{it}"), links.add_url(turn, it))] for it in links.RIGHTS]
    turn.present(Screen(t("classes" if taught else "classes-none"), [*keyboard, [menu_button(t)]]))


@feature.link(r"class-\w+")
def opened(turn: Turn) -> None:
    if origin := require_origin(turn):
        home(turn, origin.chat.chat_id)


feature.tap(HOME)(home)
