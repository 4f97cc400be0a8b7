"""A chat's latest readings, kept so that their buttons need not listen to a recording again."""

from dataclasses import dataclass, replace
from itertools import accumulate

from engine.morse.hearing import Heard
from runtime.activity import Activity
from runtime.context import TEXT_SECONDS, ChatContext
from runtime.turn import Turn

KEPT_SECONDS = 3600
MOST_SIGNS = 2000
"""Of the earlier readings together, as every tap loads them."""


@dataclass(frozen=True)
class KeptReading:
    id: str
    heard: Heard
    asker: int
    at: float


@dataclass(frozen=True)
class Readings:
    latest_first: tuple[KeptReading, ...] = ()
    id: str = ""


READINGS = Activity("readings", Readings, running=lambda _: False, keeps=TEXT_SECONDS)


def keep(turn: Turn, heard: Heard) -> KeptReading:
    new, old = KeptReading(turn.new_id(), heard, turn.person.id, turn.now), _kept(turn)
    sizes = accumulate(len(each.heard.signs) for each in old)
    staying = (
        each
        for each, size in zip(old, sizes, strict=True)
        if size <= MOST_SIGNS and turn.now - each.at < KEPT_SECONDS
    )
    turn.save(READINGS, Readings((new, *staying)))
    return new


def find(ctx: ChatContext, reading_id: str) -> KeptReading | None:
    return next((each for each in _kept(ctx) if each.id == reading_id), None)


def _kept(ctx: ChatContext) -> tuple[KeptReading, ...]:
    return (ctx.load(READINGS) or Readings()).latest_first


@READINGS.on_forget
def forget(ctx: ChatContext, readings: Readings, who: int) -> None:
    others = tuple(each for each in readings.latest_first if each.asker != who)
    ctx.save(READINGS, replace(readings, latest_first=others))
