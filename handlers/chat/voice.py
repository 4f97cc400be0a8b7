"""Code as a voice note, at the chat's own speed and pitch."""

import json
from collections.abc import Callable
from dataclasses import asdict, dataclass
from typing import Any

from engine.morse import Alphabet
from engine.morse.sound import Keying
from handlers.chat.options import Option
from handlers.chat.voice_maker import make_voice
from runtime.activity import Activity
from runtime.catalogue import Translator
from runtime.chats import Chat
from runtime.screen import Media, MediaMaker
from runtime.turn import Turn

SPEED = Option("speed", (5, 8, 10, 12, 15, 18, 20, 25, 30, 35, 40), Keying().wpm)
FARNSWORTH = Option("farnsworth", (0, 5, 8, 10, 12, 15), 0)
PITCH = Option("pitch", (400, 500, 600, 700, 800, 1000), Keying().pitch)
MAKER = MediaMaker("morse", make_voice)


@dataclass(frozen=True)
class TakesSound:
    """While this activity has the focus, a recording is for it, and not to be read as Morse."""

    activity: Activity[Any]
    when: Callable[[Turn], bool] = lambda turn: True


def usual_alphabet(t: Translator) -> Alphabet:
    return Alphabet(t.plain("morse-alphabet"))


def keying(chat: Chat) -> Keying:
    return Keying(SPEED.of(chat), FARNSWORTH.of(chat), PITCH.of(chat))


def voice(code: str, keying: Keying) -> Media:
    return Media("voice", "morse.ogg", json.dumps([code, asdict(keying)]), maker="morse")
