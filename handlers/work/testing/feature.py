"""/test: in a class it sets a test, and in private it lists a pupil's own."""

import re
from typing import Any

from handlers.chat.menu import menu_button
from handlers.chat.options import Option
from handlers.classes.people import Forgetting, classes_joined
from handlers.lists.lists import LIST
from handlers.work import assignments, by_ear, posting, pupil_work
from handlers.work.assignments import DO, Task
from handlers.work.drawing import DRAW
from handlers.work.testing import erased, releasing, review, taking
from runtime.feature import Feature
from runtime.screen import Screen, board_button
from runtime.turn import Turn

MOST_MINUTES = 120
MOST_LISTED = 20
MINUTES = Option(taking.MINUTES, (0, 5, 10, 15, 20, 30, 45), 0)
TASK = Task(
    assignments.TEST,
    taking.open_test,
    taking.POLICY.use,
    taking.POLICY.worth,
    options=(MINUTES, by_ear.SPEED, review.FORGIVE, DRAW),
    is_test=True,
)
feature = Feature(taking.TEST, Forgetting(erased.note_sittings), review.feature, releasing.feature)


@feature.command("test")
def command(turn: Turn) -> None:
    if turn.chat.private:
        _list_own(turn)
    else:
        posting.set_by_command(turn, TASK, "examine", [_read_limit, by_ear.read_speed])


def _read_limit(turn: Turn, text: str) -> tuple[dict[str, Any], str] | None:
    spoken = turn.shared.catalogue.languages.values()
    units = "|".join(unit for t in spoken for unit in t.plain("test-minute-words").split())
    if not (limit := re.search(rf"(?<![\w:.,-])(\d{{1,9}}) ?(?:{units})\b", text, re.IGNORECASE)):
        return {}, text
    if not 1 <= int(limit[1]) <= MOST_MINUTES:
        turn.reply(turn.t("test-bad-limit", limit=MOST_MINUTES))
        return None
    return {MINUTES.name: int(limit[1])}, text.replace(limit[0], " ", 1).strip(" ,.")


@feature.tap("examine" / LIST)
def picked(turn: Turn, list_id: str) -> None:
    posting.set_by_button(turn, TASK, list_id)


def _list_own(turn: Turn) -> None:
    t, pupil, keyboard = turn.t, turn.person.id, []
    every = {
        each
        for group in classes_joined(turn, pupil)
        for each in assignments.open_in(group) + assignments.latest(group, MOST_LISTED, [TASK.name])
    }
    for each in sorted(every, key=lambda it: (-it.opened_at, it.id)):
        if each.task != TASK.name:
            continue
        if pupil_work.shown(turn, each, pupil).done_at:
            state, data = "✅", releasing.MARKS(each.chat_id, each.id, 0)
        elif each.is_open(turn.now):
            state, data = "✏️", DO(each.chat_id, each.id)
        else:
            continue
        keyboard.append([board_button(f"{state} {each.title}", data)])
    text = t("test-mine" if keyboard else "test-none")
    turn.reply(Screen(text, [*keyboard[:MOST_LISTED], [menu_button(t)]]))
