"""How a kind of question looks and is answered in a chat."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar, Generic, TypeVar

from markupsafe import Markup

from engine.questions import Move, Question
from engine.words.word import Word
from handlers.chat.views import heading
from runtime.catalogue import Translator
from runtime.context import ChatContext
from runtime.parts import Parts
from runtime.payload import field
from runtime.screen import Button, Media, Screen, lines

Q = TypeVar("Q", bound=Question)
KEY = field(r"\w", str)
"""The move that a key makes."""


class Look(ABC, Generic[Q]):
    """A message `question-NAME` is the word that asks for this kind after a command."""

    kind: type[Q]
    parts: ClassVar = Parts()
    """What it needs declared."""
    quiz_seconds: ClassVar = 0
    """For a kind that /quiz asks and /race does not: how long a class has for it."""

    def own_words(self, ctx: ChatContext) -> Sequence[Word]:
        """What it asks in place of the chat's words. Answers to these are not kept as results."""
        return ()

    @abstractmethod
    def keys(self, question: Q, data: str) -> list[list[Button]]:
        """Each button's data is `data`, a colon and a `KEY`."""

    @abstractmethod
    def for_class(self, t: Translator, question: Q, clue: bool) -> list[str | None]:
        """The lines of a board that many answer from, each for themselves."""

    @abstractmethod
    def for_one(
        self, ctx: ChatContext, title: str, label: str, question: Q, last: Move | None, *notes: str
    ) -> Markup:
        """The board of someone who answers alone."""

    @abstractmethod
    def toast(self, t: Translator, question: Q, move: Move, alone: bool) -> str:
        """Unless they are `alone`, others are still answering, and it must not tell the word."""

    @abstractmethod
    def standing(self, t: Translator, question: Q) -> str:
        """For a pop-up: how far one of many has got."""

    def objection(self, t: Translator, question: Q, typed: str) -> str | None:
        """Why a typed message is no move."""
        return None

    def media(self, question: Q) -> Media | None:
        """The teacher's picture, to go on the board."""
        return None

    def file(self, ctx: ChatContext, question: Q) -> Media | None:
        """For the board of someone who answers alone: its picture, or else its sound."""
        sound = self.sound(ctx, question)
        return self.media(question) or (sound.media if sound else None)

    def code(self, question: Q) -> str:
        """The Morse code in its `sound`, which the bot must not read out meanwhile."""
        return ""

    def sound(self, ctx: ChatContext, question: Q) -> Screen | None:
        """What must be in the chat before the question can be answered."""
        return None


class PlainLook(Look[Q]):
    """For a kind that looks the same to one as to many."""

    def for_one(
        self, ctx: ChatContext, title: str, label: str, question: Q, last: Move | None, *notes: str
    ) -> Markup:
        return lines([heading(title, label), *notes, *self.for_class(ctx.t, question, True)])
