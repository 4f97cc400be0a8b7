"""/words: the way from the class to the private chat, and the class's lists there."""

from handlers.common import bans, lists
from handlers.common.lists import LIST, MOST_LISTS, WordList
from handlers.common.people import lead_to_private, own_class, require_admin
from handlers.wordlists import names, views
from handlers.wordlists.rights import (
    WORDS,
    classes_using,
    for_list,
    for_teacher,
    require_author,
)
from runtime import links
from runtime.desk import Desk
from runtime.feature import Feature
from runtime.screen import Screen
from runtime.turn import Turn

LINK_LASTS = 30 * links.DAY

feature = Feature()


@feature.command("words", menu="group")
@feature.tap("words")
def words(turn: Turn) -> None:
    t = turn.t
    if turn.chat.private:
        taught = dict.fromkeys(each.chat_id for each in lists.by_author(turn, turn.person.id))
        groups = [group for group in map(turn.at, list(taught)[:MOST_LISTS]) if group]
        keyboard = [[views.key(group.chat.title, group.chat.chat_id)] for group in groups]
        turn.reply(Screen(t("words-which-class" if groups else "words-from-class"), keyboard))
    elif require_admin(turn):
        lead_to_private(turn, links.make(turn, "words", LINK_LASTS), "words-in-private")


@feature.link(r"words-\w+")
def opened(turn: Turn) -> None:
    origin = links.origin(turn, turn.text)
    if not origin:
        turn.reply(turn.t("link-expired"))
    elif group := own_class(turn, origin.chat.chat_id):
        overview(turn, group)


def overview(turn: Turn, group: Desk) -> None:
    own, banned = lists.of_class(group), len(bans.of_class(group))
    turn.present(views.overview(turn.t, group, own, banned, bool(_elsewhere(turn, group))))


feature.tap(WORDS)(for_teacher(overview))


@feature.tap(WORDS / "show" / LIST)
@for_list
def show(turn: Turn, group: Desk, found: WordList) -> None:
    is_author = found.author == turn.person.id
    turn.present(views.one_list(turn.t, found, lists.words(group, found), is_author))


@feature.tap(WORDS / "file" / LIST)
@for_list
def download(turn: Turn, group: Desk, found: WordList) -> None:
    turn.reply(Screen(found.name, media=views.as_file(lists.words(group, found))))


def _elsewhere(turn: Turn, group: Desk) -> dict[str, WordList]:
    """The newest copy of each of the sender's lists that this class lacks."""
    here = {each.id for each in lists.of_class(group)}
    newest: dict[str, WordList] = {}
    for each in lists.by_author(turn, turn.person.id):
        if each.id not in here:
            newest.setdefault(each.id, each)
    return newest


@feature.tap(WORDS / "bring")
@for_teacher
def offer_own_lists(turn: Turn, group: Desk) -> None:
    t, chat_id = turn.t, group.chat.chat_id
    offered = list(_elsewhere(turn, group).values())[: 2 * MOST_LISTS]
    keyboard = [[views.key(each.label, chat_id, "bring", each.id)] for each in offered]
    keyboard.append([views.key(t("back"), chat_id)])
    turn.present(Screen(t("list-bring-which", chat=group.chat.title), keyboard))


@feature.tap(WORDS / "bring" / LIST)
@for_teacher
def bring(turn: Turn, group: Desk, list_id: str) -> None:
    found = _elsewhere(turn, group).get(list_id)
    if not found:
        turn.toast(turn.t("old-button"))
    elif objection := names.objection(turn.t, group, found.name):
        turn.tell(objection)
    else:
        lists.save(group, found.id, found.author, found.name, lists.words(turn, found))
        overview(turn, group)


@feature.tap(WORDS / "delete" / LIST)
@for_list
def ask_to_delete(turn: Turn, group: Desk, found: WordList) -> None:
    turn.present(views.confirm_deletion(turn.t, group, found, len(classes_using(turn, found.id))))


@feature.tap(WORDS / "delete-here" / LIST)
@for_list
def delete_here(turn: Turn, group: Desk, found: WordList) -> None:
    lists.delete(group, found.id)
    overview(turn, group)


@feature.tap(WORDS / "delete-all" / LIST)
@for_list
def delete_everywhere(turn: Turn, group: Desk, found: WordList) -> None:
    if require_author(turn, found):
        for each in classes_using(turn, found.id):
            lists.delete(each, found.id)
        overview(turn, group)
