"""A pupil picks their name, on the way into an assignment or by the class's link."""

from collections.abc import Callable
from typing import TypeVarTuple

from handlers.classes.people import comes_as_teacher, enrol, members, require_origin
from handlers.classes.register import book
from handlers.classes.register.book import LINE
from handlers.classes.register.picking import CLAIM, free_names, names_page
from handlers.classes.roster import Line, Seat, roster
from handlers.work import admission
from runtime.context import ChatContext
from runtime.feature import Feature
from runtime.payload import NUMBER
from runtime.screen import Screen, button
from runtime.turn import Turn

Ts = TypeVarTuple("Ts")
feature = Feature()


def _own_seat(turn: Turn, group: ChatContext) -> Seat | None:
    return next((it for it in roster(group) if it.line and it.user_id == turn.person.id), None)


@feature.link(r"claim-\w{1,40}")
def opened(turn: Turn) -> None:
    if not ((group := require_origin(turn)) and enrol(turn, group)):
        return
    if comes_as_teacher(turn, group):
        turn.reply(turn.t("claim-teacher"))
    elif seat := _own_seat(turn, group):
        turn.reply(turn.t("claim-done", name=seat.numbered, chat=group.chat.title))
    else:
        turn.reply(names_page(turn, group, ""))


def for_newcomer(
    handler: Callable[[Turn, ChatContext, str, *Ts], None],
) -> Callable[[Turn, int, str, *Ts], None]:
    """Only someone who came by one of the class's links sees its names, and only until they
    hold one."""

    def checked(turn: Turn, chat_id: int, going: str, *rest: *Ts) -> None:
        group = turn.at(chat_id) if turn.chat.private else None
        came = members.select().filter_by(user_id=turn.person.id)
        if not (
            group
            and turn.db.execute(came.filter_by(chat_id=group.chat.chat_id)).first()
            and turn.is_member(group.chat.chat_id)
        ):
            turn.tell(turn.t("members-only"))
        elif seat := _own_seat(turn, group):
            turn.tell(turn.t("claim-done", name=seat.numbered, chat=group.chat.title))
        else:
            turn.boards.about = group.chat.chat_id
            handler(turn, group, going, *rest)

    return checked


@feature.tap(CLAIM / "page" / NUMBER)
@for_newcomer
def turn_page(turn: Turn, group: ChatContext, going: str, page: int) -> None:
    turn.present(names_page(turn, group, going, page))


@feature.tap(CLAIM / "is" / LINE)
@for_newcomer
def pick(turn: Turn, group: ChatContext, going: str, line_id: str) -> None:
    if found := _still_free(turn, group, going, line_id):
        t, data = turn.t, CLAIM(group.chat.chat_id, going)
        keys = [
            button(t("back"), f"{data}:page:0"),
            button(t("claim-yes"), f"{data}:yes:{line_id}"),
        ]
        turn.present(Screen(t("claim-sure", name=found[1]), [keys]))


@feature.tap(CLAIM / "yes" / LINE)
@for_newcomer
def claim(turn: Turn, group: ChatContext, going: str, line_id: str) -> None:
    if found := _still_free(turn, group, going, line_id):
        line, name = found
        book.give(group, line, turn.person.id)
        _go_on(turn, group, going, turn.t("claim-done", name=name, chat=group.chat.title))


@feature.tap(CLAIM / "none")
@for_newcomer
def go_unlisted(turn: Turn, group: ChatContext, going: str) -> None:
    book.note_newcomer(group, turn.person.id)
    _go_on(turn, group, going, turn.t("claim-unlisted"))


def _still_free(
    turn: Turn, group: ChatContext, going: str, line_id: str
) -> tuple[Line, str] | None:
    if not (found := free_names(group).get(line_id)):
        turn.toast(turn.t("claim-taken"))
        turn.present(names_page(turn, group, going))
    return found


def _go_on(turn: Turn, group: ChatContext, going: str, text: str) -> None:
    turn.present(Screen(text))
    if going:
        admission.enter(turn, group.chat.chat_id, going)
