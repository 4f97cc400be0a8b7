"""Bytes as text, in whatever encoding they were saved."""

from collections.abc import Collection

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# What people's editors save. Among all that chardet knows, short lists match rare ones by chance.
# English is written in every one of them.
_PAGES = {
    ("cp1252",): "ca da de es fi fr is it nb nl pt sv",
    ("cp1250",): "cs hr hu pl ro sk sl",
    ("cp1251", "cp866", "koi8-r"): "ru",
    ("cp1251",): "be bg mk sr uk",
    ("cp1253",): "el",
    ("cp1254", "iso8859-9"): "tr",
}


def encoding_of(data: bytes, languages: Collection[str] = ()) -> str | None:
    """None for what is not text. The text's languages, if known, narrow the code pages."""
    import chardet  # here, so that a bot that reads no file never loads it

    theirs = [pages for pages, codes in _PAGES.items() if set(codes.split()) & set(languages)]
    encodings = [*_UNICODE, *(page for pages in theirs or _PAGES for page in pages)]
    # After a space, BMW is not taken for the start of a picture, nor MZ for that of a program.
    sample = b" " + data if data[:2].isalpha() else data
    return chardet.detect(
        sample,
        max_bytes=len(sample) + 1,
        include_encodings=encodings,
        no_match_encoding=encodings[len(_UNICODE)],
    )["encoding"]


def decode(data: bytes) -> str | None:
    """The bytes as text, or None if they are not text. An undecodable byte becomes U+FFFD."""
    encoding = encoding_of(data)
    return data.decode(encoding, "replace") if encoding else None
