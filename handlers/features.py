"""Everything that the bot is made of."""

from handlers.chat import voice
from handlers.classes import discipline
from handlers.classes.register import editing as register_editing
from handlers.classes.register import pages as register_pages
from handlers.front import classes, commands, routing, settings, start, time_zone
from handlers.front.privacy import feature as privacy
from handlers.hangman import class_duel, classic, daily, private_duel, run, scene
from handlers.hangman.scores import feature as scores
from handlers.lesson import deck
from handlers.lesson.projector import feature as projector
from handlers.lesson.race import feature as race
from handlers.lesson.remote import feature as remote
from handlers.list_editor import answers, banning, clues, editing, sharing, words
from handlers.list_editor.printing import feature as printing
from handlers.marks import export, grading, results
from handlers.marks import feature as marks
from handlers.marks.by_hand import columns
from handlers.morse import converting
from handlers.morse import feature as morse
from handlers.morse.course import feature as course
from handlers.oddwords import feature as oddwords
from handlers.seeker import feature as seeker
from handlers.seeker import report as seeker_report
from handlers.work import feature as work
from handlers.work import homework, reminders
from handlers.work.study import feature as study
from handlers.work.study import opening
from handlers.work.testing import feature as testing
from runtime.feature import Callbacks, Feature

TASKS = [homework.TASK, opening.TASK, testing.TASK, seeker.TASK, course.TASK]
"""What a teacher can set, in the order of her buttons."""

SECTIONS = [
    results.section("race", "🏁", "race"),
    results.section("homework", "🏠", "homework", "study"),
    results.section("shared", "👥", classic.ROUND.name, class_duel.CLASS_DUEL.name, shared=True),
    course.SECTION,
    seeker_report.SEEKER,
    results.section("test", "📝", testing.TASK.name),
]
"""The games whose figures a teacher sees, in order."""

FEATURES = [
    race.feature,
    classic.feature,
    run.feature,
    private_duel.feature,
    class_duel.feature,
    daily.feature,
    words.feature,
    answers.feature,
    editing.feature,
    clues.feature,
    sharing.feature,
    banning.feature,
    printing.feature,
    study.feature,
    work.feature,
    testing.feature,
    time_zone.feature,
    discipline.feature,
    classes.feature,
    projector.feature,
    remote.feature,
    columns.feature,  # Its part of /forget needs the lines that the register's part frees.
    register_pages.feature,
    register_editing.feature,
    marks.feature,
    export.feature,
    grading.feature,
    scores.feature,
    seeker.feature,
    morse.feature,
    course.feature,
    oddwords.feature,
    privacy.feature,
    routing.feature,
    commands.feature,
    settings.feature,
    start.feature,
    deck.feature,
    Feature(scene.SCENE, voice.MAKER, *TASKS, *SECTIONS),
]

CALLBACKS = Callbacks(
    typed=routing.typed,
    unknown_command=start.unknown,
    inline_query=morse.inline,
    added=start.added,
    receipt=reminders.note_receipt,
    back=reminders.send_missed,
    allows=discipline.allows,
    chosen=converting.end_unless_kept,
)
