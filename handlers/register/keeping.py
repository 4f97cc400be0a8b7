"""The teacher's pages: the register, and one pupil in it."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVarTuple

from markupsafe import Markup

from handlers.common import times
from handlers.common.menu import Offer, offer
from handlers.common.paging import page_of
from handlers.common.people import own_class_in_private, players
from handlers.common.roster import Seat, lines_of, roster
from handlers.register import book
from handlers.register.book import PAGE, REGISTER
from runtime import links
from runtime.desk import Desk
from runtime.feature import Feature
from runtime.payload import CLASS, PERSON, field
from runtime.screen import Screen, about, button, lines, rows
from runtime.turn import Turn

Ts = TypeVarTuple("Ts")
SEAT = "seat" / CLASS / field(r"[0-9a-f]{1,8}|u:\d{1,18}", str)
"""A line's id, or for someone who holds none, their own."""

feature = Feature(Offer("register", "register:{}:0", home=2.2))


def key_of(seat: Seat) -> str:
    return seat.line.id if seat.line else f"u:{seat.user_id}"


def for_seat(
    handler: Callable[[Turn, Desk, Seat, *Ts], None],
) -> Callable[[Turn, int, str, *Ts], None]:
    def checked(turn: Turn, chat_id: int, key: str, *rest: *Ts) -> None:
        if not (group := own_class_in_private(turn, chat_id)):
            return
        if seat := next((each for each in roster(group) if key_of(each) == key), None):
            handler(turn, group, seat, *rest)
        else:
            turn.present(page(turn, group, note=turn.t("register-changed")))

    return checked


def page(turn: Turn, group: Desk, number: int = 0, note: str | None = None) -> Screen:
    """Those who need her come first."""
    t, chat_id, seats = turn.t, group.chat.chat_id, roster(group)
    listed, wanted = [each for each in seats if each.line], set(book.wishes(group).values())
    add = button(t("register-add"), f"register:{chat_id}:add")
    back = offer(turn, "class", value=chat_id)
    if not listed:
        return Screen(lines([note, t("register-none", chat=group.chat.title)]), [[add], back])
    signs = {each: _sign(each, wanted) for each in seats}
    seats.sort(key=lambda each: signs[each] in ("✅", "▫️"))
    shown = page_of(seats, number, PAGE)
    claimed = sum(bool(each.user_id) for each in listed)
    text = [
        note,
        t("register", chat=group.chat.title, claimed=claimed, count=len(listed)),
        *(
            t("register-erased", date=times.written(t, group, it.erased_at, "date-short"))
            for it in lines_of(group)
            if it.erased_at and not it.name
        ),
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


def _sign(seat: Seat, wanted: set[str]) -> str:
    if not seat.line:
        return "❓"
    if seat.line.id in wanted:
        return "✋"
    return "⚠️" if seat.remark else "✅" if seat.user_id else "▫️"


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


@feature.tap(SEAT)
@for_seat
def show_seat(turn: Turn, group: Desk, seat: Seat) -> None:
    t, data = turn.t, SEAT(group.chat.chat_id, key_of(seat))
    text = [seat.about(Markup("<b>{}</b>").format(seat.name))]
    keyboard = []
    if seat.user_id:
        text.append(about(seat.user_id, t("seat-held", name=_profile(turn, seat.user_id))))
    else:
        text.append(t("seat-free"))
    for asker in _askers(group, seat)[:5]:
        text.append(about(asker, t("seat-asked", name=_profile(turn, asker))))
        label = t("seat-allow", name=_profile(turn, asker).striptags())
        keyboard.append([button(label, f"{data}:allow:{asker}")])
    if keyboard:
        keyboard.append([button(t("seat-refuse"), f"{data}:refuse")])
    if seat.line and seat.user_id:
        if seat.remark:
            text.append(t("seat-why"))
            keyboard.append([button(t("seat-trust"), f"{data}:trust:{seat.user_id}")])
        keyboard.append([button(t("seat-unlink"), f"{data}:unlink")])
    rename = button(t("seat-rename" if seat.line else "seat-name"), f"{data}:name")
    keyboard += [
        [rename, button(t("seat-remove"), f"{data}:remove")],
        [button(t("back"), REGISTER(group.chat.chat_id, 0))],
    ]
    turn.present(Screen(lines(text), keyboard))


def _profile(desk: Desk, user_id: int) -> Markup:
    """A name can be chosen, but the profile shows who it is."""
    found = desk.db.execute(players.select().filter_by(user_id=user_id)).first()
    name = found.name if found else desk.t.plain("someone")
    return Markup('<a href="tg://user?id={}">{}</a>').format(user_id, name)


def _askers(group: Desk, seat: Seat) -> list[int]:
    return [who for who, line in book.wishes(group).items() if line == key_of(seat)]


@feature.tap(SEAT / "allow" / PERSON)
@for_seat
def allow(turn: Turn, group: Desk, seat: Seat, user_id: int) -> None:
    asks = user_id in _askers(group, seat)
    if seat.line and asks:
        book.give(group, seat.line, user_id)
        _tell(group, user_id, "claim-allowed", seat)
    turn.present(page(turn, group, note=None if asks else turn.t("register-changed")))


@feature.tap(SEAT / "refuse")
@for_seat
def refuse(turn: Turn, group: Desk, seat: Seat) -> None:
    for each in _askers(group, seat):
        book.drop_newcomer(group, each)
        _tell(group, each, "claim-refused", seat)
    turn.present(page(turn, group))


def _tell(group: Desk, user_id: int, message: str, seat: Seat) -> None:
    if private := group.at(user_id):
        text = private.t(message, name=seat.numbered, chat=group.chat.title)
        private.say(Screen(text, [offer(private, "homework")]), news=True)


@feature.tap(SEAT / "trust" / PERSON)
@for_seat
def trust(turn: Turn, group: Desk, seat: Seat, user_id: int) -> None:
    # An old button must not wipe out a later erasure.
    if seat.line and seat.user_id == user_id:
        book.save(group, replace(seat.line, erased_at=None, doubted=False))
    turn.present(page(turn, group))


@feature.tap(SEAT / "unlink")
@for_seat
def unlink(turn: Turn, group: Desk, seat: Seat) -> None:
    if seat.line:
        book.save(group, replace(seat.line, user_id=None, doubted=False))
    turn.present(page(turn, group, note=turn.t("seat-unlinked")))


@feature.tap(SEAT / "remove")
@for_seat
def remove(turn: Turn, group: Desk, seat: Seat) -> None:
    book.remove(group, seat.line, seat.user_id)
    note = seat.about(turn.t("seat-removed", name=seat.numbered))
    turn.present(page(turn, group, note=note))
