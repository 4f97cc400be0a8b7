"""Makes a voice note from its recipe. Worker processes import this, so it stays light."""

import json

from engine.morse.sound import Keying, make_ogg


def make_voice(recipe: str) -> bytes:
    code, keying = json.loads(recipe)
    return make_ogg(code, Keying(**keying))
