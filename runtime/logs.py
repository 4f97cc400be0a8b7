"""Logging that never shows the token."""

import logging


class _Redacting(logging.Formatter):
    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%d %H:%M:%S")
        self._secret = token.partition(":")[2]

    def format(self, record: logging.LogRecord) -> str:
        line = super().format(record)
        return line.replace(f":{self._secret}", ":[hidden]") if self._secret else line


def start_logging(token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Redacting(token))
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("runtime").setLevel(logging.INFO)
