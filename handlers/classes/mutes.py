"""Who is muted in a class. A mute holds a fingerprint and no id, so /forget does not lift it."""

from collections.abc import Iterable

from handlers.classes import fingerprints
from runtime.context import ChatContext


def of_class(ctx: ChatContext) -> dict[str, float]:
    """Each mute's fingerprint, and when it was set."""
    mutes: dict[str, float] = ctx.chat.choices.get("mutes", {})
    return mutes


def is_muted(ctx: ChatContext, user_id: int) -> bool:
    return any(fingerprints.is_of(each, user_id) for each in of_class(ctx))


def muted_among(ctx: ChatContext, user_ids: Iterable[int]) -> set[int]:
    return {each for each in user_ids if is_muted(ctx, each)}


def toggle(ctx: ChatContext, user_id: int) -> bool:
    """Returns whether they are muted now."""
    if theirs := [each for each in of_class(ctx) if fingerprints.is_of(each, user_id)]:
        lift(ctx, theirs)
    else:
        add(ctx, {fingerprints.make(user_id): ctx.now})
    return not theirs


def add(ctx: ChatContext, mutes: dict[str, float]) -> None:
    ctx.choose(mutes=of_class(ctx) | mutes)


def lift(ctx: ChatContext, lifted: list[str]) -> None:
    ctx.choose(mutes={each: at for each, at in of_class(ctx).items() if each not in lifted})
