"""The page on which a teacher chooses her class's grades, or types her own thresholds."""

from engine.grades import LONGEST_GRADE, MOST_GRADES, USUAL_SCALES, Refusal, read_scale
from handlers.chat import inputs
from handlers.chat.menu import marks_button
from handlers.chat.views import ticked
from handlers.classes.people import own_class_in_private
from handlers.work import grades
from runtime.context import ChatContext
from runtime.feature import Feature
from runtime.payload import CLASS, one_of
from runtime.screen import Screen, button, clip, lines
from runtime.turn import Turn

GRADES = "grades" / CLASS
CHOOSE = GRADES / one_of("none", *USUAL_SCALES)
THRESHOLDS = inputs.activity("thresholds", inputs.ClassInput)
feature = Feature(THRESHOLDS)


@feature.tap(GRADES)
def show(turn: Turn, chat_id: int) -> None:
    if group := own_class_in_private(turn, chat_id):
        _show(turn, group)


@feature.tap(CHOOSE)
def choose(turn: Turn, chat_id: int, name: str) -> None:
    if group := own_class_in_private(turn, chat_id):
        grades.set_scale(group, USUAL_SCALES.get(name))
        _show(turn, group)


@feature.tap(GRADES / "own")
def ask(turn: Turn, chat_id: int) -> None:
    if own_class_in_private(turn, chat_id):
        inputs.ask(turn, THRESHOLDS, inputs.ClassInput(chat_id), turn.t("grades-ask"))


@THRESHOLDS.on_typed
def typed(turn: Turn, asked: inputs.ClassInput, text: str) -> None:
    if not (group := own_class_in_private(turn, asked.chat_id)):
        turn.end(THRESHOLDS)
    elif isinstance(read := read_scale(text), Refusal):
        limits = {"most": MOST_GRADES, "longest": LONGEST_GRADE}
        why = turn.t(f"grades-{read.why}", what=clip(read.what, 40), **limits)
        inputs.ask(turn, THRESHOLDS, asked, lines([why, "", turn.t("grades-ask")]))
    else:
        grades.set_scale(group, read)
        _show(turn, group)


def _show(turn: Turn, group: ChatContext) -> None:
    turn.end(THRESHOLDS)
    t, here, scale = turn.t, group.chat.chat_id, grades.scale_of(group)
    steps = ", ".join(f"{grade}\xa0≥\xa0{least}%" for grade, least in scale.steps) if scale else ""
    text = [
        t("grades", chat=group.chat.title),
        t("grades-steps", steps=steps) if scale else t("grades-off"),
    ]
    is_own = bool(scale) and scale not in USUAL_SCALES.values()
    keyboard = [
        [
            button(ticked(name, it == scale), CHOOSE(here, name))
            for name, it in USUAL_SCALES.items()
        ],
        [
            button(ticked(t("grades-own"), is_own), f"{GRADES(here)}:own"),
            button(ticked(t("grades-none"), not scale), CHOOSE(here, "none")),
        ],
        [marks_button(t, here, 0)],
    ]
    turn.present(Screen(lines(text), keyboard))
