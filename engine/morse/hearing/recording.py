"""Opening a sound file, a second at a time, and keeping only what lies below 2 kHz."""

from io import BytesIO

import numpy as np
import soundfile
from numpy.typing import NDArray

from engine.morse.hearing.outcome import Trouble
from engine.morse.sound import MOST_SECONDS

Floats = NDArray[np.floating]

RATE = 4000
MOST_CHANNELS = 8
HIGHEST_RATE = 384_000
_LONGEST = MOST_SECONDS + 1  # Encoders pad the end.
_UNKNOWN_LENGTH = 2**63 - 1
_LOUDEST = 2**15  # Full scale is 1, but a file of floats can hold anything.


class _Stream(soundfile.SoundFile):  # type: ignore[misc]
    def seekable(self) -> bool:
        # Otherwise soundfile seeks after each read, and an MP3 loses the frames that follow.
        return False


def open_recording(data: bytes) -> list[Floats] | Trouble:
    """Each channel's samples at RATE. Mixing would cancel a channel with its inverse."""
    try:
        with _Stream(BytesIO(data)) as file:
            if file.channels > MOST_CHANNELS or file.samplerate > HIGHEST_RATE:
                return Trouble.UNREADABLE
            if _LONGEST * file.samplerate < file.frames < _UNKNOWN_LENGTH:
                return Trouble.TOO_LONG
            seconds: list[Floats] = []
            while len(block := file.read(file.samplerate, "float32", always_2d=True)):
                if len(seconds) == _LONGEST:
                    return Trouble.TOO_LONG
                seconds.append(_resample(block, file.samplerate))
    except soundfile.SoundFileError:
        return Trouble.UNREADABLE
    return list(np.concatenate(seconds, axis=1)) if seconds else Trouble.UNREADABLE


def _resample(second: Floats, rate: int) -> Floats:
    samples = np.nan_to_num(second.T).clip(-_LOUDEST, _LOUDEST)
    spectrum = np.fft.rfft(samples, rate, norm="forward")
    return np.fft.irfft(spectrum, RATE, norm="forward")[:, : len(second) * RATE // rate]
