"""Reading Morse code from a recording. NumPy and PyAV are imported on first use."""

from engine.morse.hearing.outcome import Handover, Heard, Sign, Trouble

__all__ = ["Handover", "Heard", "Sign", "Trouble", "hear"]


def hear(data: bytes) -> Heard | Trouble:
    """The code in a sound or video file, or why there is none."""
    from engine.morse.hearing.listening import listen
    from engine.morse.hearing.recording import open_recording

    channels = open_recording(data)
    return channels if isinstance(channels, Trouble) else listen(channels)
