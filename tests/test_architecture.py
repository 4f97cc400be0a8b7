"""docs/architecture.md names only files that exist."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_the_paths_that_it_names_exist():
    page = (ROOT / "docs/architecture.md").read_text("utf-8")
    named = re.findall(r"`((?:engine|handlers|runtime|tests)/[a-z_/.]*)`", page)
    assert named
    assert [path for path in named if not (ROOT / path).exists()] == []
