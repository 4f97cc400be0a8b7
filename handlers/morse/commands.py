"""What people send."""

from engine.morse import Alphabet, MorseError, convert, looks_like_morse
from handlers.morse import views
from handlers.people import fit_here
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
        result = convert(source, alphabet)
        screen = views.result(turn.t, result)
    except MorseError as error:
        result, screen = error.partial, views.mistakes(turn.t, error)
    if not looks_like_morse(source) or fit_here(turn, result):
        turn.reply(screen)
