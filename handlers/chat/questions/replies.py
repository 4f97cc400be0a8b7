"""What one person is told about their own go at a question."""

from engine.hangman import Outcome
from engine.hangman.game import Game, Guess
from engine.questions import Move, Prompt, Question
from engine.words.numbers import read_number
from handlers.chat.questions import gallows
from handlers.chat.questions.gallows import MARKS, at_a_glance, spaced, wrong_letters
from handlers.chat.questions.prompts import say
from runtime.catalogue import Translator
from runtime.screen import clip, lines

LONGEST_QUOTE = 80
"""A pop-up holds 200 characters."""


def toast(t: Translator, question: Question, move: Move, alone: bool) -> str:
    """Unless they are `alone`, others are still answering, and it does not tell the answer."""
    feedback = question.feedback(move, alone)
    if not isinstance(feedback, Game):
        return say(t, feedback) if feedback else ""
    round, outcome = feedback.round, Outcome(move.outcome)
    if alone:
        return gallows.toast(t, feedback, Guess(outcome, move.sign), 0)
    if question.result.right:
        return at_a_glance("🎉", round, t.plain("race-solved"))
    if question.finished:
        return at_a_glance("❌", round, t.plain("race-out"))
    mark = MARKS.get(outcome, "💬")
    return at_a_glance(mark, round, f"❤{round.guesses_left}", wrong_letters(round))


def standing(t: Translator, question: Question) -> str:
    """For a pop-up: how far one of many has got."""
    result, game = question.result, question.prompt().game
    if not game and result.answer:
        return t("choice-yours", answer=clip(result.answer, LONGEST_QUOTE))
    if not game:
        return toast(t, question, Move("", counts=False), alone=False)
    round = game.round
    left = t("race-you-solved") if result.right else t("guesses-left", count=round.guesses_left)
    wrong = t("wrong-letters", letters=spaced(wrong_letters(round))) if round.wrong else None
    return lines([spaced(round.shown), left, wrong])


def objection(t: Translator, prompt: Prompt, typed: str) -> str | None:
    """Why a typed message is no move."""
    if prompt.game:
        return gallows.objection(t, prompt.game.round, typed, marked=True)
    if prompt.is_number and read_number(typed) is None:
        return t("number-how")
    if prompt.is_typed:
        return None if typed else t("text-only")
    return t("choice-tap") if prompt.options else None
