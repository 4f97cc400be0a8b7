"""The kinds of question that a chat can be asked. A new kind is one more line here."""

from typing import Annotated, Any

from pydantic import AfterValidator

from engine.questions import Question
from handlers.chat.questions.card import CardLook
from handlers.chat.questions.choice import ChoiceLook
from handlers.chat.questions.exam import ExamLook
from handlers.chat.questions.hangman import ByEarLook, HangmanLook
from handlers.chat.questions.look import KEY, Look
from handlers.chat.questions.signs import SignLook
from handlers.chat.questions.typed import DictationLook, TypingLook
from runtime.parts import Parts

__all__ = ["DEFAULT", "KEY", "LOOKS", "QUESTIONS", "Stored", "look_of"]

_ALL: list[Look[Any]] = [
    HangmanLook(),
    ByEarLook(),
    ChoiceLook(),
    SignLook(),
    CardLook(),
    TypingLook(),
    DictationLook(),
    ExamLook(),
]
LOOKS = {look.kind.name: look for look in _ALL}
DEFAULT = _ALL[0].kind.name
QUESTIONS = Parts(*(look.parts for look in _ALL))
"""For a feature that asks questions to declare."""


def look_of(question: Question) -> Look[Question]:
    return LOOKS[question.kind]


Stored = Annotated[Question, AfterValidator(lambda it: look_of(it).kind(**vars(it)))]
"""A question in an activity's state, which comes back as its own kind."""
