"""/report: asked for in the class, read in private. Every action checks the sender's rights."""

from dataclasses import dataclass

from handlers.classes.people import own_class, own_class_in_private, require_admin, require_private
from handlers.lists import lists
from handlers.lists.lists import LIST, WordList
from handlers.marks import report_files, report_views, results
from handlers.marks.results import Missed, most_missed
from handlers.marks.sections import REPORT, Pupil, played, pupils
from runtime import links
from runtime.context import ChatContext
from runtime.feature import Feature
from runtime.payload import NUMBER
from runtime.screen import MediaMaker, Screen, button, link_button, rows
from runtime.turn import Turn

feature = Feature(
    results.section("homework", 2, "🏠", "homework"),
    MediaMaker("report_chart", report_files.chart),
    MediaMaker("report_spreadsheet", report_files.spreadsheet),
)


@dataclass(frozen=True)
class Reading:
    """What is read for the report on one list, or with no id on everything."""

    list_id: str

    def __call__(self, ctx: ChatContext) -> tuple[list[Pupil], list[Missed]]:
        return pupils(ctx, self.list_id), most_missed(ctx, self.list_id)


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


def _list(turn: Turn, ctx: ChatContext, list_id: str) -> WordList | None:
    if not (found := lists.find(ctx, list_id)):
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
    if ctx := own_class_in_private(turn, chat_id, topic):
        _send(turn, turn, ctx, None)


def _send(turn: Turn, private: ChatContext, ctx: ChatContext, only: WordList | None) -> None:
    t, (everyone, missed) = private.t, turn.read(Reading(only.id if only else ""), ctx)
    if not played(everyone):
        private.say(t("report-empty", title=report_views.title(ctx, only)))
        return
    private.say(report_views.page(t, ctx, only, everyone, 0))
    private.say(report_views.words(t, ctx, only, missed))
    private.say(report_views.spreadsheet(t, ctx, only, everyone))


@feature.tap(REPORT / NUMBER)
def page(turn: Turn, chat_id: int, topic: int, number: int) -> None:
    if ctx := own_class_in_private(turn, chat_id, topic):
        turn.present(report_views.page(turn.t, ctx, None, turn.read(pupils, ctx), number))


@feature.tap(REPORT / NUMBER / LIST)
def page_of_list(turn: Turn, chat_id: int, topic: int, number: int, list_id: str) -> None:
    ctx = own_class_in_private(turn, chat_id, topic)
    if ctx and (only := _list(turn, ctx, list_id)):
        everyone, _ = turn.read(Reading(list_id), ctx)
        turn.present(report_views.page(turn.t, ctx, only, everyone, number))
