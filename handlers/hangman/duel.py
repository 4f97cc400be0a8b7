"""/duel between two private chats: one writes a word, the other guesses, then they swap.

Each chat stores its own copy of the duel, and every change is saved to both.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from engine.hangman.round import BODY_PARTS, Ending
from handlers.hangman import class_duel, play, views
from handlers.hangman.game import Game
from handlers.hangman.secret import read_secret
from handlers.people import NOBODY, player
from runtime import links
from runtime.desk import Desk
from runtime.feature import Activity, Feature
from runtime.screen import Screen, button, lines, link_button
from runtime.turn import Person, Turn


@dataclass(frozen=True)
class Side:
    person: Person
    points: int = 0


@dataclass(frozen=True)
class Duel:
    """The duel as one of the two sees it."""

    invitation: str
    me: Side
    friend: Side | None
    i_write: bool
    """Who wrote the word in play, or else who writes the next."""
    game: Game | None = None
    over: bool = False
    friend_left: bool = False

    @property
    def id(self) -> str:
        return self.game.id if self.game else ""

    @property
    def in_play(self) -> Game | None:
        return self.game if self.game and not self.game.round.ending else None

    @property
    def wants_my_word(self) -> bool:
        return self.i_write and not self.in_play


def board(desk: Desk, duel: Duel) -> Screen:
    t, me, friend, game = desk.t, duel.me, duel.friend, duel.game
    title = t("activity-duel")
    again = [[button(t("duel-again"), "duel")]]
    cancel = [button(t("cancel"), f"stop:duel:{duel.id}")]
    if not friend:
        if duel.over:
            return Screen(t("duel-over"), again)
        link = links.url(desk, duel.invitation)
        steps = [t("duel-invite", link=link), "", t("duel-word-kept" if game else "duel-write")]
        share = link_button(t("duel-send"), links.share_url(link, t.plain("duel-invitation")))
        return Screen(lines([views.heading(title, ""), *steps]), [[share], cancel])
    name = friend.person.name
    tally = t("duel-tally", me=me.person.name, mine=me.points, theirs=friend.points, friend=name)
    keyboard = []
    if duel.over:
        status, keyboard = t("duel-left" if duel.friend_left else "duel-over", name=name), again
    elif not duel.in_play:
        status = t("duel-write") if duel.i_write else t("duel-writing", name=name)
        keyboard = [[button(t("duel-end"), f"stop:duel:{duel.id}")]]
    elif duel.i_write:
        status = t("duel-guessing", name=name)
    else:
        status = t("duel-guess", name=name)
        keyboard = views.letter_keys(duel.in_play.round, f"duel:{duel.id}")
    if not game:
        return Screen(lines([views.heading(title, ""), tally, status]), keyboard)
    # The swap comes with the ending, so whoever does not write next wrote this word.
    watcher = duel.i_write != bool(game.round.ending)
    text = views.board(desk, title, game, "", tally, status, guesser=name if watcher else None)
    return Screen(text, keyboard)


DUEL = Activity(
    "duel", Duel, board, running=lambda d: not d.over, wants_word=lambda d: d.wants_my_word
)
feature = Feature(DUEL)


def _both(own: Desk, duel: Duel) -> Iterator[tuple[Desk, Duel]]:
    yield own, duel
    if duel.friend and (desk := own.at(duel.friend.person.id)):
        yield desk, replace(duel, me=duel.friend, friend=duel.me, i_write=not duel.i_write)


@feature.command("duel")
@feature.tap("duel")
def start(turn: Turn) -> None:
    if not turn.chat.private:
        class_duel.start(turn)
        return
    duel = turn.load(DUEL)
    if not duel or duel.over:
        turn.begin(DUEL, Duel(links.make(turn, "duel"), Side(player(turn)), None, i_write=True))
        return
    if not duel.friend and not links.origin(turn, duel.invitation):
        turn.save(DUEL, replace(duel, invitation=links.make(turn, "duel")))
    turn.show(DUEL)


@feature.link(r"duel-\w+")
def accept(turn: Turn) -> None:
    host, own = links.origin(turn, turn.text), turn.load(DUEL)
    duel = host.load(DUEL) if host else None
    if own and own.invitation == turn.text and not own.over:
        if not own.friend:
            turn.reply(turn.t("duel-own-link"))
        turn.show(DUEL)
    elif not duel:
        turn.reply(turn.t("link-expired"))
    elif duel.invitation != turn.text or duel.friend or duel.over:
        turn.reply(turn.t("link-used"))
    elif own and not own.over and (own.friend or own.game):
        turn.reply(turn.t("duel-busy"))
    else:
        joined = Duel(duel.invitation, Side(player(turn)), duel.me, False, duel.game)
        if own and not own.over:
            turn.save(DUEL, replace(own, over=True))
        for desk, view in _both(turn, joined):
            if desk is turn:
                desk.begin(DUEL, view)
            else:
                desk.save(DUEL, view)
                desk.show(DUEL, news=True)


@DUEL.on_tap(play.LETTER)
@DUEL.on_typed
def move(turn: Turn, duel: Duel, letter: str | None = None) -> None:
    if duel.in_play and duel.friend and not duel.i_write:
        _guess(turn, duel, duel.in_play, duel.friend, letter)
    elif letter and not duel.in_play:
        turn.toast(turn.t("outcome-over"))
    elif not duel.wants_my_word:
        turn.tell(turn.t("duel-wait"))
    elif duel.game and not turn.drawn(DUEL):
        # Typed before the board showed the ending, so it was meant as one more guess.
        turn.reply(lines([turn.t("outcome-over"), turn.t("duel-write")]))
    elif word := read_secret(turn):
        game = play.new_game(turn, word, BODY_PARTS, turn.person.id)
        for desk, view in _both(turn, replace(duel, game=game)):
            if duel.game:
                desk.end(DUEL)
            desk.save(DUEL, view)
            desk.show(DUEL, news=desk is not turn)


def _guess(turn: Turn, duel: Duel, before: Game, friend: Side, letter: str | None) -> None:
    game = play.guess(turn, before, letter)
    if not game:
        return
    play.record(turn, DUEL.name, game)
    duel = replace(duel, game=game, i_write=bool(game.round.ending))
    if game.round.ending is Ending.WON:
        duel = replace(duel, me=replace(duel.me, points=duel.me.points + 1))
    elif game.round.ending:
        duel = replace(duel, friend=replace(friend, points=friend.points + 1))
    for desk, view in _both(turn, duel):
        desk.advance(DUEL, view)


@DUEL.on_stop
def stop(turn: Turn, duel: Duel) -> None:
    # A guesser who stops has given up.
    if (game := duel.in_play) and game.round.guessed and duel.friend and not duel.i_write:
        play.record(turn, DUEL.name, game.stop())
        duel = replace(duel, friend=replace(duel.friend, points=duel.friend.points + 1))
    duel = replace(duel, i_write=duel.i_write != bool(game))
    for desk, view in _both(turn, replace(duel, over=True, game=duel.game and duel.game.stop())):
        desk.save(DUEL, view)
        desk.show(DUEL)


@DUEL.on_unseen
def blocked(desk: Desk, duel: Duel) -> None:
    game = duel.game and duel.game.stop()
    duel = replace(duel, over=True, game=game, i_write=duel.i_write != bool(duel.in_play))
    for each, view in _both(desk, duel):
        each.save(DUEL, replace(view, friend_left=each is not desk), redraw=False)
        if each is not desk:
            each.show(DUEL)


@DUEL.on_forget
def forget(desk: Desk, duel: Duel, who: int) -> None:
    if duel.friend and duel.friend.person.id == who:
        friend = replace(duel.friend, person=Person(NOBODY, desk.t.plain("someone")))
        game = duel.game and duel.game.stop().without(who)
        desk.save(DUEL, replace(duel, friend=friend, game=game, over=True), redraw=not duel.over)
