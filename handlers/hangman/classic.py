"""/hangman: one word and eight guesses, on one board that the whole chat shares."""

from dataclasses import replace

from engine.hangman.game import Game
from engine.hangman.round import CLASSIC
from engine.questions.hangman import Hangman
from handlers.chat import old_states
from handlers.chat.menu import race_row
from handlers.chat.questions import KEY, gallows
from handlers.classes.people import join, may_stop, player
from handlers.hangman import play
from handlers.lesson import deck
from handlers.lesson.picker import can_play, pick_level, picker, read_choice
from handlers.lists import choice
from handlers.lists.choice import CHOICE, Choice
from handlers.work import secrecy
from runtime.activity import Activity
from runtime.context import ChatContext
from runtime.feature import Feature
from runtime.screen import BLANK, Screen, board_button, button
from runtime.turn import Turn

DOUBLE_TAP_SECONDS = 5


def board(ctx: ChatContext, game: Game) -> Screen:
    t = ctx.t
    if play.is_hidden(ctx, game):
        return play.hidden_board(ctx, "round", board_button(t("other-words"), "pick:hangman"))
    keyboard = gallows.letter_keys(game.round, f"round:{game.id}")
    if game.round.ending:
        keyboard = [
            [button(t("play-again"), "hangman"), board_button(t("other-words"), "pick:hangman")]
        ]
        keyboard.append(race_row(ctx))
    elif game.word.meaning:
        # Without its row, every key would drop by one.
        keyboard.append(
            [button(t("hint") if game.round.may_hint else BLANK, f"round:{game.id}:hint")]
        )
    return Screen(gallows.board(ctx, t("activity-round"), game), keyboard)


ROUND = Activity(
    "round",
    Game,
    board,
    running=lambda game: not game.round.ending,
    due=lambda game: game.closes_at,
    overhears=Game.is_won_by,
    upgrades=[old_states.game],
)
feature = Feature(ROUND, picker("hangman"))
feature.tap("pick:hangman")(lambda turn: pick_level(turn, "hangman"))


@feature.command("hangman")
@feature.tap("hangman", anyone=True)
def hangman(turn: Turn) -> None:
    if chosen := read_choice(turn, "hangman", turn.text, choice.remembered(turn)):
        _start(turn, chosen)


@feature.tap("hangman" / CHOICE)
def _start(turn: Turn, chosen: Choice) -> None:
    if not can_play(turn, chosen, Hangman):
        return
    changed = chosen != choice.remembered(turn)
    choice.remember(turn, chosen)
    game = turn.load(ROUND)
    if not game or game.round.ending or play.is_hidden(turn, game):
        # Telegram is asked only while a test is open.
        despite_test = bool(secrecy.from_class(turn)) and turn.is_admin()
        secret = secrecy.from_game(turn, turn.person.id, despite_test)
        word = deck.deal(turn, choice.pool(turn, chosen), secret=secret)
        game = play.new_game(turn, word, CLASSIC, turn.person.id, choice.label(turn, chosen))
        turn.begin(ROUND, replace(game, despite_test=despite_test))
        turn.toast(turn.t("new-word", count=len(game.round.keys)))
        return
    turn.toast(turn.t("round-is-on"))
    if changed:
        turn.tell(turn.t("choice-waits"))
    # A whole class may tap Play again at once, and one new board is enough.
    if changed or not turn.tapped or turn.now - game.played_at > DOUBLE_TAP_SECONDS:
        turn.show(ROUND)


@ROUND.on_tap(KEY)
@ROUND.on_typed
def guess(turn: Turn, game: Game, move: str) -> None:
    if not play.must_wait(turn, ROUND, game) and (after := play.guess(turn, game, move)):
        play.record(turn, ROUND.name, after)
        play.show_move(turn, ROUND, after, after)


@ROUND.on_tap("hint")
def hint(turn: Turn, game: Game) -> None:
    if play.must_wait(turn, ROUND, game):
        return
    round, tell = game.round, turn.tell if turn.is_typed else turn.toast
    if game.crowd and turn.person.id in game.crowd.out:
        tell(turn.t("outcome-out"))
    elif round.ending:
        tell(turn.t("outcome-over"))
    elif not game.word.meaning:
        tell(turn.t("no-hints-here"))
    elif not (round.may_hint or round.hinted):
        tell(turn.t("no-hint"))
    else:
        person = player(turn)
        join(turn, person.id)
        tell(f"💡 {game.word.hint}")
        turn.save(ROUND, game.hint(person.id, person.name, turn.now))


@ROUND.on("due")
def close(ctx: ChatContext, game: Game) -> None:
    play.record(ctx, ROUND.name, game.close())
    ctx.save(ROUND, game.close())
    ctx.surface(ROUND, always=True)


@ROUND.on("set_back")
def follow_clock(ctx: ChatContext, game: Game) -> None:
    ctx.save(ROUND, game.no_later_than(ctx.now), redraw=False)


@ROUND.on_stop
def stop(turn: Turn, game: Game) -> None:
    if may_stop(turn, game.starter, game.played_at):
        play.record(turn, ROUND.name, game.stop())
        turn.save(ROUND, game.stop())
        turn.surface(ROUND)


@ROUND.on_forget
def forget(ctx: ChatContext, game: Game, who: int) -> None:
    ctx.save(ROUND, game.without(who), redraw=not game.round.ending)
