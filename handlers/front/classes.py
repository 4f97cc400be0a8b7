"""/class: a teacher's classes."""

from handlers.chat.menu import CLASS_PAGE, menu_button
from handlers.classes.people import classes_taught, lead_to_private, require_admin, require_origin
from handlers.front.class_page import home
from runtime import links
from runtime.clock import DAY
from runtime.feature import Feature
from runtime.screen import Screen, button, link_button
from runtime.turn import Turn

feature = Feature()


@feature.command("class")
@feature.tap("class")
def classes(turn: Turn) -> None:
    t = turn.t
    if not turn.chat.private:
        if require_admin(turn):
            lead_to_private(turn, links.make(turn, "class", 30 * DAY), "private-only")
        return
    taught = classes_taught(turn)
    keyboard = [[button(f"🏫 {each.chat.title}", CLASS_PAGE(each.chat.chat_id))] for each in taught]
    keyboard += [[link_button(t(f"add-to-{it}"), links.add_url(turn, it))] for it in links.RIGHTS]
    turn.present(Screen(t("classes" if taught else "classes-none"), [*keyboard, [menu_button(t)]]))


@feature.link(r"class-\w+")
def opened(turn: Turn) -> None:
    if origin := require_origin(turn):
        home(turn, origin.chat.chat_id)


feature.tap(CLASS_PAGE)(home)
