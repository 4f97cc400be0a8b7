"""/duel in a group or channel: one writes a word in private, and everyone else guesses it."""

from dataclasses import dataclass, replace

from markupsafe import Markup

from engine.hangman.round import BODY_PARTS
from handlers.chat import inputs
from handlers.chat.menu import race_row
from handlers.chat.questions import KEY, gallows
from handlers.chat.views import MOST_NAMES, heading
from handlers.classes import mutes
from handlers.classes.people import NOBODY, join, may_stop, player, require_member
from handlers.hangman import play
from handlers.hangman.duel import Duel, Stage, from_0009
from handlers.hangman.secret import read_secret
from handlers.lists import bans
from runtime import links
from runtime.activity import Activity
from runtime.context import ChatContext
from runtime.feature import Feature
from runtime.incoming import Person
from runtime.screen import Screen, about, button, lines
from runtime.turn import Turn

WRITING_SECONDS = 120
"""How long a setter has before another's /duel takes the turn."""


@dataclass(frozen=True, kw_only=True)
class ClassDuel(Duel):
    """A duel in a class. If the setter's id is a chat's, any administrator may write the word."""

    starter: int
    asked_at: float

    def is_won_by(self, player: int, text: str) -> bool:
        game = self.in_play
        return bool(game and player != self.setter.id and game.is_won_by(player, text))


@dataclass(frozen=True)
class Writing(inputs.Input):
    """In the setter's private chat: the bot has asked for the word."""

    link: str


def board(ctx: ChatContext, duel: ClassDuel) -> Screen:
    t, name = ctx.t, about(duel.setter.id, duel.setter.name)
    leaders = sorted(duel.points.items(), key=lambda each: -each[1])[:MOST_NAMES]
    scores = Markup(" · ").join(about(who, f"{duel.names[who]} {n}") for who, n in leaders)
    tally = t("duel-points", scores=scores) if leaders else None
    if duel.stage is Stage.OVER:
        status, keyboard = t("duel-over"), [[button(t("duel-again"), "duel")], race_row(ctx)]
    elif duel.in_play:
        status = t("duel-guess-class", name=name)
        keyboard = gallows.letter_keys(duel.in_play.round, CLASS_DUEL.data(duel))
    else:
        status = t("duel-next", name=name) if duel.setter.id > 0 else t("duel-next-admin")
        keyboard = [[button(t("duel-write-button"), links.ENTER(duel.link))]]
    title = t("activity-class_duel")
    if duel.game:
        text = gallows.board(ctx, title, duel.game, "", tally, status)
        return Screen(text, keyboard)
    return Screen(lines([heading(title, ""), tally, status]), keyboard)


CLASS_DUEL: Activity[ClassDuel] = Activity(
    "class_duel",
    ClassDuel,
    board,
    running=lambda duel: duel.running,
    due=lambda duel: duel.in_play.closes_at if duel.in_play else None,
    overhears=ClassDuel.is_won_by,
    upgrades=[from_0009],
    formerly="contest",
)
WRITING = inputs.activity("writing", Writing)
feature = Feature(CLASS_DUEL, WRITING)


def start(turn: Turn) -> None:
    duel, person = turn.load(CLASS_DUEL), player(turn)
    if not duel or not duel.running:
        duel = ClassDuel(stage=Stage.WRITING, link="", setter=person, starter=person.id, asked_at=0)
        turn.begin(CLASS_DUEL, _hand_to(turn, duel, person))
        return
    is_free = turn.now - duel.asked_at > WRITING_SECONDS or mutes.is_muted(turn, duel.setter.id)
    if not duel.in_play and (is_free or turn.is_admin()):
        turn.save(CLASS_DUEL, _hand_to(turn, duel, person))
    turn.show(CLASS_DUEL)


def _hand_to(ctx: ChatContext, duel: ClassDuel, setter: Person) -> ClassDuel:
    link = links.make(ctx, "word")
    # The setter may go straight to the private chat, and must not lose a round there by it.
    if setter.id > 0 and (private := ctx.at(setter.id)):
        private.save(WRITING, Writing(link, until=ctx.now + inputs.WAITS_SECONDS))
    return replace(duel, setter=setter, link=link, asked_at=ctx.now)


def _waiting_duel(turn: Turn, link: str) -> tuple[ChatContext, ClassDuel] | None:
    """The duel that waits for this person's word. If there is none, they are told why."""
    group = links.origin(turn, link)
    duel = group.load(CLASS_DUEL) if group else None
    if not group or not duel:
        turn.reply(turn.t("link-expired"))
    elif duel.link != link or duel.stage is not Stage.WRITING:
        turn.reply(turn.t("link-used"))
    elif mutes.is_muted(group, turn.person.id) and not turn.is_admin(group.chat.chat_id):
        turn.reply(turn.t("muted-there", chat=group.chat.title))
    elif duel.setter.id == turn.person.id or (
        duel.setter.id < 0 and turn.is_admin(group.chat.chat_id)
    ):
        return group, duel
    elif require_member(turn, group.chat.chat_id):
        turn.refuse(turn.t("link-not-yours", name=about(duel.setter.id, duel.setter.name)))
    return None


@feature.link(r"word-\w+")
def ask_for_word(turn: Turn) -> None:
    if found := _waiting_duel(turn, turn.text):
        group, duel = found
        group.save(CLASS_DUEL, replace(duel, asked_at=turn.now), redraw=False)
        question = turn.t("duel-write-class", chat=group.chat.title)
        inputs.ask(turn, WRITING, Writing(turn.text), question)


@WRITING.on_typed
def write(turn: Turn, writing: Writing, _: str) -> None:
    found = _waiting_duel(turn, writing.link)
    if not found:
        turn.end(WRITING)
    elif word := read_secret(turn, found[0]):
        group, duel = found
        if not bans.allows(group)(word):
            reason = turn.t("flaw-banned")
            turn.reply(lines([turn.t("secret-refused", reason=reason), turn.t("secret-again")]))
            return
        setter = player(turn, at=group)
        join(group, setter.id)
        if duel.game:
            group.end(CLASS_DUEL)
        game = play.new_game(group, word, BODY_PARTS, setter.id)
        group.save(CLASS_DUEL, duel.with_word(game, setter))
        group.show(CLASS_DUEL, news=True)
        turn.end(WRITING)
        turn.reply(turn.t("duel-word-sent", chat=group.chat.title))


@CLASS_DUEL.on_tap(KEY)
@CLASS_DUEL.on_typed
def guess(turn: Turn, duel: ClassDuel, move: str) -> None:
    if not duel.in_play:
        turn.toast(turn.t("outcome-over"))
    elif turn.person.id == duel.setter.id:
        turn.tell(turn.t("duel-own-word"))
    elif game := play.guess(turn, duel.in_play, move):
        play.record(turn, CLASS_DUEL.name, game)
        duel = duel.after(game, Person(turn.person.id, game.names[turn.person.id]))
        if game.round.ending:
            # Where pupils may not post, a secret word would be their way round that.
            admins = Person(turn.chat.chat_id, turn.chat.title)
            duel = _hand_to(turn, duel, admins if turn.only_admins_write() else duel.setter)
        play.show_move(turn, CLASS_DUEL, duel, game)


@CLASS_DUEL.on("due")
def close(ctx: ChatContext, duel: ClassDuel) -> None:
    assert duel.in_play
    game = duel.in_play.close()
    play.record(ctx, CLASS_DUEL.name, game)
    ctx.save(CLASS_DUEL, _hand_to(ctx, duel.after(game, duel.setter), duel.setter))
    ctx.surface(CLASS_DUEL, always=True)


@CLASS_DUEL.on("set_back")
def follow_clock(ctx: ChatContext, duel: ClassDuel) -> None:
    game = duel.game and duel.game.no_later_than(ctx.now)
    ctx.save(CLASS_DUEL, replace(duel, game=game), redraw=False)


@CLASS_DUEL.on_stop
def stop(turn: Turn, duel: ClassDuel) -> None:
    played_at = max(duel.asked_at, duel.game.played_at if duel.game else 0)
    if turn.person.id == duel.setter.id or may_stop(turn, duel.starter, played_at):
        given_up = bool(duel.in_play and turn.person.id in duel.in_play.names)
        turn.save(CLASS_DUEL, duel.stopped(given_up))
        turn.surface(CLASS_DUEL)


@CLASS_DUEL.on_forget
def forget(ctx: ChatContext, duel: ClassDuel, who: int) -> None:
    # Their word stays in play. Their turn to write goes to an administrator or the next /duel.
    after = replace(
        duel.without(who, Person(NOBODY, ctx.t.plain("someone"))),
        starter=NOBODY if duel.starter == who else duel.starter,
        asked_at=0 if duel.setter.id == who else duel.asked_at,
    )
    ctx.save(CLASS_DUEL, after, redraw=duel.running)
