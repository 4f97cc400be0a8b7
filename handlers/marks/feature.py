"""/marks and /report: the ways to a class's Marks screen. Each checks the sender's rights."""

from engine.exercise import Exercise
from handlers.chat.menu import MARKS, menu_button
from handlers.classes.people import (
    classes_joined,
    classes_taught,
    lead_to_private,
    own_class,
    own_class_in_private,
    require_admin,
    require_origin,
    require_private,
    review_teachers,
    way_to_private,
)
from handlers.lists import lists
from handlers.lists.lists import LIST, WordList
from handlers.marks import markbook, pupil, results
from handlers.marks.screen import PUPILS, MarksScreen
from handlers.marks.sections import ONE_LIST, REPORT
from handlers.work import posting, terms
from runtime import links
from runtime.context import ChatContext
from runtime.feature import Feature
from runtime.payload import CLASS, NUMBER
from runtime.screen import Screen, button, lines, rows
from runtime.turn import Turn

feature = Feature(pupil.feature)


@feature.command("marks")
def marks(turn: Turn) -> None:
    """A pupil's name may follow. Whoever runs no class gets their own marks."""
    if turn.chat.private:
        _in_private(turn, turn.text)
    elif not turn.is_admin():
        lead_to_private(turn, "marks", "private-only")
    elif require_admin(turn) and turn.text:
        pupil.lead_to_card(turn, turn.text)
    else:
        _answer_in_class(turn, None)


def _in_private(turn: Turn, name: str = "") -> None:
    known = classes_taught(turn)
    # A teacher who has only played in her class is not yet known to run it.
    likely = (known or classes_joined(turn, turn.person.id)) if name else []
    if taught := [each for each in likely if turn.is_admin(each.chat.chat_id)]:
        pupil.by_name(turn, taught, name)
    elif known:
        _choose_class(turn)
    else:
        pupil.own(turn)


feature.link("marks")(_in_private)


@feature.command("report")
@feature.tap("report")
def report(turn: Turn) -> None:
    """A list's name may follow, to see what is most missed in that list."""
    if turn.chat.private:
        _choose_class(turn, turn.text)
    elif not require_admin(turn):
        return
    elif (only := lists.named(turn, turn.text) if turn.text else None) or not turn.text:
        _answer_in_class(turn, only)
    else:
        keys = [button(each.label, f"report:{each.id}") for each in lists.of_class(turn)]
        whole = button(turn.t("report-everything"), "report")
        turn.reply(Screen(turn.t("report-no-list"), [*rows(keys, 2), [whole]]))


@feature.tap("report" / LIST)
def pick_list(turn: Turn, list_id: str) -> None:
    if not turn.chat.private and require_admin(turn):
        _answer_in_class(turn, lists.find(turn, list_id))


def _choose_class(turn: Turn, list_name: str = "") -> None:
    t, ways = turn.t, []
    for group in (each for each in classes_taught(turn) if turn.is_admin(each.chat.chat_id)):
        only = lists.named(group, list_name) if list_name else None
        if only or not list_name:
            ways.append((group, only.id if only else ""))
    if not ways:
        turn.refuse(t("marks-no-list" if list_name else "marks-no-class"))
    elif len(ways) == 1:
        _open(turn, ways[0][0].chat.chat_id, 0, ways[0][1])
    else:
        keyboard = []
        for group, list_id in ways:
            data = f"{REPORT(group.chat.chat_id, 0)}:0:{list_id}".removesuffix(":")
            keyboard.append([button(f"🏫 {group.chat.title}", data)])
        turn.present(Screen(t("marks-which-class"), [*keyboard, [menu_button(t)]]))


def _answer_in_class(turn: Turn, only: WordList | None) -> None:
    """Sends the screen privately if it can, and leaves a link to it in the class."""
    # A channel's post or an anonymous administrator's message names nobody to write to.
    private = turn.at(turn.person.id) if turn.person.id > 0 else None
    if private:
        review_teachers(turn, turn)
        private.boards.about = turn.chat.chat_id
        private.say(_summary(turn, _read(turn, private, turn), only))
    link = links.make(turn, f"report-{only.id}" if only else "report")
    turn.reply(way_to_private(turn, link, "report-sent" if private else "report-waits"))


@feature.link(r"report-(?:list-\w{1,20}-)?\w{1,40}")
def open_link(turn: Turn) -> None:
    origin, list_id = links.origin(turn, turn.text), "-".join(turn.text.split("-")[1:-1])
    if not origin:
        turn.reply(turn.t("report-old-link"))
    elif require_private(turn, turn.text):
        _open(turn, origin.chat.chat_id, origin.topic, list_id)


def _open(turn: Turn, chat_id: int, topic: int = 0, list_id: str = "") -> None:
    """This term's. If the list has gone, what is most missed is of everything."""
    if group := own_class_in_private(turn, chat_id, topic):
        turn.present(_summary(turn, _read(turn, turn, group), lists.find(group, list_id)))


feature.tap("marks" / CLASS)(_open)
feature.tap(REPORT / "all")(_open)
feature.tap("sets" / CLASS / NUMBER)(lambda turn, chat_id, _: _open(turn, chat_id))
feature.tap(REPORT / NUMBER + ONE_LIST)(
    lambda turn, chat_id, topic, _, list_id: _open(turn, chat_id, topic, list_id)
)


@feature.tap(MARKS)
def open_term(turn: Turn, chat_id: int, term: int, page: int) -> None:
    if group := own_class_in_private(turn, chat_id):
        screen = _read(turn, turn, group, term)
        turn.present(screen.older(page) if page else _summary(turn, screen, None))


@feature.tap(PUPILS)
def list_pupils(turn: Turn, chat_id: int, term: int, page: int) -> None:
    if group := own_class_in_private(turn, chat_id):
        turn.present(_read(turn, turn, group, term).pupils(page))


@feature.link(r"pupils-\w+")
def open_pupils(turn: Turn) -> None:
    if origin := require_origin(turn):
        list_pupils(turn, origin.chat.chat_id, 0, 0)


def _read(turn: Turn, private: ChatContext, group: ChatContext, number: int = 0) -> MarksScreen:
    """Of the term with that number, or else of this one."""
    term = terms.find(group, number)
    return MarksScreen(private.t, group, term, turn.read(markbook.read, group, term.number))


def _summary(turn: Turn, screen: MarksScreen, only: WordList | None) -> Screen:
    missed = turn.read(results.most_missed, screen.group, screen.term, only.id if only else "")
    return screen.summary(missed, only)


@feature.tap(REPORT / "set" + ONE_LIST)
def set_again(turn: Turn, chat_id: int, topic: int, list_id: str) -> None:
    """Words and exercises are set apart, as an assignment holds one sort."""
    if not (group := own_class(turn, chat_id, topic)):
        return
    t, missed = turn.t, turn.read(results.most_missed, group, terms.current(group), list_id)
    words = [each.item for each in missed if not isinstance(each.item, Exercise)]
    exercises = [each.item for each in missed if isinstance(each.item, Exercise)]
    orders = [posting.order_again(group, items) for items in (words, exercises) if items]
    outcomes = [
        posting.post(turn, group, it) or t("marks-set", title=it.title, chat=group.chat.title)
        for it in orders
    ]
    turn.tell(lines(list(dict.fromkeys(outcomes))) or t("report-none-missed"))
