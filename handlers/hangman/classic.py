"""/hangman: one word and eight guesses, on one board that the whole chat shares."""

from dataclasses import replace

from engine.hangman import Round
from engine.hangman.team import Team
from handlers.hangman import deck, views
from handlers.hangman.game import Game
from handlers.people import may_stop, shown_person
from runtime.desk import Desk
from runtime.feature import Activity, Feature
from runtime.screen import Screen, button
from runtime.turn import Turn

DOUBLE_TAP_SECONDS = 5


def board(desk: Desk, game: Game) -> Screen:
    t = desk.t
    if game.round.ending:
        keyboard = [[button(t("play-again"), "hangman")]]
    else:
        keyboard = views.letter_keys(game.round, f"h:{game.id}")
    return Screen(t("hangman-title") + "\n" + views.board_text(t, game), keyboard)


ROUND = Activity("round", Game, board, running=lambda game: not game.round.ending)
feature = Feature(ROUND)


@feature.command("hangman")
@feature.tap("hangman")
def hangman(turn: Turn) -> None:
    game = turn.load(ROUND)
    if game and not game.round.ending:
        turn.toast(turn.t("round-is-on"))
        # A whole class may tap Play again at once, and one new board is enough.
        if not turn.tapped or turn.now - game.played_at > DOUBLE_TAP_SECONDS:
            turn.show(ROUND)
        return
    round = Round(deck.deal(turn, deck.pool(turn)))
    team = None if turn.chat.private else Team()
    turn.begin(ROUND, Game(turn.new_id(), round, turn.person.id, turn.now, team))
    turn.toast(turn.t("thinking", count=len(round.keys)))


@feature.tap(r"h:(\w+):(\w)")
def tap_letter(turn: Turn, round_id: str, letter: str) -> None:
    game = turn.load(ROUND)
    if not game or game.id != round_id:
        return turn.toast(turn.t("old-round"))
    game, move = game.guess(shown_person(turn), letter, turn.now)
    if move.outcome.is_move:
        turn.save(ROUND, game)
        turn.focus(ROUND)
    return turn.toast(views.toast(turn.t, game, move, turn.now))


@feature.command("guess", menu="group")
def guess(turn: Turn) -> None:
    game = turn.load(ROUND)
    if not game or game.round.ending:
        turn.reply(Screen(turn.t("no-round"), [[button(turn.t("play-hangman"), "hangman")]]))
    else:
        typed(turn, game)


@ROUND.on_typed
def typed(turn: Turn, game: Game) -> None:
    if game.round.ending:
        # In a group this is talk about the round that has ended.
        if turn.chat.private:
            guess(turn)
        return
    if not turn.text:
        turn.reply(turn.t("letters-only"))
        return
    game, _ = game.guess(shown_person(turn), turn.text, turn.now)
    turn.save(ROUND, game)
    if turn.chat.private:
        # Typed letters would push the board off a phone's screen.
        turn.tidy = len(turn.text) == 1
        turn.surface(ROUND)


@ROUND.on_stop
def stop(turn: Turn, game: Game) -> None:
    if may_stop(turn, game.starter, game.played_at):
        turn.save(ROUND, replace(game, round=game.round.stop()))
        turn.surface(ROUND)
