"""The Print menu under a list."""

import unicodedata
from collections.abc import Sequence

from engine.items import Item
from engine.paper.versions import left_out
from engine.words.word import Word
from handlers.chat.options import languages_of
from handlers.chat.paging import Page, page_of
from handlers.list_editor import views
from handlers.list_editor.printing.maker import make, pictures_of
from handlers.list_editor.printing.order import ORDER, Order, Sheet
from handlers.list_editor.rights import WORDS, for_list
from handlers.lists import bans, lists
from handlers.lists.lists import LIST, WordList
from runtime.context import ChatContext
from runtime.feature import Feature
from runtime.payload import NUMBER, member_of
from runtime.screen import Media, MediaMaker, Screen, lines
from runtime.turn import Turn

MOST_IN_A_FILE = 200
MENU = WORDS / "print" / LIST / NUMBER
MAKER = MediaMaker("paper", make, files=pictures_of)

feature = Feature(MAKER)


def _part(group: ChatContext, found: WordList, number: int) -> Page[Item]:
    allowed = list(filter(bans.allows(group), lists.items(group, found)))
    return page_of(allowed, number, MOST_IN_A_FILE)


def _sheets(items: Sequence[Item]) -> list[Sheet]:
    return list(Sheet) if all(isinstance(it, Word) for it in items) else [Sheet.TEST]


def _title(found: WordList, part: Page[Item]) -> str:
    before = part.number * MOST_IN_A_FILE
    return f"{found.name} {before + 1}–{before + len(part.items)}" if part.last else found.name


def _filename(title: str, sheet: Sheet) -> str:
    name = "".join(it if unicodedata.category(it)[0] in "LMN" else " " for it in title)
    return "-".join([*name.split(), sheet]) + ".docx"


@feature.tap(MENU)
@for_list
def menu(turn: Turn, group: ChatContext, found: WordList, number: int) -> None:
    t, part = turn.t, _part(group, found, number)
    sheets = _sheets(part.items)
    text = [
        t("print-which", name=_title(found, part)),
        "",
        *(t(f"print-{sheet}-about") for sheet in sheets),
        *(["", t("print-in-parts", most=MOST_IN_A_FILE)] if part.last else []),
    ]
    keyboard = [
        [views.on_list(t(f"print-{it}"), found, "paper", part.number, it) for it in sheets],
        part.arrows(lambda to: MENU(found.chat_id, found.id, to)),
        [views.on_list(t("back"), found, "show")],
    ]
    turn.present(Screen(lines(text), keyboard))


@feature.tap(WORDS / "paper" / LIST / NUMBER / member_of(Sheet))
@for_list
def send(turn: Turn, group: ChatContext, found: WordList, number: int, sheet: Sheet) -> None:
    t, part = turn.t, _part(group, found, number)
    items, title = tuple(part.items), _title(found, part)
    if sheet not in _sheets(items):
        turn.toast(t("old-button"))
        return
    if not items:
        turn.tell(t("print-all-banned"))
        return
    unasked = len(turn.compute(left_out, items, slow=False)) if sheet is Sheet.TEST else 0
    if unasked == len(items):
        turn.tell(t("print-nothing-to-ask"))
        return
    # The same until the list changes, so that a second copy matches the first one's key.
    seed = f"{found.chat_id} {found.id} {found.revision}"
    languages = tuple(dict.fromkeys([*languages_of(group), found.clue_language, t.language]))
    banned = tuple(bans.of_class(group).values())
    order = Order(sheet, title, items, seed, t.section("paper-"), languages, banned)
    recipe = ORDER.dump_json(order, exclude_defaults=True).decode()
    text = [t(f"print-{sheet}-how"), t("print-left-out", count=unasked) if unasked else None]
    file = Screen(lines(text), media=Media("document", _filename(title, sheet), recipe, MAKER.name))
    turn.toast(t("print-coming"))
    if not turn.boards.is_waiting(file):
        turn.reply(file)
