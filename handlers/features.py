"""Every feature of the bot, in the order of the command menu. It works without any one of them."""

from importlib import import_module

from runtime.feature import Feature

NAMES = [
    "lesson.race.feature",
    "hangman.feature",
    "list_editor.feature",
    "work.study.feature",
    "work.feature",
    "work.testing.feature",
    "front.classes",
    "lesson.projector.feature",
    "classes.register.feature",
    "marks.feature",
    "marks.report",
    "hangman.scores.feature",
    "seeker.feature",
    "morse.feature",
    "morse.course.feature",
    "oddwords.feature",
    "front.privacy.feature",
    "front.feature",
]
FEATURES: list[Feature] = [import_module(f"handlers.{name}").feature for name in NAMES]
