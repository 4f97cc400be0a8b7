"""/start and /help."""

from handlers.classes.people import lead_to_private, note_teacher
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
    # The page is long enough to push a race off a phone's screen.
    if not turn.chat.private and not turn.tapped and turn.is_against_the_clock():
        lead_to_private(turn, "help", "help-is-private")
    else:
        turn.present(views.help_page(turn))


def unknown(turn: Turn) -> None:
    turn.reply(views.lost(turn))
