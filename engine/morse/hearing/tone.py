"""Finding the pitches that come and go, and how loud one of them is from moment to moment."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeVar

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from engine.morse.hearing.recording import RATE, Floats

STEP = 0.004  # Seconds between the values of a Tone.
LEAD = 0.5  # Seconds of silence put before and after the recording.

_HOP = round(STEP * RATE)
_FRAME = 256
PITCHES = np.fft.rfftfreq(_FRAME, 1 / RATE)
LOWEST, HIGHEST = 270, 3200
_RUMBLE = 130  # Hz. Below this lie mains hum and the thumps of a handled phone.
_WHISTLED = 500  # Hz. Nobody whistles lower, but a voice hums there.
_REACH = 1.25  # How far a whistle may stray from its usual pitch, as a ratio.
_TRIED = 3
_STANDS_OUT = 0.1  # Of the neighbours' swing. Minutes of noise reach less, and are slow to read.

_Number = TypeVar("_Number", bound=np.inexact)


@dataclass(frozen=True)
class Tone:
    pitch: float
    wave: NDArray[np.inexact]  # Its size is the tone's strength at each step.
    track: Floats  # The loudest pitch near this one, at each step.
    power: Floats  # Of all that comes and goes in the sound, on the scale of abs(wave) ** 2.
    background: float  # The power of what stays.
    rival: Floats  # The strength of the loudest other note.
    hiss: Floats  # The strength of the noise beside the tone, in one row of a spectrum.

    @cached_property
    def own_power(self) -> Floats:
        power: Floats = np.abs(smooth(self.wave, 0.012)) ** 2
        return power

    def noise(self, seconds: float) -> Floats:
        """A low value of the noise in `loudness`. A receiver turns it up in each pause."""
        lead = round(LEAD / STEP) - 1
        steady = np.percentile(self.loudness(seconds)[lead:-lead], 20)
        beside: Floats = self.hiss * 0.8 * np.sqrt(0.021 / seconds)
        return beside.clip(steady + 1e-12)

    def loudness(self, seconds: float) -> Floats:
        """Averaged over so long: a longer time shuts out more noise, and blurs short dots."""
        # Past 40 ms, a pitch that is a few hertz off would begin to cancel itself.
        narrow: Floats = np.abs(smooth(self.wave, min(seconds, 0.04)))
        return smooth(narrow, seconds / 2)


def smooth(values: NDArray[_Number], seconds: float) -> NDArray[_Number]:
    width = round(seconds / STEP) | 1
    return np.convolve(values, np.full(width, 1 / width), "same").astype(values.dtype, copy=False)


def find_tones(channels: list[Floats]) -> Iterator[list[Tone]]:
    """The loudest few pitches of any channel, each as a steady tone and perhaps as a whistle."""
    peaks = [(*peak, n) for n, samples in enumerate(channels) for peak in _peaks(samples)]
    chosen: dict[int, int] = {}
    for _, row, channel in sorted(peaks, reverse=True):
        if len(chosen) < _TRIED and all(abs(row - other) > 1 for other in chosen):
            chosen[row] = channel
    for row, channel in chosen.items():
        yield _tune(np.pad(channels[channel], round(LEAD * RATE)), PITCHES[row])


def spectra_of(samples: Floats, hop: int) -> Floats:
    """A row for each hop, in which a tone has its own strength."""
    window = np.hanning(_FRAME).astype(np.float32) * 2 / _FRAME
    frames = sliding_window_view(np.pad(samples, _FRAME // 2), _FRAME)[: len(samples) : hop]
    blocks = np.array_split(frames, len(frames) // 2000 + 1)
    return np.concatenate([np.abs(np.fft.rfft(block * window)) for block in blocks])


def _peaks(samples: Floats) -> list[tuple[float, int]]:
    """How far each pitch swings beyond its neighbours. Hum does not swing, and noise is broad."""
    swing = spectra_of(samples, _FRAME // 2).var(axis=0)
    around = sliding_window_view(np.pad(swing, 10, "edge"), 21)
    excess = swing - np.median(around, axis=1)
    peak = (swing == around[:, 9:12].max(axis=1)) & (excess > _STANDS_OUT * (swing - excess))
    peak &= PITCHES.clip(LOWEST, HIGHEST) == PITCHES
    return list(zip(excess[peak].tolist(), np.flatnonzero(peak).tolist(), strict=True))


def _tune(samples: Floats, pitch: float) -> list[Tone]:
    samples = samples[: len(samples) // _HOP * _HOP]
    spectra, lead = spectra_of(samples, _HOP), round(LEAD / STEP)
    hiss = smooth(np.median(spectra[:, abs(PITCHES - pitch) < 330], axis=1), 0.3)
    steady = np.percentile(spectra[lead - 1 : -lead + 1 : 4], 20, axis=0).astype(np.float32)
    spectra = np.sqrt((spectra**2 - (1.5 * steady) ** 2).clip(0)) * (PITCHES > _RUMBLE)
    power = (spectra**2).sum(axis=1) / 1.5  # The window spreads a tone over one and a half rows.
    background = float(np.percentile(smooth(power, 0.06)[lead - 1 : -lead + 1], 20))
    power -= background
    near = PITCHES.clip(pitch / _REACH, pitch * _REACH) == PITCHES
    track = PITCHES[near][spectra[:, near].argmax(axis=1)]

    wave = _shifted(samples, pitch)
    narrow = smooth(wave, 0.02)
    turns = narrow[2:] * narrow[:-2].conj()
    pitch += float(np.angle((turns * np.abs(turns)).sum())) / (2 * np.pi * 2 * STEP)
    rival = spectra[:, abs(PITCHES - pitch) > 50].max(axis=1)
    tones = [Tone(pitch, _shifted(samples, pitch), track, power, background, rival, hiss)]
    loudest = spectra[:, near].max(axis=1)
    wavers = np.average(abs(track - pitch) > 25, weights=loudest**2 + 1e-30) > 0.1
    if wavers and pitch > _WHISTLED:
        tones.append(replace(tones[0], wave=loudest, rival=spectra[:, ~near].max(axis=1)))
    return tones


def _shifted(samples: Floats, pitch: float) -> NDArray[np.complexfloating]:
    """The sound shifted down by the pitch, where a steady tone stands still."""
    width = 3 * _HOP
    kernel = np.hanning(width) * np.exp(-2j * np.pi * pitch * np.arange(width) / RATE) * 2 / width
    frames = sliding_window_view(np.pad(samples, width // 2), width)[: len(samples) : _HOP]
    turned = np.exp(-2j * np.pi * pitch * STEP * np.arange(len(frames)))
    wave: NDArray[np.complexfloating] = (
        frames @ kernel.real + 1j * (frames @ kernel.imag)
    ) * turned
    return wave
