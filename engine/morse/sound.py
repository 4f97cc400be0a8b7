"""Code as sound.

A dot is 1 unit and a dash 3. Gaps are 1 inside a sign, 3 between signs and 7 between words.
Farnsworth spacing keeps the signs' speed and stretches the gaps to a slower overall one.
"""

import io
from collections.abc import Iterator
from dataclasses import dataclass

MOST_SECONDS = 300
RATE = 8000
RAMP = 0.005
"""A tone that starts faster than this clicks."""
LOUDNESS = 0.6
QUIET = 0.4
"""Silence at each end, as players swallow the first moment."""
# Opus's mode for music keeps a tone's edges, and is much faster than its mode for speech.
_OPUS = {"application": "lowdelay", "b": "24000", "compression_level": "5"}


@dataclass(frozen=True)
class Keying:
    wpm: int = 15
    overall_wpm: int = 0
    """Farnsworth's slower speed; 0 for none."""
    pitch: int = 600

    @property
    def unit(self) -> float:
        return 1.2 / self.wpm

    @property
    def gap_unit(self) -> float:
        if not 0 < self.overall_wpm < self.wpm:
            return self.unit
        return (60 / self.overall_wpm - 37.2 / self.wpm) / 19


def _signs(code: str, keying: Keying) -> Iterator[list[tuple[float, float]]]:
    """For each sign, when its tones start and end."""
    time, gap = 0.0, 0
    for sign in code.split():
        if sign == "/":
            gap = 7
            continue
        time += gap * keying.gap_unit
        tones = []
        for stroke in sign:
            tones.append((time, time + keying.unit * (3 if stroke == "-" else 1)))
            time = tones[-1][1] + keying.unit
        time, gap = tones[-1][1], 3
        yield tones


def seconds(code: str, keying: Keying) -> float:
    """The length of the recording."""
    return max((tones[-1][1] for tones in _signs(code, keying)), default=0) + 2 * QUIET


def fitting(code: str, keying: Keying) -> int:
    """How many of the first signs fit in the longest recording."""
    return sum(tones[-1][1] + 2 * QUIET <= MOST_SECONDS for tones in _signs(code, keying))


def make_ogg(code: str, keying: Keying) -> bytes:
    """OGG/Opus, as Telegram wants a voice note."""
    import av
    import numpy as np

    samples = np.zeros(round(seconds(code, keying) * RATE), np.float32)
    for tones in _signs(code, keying):
        for start, end in tones:
            # The ramps straddle the edges, so a tone is at half strength exactly on time.
            first, last = (round((QUIET + at) * RATE) for at in (start - RAMP, end + RAMP))
            time = np.arange(first, last) / RATE - QUIET
            inside = np.clip(np.minimum(time - start, end - time) / RAMP + 0.5, 0, 1)
            envelope = np.sin(inside * np.pi / 2) ** 2
            samples[first:last] += LOUDNESS * envelope * np.sin(2 * np.pi * keying.pitch * time)
    frame = av.AudioFrame.from_ndarray(samples[np.newaxis], "flt", "mono")
    frame.rate, frame.pts = RATE, 0
    file = io.BytesIO()
    with av.open(file, "w", "ogg") as ogg:
        opus = ogg.add_stream("libopus", RATE, _OPUS, layout="mono", format="flt")
        ogg.mux([*opus.encode(frame), *opus.encode(None)])
    return file.getvalue()
