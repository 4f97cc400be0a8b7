"""/marks: one workbook for all the classes that Telegram says the sender runs now."""

from sqlalchemy import select

from handlers.common import times
from handlers.common.menu import Offer
from handlers.common.people import (
    Forgetting,
    classes_taught,
    lead_to_private,
    members,
    own_class,
    require_admin,
)
from handlers.marks.reading import ReadMarks
from handlers.marks.workbook import workbook
from runtime.desk import Desk
from runtime.feature import Feature
from runtime.outbox.boards import IS_OWED, freeze
from runtime.payload import CLASS
from runtime.screen import Maker, Media, Screen
from runtime.store.tables import outbox
from runtime.turn import Turn


def _withdraw(turn: Turn, who: int) -> None:
    """Nobody can be cut out of a packed recipe, so one that is still waiting goes whole."""
    is_marks = outbox.c.screen.contains('"maker": "marks"')
    for chat_id in turn.db.scalars(select(members.c.chat_id).filter_by(user_id=who)).all():
        waiting = select(outbox.c.id, outbox.c.chat_id).where(
            IS_OWED, outbox.c.names.contains(f" {chat_id} "), is_marks
        )
        for row in turn.db.execute(waiting).all():
            note = Screen((turn.at(row.chat_id) or turn).t("marks-again"))
            turn.db.execute(outbox.update().filter_by(id=row.id).values(screen=freeze(note)))


feature = Feature(
    Maker("marks", workbook), Offer("marks", "marks:{}", home=3.1), Forgetting(_withdraw)
)


@feature.command("marks")
@feature.link("marks")
def marks(turn: Turn) -> None:
    if not turn.chat.private:
        if require_admin(turn):
            lead_to_private(turn, "marks", "private-only")
    elif taught := [each for each in classes_taught(turn) if turn.is_admin(each.chat.chat_id)]:
        _send(turn, taught)
    else:
        turn.refuse(turn.t("marks-no-class"))


@feature.tap("marks" / CLASS)
def of_one_class(turn: Turn, chat_id: int) -> None:
    if turn.chat.private and (group := own_class(turn, chat_id)):
        _send(turn, [group])


def _send(turn: Turn, classes: list[Desk]) -> None:
    t = turn.t
    parts = [part for each in classes if (part := turn.read(ReadMarks(t.language), each))]
    if not parts:
        turn.tell(t("marks-none"))
        return
    turn.toast(t("marks-coming"))
    name = f"marks-{times.local(classes[0]):%Y-%m-%d}.xlsx"
    turn.say(Screen(t("marks"), media=Media("document", name, "\n".join(parts), maker="marks")))
