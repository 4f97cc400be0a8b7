"""The teacher's pages: the register, and one pupil in it."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVarTuple

from markupsafe import Markup

from handlers.chat.menu import class_button
from handlers.chat.paging import page_of
from handlers.classes.people import Forgetting, own_class_in_private, players
from handlers.classes.register import book
from handlers.classes.register.book import PAGE, REGISTER
from handlers.classes.roster import Seat, roster
from runtime import links
from runtime.context import ChatContext
from runtime.feature import Feature
from runtime.payload import CLASS, field
from runtime.screen import Screen, about, button, lines, rows
from runtime.turn import Turn

Ts = TypeVarTuple("Ts")
SEAT = "seat" / CLASS / field(r"[0-9a-f]{1,8}|u:\d{1,18}", str)
"""A line's id, or for someone who holds none, their own."""

feature = Feature(Forgetting(book.free_lines))


def key_of(seat: Seat) -> str:
    return seat.line.id if seat.line else f"u:{seat.user_id}"


def for_seat(
    handler: Callable[[Turn, ChatContext, Seat, *Ts], None],
) -> Callable[[Turn, int, str, *Ts], None]:
    def checked(turn: Turn, chat_id: int, key: str, *rest: *Ts) -> None:
        if not (group := own_class_in_private(turn, chat_id)):
            return
        if seat := next((each for each in roster(group) if key_of(each) == key), None):
            handler(turn, group, seat, *rest)
        else:
            turn.present(page(turn, group, note=turn.t("register-changed")))

    return checked


def page(turn: Turn, group: ChatContext, number: int = 0, note: str | None = None) -> Screen:
    """Those who need her come first."""
    t, chat_id, seats = turn.t, group.chat.chat_id, roster(group)
    listed = [each for each in seats if each.line]
    add = button(t("register-add"), f"register:{chat_id}:add")
    back = [class_button(turn.t, chat_id)]
    if not listed:
        return Screen(lines([note, t("register-none", chat=group.chat.title)]), [[add], back])
    signs = {each: _sign(each) for each in seats}
    seats.sort(key=lambda each: bool(each.line))
    shown = page_of(seats, number, PAGE)
    claimed = sum(bool(each.user_id) for each in listed)
    text = [
        note,
        t("register", chat=group.chat.title, claimed=claimed, count=len(listed)),
        *(it.about(f"{signs[it]} {it.name}") for it in shown.items if it.remark),
        t("register-key") + "".join(each.about("") for each in shown.items),
    ]
    keys = [button(f"{signs[it]} {it.numbered}", SEAT(chat_id, key_of(it))) for it in shown.items]
    keyboard = [
        *rows(keys, 2),
        shown.onward(t, lambda to: REGISTER(chat_id, to)),
        [add, button(t("register-post"), f"register:{chat_id}:post")],
        back,
    ]
    return Screen(lines(text), keyboard)


def _sign(seat: Seat) -> str:
    if not seat.line:
        return "❓"
    return "✅" if seat.user_id else "▫️"


@feature.tap(REGISTER)
def show(turn: Turn, chat_id: int, number: int) -> None:
    if group := own_class_in_private(turn, chat_id):
        turn.present(page(turn, group, number))


@feature.tap("register" / CLASS / "post")
def post(turn: Turn, chat_id: int) -> None:
    if group := own_class_in_private(turn, chat_id):
        way = links.post_button(group, group.t("claim-open"), "claim")
        group.say(Screen(group.t("claim-post"), [[way]]), news=True)
        turn.present(page(turn, group, note=turn.t("register-posted")))


# Buttons that answered an erasure are still in chats, and lead to the pupil's page.
@feature.tap(SEAT / r"(?:refuse|allow:\d+|trust:\d+)")
@feature.tap(SEAT)
@for_seat
def show_seat(turn: Turn, group: ChatContext, seat: Seat) -> None:
    t, data = turn.t, SEAT(group.chat.chat_id, key_of(seat))
    text = [seat.about(Markup("<b>{}</b>").format(seat.name))]
    keyboard = []
    if seat.user_id:
        text.append(about(seat.user_id, t("seat-held", name=_profile(turn, seat.user_id))))
    else:
        text.append(t("seat-free"))
    if seat.line and seat.user_id:
        keyboard.append([button(t("seat-unlink"), f"{data}:unlink")])
    rename = button(t("seat-rename" if seat.line else "seat-name"), f"{data}:name")
    keyboard += [
        [rename, button(t("seat-remove"), f"{data}:remove")],
        [button(t("back"), REGISTER(group.chat.chat_id, 0))],
    ]
    turn.present(Screen(lines(text), keyboard))


def _profile(ctx: ChatContext, user_id: int) -> Markup:
    """A name can be chosen, but the profile shows who it is."""
    found = ctx.db.execute(players.select().filter_by(user_id=user_id)).first()
    name = found.name if found else ctx.t.plain("someone")
    return Markup('<a href="tg://user?id={}">{}</a>').format(user_id, name)


@feature.tap(SEAT / "unlink")
@for_seat
def unlink(turn: Turn, group: ChatContext, seat: Seat) -> None:
    if seat.line:
        book.save(group, replace(seat.line, user_id=None))
    turn.present(page(turn, group, note=turn.t("seat-unlinked")))
