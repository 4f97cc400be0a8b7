"""Read the edited word lists that lie beside this file."""

import re
from pathlib import Path


def read_list(name: str) -> set[str]:
    """Entries are separated by white space, "_" joins a phrase's words and "#" starts a comment."""
    text = (Path(__file__).parent / name).read_text(encoding="utf-8")
    return {entry.replace("_", " ") for entry in re.sub("#.*", "", text).split()}
