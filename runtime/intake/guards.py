"""What is not to be taken at its word: a double tap, an old message, a button without the right."""

from runtime import chats
from runtime.turn import Turn

DOUBLE_TAP_SECONDS = 0.4


def is_double_tap(turn: Turn) -> bool:
    """Whether the finger came down again on a button that its last tap had put there."""
    chat = turn.chat
    return (
        turn.tapped is not None
        and abs(turn.now - (chat.shifted_at or 0)) < DOUBLE_TAP_SECONDS
        and (chat.private or chat.shifted_by == turn.person.id)
    )


def note_shift(turn: Turn) -> None:
    if turn.tapped and turn.effects.shifted:
        by = None if turn.chat.private else turn.person.id
        turn.chat = chats.change(turn.db, turn.chat, shifted_at=turn.now, shifted_by=by)


def may_command(turn: Turn) -> bool:
    """Whether the person could have typed what a button stands for. If not, they are told."""
    if turn.only_admins_write() and not turn.is_admin():
        turn.refuse(turn.t("admins-only"))
        return False
    return True


def is_wanted(turn: Turn) -> bool:
    """The lesson that an old command was meant for is over. In private it is still wanted.

    A chat hears once, for all that it sent in an outage, that the bot was away.
    """
    if turn.stale and not turn.sent_at <= (turn.chat.back_at or 0) <= turn.now:
        turn.chat = chats.change(turn.db, turn.chat, back_at=turn.now)
        turn.say(turn.t("was-away" if turn.chat.private else "was-away-class"))
    return turn.chat.private or not turn.stale
