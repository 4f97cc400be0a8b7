"""What kind of file some bytes are, and the text that they hold."""

import codecs
import re
from pathlib import PurePath

from engine.words.languages import LANGUAGES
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
_MARKS = {
    "utf-32": (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE),
    "utf-16": (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE),
    "utf-8-sig": (codecs.BOM_UTF8,),
}
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")
# What a wrong decoding leaves: a lost byte, or UTF-8 that was once opened as Windows text.
_DAMAGE = re.compile(r"[\ufffd\ud800-\udfff]|Ã[©¨¤¶¼±§³¡]|Ð[°-¿]|â€|Р[°µѕ»Ѕ]\w")
# Other code pages read as 1252: a capital or a sign inside a word, or a run of accents.
_NOT_WESTERN = re.compile(r"[a-z][À-ÖØ-ÞŠŽŒŸ]|[a-z][¡-¬¯-³¹-¿ƒ†‡ˆ‰˜][a-z]|[À-ÿ]{5}")
_SAMPLE = 20_000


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
    encoding = _unicode_encoding(data) or _code_page(data)
    text = data.decode(encoding, "replace").rstrip("\0")
    if _CONTROL.search(text):
        raise Refused(cause_by_name(filename, Cause.NOT_TEXT))
    if encoding == "cp1252":
        _refuse_at(_NOT_WESTERN, text)
    return text


def refuse_damage(text: str) -> None:
    _refuse_at(_DAMAGE, text)


def _refuse_at(pattern: re.Pattern[str], text: str) -> None:
    if found := pattern.search(text):
        raise Refused(Cause.ENCODING, len(text[: found.end()].splitlines()))


def _unicode_encoding(data: bytes) -> str | None:
    for encoding, marks in _MARKS.items():
        if data.startswith(marks):
            return encoding
    # In UTF-16 every second byte of Latin text is 0, and of Cyrillic text 4.
    for encoding, high in (("utf-16-le", data[1::2]), ("utf-16-be", data[::2])):
        if high.count(0) + high.count(4) > len(high) / 2:
            return encoding
    text = data.decode("utf-8", "replace")
    bad = text.count("\ufffd")
    good = len(text) - len(text.encode("ascii", "ignore")) - bad
    return "utf-8" if good >= bad else None


def _code_page(data: bytes) -> str:
    """Accented letters stand among plain Latin ones; Cyrillic ones make words of their own."""
    sample = b" ".join(re.findall(rb"[A-Za-z\x80-\xff]+", data)[:_SAMPLE])
    sample = sample.translate(None, b"\x84\x85\x91\x92\x93\x94\x95\x96\x97\xa0\xab\xbb")
    together = len(re.findall(rb"[\x80-\xff](?=[\x80-\xff])", sample))
    beside_latin = len(re.findall(rb"[A-Za-z][\xc0-\xff]|[\xc0-\xff][A-Za-z]", sample))
    if together <= beside_latin:
        return "cp1252"
    likeness = {page: _likeness(data, page) for page in ("cp1251", "cp866", "koi8-r")}
    # A few words may look better in a rare code page by chance.
    likeness["cp1251"] += 3
    return max(likeness, key=likeness.__getitem__)


def _likeness(data: bytes, page: str) -> float:
    """How many of the commonest Russian letters a code page finds; capitals count for less."""
    text = data[:_SAMPLE].decode(page, "replace")
    common = LANGUAGES["ru"].by_frequency[:12]
    return sum(text.count(letter) + 0.75 * text.count(letter.upper()) for letter in common)
