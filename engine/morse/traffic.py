"""What is sent on the air, made up for practice: callsigns, numbers and short sentences."""

import re
from functools import cache
from itertools import product
from random import Random
from string import ascii_uppercase, digits

from engine.morse.signs import Alphabet
from engine.words.filter import is_fit

POOL = 600
# Amateur prefixes with their digits, where # is any from 1 to 9.
PREFIXES = """
    K# N# W# KB# WA# VE3 VE7 G3 G4 M0 GM4 EI# F5 F6 DL# DK# PA3 ON4 OZ# SM# LA# OH# ES# YL2 LY#
    SP# OK1 OK2 OM# HA# OE# HB9 I# IK# EA# CT1 S51 9A# YO# LZ# SV# UR5 UT# UA3 RA# 4X# JA# VK# ZL2
    PY# LU# ZS6
""".split()  # noqa: SIM905
# The word filter reads no numbers, and these are jokes or hate signs. No station is given SOS.
_AVOIDED = re.compile(r"69|88|228|420|666|800[85]|1312|SS|HH|SOS|G[A4]Y|JEW|HU[IJY]|P[IO][SOZ]|DIE")


def can_be_sent(text: str) -> bool:
    """For a callsign or a number. Its letters may spell something with or without the digits."""
    letters, last = re.sub(r"\d", "", text), re.split(r"\d", text)[-1]
    spelt = {text, letters, last} if letters else ()
    return not (_AVOIDED.search(text) or _AVOIDED.search(letters)) and all(map(is_fit, spelt))


@cache
def callsigns() -> tuple[str, ...]:
    rng = Random(0)
    made = (
        rng.choice(PREFIXES).replace("#", rng.choice(digits[1:]))
        + "".join(rng.choices(ascii_uppercase, k=rng.choice((2, 3, 3))))
        for _ in range(POOL)
    )
    return tuple(filter(can_be_sent, dict.fromkeys(made)))


@cache
def numbers() -> tuple[str, ...]:
    made = map(str, Random(0).sample(range(10_000, 100_000), POOL))
    return tuple(filter(can_be_sent, made))


@cache
def sentences(alphabet: Alphabet) -> tuple[str, ...]:
    subjects, actions = alphabet.file.subjects.split(), alphabet.file.actions.split(",")
    pairs = product(subjects, filter(None, map(str.strip, actions)))
    return tuple(" ".join(pair).upper() for pair in pairs)
