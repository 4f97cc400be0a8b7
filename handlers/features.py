"""Every feature of the bot, in the order of the command menu."""

from handlers.basics import menu, routing, settings
from handlers.classroom import banning, homework, upload, words
from handlers.classroom.report import charts
from handlers.classroom.report import commands as report
from handlers.hangman import class_duel, classic, daily, duel, picker, run
from handlers.learn import commands as learn
from handlers.morse import commands as morse
from handlers.oddwords import commands as oddwords
from handlers.privacy import commands as privacy
from handlers.race import commands as race
from handlers.scores import commands as scores
from handlers.seeker import authoring, building
from handlers.seeker import commands as seeker
from handlers.seeker.editor import api as editor

FEATURES = [
    race.feature,
    classic.feature,
    picker.feature,
    run.feature,
    duel.feature,
    class_duel.feature,
    daily.feature,
    words.feature,
    upload.feature,
    banning.feature,
    homework.feature,
    report.feature,
    charts.feature,
    scores.feature,
    seeker.feature,
    building.feature,
    authoring.feature,
    morse.feature,
    learn.feature,
    oddwords.feature,
    editor.feature,
    routing.feature,
    settings.feature,
    privacy.feature,
    menu.feature,
]
