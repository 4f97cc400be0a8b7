"""Morse with no command: which messages ask for it, and how long a private chat keeps converting.

Converting stores nothing. It has the chat's focus, so a game that is started or tapped ends it.
"""

from engine.morse import looks_like_morse
from runtime import chats
from runtime.turn import Turn

FOCUS = "morse"
BUTTONS = {"signs", "listen", "alphabet", "reading", "heard"}
"""The first words of the data of the converter's buttons."""
KEPT_BY = {"morse", "beep", "stop", *BUTTONS}
"""/stop ends it too, but must first see that it was on."""


def is_on(turn: Turn) -> bool:
    return turn.chat.focus == FOCUS


def begin(turn: Turn) -> None:
    if turn.chat.private and not is_on(turn):
        turn.chat = chats.change(turn.db, turn.chat, focus=FOCUS)


def end_unless_kept(turn: Turn, chosen: str) -> None:
    if is_on(turn) and chosen not in KEPT_BY:
        turn.focus(None)


def is_code(text: str) -> bool:
    """Code, and not what people type as talk: `...`, `-`, or a face such as `-_-`."""
    is_talk = len(text.split()) == 1 and (
        "_" in text or set(text) <= set(".…·•") or set(text) <= set("-–—")
    )
    return looks_like_morse(text) and not is_talk


def answers_conversion(turn: Turn) -> bool:
    """Whether the message is a reply to the converter, which is known by its buttons."""
    return any(data.partition(":")[0] in BUTTONS for data in turn.incoming.replied_data)
