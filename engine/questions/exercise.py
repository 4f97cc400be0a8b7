"""What the kinds that ask a teacher's own question share."""

from typing import ClassVar

from engine.exercise import Exercise, Form
from engine.items import Item
from engine.questions.prompt import Message, Prompt, Sound
from engine.questions.question import Question


class ExerciseQuestion(Question):
    """It must still mark an answer after its exercise has been mended into another form."""

    item: Exercise
    form: ClassVar[Form]
    rank = 20

    @classmethod
    def can_ask(cls, item: Item) -> bool:
        """Never one that has no key."""
        return isinstance(item, Exercise) and bool(item.right) and item.form is cls.form

    def prompt(self) -> Prompt:
        it = self.item
        sound = Sound(Message("exercise-listen"), voice=it.voice) if it.voice else None
        return Prompt(it.text, it.meaning, question=it.question, picture=it.picture, sound=sound)
