"""Listening to a recording that someone sent."""

from telegram.constants import FileSizeLimit

from engine.morse.hearing import Heard, Trouble, hear
from runtime.incoming import Recording
from runtime.turn import Turn

QUICK_BYTES = 200_000
"""About a minute of a voice note."""


def listen_to(turn: Turn, recording: Recording) -> Heard | None:
    """The code in a recording. If there is none, the sender is told why."""
    data = turn.download(recording, FileSizeLimit.FILESIZE_DOWNLOAD)
    heard = turn.compute(hear, data, slow=len(data) > QUICK_BYTES) if data is not None else None
    if heard is None:
        turn.reply(turn.t("morse-too-large"))
    elif isinstance(heard, Trouble):
        turn.reply(turn.t(f"morse-{heard}"))
    else:
        return heard
    return None
