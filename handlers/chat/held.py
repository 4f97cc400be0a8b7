"""A message that waits for its sender to say what it is for."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, replace

from telegram import Message

from runtime.activity import Activity
from runtime.context import TEXT_SECONDS
from runtime.screen import Screen, button
from runtime.turn import Turn

FILE_FIELDS = (
    "message_id",
    "date",
    "media_group_id",
    "caption",
    "photo",
    "voice",
    "document",
    "poll",
)
MAY_BE_CUT = 2000
"""Telegram's apps cut a long paste into messages. One this long is taken for such a piece."""
PIECES_SECONDS = 10
MOST_FILES, LONGEST_PASTE = 100, 200_000


@dataclass(frozen=True)
class Held:
    id: str
    text: str
    message_id: int | None = None
    files: tuple[str, ...] = ()
    """In place of text: each message's `FILE_FIELDS`, as JSON."""
    sent_at: float = 0

    def turns(self, turn: Turn) -> Iterator[Turn]:
        """This turn, as if it had brought each of the messages."""
        chat = {"id": turn.chat.chat_id, "type": turn.chat.kind}
        for file in self.files:
            message = Message.de_json(json.loads(file) | {"chat": chat})
            yield turn.as_if_typed("", message.message_id, message)
        if not self.files:
            yield turn.as_if_typed(self.text, self.message_id)


HELD = Activity("held", Held, running=lambda _: False, keeps=TEXT_SECONDS)


def ask_which(turn: Turn, activities: list[str], question: str = "which-typed") -> None:
    t, sent = turn.t, turn.message.to_dict() if turn.message and not turn.text else {}
    files = (json.dumps({it: sent[it] for it in FILE_FIELDS if it in sent}),) if sent else ()
    held = Held(turn.new_id(), turn.text, turn.incoming.typed_id, files, turn.sent_at)
    if (earlier := turn.load(HELD)) and (joined := _joined(earlier, held)):
        turn.save(HELD, joined)
        return
    turn.save(HELD, held)
    keyboard = [[button(t(f"activity-{name}"), HELD.data(held, name))] for name in activities]
    turn.reply(Screen(t(question), [*keyboard, [button(t("cancel"), f"cancel:{HELD.name}")]]))


def _joined(earlier: Held, held: Held) -> Held | None:
    """An album, or a paste that was cut, is one thing and gets one question."""
    if held.sent_at - earlier.sent_at > PIECES_SECONDS:
        return None
    if held.files and 0 < len(earlier.files) < MOST_FILES:
        return replace(earlier, files=earlier.files + held.files, sent_at=held.sent_at)
    if held.text and MAY_BE_CUT <= len(earlier.text) < LONGEST_PASTE:
        return replace(earlier, text=f"{earlier.text}\n{held.text}", sent_at=held.sent_at)
    return None
