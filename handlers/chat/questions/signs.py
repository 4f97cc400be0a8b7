"""A Morse sign, sent as a voice note."""

from engine.questions.choice import MultipleChoice
from engine.questions.signs import SignByEar, letters
from engine.words.word import Word
from handlers.chat.questions.choice import ChoiceLook
from handlers.chat.voice import VOICE, keying, usual_alphabet, voice
from runtime.catalogue import Translator
from runtime.context import ChatContext
from runtime.screen import Screen


class SignLook(ChoiceLook):
    kind = SignByEar
    parts = VOICE

    def own_words(self, ctx: ChatContext) -> list[Word]:
        return letters(usual_alphabet(ctx.t))

    def for_class(self, t: Translator, question: MultipleChoice, clue: bool) -> list[str | None]:
        return ["", t("sign-which")]

    def code(self, question: MultipleChoice) -> str:
        # Three times, as one sign is over before a phone's speaker has woken.
        return " / ".join([question.item.meaning] * 3)

    def sound(self, ctx: ChatContext, question: MultipleChoice) -> Screen:
        return Screen(ctx.t("sign-which"), media=voice(self.code(question), keying(ctx.chat)))
