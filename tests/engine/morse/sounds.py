"""Files as phones make them, and readings as the reader gives them."""

from io import BytesIO

import av
import numpy as np
import soundfile

from engine.morse import text_to_morse
from engine.morse.hearing import Heard, Sign
from engine.morse.sound import Keying, _signs

CONTACT = ["CQ DE G4ABC K", "G4ABC DE W1XY", "UR 599", "TU"]


def heard_as(code, doubtful=(), keying=None):
    """`doubtful` counts signs from 1."""
    keying = keying or Keying()
    timed = enumerate(_signs(code, keying), start=1)

    def sign(strokes):
        position, marks = next(timed)
        return Sign(strokes, tuple(marks), position in doubtful)

    words = tuple(tuple(map(sign, word.split())) for word in code.split(" / "))
    return Heard(words, keying.wpm, keying.pitch)


def station(text, keying):
    """Samples at 8 kHz, with no silence around them."""
    marks = [mark for sign in _signs(text_to_morse(text), keying) for mark in sign]
    down = np.zeros(round(marks[-1][1] * 8000))
    for start, end in marks:
        down[round(start * 8000) : round(end * 8000)] = 0.4
    tone = np.sin(2 * np.pi * keying.pitch * np.arange(len(down)) / 8000)
    return np.convolve(down, np.full(40, 1 / 40), "same") * tone


def contact(pitch=800, gain=0.5, pause=0.6, noise=0.01):
    """CONTACT by turns, at 600 Hz and at this pitch. After a negative pause they overlap."""
    samples, start = np.random.default_rng(1).normal(0, noise, 25 * 8000), 4000
    for number, text in enumerate(CONTACT):
        sent = (
            gain * station(text, Keying(17, 0, pitch)) if number % 2 else station(text, Keying(22))
        )
        samples[start : start + len(sent)] += sent
        start += len(sent) + round(pause * 8000)
    return saved(samples)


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
