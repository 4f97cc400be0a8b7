"""Who may do what with a class's lists, asked anew at each action.

Any administrator of a class may read its lists and delete them from it. Only a list's author may
replace it or take it to another class, and changes reach only classes that the author still runs.
"""

from collections.abc import Callable
from typing import TypeVarTuple

from handlers.common import lists
from handlers.common.lists import WordList
from handlers.common.people import own_class
from runtime.desk import Desk
from runtime.payload import CLASS
from runtime.turn import Turn

Ts = TypeVarTuple("Ts")
WORDS = "words" / CLASS
"""How the data of a teacher's button starts."""


def for_teacher(handler: Callable[[Turn, Desk, *Ts], None]) -> Callable[[Turn, int, *Ts], None]:
    """Turns a button's class id into that class, for its administrator in private."""

    def checked(turn: Turn, chat_id: int, *rest: *Ts) -> None:
        if not turn.chat.private:
            turn.toast(turn.t("private-only"))
        elif group := own_class(turn, chat_id):
            handler(turn, group, *rest)

    return checked


def for_list(handler: Callable[[Turn, Desk, WordList], None]) -> Callable[[Turn, int, str], None]:
    """The same, for a button that also names one of the class's lists."""

    def checked(turn: Turn, group: Desk, list_id: str) -> None:
        if found := lists.find(group, list_id):
            handler(turn, group, found)
        else:
            turn.tell(turn.t("list-gone"))

    return for_teacher(checked)


def require_author(turn: Turn, found: WordList) -> bool:
    if found.author != turn.person.id:
        turn.tell(turn.t("list-not-yours"))
    return found.author == turn.person.id


def classes_using(turn: Turn, list_id: str) -> list[Desk]:
    """The classes that the sender runs now and that have this list of theirs."""
    copies = [each for each in lists.by_author(turn, turn.person.id) if each.id == list_id]
    groups = (turn.at(each.chat_id) for each in copies if turn.is_admin(each.chat_id))
    return [group for group in groups if group]
