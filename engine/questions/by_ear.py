"""An item's text is sent in Morse code, and typed back. The progress is the one answer."""

from contextlib import suppress
from typing import Self

from engine.morse import Alphabet, MorseError, text_to_morse
from engine.questions.prompt import Message, Prompt, Sound
from engine.questions.question import Move, Need, Result, Use, WordQuestion
from engine.words.word import Word

LONGEST_ANSWER = 300


def code_of(text: str, word: Word) -> str:
    """The code of the word's own text, or of an answer to it. Empty if a character has no sign."""
    with suppress(MorseError):
        return text_to_morse(text, Alphabet.of_language(word.language))
    return ""


class Copying(WordQuestion):
    """What sounds the same is right: capitals and spaces do not matter, and `+` is `<AR>`."""

    name = "copying"
    needs = Need.TEXT | Need.SOUND
    uses = Use(0)
    rank = 70

    @classmethod
    def fits(cls, word: Word) -> bool:
        return bool(code_of(word.answer, word))

    def play(self, move: str) -> tuple[Self, Move]:
        typed = "".join(filter(str.isprintable, " ".join(move[:LONGEST_ANSWER].split())))
        if self.finished or not typed:
            return self, Move("ignored", counts=False)
        after = self.resume(typed)
        return after, Move(after.verdict, counts=True)

    def prompt(self) -> Prompt:
        word, how = self.item, Message("copying-how")
        sound = Sound(how, code=code_of(word.answer, word), wpm=self.wpm)
        return Prompt(word.answer, word.meaning, sound=sound, instructions=[how], is_typed=True)

    @property
    def finished(self) -> bool:
        return bool(self.progress)

    @property
    def result(self) -> Result:
        # A phone adds a full stop of its own at a double space.
        answers = (self.progress, self.progress.removesuffix("."))
        right = self.finished and self._signs(self.item.answer) in map(self._signs, answers)
        return Result(self.item, self.kind, right, answer=self.progress)

    def _signs(self, text: str) -> list[str]:
        return code_of(text, self.item).replace("/", " ").split()
