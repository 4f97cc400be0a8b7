"""A run's last line says what its skipped tests need."""

import os
import subprocess
import sys
from pathlib import Path

from tests.programs import needs_line


def test_each_need_is_named_once_and_other_skips_are_left_out():
    reasons = ["Skipped: Needs sox, opusenc", "Skipped: Needs sox", "Skipped: only on Linux"]
    assert needs_line(reasons).startswith("Skipped tests (2) need: opusenc, sox. ")
    assert needs_line(reasons[2:]) == ""


def test_it_is_the_last_line():
    output = subprocess.check_output(
        [sys.executable, "-m", "pytest", "-q", "tests/engine/morse/test_sound.py"],
        cwd=Path(__file__).parents[1],
        env=os.environ | {"PATH": "", "CI": ""},
        text=True,
    )
    assert "multimon-ng" in output.splitlines()[-1]
