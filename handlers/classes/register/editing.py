"""What the teacher types: her pupils' names, or a new name for one."""

from dataclasses import dataclass, replace

from handlers.chat import inputs
from handlers.chat.views import some_names
from handlers.classes.people import own_class_in_private
from handlers.classes.register import book, names
from handlers.classes.register.book import LONGEST_NAME, MOST_NAMES
from handlers.classes.register.pages import SEAT, for_seat, key_of, page
from handlers.classes.roster import Seat, lines_of
from runtime.context import TEXT_SECONDS, ChatContext
from runtime.feature import Feature
from runtime.payload import CLASS, field
from runtime.screen import Screen, button, clip
from runtime.turn import Turn

LONG_PASTE = 3000
"""Telegram cuts a longer text into several messages."""
READING = field("[01]", int)


@dataclass(frozen=True)
class Naming(inputs.Input):
    chat_id: int
    seat: str = ""
    """The one to rename, if she is not adding names."""
    pasted: str = ""
    """While she is asked what its commas mean."""


NAMING = inputs.activity("names", Naming)
NAMING.due = lambda naming: naming.until + TEXT_SECONDS if naming.pasted else None
feature = Feature(NAMING)


@feature.tap("register" / CLASS / "add")
def ask_names(turn: Turn, chat_id: int) -> None:
    if own_class_in_private(turn, chat_id):
        question = turn.t("register-paste", most=MOST_NAMES, longest=LONGEST_NAME)
        inputs.ask(turn, NAMING, Naming(chat_id), question)


@feature.tap(SEAT / "name")
@for_seat
def ask_name(turn: Turn, group: ChatContext, seat: Seat) -> None:
    question = turn.t("seat-rename-ask" if seat.line else "seat-name-ask")
    inputs.ask(turn, NAMING, Naming(group.chat.chat_id, key_of(seat)), question)


@NAMING.on_typed
def typed(turn: Turn, naming: Naming, text: str) -> None:
    t, found = turn.t, names.readings(text)
    if not (group := own_class_in_private(turn, naming.chat_id)):
        turn.end(NAMING)
    elif naming.seat:
        if _are_names(turn, [names.tidy(text)]):
            turn.end(NAMING)
            _rename(turn, naming.chat_id, naming.seat, names.tidy(text))
    elif naming.pasted and len(naming.pasted) > LONG_PASTE:
        turn.reply(t("register-answer-first"))
    elif len(found) == 1:
        _add(turn, group, found[0], text)
    else:
        asked = replace(naming, id=turn.new_id(), pasted=text)
        turn.save(NAMING, asked)
        keyboard = [
            [button(clip(f"{len(it)}: {' | '.join(it)}", 60), NAMING.data(asked, READING(number)))]
            for number, it in enumerate(found)
        ]
        turn.reply(Screen(t("register-commas"), keyboard))


@NAMING.on_tap(READING)
def read_as(turn: Turn, naming: Naming, number: int) -> None:
    if group := own_class_in_private(turn, naming.chat_id):
        turn.save(NAMING, replace(naming, id="", pasted=""))
        _add(turn, group, names.readings(naming.pasted)[number], naming.pasted)


def _are_names(turn: Turn, given: list[str]) -> bool:
    """If not, she is told why, and may send them again."""
    if not any(given):
        turn.reply(turn.t("register-no-names"))
    elif long := next((each for each in given if len(each) > LONGEST_NAME), None):
        turn.reply(turn.t("register-too-long", name=clip(long, 60), longest=LONGEST_NAME))
    elif odd := next((each for each in given if not any(map(str.isalpha, each))), None):
        turn.reply(turn.t("register-no-letters", name=odd))
    else:
        return True
    return False


def _has_room(turn: Turn, group: ChatContext, more: int) -> bool:
    count = sum(bool(each.name) for each in lines_of(group)) + more
    if count > MOST_NAMES:
        turn.reply(turn.t("register-too-many", count=count, most=MOST_NAMES))
    return count <= MOST_NAMES


def _add(turn: Turn, group: ChatContext, given: list[str], pasted: str) -> None:
    t, new = turn.t, book.not_yet_in(group, given)
    if not (_are_names(turn, given) and _has_room(turn, group, len(new))):
        return
    book.add(group, new)
    if len(pasted) < LONG_PASTE:
        turn.end(NAMING)
    note = t("register-added", count=len(new))
    if known := len(given) - len(new):
        note += " " + t("register-known", count=known)
    if twins := sorted({each for each in given if given.count(each) > 1}):
        note += " " + t("register-namesakes", names=some_names(t, twins, 3))
    turn.present(page(turn, group, note=note))


@for_seat
def _rename(turn: Turn, group: ChatContext, seat: Seat, name: str) -> None:
    """Someone who holds no line gets the free one of that name, or else a new one."""
    free = (
        it for it in lines_of(group) if not it.user_id and it.name.casefold() == name.casefold()
    )
    if seat.line:
        book.save(group, replace(seat.line, name=name))
    elif seat.user_id and ((line := next(free, None)) or _has_room(turn, group, 1)):
        book.give(group, line or book.add(group, [name])[0], seat.user_id)
    turn.present(page(turn, group))


@NAMING.on("due")
def drop_paste(ctx: ChatContext, naming: Naming) -> None:
    ctx.save(NAMING, replace(naming, id="", pasted=""))


@NAMING.on_forget
def forget(ctx: ChatContext, naming: Naming, who: int) -> None:
    if naming.chat_id == who or naming.seat == f"u:{who}":
        ctx.end(NAMING)
