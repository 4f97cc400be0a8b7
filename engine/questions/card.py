"""An item shown with all that there is to know of it. It is turned by a tap, or by copying it."""

from typing import Self

from engine.exercise import Exercise
from engine.questions.prompt import Key, Message, Prompt, Sound
from engine.questions.question import Move, Need, Question, Result, Use

GOT_IT, LISTEN = "_", "0"


class Card(Question):
    name = "card"
    needs = Need.TAPS | Need.TEXT
    uses = Use.STUDY
    rank = 10

    def play(self, move: str) -> tuple[Self, Move]:
        if self.finished or move == self.progress:
            return self, Move("ignored", counts=False)
        if move == LISTEN and self.item.voice:
            return self.resume(LISTEN), Move("listening", counts=True)
        return self.resume(GOT_IT), Move("seen", counts=True)

    def prompt(self) -> Prompt:
        """Her voice takes the picture's place when it is asked for."""
        word = self.item
        if isinstance(word, Exercise):
            return Prompt(
                word.text,
                question=word.question,
                text=f"✅ {word.text}",
                meaning=word.meaning,
                instructions=[Message("card-how")],
                keys=[Key("👍", GOT_IT)],
            )
        picture = "" if self.progress == LISTEN else word.picture
        listen = [Key("🔊", LISTEN)] if word.voice and picture else []
        return Prompt(
            word.text,
            text=word.text,
            meaning=word.meaning,
            picture=picture,
            sound=Sound(voice=word.voice) if word.voice else None,
            instructions=[Message("card-how")],
            keys=[*listen, Key("👍", GOT_IT)],
        )

    def feedback(self, move: Move, alone: bool) -> None:
        return None

    @property
    def finished(self) -> bool:
        return self.progress == GOT_IT

    @property
    def result(self) -> Result:
        return Result(self.item, self.kind, self.finished)
