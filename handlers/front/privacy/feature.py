"""/privacy and /forget."""

from handlers.classes.people import require_admin
from handlers.front.privacy.erase import erase
from handlers.front.privacy.retention import EXPIRIES
from runtime import links
from runtime.feature import Feature
from runtime.outbox.boards import freeze
from runtime.payload import field
from runtime.screen import Button, Screen, board_button, button, link_button
from runtime.store.tables import outbox
from runtime.turn import Turn

CONFIRM_MINUTES = 10
CONFIRM = "forget" / field(r"-?\d{1,19}", int) / field(r"\d{1,12}", int)

feature = Feature(*EXPIRIES)


@feature.command("privacy")
def privacy(turn: Turn) -> None:
    turn.aside(Screen(turn.t("privacy"), [[board_button(turn.t("forget-offer"), "forget")]]))


@feature.command("forget")
@feature.tap("forget")
@feature.link("forget")
def ask(turn: Turn) -> None:
    t = turn.t
    own: list[Button] = [link_button(t("forget-own"), links.url(turn, "forget"))]
    if not turn.is_admin():
        turn.aside(Screen(t("forget-in-private"), [own]))
        return
    # The button says whose data it deletes and until when, so asking stores nothing.
    data = CONFIRM(turn.chat.chat_id, int(turn.now) + CONFIRM_MINUTES * 60)
    keep = [button(t("forget-no"), "forget:no")]
    if turn.chat.private:
        turn.reply(Screen(t("forget-ask"), [[button(t("forget-yes"), data)], keep]))
    else:
        keyboard = [[button(t("forget-yes-class"), data)], keep, own]
        turn.reply(Screen(t("forget-ask-class"), keyboard))


@feature.tap("forget:no")
def cancel(turn: Turn) -> None:
    if require_admin(turn):
        turn.present(Screen(turn.t("forget-kept")))


@feature.tap(CONFIRM)
def confirm(turn: Turn, chat_id: int, until: int) -> None:
    if chat_id != turn.chat.chat_id or turn.now > until:
        turn.tell(turn.t("forget-expired"))
    elif require_admin(turn):
        done = Screen(turn.t("forget-done" if turn.chat.private else "forget-done-class"))
        turn.toast(turn.t("forget-toast"))
        erase(turn)
        # Added before the rest go: SQLite would give it the id of a row that is being sent.
        turn.boards.asker = None
        turn.present(done)
        rest = outbox.c.screen.is_distinct_from(freeze(done))
        turn.db.execute(outbox.delete().where(outbox.c.chat_id == turn.chat.chat_id, rest))
        # The flood guard must neither undo this nor note who asked.
        turn.boards.asked = turn.effects.shifted = False
        turn.effects.calls.append(lambda _: turn.shared.store.scrub())
