"""Files as phones make them, and readings as the reader gives them."""

from io import BytesIO

import av
import numpy as np
import soundfile

from engine.morse.hearing import Heard, Sign
from engine.morse.sound import Keying, _signs


def heard_as(code, doubtful=(), keying=None):
    """`doubtful` counts signs from 1."""
    keying = keying or Keying()
    timed = enumerate(_signs(code, keying), start=1)

    def sign(strokes):
        position, marks = next(timed)
        return Sign(strokes, tuple(marks), position in doubtful)

    words = tuple(tuple(map(sign, word.split())) for word in code.split(" / "))
    return Heard(words, keying.wpm, keying.pitch)


def saved(samples, rate=8000, kind="WAV", subtype=None):
    file = BytesIO()
    soundfile.write(file, samples, rate, subtype, format=kind)
    return file.getvalue()


def filmed(samples=None, rate=44100, kind="mp4", codec="aac", picture=True):
    """A video note, or without its picture an M4A."""
    data = BytesIO()
    with av.open(data, "w", kind) as file:
        video = picture and file.add_stream("mpeg4", 1, width=16, height=16)
        audio = samples is not None and file.add_stream(codec, rate, layout="mono")
        if video:
            file.mux(video.encode(av.VideoFrame.from_ndarray(np.zeros((16, 16, 3), np.uint8))))
            file.mux(video.encode(None))
        if audio:
            frame = av.AudioFrame.from_ndarray(np.float32([samples]), "flt", "mono")
            frame.rate, frame.pts = rate, 0
            file.mux([*audio.encode(frame), *audio.encode(None)])
    return data.getvalue()
