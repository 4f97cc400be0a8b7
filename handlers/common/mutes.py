"""Who is muted in a class. A mute holds a fingerprint and no id, so /forget does not lift it."""

from collections.abc import Iterable

from handlers.common import fingerprints
from runtime.desk import Desk


def of_class(desk: Desk) -> dict[str, float]:
    """Each mute's fingerprint, and when it was set."""
    mutes: dict[str, float] = desk.chat.choices.get("mutes", {})
    return mutes


def is_muted(desk: Desk, user_id: int) -> bool:
    return any(fingerprints.is_of(each, user_id) for each in of_class(desk))


def muted_among(desk: Desk, user_ids: Iterable[int]) -> set[int]:
    return {each for each in user_ids if is_muted(desk, each)}


def toggle(desk: Desk, user_id: int) -> bool:
    """Returns whether they are muted now."""
    if theirs := [each for each in of_class(desk) if fingerprints.is_of(each, user_id)]:
        lift(desk, theirs)
    else:
        add(desk, {fingerprints.make(user_id): desk.now})
    return not theirs


def add(desk: Desk, mutes: dict[str, float]) -> None:
    desk.choose(mutes=of_class(desk) | mutes)


def lift(desk: Desk, lifted: list[str]) -> None:
    desk.choose(mutes={each: at for each, at in of_class(desk).items() if each not in lifted})
