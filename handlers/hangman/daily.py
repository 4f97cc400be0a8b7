"""/daily: the same word for everyone that day, and one try each."""

from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta

from sqlalchemy import select, union

from engine.hangman import Rules
from engine.hangman.game import Game
from engine.hangman.round import Ending
from engine.words.languages import word_of_the_day
from handlers.chat import old_states
from handlers.chat.questions import KEY, gallows
from handlers.chat.views import medal
from handlers.classes import times
from handlers.classes.people import members, names_in, player
from handlers.hangman import play
from handlers.lists import choice
from runtime import links
from runtime.activity import Activity
from runtime.clock import DAY
from runtime.context import ChatContext
from runtime.feature import Feature
from runtime.screen import Screen, about, board_button, button, lines, link_button
from runtime.store.tables import seen, sessions
from runtime.turn import Turn

SOLVERS_SHOWN = 15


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
    hearts = "".join(gallows.hearts(round, left))
    result = t.plain("daily-share", day=game.label, hearts=hearts, streak=daily.streak)
    share = link_button(t("share"), links.share_url(links.url(ctx, "daily"), result))
    text = gallows.board(ctx, t("activity-daily"), game, "", t("daily-done", streak=daily.streak))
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
    if not turn.chat.private:
        turn.reply(_class_table(turn))
        return
    today = _today(turn, player(turn).id)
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


def _today(ctx: ChatContext, user_id: int) -> date:
    return datetime.fromtimestamp(ctx.now, times.own_zone(ctx, user_id)).date()


def _solvers(ctx: ChatContext) -> list[tuple[int, int]]:
    """Who here has solved the word of their own day, and with how many misses. The best first."""
    here = (select(it.c.user_id).filter_by(chat_id=ctx.chat.chat_id) for it in (members, seen))
    # Read as rows, since a context would lock each player's chat.
    recent = select(sessions.c.chat_id, sessions.c.state, sessions.c.version).where(
        sessions.c.chat_id.in_(union(*here)),
        sessions.c.activity == DAILY.name,
        sessions.c.saved_at > ctx.now - 2 * DAY,
    )
    found = []
    for who, state, version in ctx.db.execute(recent).all():
        with suppress(ValueError, LookupError, TypeError):  # Its own chat sets a damaged one aside.
            daily = DAILY.decode(state, version)
            if daily.streak and daily.day >= _today(ctx, who):
                found.append((len(daily.game.round.wrong), daily.game.played_at, who))
    return [(who, misses) for misses, _, who in sorted(found)]


def _class_table(ctx: ChatContext) -> Screen:
    """Only wrong guesses are counted: the right ones would tell how many letters the word has."""
    t, solvers = ctx.t, _solvers(ctx)
    shown = dict(solvers[:SOLVERS_SHOWN])
    names = names_in(ctx, shown)
    text = [t("daily-in-private"), ""]
    text.append(t("daily-solvers", count=len(solvers)) if solvers else t("daily-nobody"))
    for place, (who, misses) in enumerate(shown.items(), 1):
        text.append(
            about(who, t("daily-solver", name=f"{medal(place)} {names[who]}", count=misses))
        )
    if more := len(solvers) - len(shown):
        text.append(t("daily-more", count=more))
    return Screen(lines(text), [[button(t("daily-play"), links.ENTER("daily"))]])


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
