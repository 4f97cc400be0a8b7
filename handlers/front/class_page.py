"""A class's own page under /class."""

from telegram.constants import ChatType

from handlers.classes import times
from handlers.classes.people import own_class_in_private
from handlers.front import menu
from handlers.work import assignments, deadlines
from handlers.work.counting import counted
from runtime import links
from runtime.screen import Screen, button, lines, link_button
from runtime.turn import Turn


def home(turn: Turn, chat_id: int) -> None:
    if not (group := own_class_in_private(turn, chat_id)):
        return
    kind = "channel" if group.chat.kind == ChatType.CHANNEL else "group"
    lacking = turn.ask(
        ("lacking", chat_id),
        lambda _: turn.shared.rights.bot_lacks(group.chat.chat_id, links.RIGHTS[kind]),
    )
    deadlines.inherit(turn, group)
    t, count = turn.t, len(assignments.open_in(group))
    text = [
        t("class-home", chat=group.chat.title, pupils=len(counted(group)), open=count),
        t("class-clock", time=f"{times.local(group):%H:%M}", zone=str(times.zone_of(group))),
    ]
    keyboard = menu.keyboard(t, menu.CLASS_PAGE, group.chat.chat_id)
    if lacking:
        text += [t(f"class-lacks-{right.replace('_', '-')}") for right in lacking]
        text.append(t("class-grant-how"))
        keyboard = [*keyboard, [link_button(t("class-grant"), links.add_url(turn, kind))]]
    turn.present(Screen(lines(text), [*keyboard, [button(t("back"), "class")]]))
