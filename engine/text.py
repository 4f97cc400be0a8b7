"""Bytes as text, in whatever encoding they were saved."""

# What people's editors save. Among all that chardet knows, short lists match rare ones by chance.
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "iso8859-9", "cp866", "koi8-r"),
)


def encoding_of(data: bytes) -> str | None:
    """None for what is not text."""
    import chardet  # here, so that a bot that reads no file never loads it

    return chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS)["encoding"]


def decode(data: bytes) -> str | None:
    """None for what is not text. A byte that the encoding lacks becomes U+FFFD."""
    encoding = encoding_of(data)
    return data.decode(encoding, "replace") if encoding else None
