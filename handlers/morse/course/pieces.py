"""What all of a lesson's screens are made of: its buttons, and signs beside their code."""

from markupsafe import Markup

from engine.morse import text_to_morse
from handlers.morse.course.steps import Step
from runtime.catalogue import Translator
from runtime.screen import Button, button

_SHAPES = str.maketrans({".": "•", "-": "—"})


def shapes(code: str) -> str:
    return " ".join(code.translate(_SHAPES))


def code_table(signs: str, *, hidden: bool = False) -> list[Markup]:
    code = "<tg-spoiler><b>{}</b></tg-spoiler>" if hidden else "<b>{}</b>"
    row = Markup("<code>{}</code>   ") + Markup(code)
    return [row.format(sign, shapes(text_to_morse(sign))) for sign in signs]


def step_button(t: Translator, step: Step, action: str, label: str = "", **values: int) -> Button:
    return button(t(f"learn-button-{label or action}", **values), f"learn:{step.id}:{action}")
