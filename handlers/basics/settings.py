"""/settings: in a group or channel, for administrators only."""

from handlers import options
from handlers.basics.views import menu_button
from handlers.people import require_admin
from runtime.feature import Feature
from runtime.screen import Screen, button, rows
from runtime.turn import Turn

BY_NAME = {option.name: option for option in options.ALL}
NAME = f"({'|'.join(BY_NAME)})"

feature = Feature()


@feature.command("settings")
@feature.tap("settings")
def overview(turn: Turn) -> None:
    if not require_admin(turn):
        return
    t = turn.t
    keyboard = [
        [button(t(f"option-{name}") + ": " + each.label(t, each.of(turn.chat)), f"settings:{name}")]
        for name, each in BY_NAME.items()
        if not (each.class_only and turn.chat.private)
    ]
    # In a class, any pupil could take the page away from the teacher with that button.
    turn.present(Screen(t("settings"), keyboard + [[menu_button(t)]] * turn.chat.private))


@feature.tap(f"settings:{NAME}")
def offer(turn: Turn, name: str) -> None:
    if not require_admin(turn):
        return
    t, option = turn.t, BY_NAME[name]
    buttons = [
        button(
            ("✓ " if value == option.of(turn.chat) else "") + option.label(t, value),
            f"settings:{name}:{value}",
        )
        for value in option.values
    ]
    keyboard = [*rows(buttons, 1 if len(buttons) < 5 else 3), [button(t("back"), "settings")]]
    turn.present(Screen(t("settings-choose", option=t(f"option-{name}")), keyboard))


@feature.tap(rf"settings:{NAME}:([\w-]*)")
def choose(turn: Turn, name: str, text: str) -> None:
    values = {str(value): value for value in BY_NAME[name].values}
    if text not in values:
        turn.toast(turn.t("old-button"))
    elif require_admin(turn):
        turn.choose(**{name: values[text]})
        turn.redraw()
        turn.toast(turn.t("settings-saved"))
        overview(turn)
