"""What the remote's buttons do."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TypeVarTuple

from handlers.chat.questions import KEY, prompts, replies
from handlers.classes.people import own_class_in_private
from handlers.lesson.race import teams
from handlers.lesson.remote import dealing, views
from handlers.lesson.remote.state import Remote, Stage, Venue
from runtime.activity import Activity
from runtime.clock import DAY
from runtime.context import ChatContext
from runtime.payload import NUMBER
from runtime.turn import Turn

Ts = TypeVarTuple("Ts")


@dataclass(frozen=True)
class Hosted:
    """In a class: whose remote its projector follows. It has no board there."""

    id: str
    holder: int
    over: bool


REMOTE = Activity(views.NAME, Remote, views.board, lambda it: not it.over, keeps=DAY)
HOSTED = Activity("hosted", Hosted, running=lambda it: not it.over, keeps=DAY)


def enter(turn: Turn, venue: Venue) -> ChatContext | None:
    """The sender's own chat, or a class that they run now. If it is neither, they are told so."""
    if turn.chat.private and venue == Venue(turn.chat.chat_id):
        return turn
    return own_class_in_private(turn, venue.chat_id, venue.topic or 0)


def begin(turn: Turn, home: ChatContext, remote: Remote) -> None:
    _send_files(turn, remote)
    turn.begin(REMOTE, remote)
    _project(turn, home, remote)


def _save(turn: Turn, home: ChatContext, remote: Remote) -> None:
    turn.advance(REMOTE, remote)
    _project(turn, home, remote)


def _project(turn: Turn, home: ChatContext, remote: Remote) -> None:
    """At every move, as the projector shows the game that was played last."""
    if not remote.venue.alone:
        home.save(HOSTED, Hosted(remote.id, turn.person.id, remote.over))


def _send_files(turn: Turn, remote: Remote) -> None:
    """With no projector, those that the remote's message has no room for."""
    prompt = remote.question.prompt()
    if remote.venue.alone:
        for each in prompts.files_apart(turn, prompt, prompts.file(turn, prompt)):
            turn.say(each)


def _move(
    change: Callable[[Turn, Remote, *Ts], Remote | None],
) -> Callable[[Turn, Remote, *Ts], None]:
    """`change` gives the state after a tap, or None for a button that is out of date."""

    def handle(turn: Turn, remote: Remote, *values: *Ts) -> None:
        if remote.over:
            turn.toast(turn.t("old-round"))
        elif (home := enter(turn, remote.venue)) and (after := change(turn, remote, *values)):
            # Keys stay where they are. Anywhere else, half of a double tap would do harm.
            turn.effects.shifted |= replace(after, question=remote.question) != remote
            _save(turn, home, after)

    return handle


def _is_open(turn: Turn, remote: Remote, number: int) -> bool:
    if (remote.stage, remote.number) != (Stage.ASKING, number):
        return False
    if hidden := dealing.is_hidden(remote.venue.peek(turn), remote.question, turn.person.id):
        turn.tell(turn.t("remote-hidden"))
        turn.touch(REMOTE)
    return not hidden


@REMOTE.on_tap("ask")
@_move
def ask(turn: Turn, remote: Remote) -> Remote | None:
    return replace(remote, stage=Stage.ASKING) if remote.stage is Stage.READY else None


@REMOTE.on_tap("key" / NUMBER / KEY)
@_move
def play(turn: Turn, remote: Remote, number: int, key: str) -> Remote | None:
    if not _is_open(turn, remote, number):
        return None
    question, move = remote.question.play(key)
    turn.toast(replies.toast(turn.t, question, move, alone=True))
    # A word that the class has lost stays hidden until she shows it.
    is_told = question.finished and (remote.venue.alone or question.result.right)
    return replace(remote, question=question, stage=Stage.ANSWERED if is_told else Stage.ASKING)


@REMOTE.on_tap("answer" / NUMBER)
@_move
def answer(turn: Turn, remote: Remote, number: int) -> Remote | None:
    return replace(remote, stage=Stage.ANSWERED) if _is_open(turn, remote, number) else None


@REMOTE.on_tap("next" / NUMBER)
@_move
def go_on(turn: Turn, remote: Remote, number: int) -> Remote | None:
    if number != remote.number:
        return None
    asked, home = (*remote.asked, remote.question.item.id), remote.venue.peek(turn)
    question = dealing.question(home, remote.source, turn.person.id, set(asked))
    if not question or number >= remote.total:
        return replace(remote, over=True)
    stage = Stage.READY if remote.stage is Stage.READY else Stage.ASKING
    remote = replace(remote, question=question, asked=asked, stage=stage)
    _send_files(turn, remote)
    turn.surface(REMOTE)
    return remote


@REMOTE.on_tap("point" / NUMBER)
@_move
def give_point(turn: Turn, remote: Remote, team: int) -> Remote | None:
    if team >= remote.teams:
        return None
    turn.toast(f"{teams.name(turn.t, team)} +1")
    return replace(remote, points=(*remote.points, team))


@REMOTE.on_tap("undo")
@_move
def take_point_back(turn: Turn, remote: Remote) -> Remote | None:
    if not remote.points:
        turn.toast(turn.t("remote-no-points"))
        return None
    turn.toast(f"{teams.name(turn.t, remote.points[-1])} −1")
    return replace(remote, points=remote.points[:-1])


@REMOTE.on_tap("end")
@REMOTE.on_stop
def end(turn: Turn, remote: Remote) -> None:
    """Even for someone who no longer runs the class, or she could never put the remote away."""
    turn.advance(REMOTE, remote := replace(remote, over=True))
    if home := turn.at(remote.venue.chat_id, remote.venue.topic or 0):
        _project(turn, home, remote)


@REMOTE.on_tap("back")
def go_back(turn: Turn, remote: Remote) -> None:
    if home := enter(turn, remote.venue):
        _save(turn, home, replace(remote, over=False))


@REMOTE.on_forget
def forget_class(ctx: ChatContext, remote: Remote, who: int) -> None:
    if remote.venue.chat_id == who:
        ctx.drop(REMOTE.name)


@HOSTED.on_forget
def forget_holder(ctx: ChatContext, hosted: Hosted, who: int) -> None:
    if hosted.holder == who:
        ctx.drop(HOSTED.name)
