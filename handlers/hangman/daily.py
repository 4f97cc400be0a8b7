"""/daily: the same word for everyone that day, and one try each."""

from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta

from engine.hangman import Rules
from engine.hangman.game import Game
from engine.hangman.round import Ending
from engine.words.languages import word_of_the_day
from handlers.chat import old_states
from handlers.chat.questions import KEY, gallows
from handlers.classes.people import require_private
from handlers.hangman import play
from handlers.lists import choice
from runtime import links
from runtime.activity import Activity
from runtime.context import ChatContext
from runtime.feature import Feature
from runtime.screen import Screen, board_button, link_button
from runtime.turn import Turn


@dataclass(frozen=True)
class Daily:
    day: date
    game: Game
    streak_before: int

    @property
    def id(self) -> str:
        return self.game.id

    @property
    def streak(self) -> int:
        """Days in a row with the word solved."""
        return self.streak_before + 1 if self.game.round.ending is Ending.WON else 0


def board(ctx: ChatContext, daily: Daily) -> Screen:
    t, game, round = ctx.t, daily.game, daily.game.round
    if play.is_hidden(ctx, game):
        return play.hidden_board(ctx, "daily")
    if not round.ending:
        keyboard = gallows.letter_keys(round, f"daily:{daily.id}")
        return Screen(gallows.board(ctx, t("activity-daily"), game), keyboard)
    # Only what was left of the guesses: the letters and their number would help a friend.
    left = round.guesses_left if daily.streak else 0
    hearts = "❤️" * left + "🤍" * (round.rules.misses - left)
    result = t.plain("daily-share", day=game.label, hearts=hearts, streak=daily.streak)
    share = link_button(t("share"), links.share_url(links.url(ctx, "daily"), result))
    text = gallows.board(
        ctx, t("activity-daily"), game, "", hearts, t("daily-done", streak=daily.streak)
    )
    return Screen(text, [[share, board_button(t("menu"), "start")]])


DAILY = Activity(
    "daily",
    Daily,
    board,
    running=lambda daily: not daily.game.round.ending,
    upgrades=[lambda old: old | {"game": old_states.game(old["game"])}],
)
feature = Feature(DAILY)


@feature.command("daily")
@feature.tap("daily")
@feature.link("daily")
def daily(turn: Turn) -> None:
    if not require_private(turn, "daily", "daily-in-private"):
        return
    today = datetime.fromtimestamp(turn.now, turn.shared.settings.zone).date()
    last = turn.load(DAILY)
    if last and last.day >= today:
        turn.show(DAILY)
        return
    if last and not last.game.round.ending:
        _save(turn, last, last.game.stop())
    streak = last.streak if last and last.day == today - timedelta(days=1) else 0
    word = word_of_the_day(choice.pool(turn, choice.Choice()), today.toordinal())
    game = play.new_game(turn, word, Rules(), turn.person.id, today.isoformat())
    turn.begin(DAILY, Daily(today, game, streak))


@DAILY.on_tap(KEY)
@DAILY.on_typed
def guess(turn: Turn, daily: Daily, move: str) -> None:
    if play.must_wait(turn, DAILY, daily.game):
        return
    if game := play.guess(turn, daily.game, move):
        _save(turn, daily, game)


@DAILY.on_stop
def stop(turn: Turn, daily: Daily) -> None:
    _save(turn, daily, daily.game.stop())


def _save(turn: Turn, daily: Daily, game: Game) -> None:
    play.record(turn, DAILY.name, game)
    turn.advance(DAILY, replace(daily, game=game))
