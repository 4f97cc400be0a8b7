"""Drawing from a large bank: each pupil is asked so many of its exercises, and marked on those."""

from collections.abc import Mapping
from hashlib import blake2s
from heapq import nsmallest
from threading import Lock

from cachetools import LRUCache, cached

from engine.items import Item
from handlers.chat.options import Option
from handlers.work import assignments
from handlers.work.assignments import Assignment
from runtime.context import ChatContext

DRAW = Option("draw", (0, 5, 10, 15, 20, 30, 50), 0)
IDS_KEPT = 100_000


def asked_of(group: ChatContext, assignment: Assignment, pupil: int) -> Mapping[str, Item]:
    """The items that one pupil is asked, by their ids."""
    asked = assignments.asked(group, assignment)
    if not assignment.rules.get(DRAW.name):
        return asked
    return {id: asked[id] for id in _drawn(group, assignment, pupil) if id in asked}


@cached(LRUCache(IDS_KEPT, len), lambda _, it, pupil: (it.id, it.revision, pupil), Lock())
def _drawn(group: ChatContext, assignment: Assignment, pupil: int) -> list[str]:
    """By a hash, so that it needs no storing, and neither a restart nor mending changes it."""
    return nsmallest(
        assignment.rules[DRAW.name],
        (item.id for item in assignments.items(group, assignment)),
        key=lambda id: blake2s(f"{assignment.id} {pupil} {id}".encode()).digest(),
    )
