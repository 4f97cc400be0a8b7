"""Keeps one person's flood of commands from using up a chat's messages.

Only what asks for a message of its own counts. A move on a board never does. A command counts
when it was sent, so what has piled up in an outage is no flood.
"""

from runtime.outbox.pacing import Budget
from runtime.store.tables import askers, on_rows, put
from runtime.turn import Turn

PUPIL = Budget(12, 6)
"""Of a class's 16 messages a minute, one pupil may have 5."""
MOST_WAITING_IN_CLASS, MOST_WAITING_IN_PRIVATE = 8, 20

_ASKERS = askers.select()


class Flood(Exception):
    """What the handler did is rolled back."""


def charge(turn: Turn) -> None:
    if not turn.boards.asked or turn.stale or turn.shared.settings.pacing == "off":
        return
    if turn.chat.private:
        if turn.boards.waiting() > MOST_WAITING_IN_PRIVATE:
            raise Flood
        return
    spent_until, warned = _account(turn)
    if turn.sent_at >= PUPIL.free_at(spent_until):
        _note(turn, PUPIL.spend(spent_until, turn.sent_at), warned)
    elif warned or turn.boards.waiting() > MOST_WAITING_IN_CLASS or not turn.is_admin():
        raise Flood


def calm(turn: Turn) -> None:
    """One notice for the whole flood. Toasts cost nothing, so every tap gets one."""
    spent_until, warned = _account(turn)
    if turn.tapped or not warned:
        turn.tell(turn.t("slow-down"))
    if not turn.tapped:
        _note(turn, max(spent_until, turn.sent_at + PUPIL.interval), True)


def _account(turn: Turn) -> tuple[float, bool]:
    """A notice is forgotten once the person has paused long enough to owe nothing."""
    row = on_rows(turn.db, _ASKERS, chat_id=turn.chat.chat_id, user_id=turn.person.id).first()
    owes = row and turn.sent_at < row.spent_until <= PUPIL.most(turn.now) + PUPIL.interval
    return (row.spent_until, row.warned) if row and owes else (0, False)


def _note(turn: Turn, spent_until: float, warned: bool) -> None:
    key = {"chat_id": turn.chat.chat_id, "user_id": turn.person.id}
    put(turn.db, askers, **key, spent_until=spent_until, warned=warned)
