"""A choice among four words, by the clue, the teacher's picture or else her voice."""

from engine.questions import Move
from engine.questions.choice import MultipleChoice
from engine.questions.question import has_clue
from handlers.chat.questions.look import PlainLook
from handlers.chat.views import picture_of, voice_of
from runtime.catalogue import Translator
from runtime.context import ChatContext
from runtime.screen import Button, Media, Screen, button, rows

LONGEST_IN_A_PAIR = 14
"""A phone cuts off a longer label on a button of half its width."""


class ChoiceLook(PlainLook[MultipleChoice]):
    kind = MultipleChoice
    quiz_seconds = 20

    def keys(self, question: MultipleChoice, data: str) -> list[list[Button]]:
        keys = [button(text, f"{data}:{at}") for at, text in enumerate(question.choices)]
        paired = len(keys) % 2 == 0 and max(map(len, question.choices)) <= LONGEST_IN_A_PAIR
        return rows(keys, 2 if paired else 1)

    def for_class(self, t: Translator, question: MultipleChoice, clue: bool) -> list[str | None]:
        word = question.item
        asks = t("choice-heard" if _is_by_ear(question) else "choice-which")
        return ["", f"💡 {word.hint}" if has_clue(word) else None, asks]

    def toast(self, t: Translator, question: MultipleChoice, move: Move, alone: bool) -> str:
        if not move.counts:
            return t("choice-made" if question.finished else "choice-tap")
        return t(f"answer-{move.outcome}" if alone else "choice-taken")

    def standing(self, t: Translator, question: MultipleChoice) -> str:
        chosen = question.result.answer
        return t("choice-yours", answer=chosen) if chosen else t("choice-tap")

    def objection(self, t: Translator, question: MultipleChoice, typed: str) -> str | None:
        return t("choice-tap")

    def media(self, question: MultipleChoice) -> Media | None:
        return picture_of(question.item)

    def sound(self, ctx: ChatContext, question: MultipleChoice) -> Screen | None:
        if not _is_by_ear(question):
            return None
        return Screen(ctx.t("choice-heard"), media=voice_of(question.item))


def _is_by_ear(question: MultipleChoice) -> bool:
    """Her voice says the answer, so it is played only where there is nothing else to go by."""
    word = question.item
    return bool(word.voice) and not (word.picture or has_clue(word))
