"""What the games ask about a player: the name to show, and what they may do."""

from engine.hangman.screen import is_fit
from runtime.turn import Person, Turn

IDLE_MINUTES = 10


def shown_person(turn: Turn) -> Person:
    """The sender, under a name that is fit for the class's screen."""
    person = turn.person
    if person.name and is_fit(person.name):
        return person
    return Person(person.id, turn.t.plain("someone"))


def fit_here(turn: Turn, text: str) -> bool:
    """Whether the bot may spell out a text that someone sent in disguise. If not, they are told."""
    if turn.chat.private or turn.compute(is_fit, text):
        return True
    turn.tell(turn.t("unfit-here"))
    return False


def may_stop(turn: Turn, starter: int, played_at: float) -> bool:
    """Whether the sender may end a game. One who may not is told so."""
    idle = turn.now - played_at >= IDLE_MINUTES * 60
    if turn.person.id == starter or idle or turn.is_admin():
        return True
    turn.tell(turn.t("stop-refused", minutes=IDLE_MINUTES))
    return False
