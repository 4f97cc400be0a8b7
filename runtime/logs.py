"""Logging that shows no token, and nothing that people wrote or are called.

An exception's message or a library's log line may quote an update, so neither is written.
"""

import logging
import re
import sys
import traceback
from collections.abc import Iterator

OURS = ("runtime", "handlers")
TOKEN = re.compile(r"[0-9]{1,20}:[A-Za-z0-9_-]{20,}")


def hide_tokens(text: str) -> str:
    return TOKEN.sub("[hidden]", text)


class _Discreet(logging.Formatter):
    def __init__(self, token: str) -> None:
        super().__init__(datefmt="%Y-%m-%d %H:%M:%S")
        self._secret = token.partition(":")[2]

    def format(self, record: logging.LogRecord) -> str:
        ours = record.name.partition(".")[0] in OURS
        said = record.getMessage() if ours else f"{record.name}, {record.filename}:{record.lineno}"
        line = f"{self.formatTime(record, self.datefmt)} {record.levelname} {said}"
        text = "\n".join([line, *_trace(record.exc_info[1] if record.exc_info else None, set())])
        return text.replace(f":{self._secret}", ":[hidden]") if self._secret else text


def _trace(error: BaseException | None, seen: set[int]) -> Iterator[str]:
    """The stack and type of an exception, after those of its causes."""
    if error is None or id(error) in seen:
        return
    seen.add(id(error))
    yield from _trace(error.__cause__ or error.__context__, seen)
    for each in error.exceptions if isinstance(error, BaseExceptionGroup) else ():
        yield from _trace(each, seen)
    yield "Traceback (most recent call last):"
    yield from (frame.rstrip() for frame in traceback.format_tb(error.__traceback__))
    yield f"{type(error).__module__}.{type(error).__qualname__}".removeprefix("builtins.")


def start_logging(token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Discreet(token))
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    log = logging.getLogger("runtime")
    log.setLevel(logging.INFO)
    sys.excepthook = lambda _, error, __: log.critical("This run has failed.", exc_info=error)
