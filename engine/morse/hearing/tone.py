"""Finding the pitches that come and go, and tuning in to one of them."""

from dataclasses import dataclass
from typing import TypeVar

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from engine.morse.hearing.recording import RATE, Floats

_SAMPLES_PER_STEP = 8
STEP = _SAMPLES_PER_STEP / RATE  # Seconds between the values of a Tone.

_FRAME = 256
_PITCHES = np.fft.rfftfreq(_FRAME, 1 / RATE)
_LOWEST, _HIGHEST = 270, 1250
_RUMBLE = 130  # Hz. Below this lie mains hum and the thumps of a handled phone.
_TRIED = 3

Wave = NDArray[np.complexfloating]
_Number = TypeVar("_Number", bound=np.inexact)


@dataclass(frozen=True)
class Tone:
    pitch: float
    wave: Wave  # The sound shifted down by the pitch, where a steady tone stands still.
    power: Floats  # Of the whole sound, on the scale of abs(wave) ** 2.

    def loudness(self, seconds: float) -> Floats:
        """Averaged over so long: a longer time shuts out more noise, and blurs short dots."""
        # Past 40 ms, a pitch that is a few hertz off would begin to cancel itself.
        narrow = np.abs(smooth(self.wave, min(seconds, 0.04)))
        return smooth(narrow, max(seconds / 2, seconds - 0.02))


def smooth(values: NDArray[_Number], seconds: float) -> NDArray[_Number]:
    width = round(seconds / STEP) | 1
    return np.convolve(values, np.full(width, 1 / width), "same").astype(values.dtype, copy=False)


def mistuning(wave: Wave) -> float:
    """By how many hertz the tone lies above the pitch: so many times a second the wave turns."""
    narrow, lag = smooth(wave, 0.02), 5
    turns = narrow[lag:] * narrow[:-lag].conj()
    return float(np.angle((turns * np.abs(turns)).sum())) / (2 * np.pi * lag * STEP)


def find_tones(channels: list[Floats]) -> list[Tone]:
    """The likeliest few, of any channel."""
    peaks = [(*peak, n) for n, samples in enumerate(channels) for peak in _peaks(samples)]
    chosen: dict[float, int] = {}
    for _, pitch, channel in sorted(peaks, reverse=True):
        if len(chosen) < _TRIED and all(abs(pitch - other) > 40 for other in chosen):
            chosen[pitch] = channel
    return [_tune(channels[channel], pitch) for pitch, channel in chosen.items()]


def _peaks(samples: Floats) -> list[tuple[float, float]]:
    """How far each pitch swings beyond its neighbours. Hum does not swing, and noise is broad."""
    if len(samples) < 2 * _FRAME:
        return []
    frames = sliding_window_view(samples, _FRAME)[:: _FRAME // 2]
    swing = np.abs(np.fft.rfft(frames * np.hanning(_FRAME))).var(axis=0)
    around = sliding_window_view(np.pad(swing, 6, "edge"), 13)
    excess = swing - np.median(around, axis=1)
    peak = (swing == around[:, 4:9].max(axis=1)) & (excess > 0)
    peak &= _PITCHES.clip(_LOWEST, _HIGHEST) == _PITCHES
    return list(zip(excess[peak].tolist(), _PITCHES[peak].tolist(), strict=True))


def _tune(samples: Floats, pitch: float) -> Tone:
    padded = np.pad(samples.astype(float), (RATE // 2, RATE - len(samples) % (RATE // 2)))
    spectrum = np.fft.rfft(padded)
    spectrum[: _RUMBLE * len(padded) // RATE] = 0
    sound = np.fft.irfft(spectrum).reshape(-1, _SAMPLES_PER_STEP)
    times = np.arange(len(sound)) * STEP
    within_step = np.exp(-2j * np.pi * pitch * np.arange(_SAMPLES_PER_STEP) / RATE)
    wave = (sound * within_step).mean(axis=1) * np.exp(-2j * np.pi * pitch * times)
    off = mistuning(wave)
    return Tone(pitch + off, wave * np.exp(-2j * np.pi * off * times), (sound**2).mean(axis=1) / 2)
