"""/report: asked for in the class, read in private. Every action checks the sender's rights."""

from dataclasses import dataclass

from handlers.common import lists
from handlers.common.lists import LIST, WordList
from handlers.common.menu import Offer
from handlers.common.people import own_class, own_class_in_private, require_admin, require_private
from handlers.common.report import REPORT, Pupil, played, pupils
from handlers.common.results import Missed, most_missed
from handlers.report import files, views
from runtime import links
from runtime.desk import Desk
from runtime.feature import Feature
from runtime.payload import NUMBER
from runtime.screen import Maker, Screen, button, link_button, rows
from runtime.turn import Turn

feature = Feature(
    Maker("report_chart", files.chart),
    Maker("report_spreadsheet", files.spreadsheet),
    Offer("report", "report", group=6.2),
    Offer("class-report", "report:{}:0:all", home=3.2),
)


@dataclass(frozen=True)
class Reading:
    """What is read for the report on one list, or with no id on everything."""

    list_id: str

    def __call__(self, desk: Desk) -> tuple[list[Pupil], list[Missed]]:
        return pupils(desk, self.list_id), most_missed(desk, self.list_id)


@feature.command("report", menu="group")
@feature.tap("report")
def report(turn: Turn) -> None:
    if turn.chat.private:
        turn.tell(turn.t("report-ask-in-class"))
    elif require_admin(turn):
        if (only := lists.named(turn, turn.text) if turn.text else None) or not turn.text:
            _lead(turn, only)
        else:
            keys = [button(each.label, f"report:{each.id}") for each in lists.of_class(turn)]
            whole = button(turn.t("report-everything"), "report")
            turn.reply(Screen(turn.t("report-no-list"), [*rows(keys, 2), [whole]]))


@feature.tap("report" / LIST)
def picked(turn: Turn, list_id: str) -> None:
    if not turn.chat.private and require_admin(turn) and (only := _list(turn, turn, list_id)):
        _lead(turn, only)


def _list(turn: Turn, desk: Desk, list_id: str) -> WordList | None:
    if not (found := lists.find(desk, list_id)):
        turn.tell(turn.t("list-gone"))
    return found


def _lead(turn: Turn, only: WordList | None) -> None:
    # A channel's post or an anonymous administrator's message names nobody to write to.
    private = turn.at(turn.person.id) if turn.person.id > 0 else None
    if private:
        _send(turn, private, turn, only)
    link = links.make(turn, f"report-{only.id}" if only else "report")
    way = link_button(turn.t("report-open"), links.url(turn, link))
    turn.reply(Screen(turn.t("report-sent" if private else "report-waits"), [[way]]))


@feature.link(r"report-(?:list-\w{1,20}-)?\w{1,40}")
def opened(turn: Turn) -> None:
    origin, list_id = links.origin(turn, turn.text), "-".join(turn.text.split("-")[1:-1])
    if not origin:
        turn.reply(turn.t("report-old-link"))
    elif require_private(turn, turn.text) and own_class(turn, origin.chat.chat_id):
        only = _list(turn, origin, list_id) if list_id else None
        if only or not list_id:
            _send(turn, turn, origin, only)


@feature.tap(REPORT / "all")
def from_home(turn: Turn, chat_id: int, topic: int) -> None:
    if desk := own_class_in_private(turn, chat_id, topic):
        _send(turn, turn, desk, None)


def _send(turn: Turn, private: Desk, desk: Desk, only: WordList | None) -> None:
    t, (everyone, missed) = private.t, turn.read(Reading(only.id if only else ""), desk)
    if not played(everyone):
        private.say(t("report-empty", title=views.title(desk, only)))
        return
    private.say(views.page(t, desk, only, everyone, 0))
    private.say(views.words(t, desk, only, missed))
    private.say(views.spreadsheet(t, desk, only, everyone))


@feature.tap(REPORT / NUMBER)
def page(turn: Turn, chat_id: int, topic: int, number: int) -> None:
    if desk := own_class_in_private(turn, chat_id, topic):
        turn.present(views.page(turn.t, desk, None, turn.read(pupils, desk), number))


@feature.tap(REPORT / NUMBER / LIST)
def page_of_list(turn: Turn, chat_id: int, topic: int, number: int, list_id: str) -> None:
    desk = own_class_in_private(turn, chat_id, topic)
    if desk and (only := _list(turn, desk, list_id)):
        everyone, _ = turn.read(Reading(list_id), desk)
        turn.present(views.page(turn.t, desk, only, everyone, number))
