"""A Morse sign, sent as a voice note."""

from engine.questions.choice import MultipleChoice
from engine.questions.signs import SignByEar, letters
from engine.words.word import Word
from handlers.common.voice import VOICE, keying, usual_alphabet, voice
from handlers.questions.choice import ChoiceLook
from runtime.catalogue import Translator
from runtime.desk import Desk
from runtime.screen import Screen


class SignLook(ChoiceLook):
    kind = SignByEar
    parts = VOICE

    def own_words(self, desk: Desk) -> list[Word]:
        return letters(usual_alphabet(desk.t))

    def for_class(self, t: Translator, question: MultipleChoice, clue: bool) -> list[str | None]:
        return ["", t("sign-which")]

    def code(self, question: MultipleChoice) -> str:
        # Three times, as one sign is over before a phone's speaker has woken.
        return " / ".join([question.word.meaning] * 3)

    def sound(self, desk: Desk, question: MultipleChoice) -> Screen:
        return Screen(desk.t("sign-which"), media=voice(self.code(question), keying(desk.chat)))
