"""A card: the word, its clue, and the teacher's picture or voice."""

from markupsafe import Markup

from engine.questions import Move
from engine.questions.card import GOT_IT, LISTEN, Card
from handlers.chat.questions.look import PlainLook
from handlers.chat.views import meaning, picture_of, voice_of
from runtime.catalogue import Translator
from runtime.context import ChatContext
from runtime.screen import Button, Media, Screen, button


class CardLook(PlainLook[Card]):
    kind = Card

    def keys(self, question: Card, data: str) -> list[list[Button]]:
        unheard = question.item.voice and self.media(question)
        listen = [button("🔊", f"{data}:{LISTEN}")] if unheard else []
        return [[*listen, button("👍", f"{data}:{GOT_IT}")]]

    def for_class(self, t: Translator, question: Card, clue: bool) -> list[str | None]:
        word = question.item
        return ["", Markup("<b>{}</b>").format(word.text), meaning(word), "", t("card-how")]

    def toast(self, t: Translator, question: Card, move: Move, alone: bool) -> str:
        return ""

    def standing(self, t: Translator, question: Card) -> str:
        return t("card-how")

    def media(self, question: Card) -> Media | None:
        """A message holds one file, so her voice takes the picture's place when it is asked for."""
        return None if question.progress == LISTEN else picture_of(question.item)

    def sound(self, ctx: ChatContext, question: Card) -> Screen | None:
        voice = voice_of(question.item)
        return Screen(question.item.text, media=voice) if voice else None
