"""A class's time zone: asking its teacher for it, and holding her deadline until she answers.

A deadline waits as she gave it, because even the day that "tomorrow" means depends on her zone.
`handlers/front/time_zone.py` takes the answer.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Generic, TypeVar
from zoneinfo import ZoneInfo

from babel.dates import get_timezone_location
from pydantic import TypeAdapter
from sqlalchemy import select

from engine.deadlines import Unclear
from handlers.chat import inputs
from handlers.classes import times
from handlers.classes.people import teachers
from handlers.work import alarm, assignments, terms
from runtime import links
from runtime.activity import Activity
from runtime.clock import DAY
from runtime.context import ChatContext
from runtime.payload import CLASS, field
from runtime.screen import Screen, button, lines, link_button, rows
from runtime.turn import Turn

T = TypeVar("T")
WAITS_SECONDS = 30 * DAY
MOST_HELD = 50
CHOOSE = "zone" / CLASS / field(r"[A-Za-z_/-]{1,40}", str)
TYPE, CANCEL = "class" / CLASS / "zone", "no-zone" / CLASS


@dataclass(frozen=True)
class Zoning(inputs.ClassInput):
    """The bot has asked where the class is."""

    missed: bool = False
    """Whether she has already typed something that is no city."""


@dataclass(frozen=True)
class Held:
    use: str
    """The name of a `DeadlineUse`."""
    chat_id: int
    subject: str
    """What the deadline is for, as JSON."""
    text: str
    at: float


@dataclass(frozen=True)
class Waiting:
    """The deadlines that were given in this chat."""

    held: tuple[Held, ...]
    id: str = ""


ZONING = inputs.activity("zone", Zoning)
WAITING = Activity("awaiting_zone", Waiting, running=lambda _: False, keeps=WAITS_SECONDS)


@dataclass(frozen=True)
class DeadlineUse(Generic[T]):
    """One of the ways to set a deadline, which may have to wait for the class's zone."""

    name: str
    subject_type: type[T]
    apply: Callable[[Turn, ChatContext, T, float], None]

    def give(self, turn: Turn, group: ChatContext, subject: T, text: str) -> None:
        """Applies the deadline in `text`, now or once the zone is known, or says what is wrong."""
        inherit(turn, group)
        due = times.deadline(turn.t, group, text)
        # What has passed on the server's clock may be still to come on hers.
        if is_unknown(group) and (due is Unclear.PAST or not isinstance(due, Unclear)):
            stored = TypeAdapter(self.subject_type).dump_json(subject).decode()
            _hold(turn, Held(self.name, group.chat.chat_id, stored, text, turn.now))
            ask(turn, group, turn.t("zone-first"))
        elif isinstance(due, Unclear):
            turn.tell(turn.t(f"date-{due}"))
        else:
            self.apply(turn, group, subject, due)

    def resume(self, turn: Turn, group: ChatContext, held: Held) -> None:
        due = times.deadline(turn.t, group, held.text, held.at)
        subject = TypeAdapter(self.subject_type).validate_json(held.subject)
        if isinstance(due, Unclear) or due <= turn.now:
            turn.reply(lines([turn.t("date-past"), turn.t("due-not-set")]))
        else:
            self.apply(turn, group, subject, due)


def _home(turn: Turn) -> ChatContext:
    """A forum's deadlines wait together, whichever topic they were given in."""
    return turn.at(turn.chat.chat_id) or turn


def _hold(turn: Turn, new: Held) -> None:
    """A class may be given several. In private she sets one at a time."""
    home = _home(turn)
    waiting = None if turn.chat.private else home.load(WAITING)
    others = [it for it in waiting.held if it.subject != new.subject] if waiting else []
    home.save(WAITING, Waiting((*others, new)[-MOST_HELD:]))


def take_held(turn: Turn, *classes: ChatContext) -> list[Held]:
    """The deadlines for these classes, given there or in this chat. They wait no more."""
    held, ids = list[Held](), {each.chat.chat_id for each in classes}
    for ctx in (*filter(None, map(turn.at, sorted(ids))), _home(turn)):
        waiting = ctx.load(WAITING)
        # A group that has become a supergroup meanwhile has a new id.
        group = turn.at(waiting.held[0].chat_id) if waiting else None
        if waiting and group and group.chat.chat_id in ids:
            held += [replace(each, chat_id=group.chat.chat_id) for each in waiting.held]
            ctx.end(WAITING)
    return held


@WAITING.on_forget
def _forget(ctx: ChatContext, _: Waiting, who: int) -> None:
    if who < 0 and ctx.chat.private:
        ctx.end(WAITING)


def is_unknown(group: ChatContext) -> bool:
    return not (group.chat.choices.get("zone") or group.shared.settings.tz)


def inherit(turn: Turn, group: ChatContext) -> None:
    """A class with no zone takes that of the sender's other classes, if they agree."""
    if is_unknown(group):
        hers = select(teachers.c.chat_id).filter_by(user_id=turn.person.id)
        if len(chosen := set(times.chosen_zones(turn, hers))) == 1:
            change(group, chosen.pop())


def change(group: ChatContext, zone: str) -> None:
    this_term = assignments.open_since(group, terms.current(group).began_at)
    coming = [each for each in this_term if (each.due_at or 0) > group.now]
    on_the_clock = [times.local(group, each.due_at) for each in coming]
    group.choose(zone=zone)
    # "Friday" was meant by the class's clock all along.
    for each, due in zip(coming, on_the_clock, strict=True):
        due_at = due.replace(tzinfo=ZoneInfo(zone)).timestamp()
        assignments.save(group, replace(each, due_at=due_at))
    alarm.set_alarm(group)


def likely(ctx: ChatContext) -> list[str]:
    """The computer's zone, where it is a place, and those where the chat's language is spoken."""
    own = str(ctx.shared.settings.zone)
    is_place = "/" in own and not own.startswith("Etc/")
    return list(dict.fromkeys([own] * is_place + ctx.t.plain("zone-likely").split()))


def label(ctx: ChatContext, zone: str) -> str:
    """Such as "14:05 Kyiv"."""
    city = get_timezone_location(zone, ctx.t.language, return_city=True) if "/" in zone else zone
    return f"{datetime.fromtimestamp(ctx.now, ZoneInfo(zone)):%H:%M} {city}"


def ask(turn: Turn, group: ChatContext, why: str | None = None, *, listen: bool = True) -> None:
    """The buttons go on working after the bot has stopped listening for a city."""
    t, chat_id = turn.t, group.chat.chat_id
    keyboard = rows([button(label(turn, it), CHOOSE(chat_id, it)) for it in likely(turn)], 2)
    last = [button(t("cancel"), CANCEL(chat_id))]
    if listen := listen and turn.chat.private:
        inputs.expect(turn, ZONING, Zoning(chat_id))
    elif turn.chat.private:
        last.append(button(t("zone-other"), TYPE(chat_id)))
    else:
        way = links.url(turn, links.make(turn, "zone", WAITS_SECONDS))
        last.append(link_button(t("zone-other"), way))
    text = lines([why, t("zone-question"), t("zone-type") if listen else None])
    turn.reply(Screen(text, [*keyboard, last]))
