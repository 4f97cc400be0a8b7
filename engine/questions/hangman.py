"""Hangman as a question. Its progress is the letters guessed, and `!` after a wrong word."""

from dataclasses import replace
from functools import cached_property
from typing import Self

from engine.hangman.game import Game, sign_of
from engine.hangman.round import Ending, Round, Rules
from engine.morse import Alphabet, text_to_morse
from engine.morse.signs import SIGNS
from engine.questions.prompt import Message, Prompt, Sound
from engine.questions.question import Move, Need, Result, Use, WordQuestion
from engine.words.flaws import can_be_played
from engine.words.letters import keys_for
from engine.words.word import Word

WRONG_WORD = "!"
_IN_MORSE = frozenset(map(str.lower, SIGNS))


def prompt_of(game: Game) -> Prompt:
    word = game.word
    return Prompt(
        word.text,
        word.meaning,
        blanks=game.round.shown,
        tag=word.kind,
        hint=word.hint if word.meaning else "",
        game=game,
    )


class Hangman(WordQuestion):
    name = "hangman"
    needs = Need.TAPS
    uses = Use.RACE | Use.HOMEWORK
    rank = 50

    @classmethod
    def fits(cls, word: Word) -> bool:
        return can_be_played(word)

    @cached_property
    def round(self) -> Round:
        round = Round.of(self.item, Rules(), self.progress.removesuffix(WRONG_WORD))
        if self.progress.endswith(WRONG_WORD):
            return replace(round, ending=Ending.WRONG_WORD)
        return round.judged()

    def play(self, move: str) -> tuple[Self, Move]:
        round, outcome = self.round.guess(move)
        after = self.resume(round.guessed + WRONG_WORD * (round.ending is Ending.WRONG_WORD))
        vars(after)["round"] = round  # Spares working it out again.
        return after, Move(outcome, outcome.is_move, sign_of(move, round))

    def prompt(self) -> Prompt:
        return prompt_of(Game("", self.item, self.round))

    def feedback(self, move: Move, alone: bool) -> Game:
        return Game("", self.item, self.round)

    @property
    def finished(self) -> bool:
        return bool(self.round.ending)

    @property
    def result(self) -> Result:
        return Result(self.item, self.kind, self.round.ending is Ending.WON, len(self.round.wrong))

    @property
    def spelt(self) -> str:
        return " ".join(keys_for(part, self.round.alphabet) for part in self.round.secret.split())

    def is_given_away_by(self, text: str) -> bool:
        round = self.round
        secret, told = (
            round.spelling.substituted(each) for each in (round.secret, round.fold(text))
        )
        return keys_for(secret, round.alphabet) in keys_for(told, round.alphabet)


class HangmanByEar(Hangman):
    """The word is sent in Morse code, and spelt on the same keys."""

    name = "morse"
    needs = Need.TAPS | Need.SOUND
    uses = Use.RACE
    rank = 60

    @classmethod
    def fits(cls, word: Word) -> bool:
        return super().fits(word) and _IN_MORSE.issuperset(Round.of(word, Rules()).keys)

    def prompt(self) -> Prompt:
        code = text_to_morse(self.spelt, Alphabet.of_language(self.item.language))
        sound = Sound(Message("race-listen"), code=code)
        return replace(super().prompt(), hint="", sound=sound, instructions=[Message("race-spell")])
