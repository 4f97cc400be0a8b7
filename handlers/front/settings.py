"""/settings: in a group or channel, for administrators only."""

from typing import Any

from handlers.chat.menu import menu_button
from handlers.chat.options import LANGUAGE, WORD_LANGUAGE, Option
from handlers.chat.questions.gallows import DRAWING
from handlers.chat.voice import FARNSWORTH, PITCH, SPEED
from handlers.classes.discipline import STARTERS
from handlers.classes.people import require_admin
from handlers.lesson.race.flow import MINUTES
from runtime.feature import Feature
from runtime.payload import NAME, field
from runtime.screen import Screen, button, rows
from runtime.turn import Turn

_IN_ORDER: list[Option[Any]] = [
    LANGUAGE,
    WORD_LANGUAGE,
    DRAWING,
    STARTERS,
    MINUTES,
    SPEED,
    FARNSWORTH,
    PITCH,
]
OPTIONS = {each.name: each for each in _IN_ORDER}

feature = Feature()


@feature.command("settings")
@feature.tap("settings")
def overview(turn: Turn) -> None:
    if not require_admin(turn):
        return
    t = turn.t
    keyboard = [
        [button(t(f"option-{name}") + ": " + each.label(t, each.of(turn.chat)), f"settings:{name}")]
        for name, each in OPTIONS.items()
        if not (each.class_only and turn.chat.private)
    ]
    # In a class, any pupil could take the page away from the teacher with that button.
    turn.present(Screen(t("settings"), keyboard + [[menu_button(t)]] * turn.chat.private))


@feature.tap("settings" / NAME)
def offer(turn: Turn, name: str) -> None:
    t, option = turn.t, OPTIONS.get(name)
    if not option:
        return turn.toast(t("old-button"))
    if not require_admin(turn):
        return None
    buttons = [
        button(
            ("✓ " if value == option.of(turn.chat) else "") + option.label(t, value),
            f"settings:{name}:{value}",
        )
        for value in option.values
    ]
    keyboard = [*rows(buttons, 1 if len(buttons) < 5 else 3), [button(t("back"), "settings")]]
    return turn.present(Screen(t("settings-choose", option=t(f"option-{name}")), keyboard))


@feature.tap("settings" / NAME / field(r"[\w-]*", str))
def choose(turn: Turn, name: str, text: str) -> None:
    option = OPTIONS.get(name)
    values = {str(value): value for value in (option.values if option else ())}
    if text not in values:
        turn.toast(turn.t("old-button"))
    elif require_admin(turn):
        turn.choose(**{name: values[text]})
        turn.redraw()
        turn.toast(turn.t("settings-saved"))
        overview(turn)
