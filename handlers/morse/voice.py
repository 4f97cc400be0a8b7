"""Code as a voice note, at the chat's own speed and pitch."""

import json
from dataclasses import asdict

from engine.morse.sound import Keying
from handlers.options import FARNSWORTH, PITCH, SPEED
from runtime.chats import Chat
from runtime.screen import Media


def keying(chat: Chat) -> Keying:
    return Keying(SPEED.of(chat), FARNSWORTH.of(chat), PITCH.of(chat))


def voice(code: str, keying: Keying) -> Media:
    return Media("voice", "morse.ogg", json.dumps([code, asdict(keying)]), maker="morse")
