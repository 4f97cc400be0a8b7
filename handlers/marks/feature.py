"""/marks: one workbook for all the classes that Telegram says the sender runs now."""

import json

from handlers.classes import times
from handlers.classes.people import (
    classes_taught,
    lead_to_private,
    own_class_in_private,
    require_admin,
    review_teachers,
)
from handlers.marks import gradebook, workbook
from handlers.work import assignments
from runtime.context import ChatContext
from runtime.feature import Feature
from runtime.payload import CLASS
from runtime.screen import Media, MediaMaker, Screen
from runtime.turn import Turn

feature = Feature(MediaMaker("marks", workbook.make, reads_database=True))


@feature.command("marks")
@feature.link("marks")
def marks(turn: Turn) -> None:
    if not turn.chat.private:
        if require_admin(turn):
            lead_to_private(turn, "marks", "private-only")
    elif taught := [each for each in classes_taught(turn) if turn.is_admin(each.chat.chat_id)]:
        for each in taught:
            review_teachers(turn, each)
        _send(turn, taught)
    else:
        turn.refuse(turn.t("marks-no-class"))


@feature.tap("marks" / CLASS)
def of_one_class(turn: Turn, chat_id: int) -> None:
    if group := own_class_in_private(turn, chat_id):
        _send(turn, [group])


def _send(turn: Turn, classes: list[ChatContext]) -> None:
    t = turn.t
    with_work = sorted(filter(assignments.of_class, classes), key=lambda each: each.chat.title)
    if not with_work:
        turn.tell(t("marks-none"))
        return
    outlines = [turn.read(gradebook.outline, each, t.language) for each in with_work]
    labels = {each: t.plain(f"marks-{each}") for each in workbook.LABELS}
    turn.toast(t("marks-coming"))
    name = f"marks-{times.local(classes[0]):%Y-%m-%d}.xlsx"
    # The new id keeps an earlier file from being sent again.
    recipe = "\n".join([json.dumps([labels, turn.new_id()]), *outlines])
    turn.say(Screen(t("marks"), media=Media("document", name, recipe, maker="marks")))
