"""/study: each word from a card to typing it, and again on later days."""

from itertools import zip_longest

from engine.exercise import Exercise
from handlers.chat.menu import menu_button
from handlers.chat.paging import page_of
from handlers.classes.people import enrol
from handlers.lists import choice, lists
from handlers.lists.lists import WordList
from handlers.work import secrecy
from handlers.work.sitting import Stage
from handlers.work.study import memories, opening, reminder, shelves
from handlers.work.study.opening import STUDY
from handlers.work.study.shelves import SHELF
from handlers.work.wording import worded
from runtime import links
from runtime.feature import Feature
from runtime.payload import NUMBER, field
from runtime.screen import Button, Screen, button, clip, lines, rows
from runtime.turn import Turn

OPEN = "study-open" / field(r"-?\d{1,18}", int) / SHELF
POST = "study-post" / SHELF
LISTS = "study-lists" / NUMBER
TOPICS = "study-topics"
IN_MENU, ON_PAGE = 3, 8


feature = Feature(
    STUDY,
    reminder.feature,
    memories.EXPIRY,
)


@feature.command("study")
@feature.tap("study")
def study(turn: Turn) -> None:
    if not turn.chat.private:
        return _in_class(turn)
    for home in [*shelves.classes_of(turn), turn] if turn.text else ():
        if found := lists.named(home, turn.text):
            return opening.open_shelf(turn, found.chat_id, found.id)
    if shelf_id := shelves.named(turn, turn.text):
        return opening.open_shelf(turn, turn.chat.chat_id, shelf_id)
    return turn.present(_menu(turn))


def _menu(turn: Turn) -> Screen:
    t, begun, keys = turn.t, turn.load(STUDY), _list_keys(turn)
    keyboard = []
    if begun and begun.stage is not Stage.OVER:
        keyboard.append([button(t("study-resume", name=begun.label), STUDY.data(begun, "go"))])
    if due := len(memories.due_now(turn)):
        keyboard.append([button(t("study-review-key", count=due), reminder.DUE)])
    more = [button(t("study-lists"), LISTS(0))] if len(keys) > IN_MENU else []
    switch = ("quiet", reminder.OFF) if reminder.is_on(turn) else ("remind", reminder.ON)
    keyboard += [
        *rows(keys[:IN_MENU], 1),
        [*more, button(t("study-topics"), TOPICS)],
        [button(t(f"study-{switch[0]}"), switch[1]), menu_button(t)],
    ]
    text = [
        t("study-unknown") if turn.text else None,
        t("study-menu"),
        None if keys else t("study-no-lists"),
    ]
    return Screen(lines(text), keyboard)


def _list_keys(turn: Turn) -> list[Button]:
    """Each class's newest list first. A teacher's own copy of a class's list is left out."""
    homes = [*shelves.classes_of(turn), turn]
    by_age = zip_longest(*map(lists.of_class, homes))
    titles, keys = {it.chat.chat_id: it.chat.title for it in homes}, dict[str, Button]()
    secret = secrecy.from_pupil(turn, turn.person.id)
    for found in (it for row in by_age for it in row if it):
        if found.id not in keys and not (secret and secret.has_any(lists.items(turn, found))):
            label = _label(found, titles[found.chat_id] if len(homes) > 2 else "")
            keys[found.id] = button(label, OPEN(found.chat_id, found.id))
    return list(keys.values())


def _label(found: WordList, class_title: str) -> str:
    return f"📝 {found.name} · {clip(class_title, 16) or found.size}"


@feature.tap(LISTS)
def all_lists(turn: Turn, page: int) -> None:
    if not turn.chat.private:
        return
    t, (keys, page, last) = turn.t, page_of(_list_keys(turn), page, ON_PAGE)
    back = button(t("back"), LISTS(page - 1) if page else "study")
    onward = [button(t("study-older"), LISTS(page + 1))] if page < last else []
    keyboard = [*rows(keys, 1), [back, *onward]]
    turn.present(Screen(t("study-which"), keyboard))


@feature.tap(TOPICS)
def topics(turn: Turn) -> None:
    t, here, names = turn.t, turn.chat, shelves.topics(turn)
    keys = [
        button(name, OPEN(here.chat_id, it) if here.private else POST(it))
        for it, name in names.items()
    ]
    text = lines([t("study-which"), choice.about_translations(turn)])
    turn.present(Screen(text, [keys[:1], *rows(keys[1:], 2), [button(t("back"), "study")]]))


@feature.tap(OPEN)
def open_shelf(turn: Turn, chat_id: int, shelf_id: str) -> None:
    if turn.chat.private:
        opening.open_shelf(turn, chat_id, shelf_id)


@feature.tap(reminder.DUE)
def open_due(turn: Turn) -> None:
    if turn.chat.private:
        opening.open_due(turn)


def _in_class(turn: Turn) -> None:
    if shelf_id := shelves.named(turn, turn.text):
        return post(turn, shelf_id)
    t, keys = turn.t, [button(each.label, POST(each.id)) for each in lists.of_class(turn)]
    text = lines([t("study-unknown") if turn.text else None, t("study-which")])
    return turn.present(Screen(text, [*rows(keys, 2), [button(t("study-topics"), TOPICS)]]))


@feature.tap(POST)
def post(turn: Turn, shelf_id: str) -> None:
    t, shelf = turn.t, shelves.find(turn, turn.chat.chat_id, shelf_id)
    if turn.chat.private or not (shelf and shelf.words):
        return turn.tell(t("study-under-test" if shelf and shelf.withholds else "study-gone"))
    way = links.post_button(turn, t("study-start"), f"study-{shelf.id}")
    message = worded("study-post", isinstance(next(iter(shelf.words.values())), Exercise))
    return turn.present(Screen(t(message, name=shelf.name, count=len(shelf.words)), [[way]]))


@feature.link("study-" + SHELF + r"-[0-9a-f]{20}")
def opened(turn: Turn, shelf_id: str) -> None:
    group = links.origin(turn, turn.text) if turn.chat.private else None
    if not group:
        turn.reply(turn.t("link-expired"))
    elif enrol(turn, group):
        opening.open_shelf(turn, group.chat.chat_id, shelf_id)
