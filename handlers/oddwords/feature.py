"""/oddwords: the command, its result and its error messages."""

from markupsafe import Markup

from engine.oddwords import (
    APOSTROPHES_AND_HYPHENS,
    MAX_LETTERS,
    NotALetter,
    OddWordsError,
    WordTooLong,
    reverse_odd_words,
)
from handlers.chat.menu import menu_button
from handlers.classes.people import fit_here
from runtime.catalogue import Translator
from runtime.feature import Feature
from runtime.screen import Screen, copyable, visible
from runtime.turn import Turn

feature = Feature()


@feature.command("oddwords")
@feature.tap("about:oddwords")
def oddwords(turn: Turn) -> None:
    replied = turn.replied
    source = turn.text or (replied and (replied.text or replied.caption))
    if not source:
        usage = Screen(turn.t("oddwords-usage"), [[menu_button(turn.t)]])
        turn.reply(turn.t("oddwords-no-text") if replied else usage)
        return
    try:
        sentence = "".join(reverse_odd_words(source, APOSTROPHES_AND_HYPHENS))
    except OddWordsError as error:
        turn.reply(_mistake(turn.t, error))
        return
    if fit_here(turn, sentence):
        turn.reply(copyable(sentence, [], "oddwords.txt", turn.t("result-in-file")))


def _mistake(t: Translator, error: OddWordsError) -> Markup:
    match error:
        case NotALetter(character=character, position=position):
            return t("oddwords-not-a-letter", typed=visible(character), position=position)
        case WordTooLong(beginning=beginning, number=number):
            return t(
                "oddwords-word-too-long", number=number, beginning=beginning, limit=MAX_LETTERS
            )
        case _:
            return t("oddwords-no-words")
