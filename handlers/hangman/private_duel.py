"""/duel between two private chats: one writes a word, the other guesses, then they swap.

Each chat stores its own copy of the duel, and every change is saved to both.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from engine.hangman.round import BODY_PARTS
from engine.names import likeness, set_apart
from handlers.chat.questions import KEY, gallows
from handlers.chat.views import heading
from handlers.classes.people import NOBODY, player
from handlers.hangman import class_duel, play
from handlers.hangman.duel import Duel, Stage, from_0009
from handlers.hangman.secret import read_secret
from runtime import links
from runtime.activity import Activity
from runtime.context import ChatContext, Json
from runtime.feature import Feature
from runtime.incoming import Person
from runtime.screen import Screen, about, button, lines, link_button
from runtime.turn import Turn


@dataclass(frozen=True, kw_only=True)
class PrivateDuel(Duel):
    me: int
    friend: int | None = None
    friend_left: bool = False

    @property
    def wants_my_word(self) -> bool:
        first = self.stage is Stage.INVITING and not self.game
        return first or (self.stage is Stage.WRITING and self.setter.id == self.me)


def _from_0009(old: Json) -> Json:
    me, friend = old["me"], old["friend"]
    sides = {side["person"]["id"]: side for side in (me, friend) if side}
    return from_0009(old) | {
        "link": old["invitation"],
        "setter": (me if old["i_write"] or not friend else friend)["person"],
        "me": me["person"]["id"],
        "friend": friend and friend["person"]["id"],
        "points": {who: side["points"] for who, side in sides.items()},
        "names": {who: side["person"]["name"] for who, side in sides.items()},
        **({} if friend or old["over"] else {"stage": Stage.INVITING}),
    }


def board(ctx: ChatContext, duel: PrivateDuel) -> Screen:
    t, game, title = ctx.t, duel.game, ctx.t("activity-duel")
    stop, keyboard = f"stop:{DUEL.data(duel)}", [[button(t("duel-again"), "duel")]]
    if duel.stage is Stage.INVITING:
        link = links.url(ctx, duel.link)
        steps = [t("duel-invite", link=link), "", t("duel-word-kept" if game else "duel-write")]
        share = link_button(t("duel-send"), links.share_url(link, t.plain("duel-invitation")))
        return Screen(lines([heading(title, ""), *steps]), [[share], [button(t("cancel"), stop)]])
    if not duel.friend:
        return Screen(t("duel-over"), keyboard)
    name = about(duel.friend, duel.names.get(duel.friend) or t.plain("someone"))
    mine, theirs = (duel.points.get(each, 0) for each in (duel.me, duel.friend))
    tally = t("duel-tally", me=duel.names[duel.me], mine=mine, theirs=theirs, friend=name)
    if duel.stage is Stage.OVER:
        status = t("duel-left" if duel.friend_left else "duel-over", name=name)
    elif not duel.in_play:
        status = t("duel-write") if duel.wants_my_word else t("duel-writing", name=name)
        # The guesser's board had letters there a moment ago.
        keyboard = [] if game and game.starter != duel.me else [[button(t("duel-end"), stop)]]
    elif duel.setter.id == duel.me:
        status, keyboard = t("duel-guessing", name=name), []
    else:
        status = t("duel-guess", name=name)
        keyboard = gallows.letter_keys(duel.in_play.round, DUEL.data(duel))
    if not game:
        return Screen(lines([heading(title, ""), tally, status]), keyboard)
    guesser = name if game.starter == duel.me else None
    notes = "", tally, status
    text = gallows.board(ctx, title, game, *notes, guesser=guesser)
    return Screen(text, keyboard)


DUEL: Activity[PrivateDuel] = Activity(
    "duel",
    PrivateDuel,
    board,
    running=lambda duel: duel.running,
    upgrades=[_from_0009],
)
feature = Feature(DUEL)


def _both(own: ChatContext, duel: PrivateDuel) -> Iterator[tuple[ChatContext, PrivateDuel]]:
    yield own, duel
    if duel.friend and (ctx := own.at(duel.friend)):
        yield ctx, replace(duel, me=duel.friend, friend=duel.me)


@feature.command("duel")
@feature.tap("duel")
def start(turn: Turn) -> None:
    if not turn.chat.private:
        class_duel.start(turn)
        return
    duel, me = turn.load(DUEL), player(turn)
    if not duel or not duel.running:
        link, names = links.make(turn, "duel"), {me.id: me.name}
        turn.begin(
            DUEL, PrivateDuel(stage=Stage.INVITING, link=link, setter=me, names=names, me=me.id)
        )
        return
    if duel.stage is Stage.INVITING and not links.origin(turn, duel.link):
        turn.save(DUEL, replace(duel, link=links.make(turn, "duel")))
    turn.show(DUEL)


@feature.link(r"duel-\w+")
def accept(turn: Turn) -> None:
    host, own = links.origin(turn, turn.text), turn.load(DUEL)
    duel, own = host.load(DUEL) if host else None, own if own and own.running else None
    if own and own.link == turn.text:
        if own.stage is Stage.INVITING:
            turn.reply(turn.t("duel-own-link"))
        turn.show(DUEL)
    elif not host or not duel:
        turn.reply(turn.t("link-expired"))
    elif duel.link != turn.text or duel.stage is not Stage.INVITING:
        turn.reply(turn.t("link-used"))
    elif own and (own.friend or own.game):
        turn.reply(turn.t("duel-busy"))
    else:
        if own:
            turn.save(DUEL, own.stopped())
        me, stage = player(turn), Stage.GUESSING if duel.game else Stage.WRITING
        name = set_apart(me.name, set(map(likeness, duel.names.values())))
        duel = replace(duel, stage=stage, friend=me.id, names=duel.names | {me.id: name})
        host.save(DUEL, duel)
        host.show(DUEL, news=True)
        turn.begin(DUEL, replace(duel, me=me.id, friend=duel.me))


@DUEL.on_tap(KEY)
@DUEL.on_typed
def move(turn: Turn, duel: PrivateDuel, move: str) -> None:
    me = Person(duel.me, duel.names[duel.me])
    if duel.in_play and duel.setter.id != me.id:
        if game := play.guess(turn, duel.in_play, move):
            play.record(turn, DUEL.name, game)
            after = duel.after(game, me)
            for ctx, copy in _both(turn, replace(after, setter=me) if game.round.ending else after):
                ctx.advance(DUEL, copy)
    elif not turn.is_typed and not duel.in_play:
        turn.toast(turn.t("outcome-over"))
    elif not duel.wants_my_word:
        turn.tell(turn.t("duel-wait"))
    elif duel.game and not turn.drawn(DUEL):
        # Typed before the board showed the ending, so it was meant as one more guess.
        turn.reply(lines([turn.t("outcome-over"), turn.t("duel-write")]))
    elif word := read_secret(turn, turn):
        game = play.new_game(turn, word, BODY_PARTS, me.id)
        for ctx, copy in _both(turn, duel.with_word(game, me)):
            if duel.game:
                ctx.end(DUEL)
            ctx.save(DUEL, copy)
            ctx.show(DUEL, news=ctx is not turn)


@DUEL.on_stop
def stop(turn: Turn, duel: PrivateDuel) -> None:
    game = duel.in_play if duel.setter.id != duel.me else None
    if game:
        play.record(turn, DUEL.name, game.stop())
    for ctx, copy in _both(turn, duel.stopped(given_up=bool(game and game.round.guessed))):
        ctx.save(DUEL, copy)
        ctx.show(DUEL)


@DUEL.on("unseen")
def blocked(ctx: ChatContext, duel: PrivateDuel) -> None:
    for each, copy in _both(ctx, duel.stopped()) if duel.running else ():
        each.save(DUEL, replace(copy, friend_left=each is not ctx), redraw=False)
        if each is not ctx:
            each.show(DUEL)


@DUEL.on_forget
def forget(ctx: ChatContext, duel: PrivateDuel, who: int) -> None:
    if duel.friend == who:
        after = duel.stopped().without(who, Person(NOBODY, ""))
        points = after.points | {NOBODY: duel.points.get(who, 0)}
        ctx.save(DUEL, replace(after, friend=NOBODY, points=points), redraw=duel.running)
