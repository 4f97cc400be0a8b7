"""The ways to one pupil's card: the teacher's, by a tap or a name, and the pupil's own."""

from collections.abc import Callable
from functools import partial

from handlers.chat.menu import marks_button, menu_button
from handlers.chat.paging import page_of
from handlers.classes import roster
from handlers.classes.people import (
    classes_joined,
    lead_to_private,
    own_class_in_private,
    require_member,
    require_origin,
)
from handlers.classes.roster import WHO, Seat
from handlers.marks import card
from handlers.marks.card import ON_A_PAGE
from handlers.marks.screen import PUPILS
from handlers.work import grades, terms
from handlers.work.assignments import HAND
from handlers.work.counting import counted
from handlers.work.terms import Term
from runtime import links
from runtime.context import ChatContext
from runtime.feature import Feature
from runtime.payload import CLASS, NUMBER
from runtime.screen import Button, Screen, button, clip, lines, rows
from runtime.turn import Turn

PUPIL = "pupil" / CLASS / NUMBER / WHO
"""The class, the term and the pupil."""
CHANGE = PUPIL / "change" / NUMBER
OWN = "own-marks" / CLASS / NUMBER / NUMBER
"""The class, the term and the page. It names no pupil, so it cannot be forged to open another's."""
MOST_ASKED, TO_CHANGE = 30, 12

feature = Feature()


def _find(turn: Turn, chat_id: int, who: str) -> tuple[ChatContext, Seat] | None:
    if not (group := own_class_in_private(turn, chat_id)):
        return None
    if not (seat := roster.find(group, who)):
        turn.tell(turn.t("card-gone"))
        return None
    return group, seat


def _show(
    turn: Turn,
    group: ChatContext,
    found: card.Card,
    term: Term,
    page: int,
    data: Callable[[int, int], str],
    keys: list[list[Button]],
) -> None:
    """`data` gives that of a button to a term and a page."""
    t, last = turn.t, terms.current(group).number
    shown = page_of([it for it in found.entries if not it.is_blank], page, ON_A_PAGE)
    text = [
        card.title(t, group, found.seat),
        t("card-term", number=term.number) if last > 1 else None,
        card.text(t, group, found, shown.items),
    ]
    beside = {term.number - 1: "‹ {}", term.number + 1: "{} ›"}
    other_terms = [
        button(label.format(t.plain("card-term", number=to)), data(to, 0))
        for to, label in beside.items()
        if 1 <= to <= last
    ]
    pages = shown.arrows(partial(data, term.number), t.plain("card-later"), t.plain("card-earlier"))
    turn.present(Screen(found.seat.about(lines(text)), [pages, other_terms, *keys]))


@feature.tap(PUPIL)
def open_card(turn: Turn, chat_id: int, number: int, who: str) -> None:
    turn_page(turn, chat_id, number, who, 0)


@feature.tap(PUPIL / NUMBER)
def turn_page(turn: Turn, chat_id: int, number: int, who: str, page: int) -> None:
    if not (found := _find(turn, chat_id, who)):
        return
    t, (group, seat) = turn.t, found
    term = terms.find(group, number)
    theirs = turn.read(card.read, group, term, seat)
    keys = [[marks_button(t, chat_id, term.number)]]
    if theirs.entries:
        label = "card-change-unreleased" if theirs.has_secrets else "card-change"
        keys.insert(0, [button(t(label), CHANGE(chat_id, term.number, who, 0))])
    _show(
        turn,
        group,
        theirs,
        term,
        page,
        lambda *to: (PUPIL / NUMBER)(chat_id, to[0], who, to[1]),
        keys,
    )


@feature.tap(CHANGE)
def choose_mark(turn: Turn, chat_id: int, number: int, who: str, page: int) -> None:
    """Unreleased marks stand on its buttons, which Telegram drops from a forwarded message."""
    if not (found := _find(turn, chat_id, who)):
        return
    t, (group, seat) = turn.t, found
    theirs, write = (
        turn.read(card.read, group, terms.find(group, number), seat),
        grades.writer(group),
    )
    shown, keyboard = page_of(theirs.entries, page, TO_CHANGE), []
    for it in shown.items:
        mark = "🔒 " * it.is_secret + write(it.mark.percent if it.mark.is_final else None)
        label = f"{mark} · {card.label(t, group, it.assignment)}"
        keyboard.append([button(label, f"{HAND(chat_id, it.assignment.id)}:{who}")])
    text = [
        card.title(t, group, seat),
        t("card-change-which"),
        t("card-change-key", mark=write(theirs.whole_mean)) if theirs.has_secrets else None,
    ]
    data = partial(CHANGE, chat_id, number, who)
    keyboard += [
        shown.arrows(data, t.plain("card-later"), t.plain("card-earlier")),
        [button(t("back"), PUPIL(chat_id, number, who))],
    ]
    turn.present(Screen(seat.about(lines(text)), keyboard))


def by_name(turn: Turn, classes: list[ChatContext], name: str) -> None:
    """For `/marks Ana`, given the classes that the sender runs. Only one match opens at once."""
    t, typed = turn.t, clip(name, 50)
    found = [(group, seat) for group in classes for seat in roster.named(counted(group), name)]
    if len(found) == 1:
        open_card(turn, found[0][0].chat.chat_id, 0, found[0][1].key)
        return
    if not found:
        keys = [button(f"🏫 {it.chat.title}", PUPILS(it.chat.chat_id, 0, 0)) for it in classes]
        turn.reply(Screen(t("card-unknown", name=typed), rows(keys, 1)))
        return
    keys = [
        button(
            seat.name + f" · {it.chat.title}" * (len(classes) > 1),
            PUPIL(it.chat.chat_id, 0, seat.key),
        )
        for it, seat in found[:MOST_ASKED]
    ]
    text = [
        t("card-which", name=typed) + "".join(seat.about("") for _, seat in found[:MOST_ASKED]),
        t("card-many", shown=MOST_ASKED, count=len(found)) if len(found) > MOST_ASKED else None,
    ]
    turn.reply(Screen(lines(text), rows(keys, 1)))


def lead_to_card(turn: Turn, name: str) -> None:
    """For `/marks Ana` in the class. A link has no room for a name, so it holds who was meant."""
    found = roster.named(counted(turn), name)
    link = links.make(turn, f"pupil-{found[0].key}" if len(found) == 1 else "pupils")
    lead_to_private(turn, link, "private-only")


@feature.link("pupil-" + WHO + r"-[0-9a-f]{20}")
def open_link(turn: Turn, who: str) -> None:
    if origin := require_origin(turn):
        open_card(turn, origin.chat.chat_id, 0, who)


def _own_seat(turn: Turn, group: ChatContext) -> Seat | None:
    return next((it for it in roster.roster(group) if it.user_id == turn.person.id), None)


@feature.tap("own-marks")
def own(turn: Turn) -> None:
    if not turn.chat.private:
        return
    t = turn.t
    classes = [it.chat for it in classes_joined(turn, turn.person.id) if _own_seat(turn, it)]
    if len(classes) == 1:
        own_in_class(turn, classes[0].chat_id, 0, 0)
        return
    keys = [button(f"🏫 {it.title}", OWN(it.chat_id, 0, 0)) for it in classes]
    text = t("own-marks-which" if classes else "own-marks-none")
    turn.present(Screen(text, rows([*keys, menu_button(t)], 1)))


@feature.tap(OWN)
def own_in_class(turn: Turn, chat_id: int, number: int, page: int) -> None:
    if not turn.chat.private:
        return
    group = turn.at(chat_id)
    if not (group and (seat := _own_seat(turn, group))):
        turn.tell(turn.t("own-marks-none"))
    elif require_member(turn, group.chat.chat_id):
        term = terms.find(group, number)
        theirs = turn.read(card.read, group, term, seat)
        keys = [[button(turn.t("menu-homework"), "homework"), menu_button(turn.t)]]
        _show(turn, group, theirs, term, page, partial(OWN, chat_id), keys)
