"""A teacher's answer to the question of her time zone."""

from dataclasses import replace
from typing import Any

from handlers.classes.people import classes_taught, own_class, own_class_in_private, require_origin
from handlers.classes.zone_names import find_zone
from handlers.front.class_page import home
from handlers.work import deadlines, managing, planning, posting
from handlers.work.deadlines import WAITING, ZONING, DeadlineUse, Zoning
from runtime.context import ChatContext
from runtime.feature import Feature
from runtime.screen import Screen, lines
from runtime.turn import Turn

LONGEST_CITY = 60
DEADLINE_USES: list[DeadlineUse[Any]] = [posting.BY_COMMAND, planning.DEADLINE, managing.DEADLINE]

feature = Feature(ZONING, WAITING)


@feature.tap(deadlines.TYPE)
def ask(turn: Turn, chat_id: int) -> None:
    if group := own_class_in_private(turn, chat_id):
        deadlines.ask(turn, group)


@feature.link(r"zone-\w+")
def opened(turn: Turn) -> None:
    if origin := require_origin(turn):
        ask(turn, origin.chat.chat_id)


@feature.tap(deadlines.CANCEL)
def cancel(turn: Turn, chat_id: int) -> None:
    if group := own_class(turn, chat_id):
        turn.end(ZONING)
        unset = turn.t("due-not-set") if deadlines.take_held(turn, group) else None
        turn.present(Screen(lines([turn.t("cancelled"), unset])))


@feature.tap(deadlines.CHOOSE)
def chosen(turn: Turn, chat_id: int, name: str) -> None:
    if (group := own_class(turn, chat_id)) and (zone := _find(turn, name)):
        _answer(turn, group, zone)


@ZONING.on_typed
def typed(turn: Turn, zoning: Zoning, text: str) -> None:
    """She may mend one slip. After that, what she types is taken to be about something else."""
    may_be_city = 0 < len(text) <= LONGEST_CITY and "\n" not in text
    if not (group := own_class(turn, zoning.chat_id)):
        turn.end(ZONING)
    elif may_be_city and (zone := _find(turn, text)):
        _answer(turn, group, zone)
    elif may_be_city and not zoning.missed:
        turn.save(ZONING, replace(zoning, missed=True))
        turn.reply(turn.t("zone-unknown"))
    else:
        turn.end(ZONING)
        deadlines.ask(turn, group, turn.t("zone-given-up"), listen=False)


def _find(turn: Turn, text: str) -> str | None:
    return turn.compute(find_zone, text, tuple(turn.shared.catalogue.languages), slow=False)


def _answer(turn: Turn, group: ChatContext, zone: str) -> None:
    """It holds for this class, and for all of hers that have no zone."""
    t, chat_id = turn.t, group.chat.chat_id
    unknown = filter(deadlines.is_unknown, classes_taught(turn))
    classes = {it.chat.chat_id: it for it in unknown if turn.is_admin(it.chat.chat_id)}
    classes[chat_id] = group
    if turn.chat.chat_id in classes:  # The turn has its own copy of the chat's settings.
        classes[turn.chat.chat_id] = turn
    for each in classes.values():
        deadlines.change(each, zone)
    turn.end(ZONING)
    waiting = deadlines.take_held(turn, *classes.values())
    if turn.chat.private and not waiting:
        home(turn, chat_id)
        return
    turn.present(Screen(t("zone-set", clock=deadlines.label(turn, zone))))
    uses = {each.name: each for each in DEADLINE_USES}
    for held in waiting:
        uses[held.use].resume(turn, classes[held.chat_id], held)
