"""A class's own page under /class."""

from handlers.classes import times
from handlers.classes.people import own_class_in_private
from handlers.front import menu
from handlers.work import assignments, deadlines
from handlers.work.counting import counted
from runtime.screen import Screen, button, lines
from runtime.turn import Turn


def home(turn: Turn, chat_id: int) -> None:
    if not (group := own_class_in_private(turn, chat_id)):
        return
    deadlines.inherit(turn, group)
    t, count = turn.t, len(assignments.open_in(group))
    text = [
        t("class-home", chat=group.chat.title, pupils=len(counted(group)), open=count),
        t("class-clock", time=f"{times.local(group):%H:%M}", zone=str(times.zone_of(group))),
    ]
    keyboard = menu.keyboard(t, menu.CLASS_PAGE, group.chat.chat_id)
    turn.present(Screen(lines(text), [*keyboard, [button(t("back"), "class")]]))
