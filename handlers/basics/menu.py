"""/start and /help."""

from handlers.basics import views
from runtime.feature import Feature
from runtime.turn import Turn

feature = Feature()


@feature.command("start", menu="private")
@feature.tap("start")
@feature.on("added")
def start(turn: Turn) -> None:
    turn.present(views.welcome(turn))


@feature.command("help")
@feature.tap("help")
def help_(turn: Turn) -> None:
    turn.present(views.help_page(turn))


@feature.on("unknown")
def unknown(turn: Turn) -> None:
    turn.reply(views.lost(turn))
