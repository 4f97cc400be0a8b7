"""Who is muted in a class."""

from collections.abc import Iterable

from runtime.desk import Desk


def muted_among(desk: Desk, user_ids: Iterable[int]) -> set[int]:
    return {*user_ids} & {*desk.chat.choices.get("muted", [])}


def is_muted(desk: Desk, user_id: int) -> bool:
    return bool(muted_among(desk, [user_id]))
