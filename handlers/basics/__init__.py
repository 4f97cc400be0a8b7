"""/start, /help and /stop, and the answers to whatever no game takes."""

from handlers.basics import views
from runtime.feature import Feature
from runtime.turn import Turn

feature = Feature()


@feature.command("stop")
def stop(turn: Turn) -> None:
    meant = turn.addressee()
    running = [(activity, state) for activity, state in turn.running() if activity.stop]
    for activity, state in sorted(running, key=lambda each: each[0].name != meant):
        assert activity.stop
        return activity.stop(turn, state)
    return turn.reply(turn.t("nothing-to-stop"))


@feature.command("start", menu="private")
@feature.tap("start")
@feature.on("added")
def start(turn: Turn) -> None:
    turn.present(views.welcome(turn.t, turn.chat))


@feature.command("help")
@feature.tap("help")
def help_(turn: Turn) -> None:
    turn.present(views.help_page(turn.t, turn.chat))


@feature.tap("about:(morse|oddwords)")
def about(turn: Turn, subject: str) -> None:
    turn.present(views.about(turn.t, subject))


@feature.on("typed")
@feature.on("unknown")
def lost(turn: Turn) -> None:
    turn.reply(views.lost(turn.t))
