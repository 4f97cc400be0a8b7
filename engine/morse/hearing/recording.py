"""Opening a sound or video file, a frame at a time, and keeping only what Morse needs of it."""

from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO

import av
import numpy as np
from av.container import InputContainer
from numpy.typing import NDArray

from engine.morse.hearing.outcome import Trouble
from engine.morse.sound import MOST_SECONDS

Floats = NDArray[np.floating]

RATE = 8000
MOST_CHANNELS = 8
HIGHEST_RATE = 384_000
_LONGEST = MOST_SECONDS + 1  # Encoders pad the end.
_LOUDEST = 2**15  # Full scale is 1, but a file of floats can hold anything.

# Anyone may send these bytes, and FFmpeg also knows playlists, which open other files and URLs.
_SAFELY = {
    "format_whitelist": "ogg,mp3,wav,w64,flac,aiff,au,caf,aac,amr,mov,matroska",
    "protocol_whitelist": "none",
    # Decoders that may run while a file is probed. With none for video, no picture is unpacked.
    "codec_whitelist": "aac,mp3float,opus,vorbis,flac,alac",
}
_LENGTH_IS_GUESSED = ("mp3", "aac", "amr")  # From the first frames' bit rate.


def open_recording(data: bytes) -> list[Floats] | Trouble:
    """Each channel's samples at RATE. Mixing would cancel a channel with its inverse."""
    try:
        with av.open(BytesIO(data), "r", options=_SAFELY, metadata_errors="ignore") as file:
            if not file.streams.audio:
                return Trouble.NO_SOUND if file.streams.video else Trouble.UNREADABLE
            claimed = (file.duration or 0) / av.time_base
            if claimed > _LONGEST and file.format.name not in _LENGTH_IS_GUESSED:
                return Trouble.TOO_LONG
            return _channels(_frames(file))
    # PyAV's own checks raise ValueError, and so does BytesIO at a seek to before its start.
    except (av.FFmpegError, ValueError):
        return Trouble.UNREADABLE


def _frames(file: InputContainer) -> Iterator[av.AudioFrame]:
    for packet in file.demux(file.streams.audio[0]):
        # As a player does: tags and cut-off ends look like damaged packets.
        with suppress(av.InvalidDataError):
            yield from packet.decode()


def _channels(frames: Iterator[av.AudioFrame]) -> list[Floats] | Trouble:
    resampler = av.AudioResampler("flt", rate=RATE, frame_size=RATE)
    seconds: list[av.AudioFrame] = []
    length = 0.0
    for frame in frames:
        if frame.layout.nb_channels > MOST_CHANNELS or not 0 < frame.rate <= HIGHEST_RATE:
            return Trouble.UNREADABLE
        length += frame.samples / frame.rate
        if length > _LONGEST:
            return Trouble.TOO_LONG
        frame.pts = None  # Its word on when it plays is not needed, and may be false.
        seconds += resampler.resample(frame)
    if not length:
        return Trouble.UNREADABLE
    seconds += resampler.resample(None)
    if not seconds:
        return Trouble.SILENT  # Shorter than the resampler's filter.
    samples = np.concatenate([it.to_ndarray().reshape(it.samples, -1).T for it in seconds], axis=1)
    np.nan_to_num(samples, copy=False).clip(-_LOUDEST, _LOUDEST, out=samples)
    return [np.ascontiguousarray(channel) for channel in samples]
