"""What people send."""

from engine.oddwords import OddWordsError, reverse_odd_words
from handlers.classes.people import fit_here
from handlers.oddwords import views
from runtime.feature import Feature
from runtime.turn import Turn

feature = Feature()


@feature.command("oddwords")
@feature.tap("about:oddwords")
def oddwords(turn: Turn) -> None:
    replied = turn.replied
    source = turn.text or (replied and (replied.text or replied.caption))
    if not source:
        turn.reply(turn.t("oddwords-no-text") if replied else views.usage(turn.t))
        return
    try:
        sentence = "".join(reverse_odd_words(source))
    except OddWordsError as error:
        turn.reply(views.mistake(turn.t, error))
        return
    if fit_here(turn, sentence):
        turn.reply(views.result(turn.t, sentence))
