"""Hangman: the rules of a round, and the words that it is played on."""

from engine.hangman.letters import get_available_letters, get_guessed_word, is_word_guessed
from engine.hangman.round import Outcome, Round, Rules
from engine.words.languages import get_word

__all__ = [
    "Outcome",
    "Round",
    "Rules",
    "get_available_letters",
    "get_guessed_word",
    "get_word",
    "is_word_guessed",
]
