"""What people see."""

from markupsafe import Markup

from engine.oddwords import MAX_LETTERS, NotALetter, OddWordsError, WordTooLong
from handlers.chat.menu import menu_button
from runtime.catalogue import Translator
from runtime.screen import Screen, copyable, visible


def usage(t: Translator) -> Screen:
    return Screen(t("oddwords-usage"), [[menu_button(t)]])


def result(t: Translator, sentence: str) -> Screen:
    return copyable(sentence, [], "oddwords.txt", t("result-in-file"))


def mistake(t: Translator, error: OddWordsError) -> Markup:
    match error:
        case NotALetter(character=character, position=position):
            return t("oddwords-not-a-letter", typed=visible(character), position=position)
        case WordTooLong(beginning=beginning, number=number):
            return t(
                "oddwords-word-too-long", number=number, beginning=beginning, limit=MAX_LETTERS
            )
        case _:
            return t("oddwords-no-words")
