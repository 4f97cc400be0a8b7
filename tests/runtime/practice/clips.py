"""Tiny moving pictures."""

from io import BytesIO

import av
import numpy as np

GIF = b"GIF89a\1\0\1\0\0\0\0;"


def clip(picture, sound=None):
    """Half a second of MP4 with these codecs."""
    data = BytesIO()
    with av.open(data, "w", format="mp4") as file:
        video = file.add_stream(picture, rate=10, width=64, height=64)
        if sound:
            audio = file.add_stream(sound, rate=8000, layout="mono")
            silence = av.AudioFrame.from_ndarray(np.zeros((1, 4000), "f4"), "fltp", "mono")
            silence.sample_rate = 8000
            file.mux(audio.encode(silence) + audio.encode())
        for shade in range(5):
            file.mux(video.encode(av.VideoFrame.from_ndarray(np.full((64, 64, 3), shade, "u1"))))
        file.mux(video.encode())
    return data.getvalue()
