"""Other people's programs that the tests check ours against. `.ci/run` installs them."""

import os
import shutil
import subprocess

import pytest


def lacking(message):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(message)


def require(*programs):
    if missing := [name for name in programs if not shutil.which(name)]:
        lacking(f"Not installed: {', '.join(missing)}.")


def run(program, *arguments, stdin=b""):
    require(program)
    return subprocess.run(
        [program, *arguments], input=stdin, capture_output=True, check=True
    ).stdout
