"""What every kind of Hangman does with a guess. Each kind then saves the game in its own way."""

from engine.hangman import Outcome, Round, Rules
from engine.hangman.letters import normal
from engine.hangman.round import Ending
from engine.hangman.team import Team
from engine.hangman.words import ENGLISH, Word, language_of
from handlers.hangman import views
from handlers.hangman.game import Game
from handlers.people import join, player
from handlers.scores import records
from runtime.desk import Desk
from runtime.turn import Turn

LETTER = r"(\w)"


def new_round(word: Word, rules: Rules) -> Round:
    return Round(normal(word.text), rules, (language_of(word.text) or ENGLISH).alphabet)


def new_game(desk: Desk, word: Word, rules: Rules, starter: int, label: str = "") -> Game:
    team = None if desk.chat.private else Team()
    return Game(desk.new_id(), word, new_round(word, rules), starter, desk.now, team, label=label)


def guess(turn: Turn, game: Game, letter: str | None) -> Game | None:
    """Plays a tapped letter, or else what was typed. None if the board stays as it is."""
    if not letter and not turn.text:
        turn.reply(turn.t("letters-only"))
        return None
    person = player(turn) if game.team else turn.person
    after, move = game.guess(person, letter or turn.text, turn.now)
    turn.toast(views.toast(turn.t, after, move, turn.now))
    # Typed guesses would push the board off a phone's screen, and the board shows them anyway.
    turn.tidy = turn.chat.private and (len(turn.text) == 1 or move.outcome is Outcome.RIGHT_WORD)
    if person.id not in game.names:
        join(turn, person.id)
    # A toast explains a tap that costs nothing. What was typed is explained on the board.
    return after if move.outcome.is_move or not letter else None


def record(desk: Desk, activity: str, game: Game) -> None:
    """Once the round has ended, counts it for everyone who played it."""
    round, team = game.round, game.team
    won = round.ending is Ending.WON
    if not round.ending or (round.ending is Ending.STOPPED and (team or not round.guessed)):
        return
    players, out = (team.found, team.out) if team else ([desk.chat.chat_id], ())
    records.record(desk, activity, [(each, round, won and each not in out) for each in players])
