"""The bot's own words, such as "hint" and "stop", typed where a guess is expected.

The message `typed-NAME` lists the words for one thing, with commas between them. Those of every
language count, as a child who reads Russian may be guessing in English.
"""

from functools import cache
from typing import Any

from engine.hangman import Round
from engine.words.letters import name_key
from handlers.front import views
from handlers.hangman import classic
from handlers.locales import CATALOGUE
from runtime.activity import Activity
from runtime.feature import Command
from runtime.turn import Turn

PREFIX = "typed-"


@cache
def _meanings() -> dict[tuple[str, ...], str]:
    return {
        tuple(name_key(word)): message.removeprefix(PREFIX)
        for t in CATALOGUE.languages.values()
        for message, words in t.section(PREFIX).items()
        for word in words.split(",")
    }


def meaning_of(text: str) -> str | None:
    """`hint`, `stop`, `talk` or a command's name. Case, punctuation and emoji do not count."""
    return _meanings().get(tuple(name_key(text)))


def obey(
    turn: Turn, meaning: str, activity: Activity[Any], state: Any, round: Round | None
) -> None:
    """Does what the word says, in the game that it was typed to. A racer's has no `round`."""
    if meaning == "hint" and activity is classic.ROUND:
        classic.hint(turn, state)
    elif meaning == "hint":
        turn.tell(turn.t("no-hints-here"))
    elif meaning == "stop" and activity.stop:
        # With "s _ _ p" on the board, it is as likely to be a guess.
        if not round or (round.points and round.could_be(turn.text)):
            turn.reply(views.ask_to_stop(turn, activity, state))
        else:
            activity.stop(turn, state)
    elif turn.chat.private:
        if not run_command(turn, meaning):
            turn.reply(turn.t("no-guess" if round else "own-board-letters"))
    # A class may keep the other commands for its teacher.
    elif meaning == "help":
        run_command(turn, meaning)


def run_command(turn: Turn, name: str | None) -> bool:
    """False if there is no such command."""
    for command in turn.shared.parts.all(Command):
        if command.name == name:
            bare = turn.as_if_typed("", turn.incoming.typed_id, turn.message)
            command.handler(bare)
            turn.chat = bare.chat
            return True
    return False
