"""/words: a class's lists, or one's own, in the private chat."""

from handlers.chat.menu import class_button
from handlers.classes.people import (
    NOBODY,
    Forgetting,
    classes_taught,
    lead_to_private,
    own_class,
    require_admin,
    require_origin,
)
from handlers.lesson import deck
from handlers.list_editor import views
from handlers.list_editor.editing import EDITING
from handlers.list_editor.rights import WORDS, classes_using, for_author, for_list, for_teacher
from handlers.list_editor.sharing import elsewhere
from handlers.lists import bans, lists
from handlers.lists.lists import LIST, WordList, word_lists
from handlers.work.study import memories
from runtime import links
from runtime.clock import DAY
from runtime.context import ChatContext
from runtime.feature import Feature
from runtime.screen import Screen, lines, rows
from runtime.turn import Turn

LINK_LASTS = 30 * DAY


def _unsign(turn: Turn, who: int) -> None:
    """What a teacher gave to a class stays with it."""
    turn.db.execute(word_lists.update().filter_by(user_id=who).values(user_id=NOBODY))


feature = Feature(Forgetting(_unsign))


@feature.command("words")
@feature.tap("words")
def words(turn: Turn) -> None:
    if turn.chat.private:
        overview(turn, turn)
    elif require_admin(turn):
        lead_to_private(turn, links.make(turn, "words", LINK_LASTS), "words-in-private")


@feature.link(r"words-\w+")
def opened(turn: Turn) -> None:
    origin = require_origin(turn)
    if origin and (group := own_class(turn, origin.chat.chat_id)):
        overview(turn, group)


def overview(turn: Turn, group: ChatContext) -> None:
    t, chat_id, own = turn.t, group.chat.chat_id, lists.of_class(group)
    keyboard = [
        [views.key(t("list-new"), chat_id, "new")],
        *rows([views.on_list(each.label, each, "show") for each in own], 2),
    ]
    text = [t("words-of", chat=group.chat.title), t("words-some" if own else "words-none")]
    if group.chat.private:
        text = [t("words-own"), text[1], t("words-from-class")]
        keyboard += [
            [views.key(f"🏫 {it.chat.title}", it.chat.chat_id)] for it in classes_taught(turn)
        ]
    else:
        keyboard += [[views.key(t("list-bring"), chat_id, "bring")]] * bool(elsewhere(turn, group))
        keyboard += [
            [views.key(t("bans-button", count=len(bans.of_class(group))), chat_id, "bans", 0)],
            [class_button(turn.t, chat_id)],
        ]
    turn.present(Screen(lines(text), keyboard))


feature.tap(WORDS)(for_teacher(overview))


@feature.tap(WORDS / "show" / LIST)
@for_list
def show(turn: Turn, group: ChatContext, found: WordList) -> None:
    turn.end(EDITING)
    views.show_list(turn, group, found)


@feature.tap(WORDS / "more" / LIST)
@for_list
def more(turn: Turn, group: ChatContext, found: WordList) -> None:
    turn.present(views.more(turn.t, found, lists.items(group, found)))


@feature.tap(WORDS / "file" / LIST)
@for_list
def download(turn: Turn, group: ChatContext, found: WordList) -> None:
    turn.reply(Screen(found.name, media=views.as_file(lists.items(group, found))))


@feature.tap(WORDS / "delete" / LIST)
@for_list
def ask_to_delete(turn: Turn, group: ChatContext, found: WordList) -> None:
    turn.present(views.confirm_deletion(turn.t, group, found, len(classes_using(turn, found.id))))


def _delete(group: ChatContext, list_id: str) -> None:
    """Assignments have their own copy of its words, so they and their marks stay."""
    deck.forget_list(group, list_id)
    memories.forget_list(group, list_id)
    lists.delete(group, list_id)


@feature.tap(WORDS / "delete-here" / LIST)
@for_list
def delete_here(turn: Turn, group: ChatContext, found: WordList) -> None:
    _delete(group, found.id)
    overview(turn, group)


@feature.tap(WORDS / "delete-all" / LIST)
@for_author
def delete_everywhere(turn: Turn, group: ChatContext, found: WordList) -> None:
    for each in classes_using(turn, found.id):
        _delete(each, found.id)
    overview(turn, group)
