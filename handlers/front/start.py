"""/start and /help."""

from handlers.classes.people import note_teacher, way_to_private
from handlers.front import menu, views
from runtime.feature import Feature
from runtime.turn import Turn

feature = Feature(menu.COMMANDS)


@feature.command("start")
@feature.tap("start")
def start(turn: Turn) -> None:
    turn.present(views.welcome(turn))


def added(turn: Turn) -> None:
    if turn.is_admin():
        note_teacher(turn, turn)
    start(turn)


@feature.tap("more")
def more(turn: Turn) -> None:
    turn.present(views.more(turn))


@feature.command("help")
@feature.tap("help")
@feature.link("help")
def help_(turn: Turn) -> None:
    # Shown to all, the page would push a race off their screens.
    is_racing = not turn.chat.private and turn.is_against_the_clock()
    way = way_to_private(turn, "help", "help-is-private") if is_racing else None
    turn.aside(views.help_page(turn), otherwise=way)


def unknown(turn: Turn) -> None:
    turn.aside(views.lost(turn))
