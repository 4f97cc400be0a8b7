"""Reading a secret that may be pasted as several lines.

`getpass` reads one line. It then drops the others, or leaves them to answer the next question.
"""

import sys
from collections.abc import Callable

import click

QUIET_SECONDS = 0.3
"""A new line is the Enter key, and not part of the paste, if nothing follows it for this long."""
ENTER, ERASE, STOP = ("\r", "\n"), ("\b", "\x7f"), ("", "\x03", "\x04")

if sys.platform == "win32":
    import msvcrt
    import time

    def read_paste(prompt: str) -> str:
        def more_follows() -> bool:
            if not msvcrt.kbhit():
                time.sleep(QUIET_SECONDS)
            return bool(msvcrt.kbhit())

        return _until_enter(prompt, msvcrt.getwch, more_follows)

else:
    import os
    import select
    import termios
    import tty

    def read_paste(prompt: str) -> str:
        keys = sys.stdin.fileno()
        usual = termios.tcgetattr(keys)
        tty.setcbreak(keys, termios.TCSANOW)
        try:
            return _until_enter(
                prompt,
                lambda: os.read(keys, 1).decode("latin-1"),  # A token is ASCII.
                lambda: bool(select.select([keys], [], [], QUIET_SECONDS)[0]),
            )
        finally:
            termios.tcsetattr(keys, termios.TCSAFLUSH, usual)


def _until_enter(prompt: str, next_key: Callable[[], str], more_follows: Callable[[], bool]) -> str:
    click.echo(prompt, nl=False)
    text = ""
    while (key := next_key()) not in ENTER or more_follows():
        if key in STOP:
            raise KeyboardInterrupt
        text = text[:-1] if key in ERASE else text + key
    click.echo()
    return text
