"""What kind of file some bytes are, and the text that they hold."""

import re
from pathlib import PurePath

from engine import text
from engine.words.lists.reading import Cause, Refused

_SIGNATURES = {
    Cause.DOCUMENT: (b"%PDF-", b"{\\rtf", b"<!DOCTYPE", b"<!doctype", b"<html", b"<?xml"),
    Cause.PICTURE: (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a"),
    Cause.OTHER_SPREADSHEET: (b"\xd0\xcf\x11\xe0",),
}
_SUFFIXES = {
    Cause.DOCUMENT: ".doc .docx .odt .pages .ppt .pptx",
    Cause.PICTURE: ".bmp .heic .jpeg .jpg .png .tif .tiff .webp",
    Cause.OTHER_SPREADSHEET: ".numbers .ods .xls .xlsb",
    Cause.ANKI_DECK: ".apkg .colpkg",
    Cause.BROKEN_WORKBOOK: ".xlsx",
}
# What a wrong decoding leaves: a lost byte, or UTF-8 or a Mac's text opened as Windows text.
_DAMAGE = re.compile(r"[\ufffd\ud800-\udfff]|Ã[©¨¤¶¼±§³¡]|Ð[°-¿]|â€|Р[°µѕ»Ѕ]\w|[a-z][ŠŽŒŸ]")


def suffix(filename: str) -> str:
    return PurePath(filename).suffix.lower()


def cause_by_name(filename: str, otherwise: Cause) -> Cause:
    """Why a file that proved unreadable is so, if its name tells."""
    named = (cause for cause, known in _SUFFIXES.items() if suffix(filename) in known.split())
    return next(named, otherwise)


def decode(data: bytes, filename: str) -> str:
    for cause, signatures in _SIGNATURES.items():
        if data.startswith(signatures):
            # A workbook with a password has the same signature as .xls and .doc.
            raise Refused(cause if suffix(filename) == ".xlsx" else cause_by_name(filename, cause))
    if (decoded := text.decode(data)) is None:
        raise Refused(cause_by_name(filename, Cause.NOT_TEXT))
    return decoded


def refuse_damage(decoded: str) -> None:
    if found := _DAMAGE.search(decoded):
        raise Refused(Cause.ENCODING, len(decoded[: found.end()].splitlines()))
