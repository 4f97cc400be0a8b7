"""Who may do what with a class's lists, asked anew at each action.

Any administrator of a class may read its lists and delete them from it. Only a list's author may
change it or take it to another class, and changes reach only classes that the author still runs.
"""

from collections.abc import Callable, Sequence
from typing import TypeVarTuple

from engine.items import Item
from handlers.classes.people import own_class
from handlers.lists import lists
from handlers.lists.lists import WordList
from handlers.work import revising, secrecy
from runtime.context import ChatContext
from runtime.payload import field
from runtime.turn import Turn

Ts = TypeVarTuple("Ts")
WORDS = "words" / field(r"-?\d{1,19}", int)
"""How the data of a teacher's button starts."""


def own_place(turn: Turn, chat_id: int) -> ChatContext | None:
    """A class that the sender runs, or their own private chat. If neither, they are told so."""
    return turn if turn.chat.private and chat_id == turn.chat.chat_id else own_class(turn, chat_id)


def for_teacher(
    handler: Callable[[Turn, ChatContext, *Ts], None],
) -> Callable[[Turn, int, *Ts], None]:
    """Turns a button's class id into that class, for its administrator in private."""

    def checked(turn: Turn, chat_id: int, *rest: *Ts) -> None:
        if not turn.chat.private:
            turn.toast(turn.t("private-only"))
        elif group := own_place(turn, chat_id):
            handler(turn, group, *rest)

    return checked


def for_list(
    handler: Callable[[Turn, ChatContext, WordList, *Ts], None],
) -> Callable[[Turn, int, str, *Ts], None]:
    """The same, for a button that also names one of the class's lists."""

    def checked(turn: Turn, group: ChatContext, list_id: str, *rest: *Ts) -> None:
        if not (found := lists.find(group, list_id)):
            turn.tell(turn.t("list-gone"))
        elif not (group.chat.private and secrecy.is_locked(turn, lists.items(group, found))):
            handler(turn, group, found, *rest)

    return for_teacher(checked)


def for_author(
    handler: Callable[[Turn, ChatContext, WordList, *Ts], None],
) -> Callable[[Turn, int, str, *Ts], None]:
    def checked(turn: Turn, group: ChatContext, found: WordList, *rest: *Ts) -> None:
        if found.author == turn.person.id:
            handler(turn, group, found, *rest)
        else:
            turn.tell(turn.t("list-not-yours"))

    return for_list(checked)


def classes_using(turn: Turn, list_id: str) -> list[ChatContext]:
    """The classes that the sender runs now and that have this list of theirs."""
    copies = [each for each in lists.by_author(turn, turn.person.id) if each.id == list_id]
    groups = (
        turn if it.chat_id == turn.person.id else turn.at(it.chat_id)
        for it in copies
        if turn.is_admin(it.chat_id)
    )
    return [group for group in groups if group]


def mendings(turn: Turn, found: WordList) -> list[revising.Mending]:
    """The work that has older forms of a list's words, in all of the sender's classes."""
    words, groups = lists.items(turn, found), classes_using(turn, found.id)
    return [each for group in groups for each in revising.mendings(group, found.id, words)]


def change(turn: Turn, group: ChatContext, found: WordList, words: Sequence[Item]) -> WordList:
    """Saves a list in every class of its author's that has it. Returns `group`'s copy.

    Work that was set on the list stays as it is.
    """
    for each in classes_using(turn, found.id):
        had = lists.find(each, found.id)
        before = {word.id: word for word in lists.items(each, had)} if had else {}
        for word in words:
            old = before.get(word.id, word)
            if (old.text, old.language) != (word.text, word.language):
                revising.rename_in_games(each, found.id, word)
        lists.save(each, found, words)
    return lists.find(group, found.id) or found
