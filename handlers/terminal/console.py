"""What the terminal commands share: their words, and reading text from a shell."""

import codecs
import re
import sys
from collections.abc import Iterator, Sequence
from io import BufferedIOBase
from itertools import chain
from typing import cast

import click

from engine.text import encoding_of
from handlers.locales import CATALOGUE, FOLDER
from runtime.catalogue import Translator

LONGEST_INPUT = 1_000_000

_TERMINAL = Translator(FOLDER / "en", files="terminal.ftl")

_OPTION = re.compile(r"--[a-z][a-z-]*(=.*)?")
# What decoding leaves in place of a bad byte: on standard input, and in an argument.
_UNDECODED = re.compile(r"[\ufffd\ud800-\udfff]")


def t(message_id: str, /, **values: object) -> str:
    # The terminal's own file first: parsing the bot's would double the time of a short command.
    translator = _TERMINAL if _TERMINAL.has(message_id) else CATALOGUE.translator("en")
    return translator.plain(message_id, **values)


class TextCommand(click.Command):
    """Takes only `--name` for an option, because `-.-` and even `--` are Morse code."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with_value = {
            name
            for option in self.params
            if isinstance(option, click.Option) and not option.is_flag
            for name in option.opts
        }
        options: list[str] = []
        text: list[str] = []
        for before, arg in zip(["", *args], args, strict=False):
            is_option = _OPTION.fullmatch(arg) or arg in ctx.help_option_names
            (options if is_option or before in with_value else text).append(arg)
        return super().parse_args(ctx, [*options, "--", *text] if text else options)


def read_text(arguments: Sequence[str]) -> Iterator[str]:
    """The characters of the arguments, or else of standard input, read as they are asked for."""
    source = " ".join(arguments) if arguments else chain.from_iterable(_standard_input())
    for position, character in enumerate(source, start=1):
        if position > LONGEST_INPUT:
            raise click.ClickException(t("terminal-too-long", limit=LONGEST_INPUT))
        if _UNDECODED.match(character):
            raise click.ClickException(t("terminal-undecodable", position=position))
        yield character


def write_result(result: str) -> None:
    # As UTF-8 bytes: a pipe on Windows would otherwise refuse Cyrillic.
    click.echo(result.encode())


def _standard_input() -> Iterator[str]:
    if sys.stdin is None:
        return iter(())
    if sys.stdin.isatty():
        click.echo(t("terminal-waiting"), err=True)
    # read1 returns what has arrived, where read would wait for more.
    chunks = iter(cast(BufferedIOBase, sys.stdin.buffer).read1, b"")
    start = next(chunks, b"")
    encoding = encoding_of(start) or ""
    # A stream's start can show which Unicode it is in, but is too little to tell a code page by.
    if not encoding.lower().startswith("utf"):
        encoding = "utf-8"
    return codecs.iterdecode(chain([start], chunks), encoding, "replace")
