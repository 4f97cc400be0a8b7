"""What people send."""

from engine.morse import Alphabet, MorseError, convert
from handlers.morse import views
from runtime.feature import Feature
from runtime.turn import Turn

feature = Feature()


@feature.command("morse")
def morse(turn: Turn) -> None:
    replied = turn.replied
    source = turn.text or (replied and (replied.text or replied.caption)) or ""
    if not source.strip():
        turn.reply(turn.t("morse-no-text" if replied else "morse-usage"))
        return
    alphabet = Alphabet.RUSSIAN if turn.t.language == "ru" else Alphabet.LATIN
    try:
        turn.reply(views.result(turn.t, convert(source, alphabet)))
    except MorseError as error:
        turn.reply(views.mistakes(turn.t, error))
