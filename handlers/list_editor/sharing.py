"""Taking a list to the author's other classes, and giving a colleague a copy."""

from dataclasses import replace
from itertools import count
from zlib import crc32

from handlers.classes.people import classes_taught
from handlers.list_editor import names, views
from handlers.list_editor.rights import WORDS, for_author, for_list, for_teacher
from handlers.lists import lists
from handlers.lists.lists import LIST, LONGEST_NAME, MOST_LISTS, WordList
from handlers.work import secrecy
from runtime import links
from runtime.clock import DAY
from runtime.context import ChatContext
from runtime.feature import Feature
from runtime.payload import field
from runtime.screen import Screen, lines
from runtime.turn import Turn

LINK_DAYS = 30

feature = Feature()


def elsewhere(turn: Turn, group: ChatContext) -> dict[str, WordList]:
    """The newest copy of each of the sender's lists that this class lacks."""
    here = {each.id for each in lists.of_class(group)}
    newest: dict[str, WordList] = {}
    for each in lists.by_author(turn, turn.person.id):
        if each.id not in here:
            newest.setdefault(each.id, each)
    return newest


@feature.tap(WORDS / "bring")
@for_teacher
def offer_own_lists(turn: Turn, group: ChatContext) -> None:
    t, chat_id = turn.t, group.chat.chat_id
    offered = list(elsewhere(turn, group).values())[: 2 * MOST_LISTS]
    keyboard = [[views.key(each.label, chat_id, "bring", each.id)] for each in offered]
    keyboard.append([views.key(t("back"), chat_id)])
    turn.present(Screen(t("list-bring-which", chat=views.title(t, group)), keyboard))


@feature.tap(WORDS / "bring" / LIST)
@for_teacher
def bring(turn: Turn, group: ChatContext, list_id: str) -> None:
    found = elsewhere(turn, group).get(list_id)
    if not found:
        turn.toast(turn.t("old-button"))
    elif objection := names.objection(turn.t, group, found.name):
        turn.tell(objection)
    else:
        views.show_list(turn, group, lists.save(group, found, lists.items(turn, found)))


@feature.tap(WORDS / "share" / LIST)
@for_list
def offer_classes(turn: Turn, group: ChatContext, found: WordList) -> None:
    _show_classes(turn, found, [])


def _show_classes(turn: Turn, found: WordList, troubles: list[str]) -> None:
    t, classes = turn.t, classes_taught(turn) if found.author == turn.person.id else []
    having = [each for each in classes if lists.find(each, found.id)]
    lacking = [each for each in classes if each not in having]
    keyboard = [
        [views.on_list(f"➕ {it.chat.title}", found, "to", it.chat.chat_id)] for it in lacking
    ]
    if lacking[1:]:
        keyboard.insert(0, [views.on_list(t("share-all", count=len(lacking)), found, "to", 0)])
    keyboard += [
        [views.on_list(t("share-link"), found, "link")],
        [views.on_list(t("back"), found, "show")],
    ]
    text = [t("share-how", name=found.name), *(f"✅ {it.chat.title}" for it in having), *troubles]
    turn.present(Screen(lines(text), keyboard))


@feature.tap(WORDS / "to" / LIST / field(r"0|-\d{1,19}", int))
@for_author
def share(turn: Turn, group: ChatContext, found: WordList, chat_id: int) -> None:
    """With one class, or with 0 all of them."""
    troubles: list[str] = []
    for each in classes_taught(turn):
        if chat_id not in (0, each.chat.chat_id) or lists.find(each, found.id):
            continue
        is_hers = turn.is_admin(each.chat.chat_id)
        if why := names.objection(turn.t, each, found.name) if is_hers else turn.t("admins-only"):
            troubles.append(turn.t("share-failed", chat=each.chat.title, why=why))
        else:
            lists.save(each, found, lists.items(group, found))
    _show_classes(turn, found, troubles[:10])


@feature.tap(WORDS / "link" / LIST)
@for_list
def make_link(turn: Turn, group: ChatContext, found: WordList) -> None:
    link = links.url(turn, links.make(group, f"copy-{found.id}", LINK_DAYS * DAY))
    turn.reply(
        turn.t(
            views.worded("share-link-text", lists.items(group, found)),
            name=found.name,
            link=link,
            days=LINK_DAYS,
        )
    )


@feature.link("copy-" + LIST + r"-\w+")
def copy(turn: Turn, list_id: str) -> None:
    origin = links.origin(turn, turn.text)
    found = lists.find(origin, list_id) if origin else None
    # The same for each opening, so that a second makes no second copy.
    own_id = f"list-{crc32(f'{turn.text}{turn.person.id}'.encode()):x}"
    if had := lists.find(turn, own_id):
        if not secrecy.is_locked(turn, lists.items(turn, had)):
            views.show_list(turn, turn, had)
    elif not origin or not found:
        turn.reply(turn.t("list-gone" if origin else "link-expired"))
    elif secrecy.is_locked(turn, lists.items(origin, found)):
        return
    elif objection := names.no_room(turn.t, turn):
        turn.reply(objection)
    else:
        numbered = (f"{found.name[: LONGEST_NAME - 3]} {number}" for number in count(2))
        name = found.name
        while lists.named(turn, name):
            name = next(numbered)
        own = replace(found, id=own_id, author=turn.person.id, name=name)
        turn.reply(turn.t("share-copied"))
        views.show_list(turn, turn, lists.save(turn, own, lists.items(origin, found)))
