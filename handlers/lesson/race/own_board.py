"""My board: a racer's copy of the class's word, in their private chat.

The game stays in the class. A move here is played there, and the race nudges the boards of its
`followers` when it has changed what they show.
"""

from dataclasses import dataclass, replace

from handlers.chat.questions import KEY
from handlers.classes.mutes import is_muted
from handlers.classes.people import require_member, require_origin
from handlers.lesson.race import own_view, playing, racers, views
from handlers.lesson.race.flow import RACE
from handlers.lesson.race.state import OWN_BOARD, Race, Stage
from runtime import links
from runtime.activity import Activity
from runtime.clock import DAY
from runtime.context import ChatContext
from runtime.feature import Feature
from runtime.payload import NAME, field
from runtime.screen import Screen
from runtime.turn import Turn


@dataclass(frozen=True)
class Own:
    id: str
    chat_id: int
    topic: int
    word: str = ""
    """The id of the race whose keys it shows, if it shows any."""
    over: bool = False


def _followed(ctx: ChatContext, own: Own) -> tuple[ChatContext, Race] | None:
    """Only to read. It does not lock the class, whose taps would wait for every drawing."""
    group = ctx.peek(own.chat_id, own.topic)
    race = group.load(RACE) if group else None
    return (group, race) if group and race and ctx.chat.chat_id in race.followers else None


def _board(ctx: ChatContext, own: Own) -> Screen:
    if not (followed := _followed(ctx, own)):
        return Screen(ctx.t("own-board-closed"))
    group, race = followed
    return own_view.board(group, race, ctx.chat.chat_id, OWN.data(own, race.id))


OWN: Activity[Own] = Activity(OWN_BOARD, Own, _board, lambda own: not own.over, keeps=DAY)
feature = Feature(OWN)


@RACE.on_tap("board")
def lead_to_board(turn: Turn, _: Race) -> None:
    turn.effects.url = links.url(turn, links.make(turn, "board"))


@feature.link("board-" + field(r"[0-9a-f]+", str))
def open_board(turn: Turn, _token: str) -> None:
    group = require_origin(turn)
    if not (group and require_member(turn, group.chat.chat_id) and _is_heard(turn, group)):
        return
    me, race, own = turn.person.id, group.load(RACE), turn.load(OWN)
    if not race or race.over or race.is_quiz:
        turn.reply(turn.t("race-is-over"))
        return
    if me not in race.followers:
        group.save(RACE, replace(race, followers=(*race.followers, me)), redraw=False)
    if not own or (own.chat_id, own.topic) != (group.chat.chat_id, group.topic):
        if own:
            close(turn, own)
        own = Own(turn.new_id(), group.chat.chat_id, group.topic)
    catch_up(turn, own)
    turn.show(OWN)


@OWN.on("nudged")
def catch_up(ctx: ChatContext, own: Own) -> None:
    _, race = _followed(ctx, own) or (None, None)
    word = race.id if race and race.stage is Stage.RUNNING else ""
    ctx.save(OWN, replace(own, word=word, over=not race or race.over))


@OWN.on_tap(NAME / KEY)
def tapped(turn: Turn, own: Own, word: str, key: str) -> None:
    _play(turn, own, word, key)


@OWN.on_typed
def typed(turn: Turn, own: Own, text: str) -> None:
    """No whole words, as those who play in the class cannot guess one."""
    if len(text) != 1 or not text.isalpha():
        turn.reply(turn.t("own-board-letters"))
    elif _play(turn, own, own.word, text):
        turn.surface(OWN)
    elif turn.effects.toast:
        turn.reply(turn.effects.toast)


def _play(turn: Turn, own: Own, word: str, key: str) -> bool:
    """Whether the move counted. One that was meant for an earlier word never does."""
    me, group = turn.person.id, turn.at(own.chat_id, own.topic)
    race = group.load(RACE) if group else None
    if not group or not race or me not in race.followers:
        turn.toast(turn.t("race-is-over"))
        catch_up(turn, own)
    elif word != race.id or race.stage is not Stage.RUNNING:
        turn.toast(views.why_closed(group.t, race))
        catch_up(turn, own)
    # Once for each word, as they may have been removed from the class since the last.
    elif not (racers.find(group, race, me) or require_member(turn, group.chat.chat_id)):
        close(turn, own)
    elif _is_heard(turn, group):
        return playing.answer(turn.as_if_in(group), race, key)
    return False


def _is_heard(turn: Turn, group: ChatContext) -> bool:
    """Whether the sender is not muted in the class. One who is, is told so."""
    if muted := is_muted(group, turn.person.id) and not turn.is_admin(group.chat.chat_id):
        turn.tell(turn.t("muted-there", chat=group.chat.title))
    return not muted


@OWN.on("unseen")
def close(ctx: ChatContext, own: Own) -> None:
    """Their letters and points stay in the class, where they can play on."""
    group = ctx.at(own.chat_id, own.topic)
    if group and (race := group.load(RACE)):
        others = tuple(each for each in race.followers if each != ctx.chat.chat_id)
        group.save(RACE, replace(race, followers=others), redraw=False)
    ctx.touch(OWN)
    ctx.end(OWN)


@OWN.on_stop
def stop(turn: Turn, own: Own) -> None:
    turn.surface(OWN)
    close(turn, own)


@OWN.on_forget
def forget_class(ctx: ChatContext, own: Own, who: int) -> None:
    if own.chat_id == who:
        ctx.drop(OWN.name)
