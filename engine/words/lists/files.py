"""What kind of file some bytes are, and the text that they hold."""

import re
from pathlib import PurePath

from engine import text
from engine.words.lists.found import Refused
from engine.words.lists.reading import Cause, Options

_SIGNATURES = {
    Cause.DOCUMENT: (b"%PDF-", b"{\\rtf", b"<!DOCTYPE", b"<!doctype", b"<html", b"<?xml"),
    Cause.PICTURE: (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a"),
}
_SUFFIXES = {
    Cause.DOCUMENT: ".doc .docx .odt .pages .ppt .pptx",
    Cause.PICTURE: ".bmp .heic .jpeg .jpg .png .tif .tiff .webp",
    Cause.OTHER_SPREADSHEET: ".numbers",
    Cause.ANKI_DECK: ".apkg .colpkg",
    Cause.BROKEN_WORKBOOK: ".ods .xls .xlsx",
}
# What a wrong decoding leaves: a lost byte, UTF-16's line ends back to front, or UTF-8 or a Mac's
# text opened as Windows text.
_DAMAGE = re.compile(r"[\ufffd\u0a00\ud800-\udfff]|Ã[©¨¤¶¼±§³¡]|Ð[°-¿]|â€|Р[°µѕ»Ѕ]\w|[a-z][ŠŽŒŸ]")


def suffix(filename: str) -> str:
    return PurePath(filename).suffix.lower()


def cause_by_name(filename: str, otherwise: Cause) -> Cause:
    """Why a file that proved unreadable is so, if its name tells."""
    named = (cause for cause, known in _SUFFIXES.items() if suffix(filename) in known.split())
    return next(named, otherwise)


def decode(data: bytes, filename: str, options: Options) -> tuple[str, bool]:
    """The text, and whether any of its letters rest on a guess at the code page."""
    for cause, signatures in _SIGNATURES.items():
        if data.startswith(signatures):
            raise Refused(cause_by_name(filename, cause))
    encoding = text.encoding_of(data, (options.language, options.clue_language))
    if not encoding:
        raise Refused(cause_by_name(filename, Cause.NOT_TEXT))
    decoded = data.decode(encoding, "replace")
    is_unicode = encoding.lower().startswith("utf")
    return decoded, not is_unicode and any(s.isalpha() and not s.isascii() for s in set(decoded))


def refuse_damage(decoded: str) -> None:
    if found := _DAMAGE.search(decoded):
        raise Refused(Cause.ENCODING, len(decoded[: found.end()].splitlines()))
