"""Other people's programs that the tests check ours against. `.ci/run` installs them."""

import os
import shutil
import subprocess

import pytest


def run(program, *arguments, stdin=b""):
    if not shutil.which(program):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{program} is not installed.")
    return subprocess.run(
        [program, *arguments], input=stdin, capture_output=True, check=True
    ).stdout
