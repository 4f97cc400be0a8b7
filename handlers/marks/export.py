"""The button that sends a class's workbook, for one term or for all."""

from handlers.classes import times
from handlers.classes.people import own_class_in_private
from handlers.marks import gradebook, workbook
from handlers.work import terms
from runtime.feature import Feature
from runtime.payload import CLASS, NUMBER
from runtime.screen import Media, MediaMaker, Screen
from runtime.turn import Turn

BOOK = "book" / CLASS / NUMBER
"""The class and a term's number, or `ALL_TERMS`."""
ALL_TERMS = 0

feature = Feature(MediaMaker("workbook", workbook.make, reads_database=True))


@feature.tap(BOOK)
def send(turn: Turn, chat_id: int, number: int) -> None:
    if not (group := own_class_in_private(turn, chat_id)):
        return
    t, every = turn.t, terms.of_class(group)
    term = next((each for each in every if each.number == number), None)
    is_known = term or number == ALL_TERMS
    if not is_known or not (recipe := turn.read(gradebook.outline, group, t.language, term)):
        turn.tell(t("book-empty"))
        return
    is_part = bool(term) and len(every) > 1
    part = f"term-{number}-" if is_part else ""
    file = Media("document", f"marks-{part}{times.local(group):%Y-%m-%d}.xlsx", recipe, "workbook")
    text = t("book", chat=group.chat.title, term=number if is_part else ALL_TERMS)
    turn.toast(t("book-coming"))
    turn.say(Screen(text, media=file))
