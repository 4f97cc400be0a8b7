"""A whole kind of question. Importing it registers it, so only a fixture may."""

from engine.questions import Move, Need, Prompt, Result, Use, WordQuestion
from engine.questions.prompt import Message, Option


class Backwards(WordQuestion):
    """Which word is written backwards here? It asks only long words."""

    name = "backwards"
    needs = Need.TAPS
    uses = Use.RACE | Use.QUIZ | Use.HOMEWORK | Use.STUDY | Use.TEST
    rank = 15

    @classmethod
    def fits(cls, word):
        return len(word.text) > 6

    @classmethod
    def draw(cls, word, neighbours, rng):
        return cls(cls.name, word, tuple(sorted({it.text for it in [word, *neighbours]})))

    def prompt(self):
        word = self.item.text
        options = [
            Option(text, str(at), text == word, text == self.progress)
            for at, text in enumerate(self.choices)
        ]
        asks = [Message("choice-which")]
        return Prompt(word, "Read from the right.", word[::-1], instructions=asks, options=options)

    def play(self, move):
        if self.finished or move not in map(str, range(len(self.choices))):
            return self, Move("ignored", counts=False)
        return self.resume(self.choices[int(move)]), Move("picked", counts=True)

    @property
    def finished(self):
        return bool(self.progress)

    @property
    def result(self):
        return Result(self.item, self.kind, self.progress == self.item.text, answer=self.progress)
