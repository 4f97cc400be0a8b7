"""Hangman as a question: by its clue, or by ear."""

from markupsafe import Markup

from engine.hangman import Outcome
from engine.hangman.game import Game, Guess
from engine.morse import text_to_morse
from engine.questions import Move
from engine.questions.hangman import Hangman, HangmanByEar
from handlers.chat.questions import gallows
from handlers.chat.questions.gallows import DRAWING, MARKS, at_a_glance, spaced, wrong_letters
from handlers.chat.questions.look import Look
from handlers.chat.views import kind_of
from handlers.chat.voice import VOICE, keying, voice
from runtime.catalogue import Translator
from runtime.context import ChatContext
from runtime.parts import Parts
from runtime.screen import Button, Screen, lines


class HangmanLook(Look[Hangman]):
    kind = Hangman
    parts = Parts(DRAWING)

    def keys(self, question: Hangman, data: str) -> list[list[Button]]:
        return gallows.letter_keys(question.round, data)

    def for_class(self, t: Translator, question: Hangman, clue: bool) -> list[str | None]:
        mask = Markup("\n<code>{}</code>").format(spaced(question.round.shown))
        word = question.item
        return [mask, kind_of(t, word), f"💡 {word.hint}" if clue and word.meaning else None]

    def for_one(
        self,
        ctx: ChatContext,
        title: str,
        label: str,
        question: Hangman,
        last: Move | None,
        *notes: str,
    ) -> Markup:
        word, guess = question.item, Guess(Outcome(last.outcome), last.sign) if last else None
        clue = "" if question.finished else f"💡 {word.hint}" if word.meaning else None
        game = Game("", word, question.round, last=guess, label=label)
        return gallows.board(ctx, title, game, clue, *notes)

    def toast(self, t: Translator, question: Hangman, move: Move, alone: bool) -> str:
        round, outcome = question.round, Outcome(move.outcome)
        if alone:
            return gallows.toast(t, Game("", question.item, round), Guess(outcome, move.sign), 0)
        if question.result.right:
            return at_a_glance("🎉", round, t.plain("race-solved"))
        if question.finished:
            return at_a_glance("❌", round, t.plain("race-out"))
        return at_a_glance(
            MARKS.get(outcome, "💬"), round, f"❤{round.guesses_left}", wrong_letters(round)
        )

    def standing(self, t: Translator, question: Hangman) -> str:
        round, solved = question.round, question.result.right
        left = t("race-you-solved") if solved else t("guesses-left", count=round.guesses_left)
        wrong = t("wrong-letters", letters=spaced(wrong_letters(round))) if round.wrong else None
        return lines([spaced(round.shown), left, wrong])

    def objection(self, t: Translator, question: Hangman, typed: str) -> str | None:
        return gallows.objection(t, question.round, typed)


class ByEarLook(HangmanLook):
    kind = HangmanByEar
    parts = Parts(DRAWING, VOICE)

    def for_class(self, t: Translator, question: Hangman, clue: bool) -> list[str | None]:
        return [*super().for_class(t, question, clue=False), t("race-spell")]

    def code(self, question: Hangman) -> str:
        return text_to_morse(question.spelt)

    def sound(self, ctx: ChatContext, question: Hangman) -> Screen:
        return Screen(ctx.t("race-listen"), media=voice(self.code(question), keying(ctx.chat)))
