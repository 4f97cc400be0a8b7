"""Typing a word: by its clue or picture, or from the teacher's voice."""

from markupsafe import Markup

from engine.questions import Move
from engine.questions.question import has_clue
from engine.questions.typed import GIVE_UP, Dictation, Typing
from handlers.chat.questions.look import PlainLook
from handlers.chat.views import picture_of, voice_of
from runtime.catalogue import Translator
from runtime.context import ChatContext
from runtime.screen import Button, Media, Screen, button


class TypingLook(PlainLook[Typing]):
    kind = Typing

    def keys(self, question: Typing, data: str) -> list[list[Button]]:
        return [[button("🤷", f"{data}:{GIVE_UP}")]]

    def for_class(self, t: Translator, question: Typing, clue: bool) -> list[str | None]:
        return ["", self._cue(t, question), self.standing(t, question)]

    def _cue(self, t: Translator, question: Typing) -> str | None:
        word = question.item
        if has_clue(word):
            return f"💡 {word.hint}"
        return None if word.picture else Markup("<code>{}</code>").format(question.outline)

    def toast(self, t: Translator, question: Typing, move: Move, alone: bool) -> str:
        return t(f"answer-{move.outcome}") if move.counts else ""

    def standing(self, t: Translator, question: Typing) -> str:
        if question.tries and not question.finished:
            return t("typing-almost", typed=question.tries[-1], slipped=question.slipped)
        return t("typing-how")

    def objection(self, t: Translator, question: Typing, typed: str) -> str | None:
        return None if typed else t("text-only")

    def media(self, question: Typing) -> Media | None:
        return picture_of(question.item)


class DictationLook(TypingLook):
    kind = Dictation

    def _cue(self, t: Translator, question: Typing) -> str | None:
        return t("dictation-listen")

    def media(self, question: Typing) -> Media | None:
        return None

    def sound(self, ctx: ChatContext, question: Typing) -> Screen | None:
        return Screen(ctx.t("dictation-listen"), media=voice_of(question.item))
