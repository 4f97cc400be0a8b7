"""The teacher is in charge: who may start games in her class, and whom the bot ignores there."""

from telegram.constants import ChatType

from handlers.chat.menu import class_button
from handlers.chat.options import Option
from handlers.chat.paging import page_of
from handlers.classes import fingerprints, mutes, times
from handlers.classes.people import join, own_class_in_private, player, require_admin, require_class
from handlers.classes.roster import roster
from runtime import comments
from runtime.context import ChatContext
from runtime.feature import Feature
from runtime.incoming import Person, one_line
from runtime.payload import CLASS, NUMBER, PERSON, field
from runtime.screen import Screen, about, button, lines, rows
from runtime.turn import Turn

STARTERS = Option("starters", ("everyone", "admins"), "everyone", class_only=True)
MOVES = {"", "guess", "help", "stop", "series", "privacy", "forget"}
"""These start nothing."""
RACE_TAPS = {"", "series"}
ON_A_PAGE = 40
PAGE = "mute" / CLASS / NUMBER
LIFT = PAGE / "lift" / field(r"[0-9a-f]{16}", str)


def allows(turn: Turn, what: str) -> bool:
    """Whether the sender may use this command or button here. "" is a move in a game."""
    if turn.chat.private:
        return True
    if what and turn.chat.kind == ChatType.SUPERGROUP:
        _follow_channel(turn)
    is_muted = mutes.is_muted(turn, turn.person.id)
    is_kept = STARTERS.of(turn.chat) == "admins"
    # Any answer in the chat, even a refusal, would push the teacher's race out of sight.
    is_quiet = is_kept and not (turn.tapped and what in RACE_TAPS) and turn.is_against_the_clock()
    if not (is_muted or is_quiet or (is_kept and what not in MOVES)) or turn.is_admin():
        return True
    if turn.tapped:
        turn.toast(turn.t("muted" if is_muted else "kept-for-admins"))
    elif not (is_muted or is_quiet):
        turn.refuse(turn.t("kept-for-admins"))
    return False


def _follow_channel(turn: Turn) -> None:
    """Notices that this group has begun or ceased to hold a channel's comments."""
    facts = turn.ask("facts", lambda _: turn.shared.rights.facts(turn.chat.chat_id))
    if not facts.known or facts.channel == comments.channel_of(turn.chat):
        return
    channel = turn.at(facts.channel) if facts.channel else None
    if channel or comments.channel_of(turn.chat):
        own = mutes.of_class(turn)
        turn.chat = comments.link(turn.db, turn.chat, channel.chat if channel else None)
        mutes.add(turn, own)


feature = Feature()


@feature.command("mute")
def mute(turn: Turn) -> None:
    if not (require_class(turn) and require_admin(turn)):
        return
    if who := _author(turn):
        turn.reply(turn.t("mute-on" if mutes.toggle(turn, who) else "mute-off"))
    else:
        turn.reply(turn.t("mute-how"))


def _author(turn: Turn) -> int | None:
    """The pupil whose message this answers, or the channel of their own that they wrote as."""
    if not turn.replied:
        return None
    if chat := turn.replied.sender_chat:
        return None if chat.id in (turn.chat.chat_id, comments.channel_of(turn.chat)) else chat.id
    pupil = turn.replied.from_user
    if not pupil or pupil.is_bot:
        return None
    join(turn, player(turn, Person(pupil.id, one_line(pupil.first_name))).id)
    return pupil.id


@feature.tap(PAGE)
def show(turn: Turn, chat_id: int, page: int) -> None:
    if group := own_class_in_private(turn, chat_id):
        _show(turn, group, page)


@feature.tap(PAGE / PERSON)
def toggle(turn: Turn, chat_id: int, page: int, pupil: int) -> None:
    if group := own_class_in_private(turn, chat_id):
        if pupil in (seat.user_id for seat in roster(group)):
            mutes.toggle(group, pupil)
        _show(turn, group, page)


@feature.tap(LIFT)
def lift(turn: Turn, chat_id: int, page: int, key: str) -> None:
    if group := own_class_in_private(turn, chat_id):
        mutes.lift(group, [it for it in mutes.of_class(group) if fingerprints.key_of(it) == key])
        _show(turn, group, page)


def _show(turn: Turn, group: ChatContext, page: int) -> None:
    t, chat_id = turn.t, group.chat.chat_id
    seats = [(seat.user_id, seat.name) for seat in roster(group) if seat.user_id]
    nameless = [
        button(
            t("mute-since", date=times.written(t, group, at)),
            LIFT(chat_id, page, fingerprints.key_of(each)),
        )
        for each, at in mutes.of_class(group).items()
        if not any(fingerprints.is_of(each, who) for who, _ in seats)
    ]
    shown = page_of(seats, page, ON_A_PAGE)
    keys = [
        button("🔇 " * mutes.is_muted(group, who) + name, f"{PAGE(chat_id, page)}:{who}")
        for who, name in shown.items
    ]
    more = shown.onward(t, lambda to: PAGE(chat_id, to))
    which = t("mute-which" if seats or nameless else "mute-nobody", chat=group.chat.title)
    text = lines([which, t("mute-nameless") if nameless else None])
    text += "".join(about(who, "") for who, _ in shown.items)
    keyboard = [*rows(keys, 2), *rows(nameless[:ON_A_PAGE], 1), more]
    turn.present(Screen(text, [*keyboard, [class_button(turn.t, chat_id)]]))
