"""/report: asked for in the class, read in private. Every action checks the sender's rights."""

from handlers.classes.people import own_class, own_class_in_private, require_admin, require_private
from handlers.lists import lists
from handlers.lists.lists import LIST, WordList
from handlers.marks import report_files, report_views, results
from handlers.marks.sections import REPORT, pupils, sections_with_figures
from runtime import links
from runtime.context import ChatContext
from runtime.feature import Feature
from runtime.payload import NUMBER
from runtime.screen import MediaMaker, Screen, button, link_button, rows
from runtime.turn import Turn

feature = Feature(
    MediaMaker("report_chart", report_files.chart),
    MediaMaker("report_spreadsheet", report_files.spreadsheet),
)


@feature.command("report")
@feature.tap("report")
def report(turn: Turn) -> None:
    if turn.chat.private:
        turn.tell(turn.t("report-ask-in-class"))
    elif require_admin(turn):
        if (only := lists.named(turn, turn.text) if turn.text else None) or not turn.text:
            _answer_in_class(turn, only)
        else:
            keys = [button(each.label, f"report:{each.id}") for each in lists.of_class(turn)]
            whole = button(turn.t("report-everything"), "report")
            turn.reply(Screen(turn.t("report-no-list"), [*rows(keys, 2), [whole]]))


@feature.tap("report" / LIST)
def pick_list(turn: Turn, list_id: str) -> None:
    if not turn.chat.private and require_admin(turn) and (only := _find_list(turn, turn, list_id)):
        _answer_in_class(turn, only)


def _find_list(turn: Turn, group: ChatContext, list_id: str) -> WordList | None:
    if not (found := lists.find(group, list_id)):
        turn.tell(turn.t("list-gone"))
    return found


def _answer_in_class(turn: Turn, only: WordList | None) -> None:
    """Sends the report privately if it can, and leaves a link to it in the class."""
    # A channel's post or an anonymous administrator's message names nobody to write to.
    private = turn.at(turn.person.id) if turn.person.id > 0 else None
    if private:
        _send(turn, private, turn, only)
    link = links.make(turn, f"report-{only.id}" if only else "report")
    key = link_button(turn.t("report-open"), links.url(turn, link))
    turn.reply(Screen(turn.t("report-sent" if private else "report-waits"), [[key]]))


@feature.link(r"report-(?:list-\w{1,20}-)?\w{1,40}")
def open_link(turn: Turn) -> None:
    origin, list_id = links.origin(turn, turn.text), "-".join(turn.text.split("-")[1:-1])
    if not origin:
        turn.reply(turn.t("report-old-link"))
    elif require_private(turn, turn.text) and own_class(turn, origin.chat.chat_id):
        only = _find_list(turn, origin, list_id) if list_id else None
        if only or not list_id:
            _send(turn, turn, origin, only)


@feature.tap(REPORT / "all")
def from_class_page(turn: Turn, chat_id: int, topic: int) -> None:
    if group := own_class_in_private(turn, chat_id, topic):
        _send(turn, turn, group, None)


def _send(turn: Turn, private: ChatContext, group: ChatContext, only: WordList | None) -> None:
    """Sends the report on one list, or else on everything, to the administrator's own chat."""
    t, list_id = private.t, only.id if only else ""
    everyone = turn.read(pupils, group, list_id)
    missed = turn.read(results.most_missed, group, list_id)
    if not sections_with_figures(group, everyone):
        private.say(t("report-empty", title=report_views.title(group, only)))
        return
    private.say(report_views.page(t, group, only, everyone, 0))
    private.say(report_views.missed_words(t, group, only, missed))
    private.say(report_views.spreadsheet(t, group, only, everyone))


@feature.tap(REPORT / NUMBER)
def turn_page(turn: Turn, chat_id: int, topic: int, number: int) -> None:
    turn_page_of_list(turn, chat_id, topic, number, "")


@feature.tap(REPORT / NUMBER / LIST)
def turn_page_of_list(turn: Turn, chat_id: int, topic: int, number: int, list_id: str) -> None:
    if group := own_class_in_private(turn, chat_id, topic):
        only = _find_list(turn, group, list_id) if list_id else None
        if only or not list_id:
            everyone = turn.read(pupils, group, list_id)
            turn.present(report_views.page(turn.t, group, only, everyone, number))
