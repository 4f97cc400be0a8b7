from engine.morse import text_to_morse
from engine.morse.sound import Keying, make_ogg
from runtime.practice.world import Attachment


def recording(text, kind="voice", **more):
    return Attachment(kind, make_ogg(text_to_morse(text), Keying(20, 0, 700)), **more)
