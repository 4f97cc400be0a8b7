"""Every feature of the bot, in the order of the command menu. It works without any one of them."""

from importlib import import_module

from runtime.feature import Feature

NAMES = [
    "race",
    "hangman",
    "wordlists",
    "study",
    "assignments",
    "testing",
    "classes",
    "projector",
    "register",
    "marks",
    "report",
    "scores",
    "seeker",
    "morse",
    "learn",
    "oddwords",
    "privacy",
    "basics",
]
FEATURES: list[Feature] = [import_module(f"handlers.{name}.feature").feature for name in NAMES]
