"""The page on which a pupil picks their name from the register."""

from handlers.chat.paging import page_of
from handlers.classes.people import comes_as_teacher
from handlers.classes.register import book
from handlers.classes.register.book import PAGE
from handlers.classes.roster import Line, lines_of, roster
from runtime.context import ChatContext
from runtime.payload import CLASS, field
from runtime.screen import Screen, button, rows
from runtime.turn import Turn

# After the class comes the assignment that they were going to, if any.
CLAIM = "me" / CLASS / field(r"[\w-]{0,16}", str)


def is_known(turn: Turn, group: ChatContext, going: str) -> bool:
    """Whether the sender needs no name from the register. If they do, they are asked for it."""
    listed, pupil = lines_of(group), turn.person.id
    if not listed or any(each.user_id == pupil for each in listed):
        return True
    if book.is_newcomer(group, pupil) or comes_as_teacher(turn, group):
        return True
    turn.reply(names_page(turn, group, going))
    return False


def free_names(group: ChatContext) -> dict[str, tuple[Line, str]]:
    return {
        it.line.id: (it.line, it.numbered) for it in roster(group) if it.line and not it.user_id
    }


def names_page(turn: Turn, group: ChatContext, going: str, page: int = 0) -> Screen:
    turn.boards.about = group.chat.chat_id
    t, data, free = turn.t, CLAIM(group.chat.chat_id, going), list(free_names(group).values())
    shown = page_of(free, page, PAGE)
    keys = [button(name, f"{data}:is:{line.id}") for line, name in shown.items]
    keyboard = [
        *rows(keys, 2 if all(len(name) < 19 for _, name in free) else 1),
        shown.onward(t, lambda to: f"{data}:page:{to}"),
        [button(t("claim-missing"), f"{data}:none")],
    ]
    return Screen(t("claim-ask", chat=group.chat.title), keyboard)
