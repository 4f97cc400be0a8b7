"""The teacher's page of a class's terms, from which she starts a new term or a new year."""

from collections.abc import Callable
from typing import TypeVarTuple

from markupsafe import Markup

from handlers.chat.menu import MARKS, class_button, marks_button
from handlers.chat.paging import page_of
from handlers.chat.views import some_names
from handlers.classes import times
from handlers.classes.people import own_class_in_private
from handlers.classes.register import book
from handlers.classes.roster import roster
from handlers.work import alarm, assignments, deleting, pupil_work, terms
from handlers.work.assignments import MANAGE, TEST, Assignment
from handlers.work.terms import Term
from runtime.context import ChatContext
from runtime.feature import Feature
from runtime.payload import CLASS, NUMBER, field, one_of
from runtime.screen import Button, Screen, board_button, button, lines, rows
from runtime.turn import Turn

Ts = TypeVarTuple("Ts")
LISTED, NAMED = 12, 8
ASKING_SECONDS = 3600
"""After that she is asked again, as what she was told may no longer be true."""
MOMENT = field(r"\d{1,11}", int)
TERMS = "terms" / CLASS
PAGE = TERMS / NUMBER
ASK = TERMS / one_of("term", "year")
START = ASK / NUMBER / MOMENT / MOMENT
"""With the term that is to end, when it began, and when she was asked."""
feature = Feature()


def _for_class(
    handler: Callable[[Turn, ChatContext, *Ts], None],
) -> Callable[[Turn, int, *Ts], None]:
    def checked(turn: Turn, chat_id: int, *rest: *Ts) -> None:
        if group := own_class_in_private(turn, chat_id):
            handler(turn, group, *rest)

    return checked


def _label(turn: Turn, group: ChatContext, term: Term) -> str:
    until = times.written(turn.t, group, term.ended_at, "date-short")
    return turn.t("terms-earlier", number=term.number, until=until)


def _all_terms(turn: Turn, group: ChatContext) -> Button:
    return board_button(turn.t("terms-workbook"), f"book:{group.chat.chat_id}:0")


def _show(turn: Turn, group: ChatContext, page: int = 0, note: str | None = None) -> None:
    t, chat_id = turn.t, group.chat.chat_id
    *earlier, now = terms.of_class(group)
    shown = page_of(earlier[::-1], page, LISTED)
    keyboard = [
        *([button(_label(turn, group, it), MARKS(chat_id, it.number, 0))] for it in shown.items),
        shown.onward(t, lambda to: PAGE(chat_id, to)),
        [_all_terms(turn, group)] if earlier else [],
        [button(t("terms-new"), ASK(chat_id, "term"))],
        [marks_button(t, chat_id, now.number)],
    ]
    text = [note, t("terms-page", chat=group.chat.title, number=now.number)]
    turn.present(Screen(lines(text), keyboard))


feature.tap(TERMS)(_for_class(_show))
feature.tap(PAGE)(_for_class(_show))


def _being_sat(group: ChatContext) -> list[Assignment]:
    return [
        test
        for test in assignments.open_in(group)
        if test.task == TEST
        and any(it.begun_at and not it.done_at for it in pupil_work.of_all(group, test).values())
    ]


def _named(turn: Turn, these: list[Assignment]) -> str:
    return some_names(turn.t, [assignments.heading(turn.t, each) for each in these], NAMED)


def _ask(turn: Turn, group: ChatContext, what: str) -> None:
    t, chat_id, term = turn.t, group.chat.chat_id, terms.current(group)
    data = START(chat_id, what, term.number, int(term.began_at), int(turn.now))
    yes, cancel = button(t(f"terms-{what}-yes"), data), button(t("cancel"), TERMS(chat_id))
    if what == "year":
        counts = {"pupils": len(roster(group)), "columns": len(assignments.of_class(group))}
        text = t("terms-year-ask", chat=group.chat.title, **counts)
        # The workbook lies where her finger was, so that a slow double tap deletes nothing.
        keyboard = [[_all_terms(turn, group)], [cancel, yes]]
    elif tests := _being_sat(group):
        # Closing one would mark as wrong all that its pupils have not reached.
        text = t("terms-being-sat", names=_named(turn, tests))
        keys = [button(assignments.heading(t, it), MANAGE(chat_id, it.id)) for it in tests]
        keyboard = rows([*keys, cancel], 1)
    else:
        text = _what_closes(turn, group, term)
        keyboard = [[yes], [button(t("terms-year"), ASK(chat_id, "year"))], [cancel]]
    turn.present(Screen(text, keyboard))


feature.tap(ASK)(_for_class(_ask))


def _what_closes(turn: Turn, group: ChatContext, term: Term) -> Markup:
    t, still_open = turn.t, assignments.open_in(group)
    unreleased = [
        each
        for each in assignments.of_class(group, term.number)
        if not assignments.shows_marks(group, each)
        and any(it.done_at for it in pupil_work.of_all(group, each).values())
    ]
    text = [
        t("terms-term-ask", chat=group.chat.title, ending=term.number, number=term.number + 1),
        "",
        t("terms-closing", names=_named(turn, still_open)) if still_open else t("terms-none-open"),
        t("terms-unreleased", names=_named(turn, unreleased)) if unreleased else None,
    ]
    return lines(text)


@feature.tap(START)
@_for_class
def start(
    turn: Turn, group: ChatContext, what: str, number: int, began_at: int, asked_at: int
) -> None:
    t, term = turn.t, terms.current(group)
    if (term.number, int(term.began_at)) != (number, began_at):
        _show(turn, group, note=t("terms-started-already"))
    elif turn.now - asked_at > ASKING_SECONDS or (what == "term" and _being_sat(group)):
        _ask(turn, group, what)
    elif what == "term":
        for each in assignments.unclosed(group):
            alarm.close(group, each)
        group.redraw()  # A game may have hidden a test's words.
        terms.begin(group, number + 1)
        _show(turn, group, note=t("terms-term-done"))
    else:
        for each in assignments.of_class(group):
            deleting.erase(group, each)
        book.clear(group)
        terms.begin(group, 1)
        keys = [button(t("register-add"), f"register:{group.chat.chat_id}:add")]
        keys.append(class_button(t, group.chat.chat_id))
        turn.present(Screen(t("terms-year-done", chat=group.chat.title), rows(keys, 1)))
