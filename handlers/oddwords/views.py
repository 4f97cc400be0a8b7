"""What people see."""

from markupsafe import Markup
from telegram.constants import MessageLimit

from engine.oddwords import MAX_LETTERS, NotALetter, OddWordsError, WordTooLong
from runtime.catalogue import Translator
from runtime.screen import Media, Screen


def result(t: Translator, sentence: str) -> Screen:
    # The full stop that we supply can take a message of the greatest length over the limit.
    if len(sentence) > MessageLimit.MAX_TEXT_LENGTH:
        return Screen(t("oddwords-in-file"), media=Media("document", "oddwords.txt", sentence))
    return Screen(Markup("<code>{}</code>").format(sentence))


def mistake(t: Translator, error: OddWordsError) -> Markup:
    match error:
        case NotALetter(character=character, position=position):
            typed = character if character.isprintable() else f"U+{ord(character):04X}"
            return t("oddwords-not-a-letter", typed=typed, position=position)
        case WordTooLong(beginning=beginning, number=number):
            return t(
                "oddwords-word-too-long", number=number, beginning=beginning, limit=MAX_LETTERS
            )
        case _:
            return t("oddwords-no-words")
