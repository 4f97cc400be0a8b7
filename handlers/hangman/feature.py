"""Hangman: the classic round, the scored run, the daily word and the duels."""

from handlers.chat.questions.gallows import DRAWING
from handlers.hangman import class_duel, classic, daily, private_duel, run, scene
from handlers.lesson.deck import DECK
from handlers.marks import results
from runtime.feature import Feature

feature = Feature(
    classic.feature,
    run.feature,
    private_duel.feature,
    class_duel.feature,
    daily.feature,
    DECK,
    DRAWING,
    scene.SCENE,
    results.section("shared", 3, "👥", classic.ROUND.name, class_duel.CLASS_DUEL.name, shared=True),
)
