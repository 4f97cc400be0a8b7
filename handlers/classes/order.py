"""The teacher is in charge: who may start games in her class, and whom the bot ignores there."""

from handlers.common.menu import Offer, offer
from handlers.common.options import Option
from handlers.common.paging import page_of
from handlers.common.people import (
    Forgetting,
    classes_joined,
    join,
    own_class_in_private,
    player,
    require_admin,
    require_class,
)
from handlers.common.roster import roster
from runtime.desk import Desk
from runtime.feature import Feature, Guard
from runtime.incoming import Person, one_line
from runtime.payload import CLASS, NUMBER, PERSON
from runtime.screen import Screen, about, button, rows
from runtime.turn import Turn

STARTERS = Option("starters", 3, ("everyone", "admins"), "everyone", class_only=True)
ALWAYS = {"privacy", "forget"}
MOVES = {"", "guess", "help", "stop", "series"}
"""These start nothing."""
ON_A_PAGE = 40
PAGE = "mute" / CLASS / NUMBER


def _muted(group: Desk) -> list[int]:
    muted: list[int] = group.chat.choices.get("muted", [])
    return muted


def _allows(turn: Turn, what: str) -> bool:
    is_muted = turn.person.id in _muted(turn)
    is_kept = what not in MOVES and STARTERS.of(turn.chat) == "admins"
    if not (is_muted or is_kept) or what in ALWAYS or turn.is_admin():
        return True
    # An answer in the chat would be a way to fill it after all.
    if turn.tapped:
        turn.toast(turn.t("muted" if is_muted else "kept-for-admins"))
    elif not is_muted:
        turn.refuse(turn.t("kept-for-admins"))
    return False


def _unmute(turn: Turn, who: int) -> None:
    for group in classes_joined(turn, who):
        if who in _muted(group):
            _toggle(group, who)


feature = Feature(
    STARTERS, Guard(_allows), Forgetting(_unmute), Offer("mute", "mute:{}:0", home=4.2)
)


def _toggle(group: Desk, who: int) -> bool:
    """Whether they are muted now."""
    group.choose(muted=sorted({*_muted(group)} ^ {who}))
    join(group, who)
    return who in _muted(group)


@feature.command("mute", menu="group")
def mute(turn: Turn) -> None:
    if not (require_class(turn) and require_admin(turn)):
        return
    pupil = turn.replied.from_user if turn.replied and not turn.replied.sender_chat else None
    if pupil and not pupil.is_bot:
        player(turn, Person(pupil.id, one_line(pupil.first_name)))
        turn.reply(turn.t("mute-on" if _toggle(turn, pupil.id) else "mute-off"))
    else:
        turn.reply(turn.t("mute-how"))


@feature.tap(PAGE)
def show(turn: Turn, chat_id: int, page: int) -> None:
    if group := own_class_in_private(turn, chat_id):
        _show(turn, group, page)


@feature.tap(PAGE / PERSON)
def toggle(turn: Turn, chat_id: int, page: int, pupil: int) -> None:
    if group := own_class_in_private(turn, chat_id):
        if pupil in (seat.user_id for seat in roster(group)):
            _toggle(group, pupil)
        _show(turn, group, page)


def _show(turn: Turn, group: Desk, page: int) -> None:
    t, chat_id = turn.t, group.chat.chat_id
    seats = [(seat.user_id, seat.name) for seat in roster(group) if seat.user_id]
    shown = page_of(seats, page, ON_A_PAGE)
    keys = [
        button("🔇 " * (who in _muted(group)) + name, f"{PAGE(chat_id, page)}:{who}")
        for who, name in shown.items
    ]
    more = shown.onward(t, lambda to: PAGE(chat_id, to))
    text = t("mute-which" if seats else "mute-nobody", chat=group.chat.title)
    text += "".join(about(who, "") for who, _ in shown.items)
    turn.present(Screen(text, [*rows(keys, 2), more, offer(turn, "class", value=chat_id)]))
