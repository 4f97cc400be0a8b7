"""Hangman: the classic round, the scored run, the daily word and the duels."""

from handlers.chat.menu import Offer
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
    Offer("hangman", "hangman", private=1.1, group=2.1),
    Offer("choose", "pick:hangman", more=1.1, group=2.2),
    Offer("run", "pick:run", more=1.2),
    Offer("duel", "duel", more=2.1, group=4.1),
    Offer("daily", "daily", more=2.2),
    results.section("shared", 3, "👥", *results.SHARED),
)
