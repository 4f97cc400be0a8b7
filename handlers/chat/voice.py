"""Code as a voice note, at the chat's own speed and pitch."""

import json
from dataclasses import asdict

from engine.morse import Alphabet
from engine.morse.sound import Keying
from handlers.chat.options import Option
from handlers.chat.voice_maker import make_voice
from runtime.catalogue import Translator
from runtime.chats import Chat
from runtime.screen import Media, MediaMaker

SPEED = Option("speed", (5, 8, 10, 12, 15, 18, 20, 25, 30, 35, 40), Keying().wpm)
FARNSWORTH = Option("farnsworth", (0, 5, 8, 10, 12, 15), 0)
PITCH = Option("pitch", (400, 500, 600, 700, 800, 1000), Keying().pitch)
MAKER = MediaMaker("morse", make_voice)
SLOWEST_SIGNS_WPM = 15
"""Slower signs get counted rather than heard, so in an exercise only the gaps are ever slow."""


def usual_alphabet(t: Translator) -> Alphabet:
    return Alphabet(t.plain("morse-alphabet"))


def keying(chat: Chat, wpm: int = 0) -> Keying:
    """At `wpm`, if that is given, whatever speed and gaps the chat has chosen."""
    if wpm:
        return Keying(max(wpm, SLOWEST_SIGNS_WPM), wpm, PITCH.of(chat))
    return Keying(SPEED.of(chat), FARNSWORTH.of(chat), PITCH.of(chat))


def voice(code: str, keying: Keying) -> Media:
    return Media("voice", "morse.ogg", json.dumps([code, asdict(keying)]), maker="morse")
