"""Other people's programs that the tests check ours against. `.ci/run` installs them."""

import os
import shutil
import subprocess

import pytest

NEEDS = "Needs "
"""Starts the reason for a skip that installing or setting something would mend."""


def lacking(*needs):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(NEEDS + ", ".join(needs))


def needs_line(reasons):
    """What the tests that were skipped for these reasons need, or nothing."""
    mendable = [reason.partition(NEEDS)[2] for reason in reasons if NEEDS in reason]
    if not mendable:
        return ""
    needs = sorted({need for reason in mendable for need in reason.split(", ")}, key=str.lower)
    return (
        f"Skipped tests ({len(mendable)}) need: {', '.join(needs)}. "
        "On Debian, .ci/run installs and runs everything."
    )


def require(*programs):
    if missing := [name for name in programs if not shutil.which(name)]:
        lacking(*missing)


def run(program, *arguments, stdin=b""):
    require(program)
    return subprocess.run(
        [program, *arguments], input=stdin, capture_output=True, check=True
    ).stdout
