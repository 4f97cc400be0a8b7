"""What every kind of Hangman does with a guess. Each kind then saves the game in its own way."""

from telegram.constants import ChatType

from engine.hangman import Outcome, Round, Rules
from engine.hangman.crowd import Crowd
from engine.hangman.game import Game
from engine.hangman.round import Ending
from engine.questions import Result
from engine.questions.hangman import Hangman
from engine.words.word import Word
from handlers.chat.questions import gallows
from handlers.chat.views import heading
from handlers.classes import wins
from handlers.classes.people import join, player
from handlers.work import attempts, secrecy
from runtime.activity import Activity
from runtime.context import ChatContext, S
from runtime.screen import Button, Screen, lines
from runtime.turn import Turn


def new_game(ctx: ChatContext, word: Word, rules: Rules, starter: int, label: str = "") -> Game:
    crowd = None if ctx.chat.private else Crowd()
    return Game(ctx.new_id(), word, Round.of(word, rules), starter, ctx.now, crowd, label=label)


def is_hidden(ctx: ChatContext, game: Game) -> bool:
    """Whether an open test asks this game's word. The board is then hidden until the test ends."""
    return secrecy.from_game(ctx, game.starter, game.despite_test).has(game.word)


def hidden_board(ctx: ChatContext, activity: str, *keys: Button) -> Screen:
    title = heading(ctx.t(f"activity-{activity}"), "")
    return Screen(lines([title, ctx.t("word-hidden")]), [[*keys]])


def must_wait(turn: Turn, activity: Activity[S], game: Game) -> bool:
    """Returns True, and tells the player why, if the game is hidden by a test."""
    if hidden := is_hidden(turn, game):
        turn.toast(turn.t("word-hidden"))
        turn.touch(activity)
    return hidden


def guess(turn: Turn, game: Game, move: str) -> Game | None:
    """Plays a tapped letter or a typed text. None if the board stays as it is."""
    if turn.is_typed and (objection := gallows.objection(turn.t, game.round, move)):
        # In a class, a reply to the board may be just talk.
        if turn.chat.private or not turn.replied:
            turn.reply(objection)
        return None
    person = player(turn) if game.crowd else turn.person
    after, last = game.guess(person.id, person.name, move, turn.now)
    turn.toast(gallows.toast(turn.t, after, last, turn.now))
    # Typed guesses would push the board off a phone's screen, and the board shows them anyway.
    if turn.chat.private and (len(turn.text) == 1 or last.outcome is Outcome.RIGHT_WORD):
        turn.tidy()
    if person.id not in game.names:
        join(turn, person.id)
    # A toast explains a tap that costs nothing. What was typed is explained on the board.
    return after if last.outcome.is_move or turn.is_typed else None


def show_move(turn: Turn, activity: Activity[S], state: S, game: Game) -> None:
    """Saves a move. In a group, a board that a tap has finished is brought down into view."""
    turn.advance(activity, state)
    if game.round.ending and turn.tapped and not turn.chat.private:
        turn.surface(activity, always=turn.chat.kind != ChatType.CHANNEL)


def record(ctx: ChatContext, activity: str, game: Game) -> None:
    """Once the round has ended, counts it for everyone who played it."""
    round, crowd = game.round, game.crowd
    if not round.ending or (round.ending is Ending.STOPPED and (crowd or not round.guessed)):
        return
    players, out = (crowd.found, crowd.out) if crowd else ([ctx.chat.chat_id], ())
    won, slips = round.ending is Ending.WON, len(round.wrong)
    played = [(it, Result(game.word, Hangman.name, won and it not in out, slips)) for it in players]
    attempts.record(ctx, activity, game.id, played)
    if crowd and won:
        # One lucky tap, or the last letter of the others' word, wins nothing.
        wins.add(ctx, [it for it in players if len(crowd.found[it]) > 1 and it not in out])
