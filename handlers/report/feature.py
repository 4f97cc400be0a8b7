"""/report: asked for in the class, read in private. Every action checks the sender's rights."""

from handlers.common.menu import Offer
from handlers.common.people import own_class, require_admin, require_private
from handlers.common.report import REPORT, played, pupils
from handlers.common.results import most_missed
from handlers.report import files, views
from runtime import links
from runtime.desk import Desk
from runtime.feature import Feature
from runtime.payload import NUMBER
from runtime.screen import Maker, Screen, link_button
from runtime.turn import Turn

feature = Feature(
    Maker("report_chart", files.chart),
    Maker("report_spreadsheet", files.spreadsheet),
    Offer("report", "report", group=6.2),
)


@feature.command("report", menu="group")
@feature.tap("report")
def report(turn: Turn) -> None:
    if turn.chat.private:
        turn.tell(turn.t("report-ask-in-class"))
    elif require_admin(turn):
        # A channel's post or an anonymous administrator's message names nobody to write to.
        private = turn.at(turn.person.id) if turn.person.id > 0 else None
        if private:
            _send(turn, private, turn)
        way = link_button(turn.t("report-open"), links.url(turn, links.make(turn, "report")))
        turn.reply(Screen(turn.t("report-sent" if private else "report-waits"), [[way]]))


@feature.link(r"report-\w{1,40}")
def opened(turn: Turn) -> None:
    origin = links.origin(turn, turn.text)
    if not origin:
        turn.reply(turn.t("report-old-link"))
    elif require_private(turn, turn.text) and own_class(turn, origin.chat.chat_id):
        _send(turn, turn, origin)


def _send(turn: Turn, private: Desk, desk: Desk) -> None:
    t, everyone = private.t, turn.read(pupils, desk)
    if not played(everyone):
        private.say(t("report-empty", title=desk.chat.title))
        return
    private.say(views.page(t, desk, everyone, 0))
    private.say(views.words(t, desk, turn.read(most_missed, desk)))
    private.say(views.spreadsheet(t, desk, everyone))


@feature.tap(REPORT / NUMBER)
def page(turn: Turn, chat_id: int, topic: int, number: int) -> None:
    if turn.chat.private and (desk := own_class(turn, chat_id, topic)):
        turn.present(views.page(turn.t, desk, turn.read(pupils, desk), number))
