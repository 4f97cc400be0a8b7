"""A typed message that waits for its sender to say what it is for."""

from dataclasses import dataclass

from runtime.activity import Activity
from runtime.desk import TEXT_SECONDS
from runtime.screen import Screen, button
from runtime.turn import Turn


@dataclass(frozen=True)
class Held:
    id: str
    text: str
    message_id: int | None = None


HELD = Activity("held", Held, running=lambda _: False, keeps=TEXT_SECONDS)


def ask_which(turn: Turn, activities: list[str]) -> None:
    t, held = turn.t, Held(turn.new_id(), turn.text, turn.incoming.typed_id)
    turn.save(HELD, held)
    keyboard = [[button(t(f"activity-{name}"), HELD.data(held, name))] for name in activities]
    turn.reply(Screen(t("which-typed"), [*keyboard, [button(t("cancel"), f"cancel:{HELD.name}")]]))
