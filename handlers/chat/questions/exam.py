"""A test's question: the clue, the teacher's picture, or else her voice."""

from markupsafe import Markup

from engine.questions import Move
from engine.questions.exam import Exam
from engine.questions.question import clue_of
from handlers.chat.questions.look import PlainLook
from handlers.chat.views import picture_of, voice_of
from runtime.catalogue import Translator
from runtime.screen import Button, Media


class ExamLook(PlainLook[Exam]):
    kind = Exam

    def keys(self, question: Exam, data: str) -> list[list[Button]]:
        return []

    def for_class(self, t: Translator, question: Exam, clue: bool) -> list[str | None]:
        text, media = clue_of(question.item), self.media(question)
        how = t("test-type-heard" if media and media.kind == "voice" else "test-type")
        return ["", Markup("📖 <b>{}</b>").format(text) if text else None, how]

    def toast(self, t: Translator, question: Exam, move: Move, alone: bool) -> str:
        return ""

    def standing(self, t: Translator, question: Exam) -> str:
        return ""

    def objection(self, t: Translator, question: Exam, typed: str) -> str | None:
        return None if typed else t("text-only")

    def media(self, question: Exam) -> Media | None:
        """Her voice says the word itself, so it is heard only where there is no other clue."""
        word = question.item
        return picture_of(word) or (None if clue_of(word) else voice_of(word))
