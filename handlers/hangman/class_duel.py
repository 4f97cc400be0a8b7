"""/duel in a group or channel: one writes a word in private, and everyone else guesses it."""

from dataclasses import dataclass, field, replace

from markupsafe import Markup

from engine.hangman.round import BODY_PARTS, Ending
from handlers.basics.views import race_offer
from handlers.classroom import bans
from handlers.hangman import play, views
from handlers.hangman.game import Game
from handlers.hangman.secret import read_secret
from handlers.people import IDLE_MINUTES, NOBODY, join, may_stop, player
from runtime import links
from runtime.desk import Desk
from runtime.feature import Activity, Feature
from runtime.screen import Screen, button, lines, link_button
from runtime.turn import Person, Turn

WRITING_SECONDS = 120
"""How long a setter has before another's /duel takes the turn."""


@dataclass(frozen=True)
class ClassDuel:
    starter: int
    setter: Person
    """The chat itself if an anonymous administrator began: then any administrator may write."""
    link: str
    asked_at: float
    game: Game | None = None
    points: dict[int, int] = field(default_factory=dict)
    names: dict[int, str] = field(default_factory=dict)
    over: bool = False

    @property
    def id(self) -> str:
        return self.game.id if self.game else ""

    @property
    def in_play(self) -> Game | None:
        return self.game if self.game and not self.game.round.ending else None

    def won_by(self, winner: Person) -> "ClassDuel":
        points = self.points | {winner.id: self.points.get(winner.id, 0) + 1}
        return replace(self, points=points, names=self.names | {winner.id: winner.name})


@dataclass(frozen=True)
class Writing:
    """In the setter's private chat: the bot has asked for the word."""

    link: str
    until: float


def board(desk: Desk, duel: ClassDuel) -> Screen:
    t, name = desk.t, duel.setter.name
    leaders = sorted(duel.points.items(), key=lambda each: -each[1])[: views.MOST_NAMES]
    scores = Markup(" · ").join(f"{duel.names[who]} {points}" for who, points in leaders)
    tally = t("duel-points", scores=scores) if leaders else None
    if duel.over:
        status, keyboard = t("duel-over"), [[button(t("duel-again"), "duel")]]
        keyboard += race_offer(t, desk.chat)
    elif duel.in_play:
        status = t("duel-guess-class", name=name)
        keyboard = views.letter_keys(duel.in_play.round, f"contest:{duel.id}")
    else:
        status = t("duel-next", name=name) if duel.setter.id > 0 else t("duel-next-admin")
        keyboard = [[link_button(t("duel-write-button"), links.url(desk, duel.link))]]
    title = t("activity-contest")
    if duel.game:
        return Screen(views.board(desk, title, duel.game, "", tally, status), keyboard)
    return Screen(lines([views.heading(title, ""), tally, status]), keyboard)


CONTEST = Activity(
    "contest", ClassDuel, board, running=lambda d: not d.over, wants_word=lambda d: not d.in_play
)
WRITING = Activity(
    "writing", Writing, wants_word=lambda _: True, prompts=lambda _: True, due=lambda w: w.until
)
WRITING.on_due(lambda desk, _: desk.end(WRITING))
feature = Feature(CONTEST, WRITING)


def start(turn: Turn) -> None:
    duel, person = turn.load(CONTEST), player(turn)
    if not duel or duel.over:
        duel = ClassDuel(person.id, person, links.make(turn, "word"), turn.now)
        turn.begin(CONTEST, duel)
        _expect_word(turn, duel)
        return
    if not duel.in_play and (turn.now - duel.asked_at > WRITING_SECONDS or turn.is_admin()):
        duel = replace(duel, setter=person, link=links.make(turn, "word"), asked_at=turn.now)
        turn.save(CONTEST, duel)
        _expect_word(turn, duel)
    turn.show(CONTEST)


def _expect_word(turn: Turn, duel: ClassDuel) -> None:
    """The setter may go straight to the private chat, and must not lose a round there by it."""
    if duel.setter.id > 0 and (private := turn.at(duel.setter.id)):
        private.save(WRITING, Writing(duel.link, turn.now + IDLE_MINUTES * 60))


def _waiting_duel(turn: Turn, link: str) -> tuple[Desk, ClassDuel] | None:
    """The duel that waits for this person's word. If there is none, they are told why."""
    group = links.origin(turn, link)
    duel = group.load(CONTEST) if group else None
    if not group or not duel:
        turn.reply(turn.t("link-expired"))
    elif duel.link != link or duel.over or duel.in_play:
        turn.reply(turn.t("link-used"))
    elif duel.setter.id == turn.person.id or (
        duel.setter.id < 0 and turn.is_admin(group.chat.chat_id)
    ):
        return group, duel
    else:
        turn.refuse(turn.t("link-not-yours", name=duel.setter.name))
    return None


@feature.link(r"word-\w+")
def ask_for_word(turn: Turn) -> None:
    if found := _waiting_duel(turn, turn.text):
        group, duel = found
        group.save(CONTEST, replace(duel, asked_at=turn.now), redraw=False)
        writing = Writing(turn.text, turn.now + IDLE_MINUTES * 60)
        turn.prompt(WRITING, writing, turn.t("duel-write-class", chat=group.chat.title))


@WRITING.on_typed
def write(turn: Turn, writing: Writing) -> None:
    found = _waiting_duel(turn, writing.link)
    if not found:
        turn.end(WRITING)
    elif word := read_secret(turn):
        group, duel = found
        if not bans.allows(group)(word):
            reason = turn.t("flaw-banned")
            turn.reply(lines([turn.t("secret-refused", reason=reason), turn.t("secret-again")]))
            return
        setter = player(turn)
        join(group, setter.id)
        after = replace(duel, setter=setter, game=play.new_game(group, word, BODY_PARTS, setter.id))
        if duel.game:
            group.begin(CONTEST, after)
        else:
            group.save(CONTEST, after)
            group.show(CONTEST, news=True)
        turn.end(WRITING)
        turn.reply(turn.t("duel-word-sent", chat=group.chat.title))


@CONTEST.on_tap(play.LETTER)
@CONTEST.on_typed
def guess(turn: Turn, duel: ClassDuel, letter: str | None = None) -> None:
    if not duel.in_play:
        turn.toast(turn.t("outcome-over"))
    elif turn.person.id == duel.setter.id:
        turn.tell(turn.t("duel-own-word"))
    elif game := play.guess(turn, duel.in_play, letter):
        play.record(turn, "duel", game)
        duel = replace(duel, game=game)
        if game.round.ending:
            winner = player(turn) if game.round.ending is Ending.WON else duel.setter
            # Where pupils may not post, a secret word would be their way round that.
            setter = winner
            if turn.only_admins_write():
                setter = Person(turn.chat.chat_id, turn.chat.title)
            link = links.make(turn, "word")
            duel = replace(duel.won_by(winner), setter=setter, link=link, asked_at=turn.now)
            _expect_word(turn, duel)
        play.show_move(turn, CONTEST, duel, game)


@CONTEST.on_stop
def stop(turn: Turn, duel: ClassDuel) -> None:
    played_at = max(duel.asked_at, duel.game.played_at if duel.game else 0)
    if turn.person.id == duel.setter.id or may_stop(turn, duel.starter, played_at):
        # A guesser who stops has given up.
        if duel.in_play and turn.person.id in duel.in_play.names:
            duel = duel.won_by(duel.setter)
        turn.save(CONTEST, replace(duel, over=True, game=duel.game and duel.game.stop()))
        turn.surface(CONTEST)


@CONTEST.on_forget
def forget(desk: Desk, duel: ClassDuel, who: int) -> None:
    if duel.setter.id == who:
        # Their word stays in play. Their turn to write goes to an administrator or the next /duel.
        duel = replace(duel, setter=Person(NOBODY, desk.t.plain("someone")), asked_at=0)
    duel = replace(
        duel,
        starter=NOBODY if duel.starter == who else duel.starter,
        game=duel.game and duel.game.without(who),
        points={each: points for each, points in duel.points.items() if each != who},
        names={each: name for each, name in duel.names.items() if each != who},
    )
    desk.save(CONTEST, duel, redraw=not duel.over)
