"""What every kind of Hangman does with a guess. Each kind then saves the game in its own way."""

from typing import TypeVar

from telegram.constants import ChatType

from engine.hangman import Outcome, Round, Rules
from engine.hangman.crowd import Crowd
from engine.hangman.round import Ending
from engine.words.languages import ENGLISH, language_of
from engine.words.letters import normal
from engine.words.word import Word
from handlers.hangman import views
from handlers.hangman.game import Game
from handlers.people import join, player
from handlers.scores import records
from runtime.desk import Desk
from runtime.feature import Activity
from runtime.turn import Turn

S = TypeVar("S")
LETTER = r"(\w)"


def new_round(word: Word, rules: Rules) -> Round:
    return Round(normal(word.text), rules, (language_of(word.text) or ENGLISH).alphabet)


def new_game(desk: Desk, word: Word, rules: Rules, starter: int, label: str = "") -> Game:
    team = None if desk.chat.private else Crowd()
    return Game(desk.new_id(), word, new_round(word, rules), starter, desk.now, team, label=label)


def guess(turn: Turn, game: Game, letter: str | None) -> Game | None:
    """Plays a tapped letter, or else what was typed. None if the board stays as it is."""
    if not letter and (not turn.text or game.round.is_remark(turn.text)):
        # In a class, a reply to the board may be just talk.
        if turn.chat.private or not turn.answered():
            turn.reply(turn.t("no-guess" if turn.text else "letters-only"))
        return None
    person = player(turn) if game.team else turn.person
    after, move = game.guess(person, letter or turn.text, turn.now)
    turn.toast(views.toast(turn.t, after, move, turn.now))
    # Typed guesses would push the board off a phone's screen, and the board shows them anyway.
    if turn.chat.private and (len(turn.text) == 1 or move.outcome is Outcome.RIGHT_WORD):
        turn.tidy()
    if person.id not in game.names:
        join(turn, person.id)
    # A toast explains a tap that costs nothing. What was typed is explained on the board.
    return after if move.outcome.is_move or not letter else None


def show_move(turn: Turn, activity: Activity[S], state: S, game: Game) -> None:
    """Saves a move. A tap does not tell how far up a group's talk has pushed the board."""
    turn.advance(activity, state)
    if game.round.ending and turn.tapped and not turn.chat.private:
        turn.surface(activity, always=turn.chat.kind != ChatType.CHANNEL)


def record(desk: Desk, activity: str, game: Game) -> None:
    """Once the round has ended, counts it for everyone who played it."""
    round, team = game.round, game.team
    won = round.ending is Ending.WON
    if not round.ending or (round.ending is Ending.STOPPED and (team or not round.guessed)):
        return
    players, out = (team.found, team.out) if team else ([desk.chat.chat_id], ())
    records.record(desk, activity, [(each, round, won and each not in out) for each in players])
