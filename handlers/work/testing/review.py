"""The teacher's pages: each pupil's paper, the wrong answers by word, and the release."""

from collections import defaultdict
from collections.abc import Callable
from itertools import groupby
from typing import TypeVarTuple
from zlib import crc32

from markupsafe import Markup

from engine.deadlines import by_day
from engine.exercise import Exercise
from engine.words.marking import Verdict
from handlers.chat.options import Option
from handlers.chat.questions import tallies
from handlers.classes import times
from handlers.classes.roster import roster
from handlers.work import (
    admission,
    alarm,
    assignments,
    grades,
    notices,
    offers,
    pupil_work,
    scoring,
)
from handlers.work.assignments import MANAGE, Assignment
from handlers.work.attempts import Attempt
from handlers.work.counting import counted
from handlers.work.pupil_work import Work
from handlers.work.testing import choices, papers, views
from handlers.work.testing.views import ON_A_PAGE, paged, sign
from handlers.work.wording import name_of, worded
from runtime.context import ChatContext
from runtime.feature import Feature
from runtime.payload import NUMBER, PERSON, field, one_of
from runtime.screen import Button, Screen, about, button, clip, lines, rows
from runtime.turn import Turn

Ts = TypeVarTuple("Ts")
PUPILS_ON_A_PAGE = 30
LONGEST_LABEL, LONGEST_NAME = 14, 100
EXERCISE_SLIPS_ON_A_PAGE = 10
# A button says what the mark is to be, so that a second tap does not take it back.
YES = field("[01]", int)
PAPERS = MANAGE / "papers" / NUMBER
PAPER = MANAGE / "paper" / PERSON / NUMBER
OVERRULE = MANAGE / "mark" / PERSON / NUMBER / YES
SLIPS = MANAGE / "slips" / NUMBER
TALLIES = MANAGE / "tallies" / NUMBER
ACCEPT = MANAGE / "accept" / NUMBER / field("[0-9a-f]{8}", str) / YES
FORGIVING = MANAGE / "forgive" / YES
RELEASE = MANAGE / "release"
FORGIVE = Option(scoring.FORGIVE, (0, 1), 0)
feature = Feature()


def for_test(
    handler: Callable[[Turn, ChatContext, Assignment, *Ts], None],
) -> Callable[[Turn, int, str, *Ts], None]:
    return admission.for_assignment(handler, assignments.TEST)


def _back(turn: Turn, test: Assignment, page: int = 0) -> list[Button]:
    return [button(turn.t("back"), PAPERS(test.chat_id, test.id, page))]


def _writers(group: ChatContext, test: Assignment) -> list[tuple[int, str, Work]]:
    pupils = pupil_work.by_seat(group, test, counted(group))
    return [(it.user_id, it.name, work) for it, work in pupils if it.user_id and work.begun_at]


def _standing(
    turn: Turn, group: ChatContext, test: Assignment, pupil: int, name: str, work: Work
) -> Markup:
    state = "late" if work.is_late(test) else "done" if work.done_at else "writing"
    if work.by_hand:
        state = "excused" if work.is_excused else "by-hand"
    figures = {"right": work.points, "done": work.done, "total": work.total}
    grade = grades.beside_points(group, work.percent) if work.done_at else ""
    return about(pupil, turn.t(f"test-pupil-{state}", name=name, **figures) + grade)


def overview(turn: Turn, group: ChatContext, test: Assignment, page: int = 0) -> None:
    t, here, writers = turn.t, (test.chat_id, test.id), _writers(group, test)
    shown, turns = paged(writers, page, lambda to: PAPERS(*here, to), PUPILS_ON_A_PAGE)
    unreached = notices.unreached(group, test)
    released, forgives = test.is_released, test.rules.get(FORGIVE.name, 0)
    text = [
        t("test-heading", name=test.title) + " · " + group.chat.title,
        t("test-released" if released else "test-unreleased"),
        "",
        *(_standing(turn, group, test, *each) + " 📵" * (each[0] in unreached) for each in shown),
        t("unreached-key") if any(each[0] in unreached for each in shown) else None,
        "" if writers else None,
        t(worded("test-tap-a-name", test.on_exercises) if writers else "test-nobody"),
    ]
    forgiving = t("option-forgive") + ": " + FORGIVE.label(t, forgives)
    task = assignments.tasks(group)[test.task]
    may_forgive = forgives or FORGIVE in offers.options(
        task, assignments.items(group, test), test.rules
    )
    keyboard = [
        *rows([button(name, PAPER(*here, pupil, 0)) for pupil, name, _ in shown], 3),
        turns,
        [button(t("quiz-tallies"), TALLIES(*here, 0))] if writers and test.on_exercises else [],
        [button(t(worded("test-slips", test.on_exercises)), SLIPS(*here, 0))] if writers else [],
        [button(forgiving, FORGIVING(*here, 1 - forgives))] if may_forgive else [],
        [] if released or not writers else [button(t("test-release"), RELEASE(*here))],
        [button(t("back"), MANAGE(*here))],
    ]
    turn.present(Screen(lines(text), keyboard))


def paper(
    turn: Turn, group: ChatContext, test: Assignment, pupil: int, page: int, changed: int = 0
) -> None:
    """After a mark is `changed`, it shows the page with the answer at that place."""
    t, here, writers = turn.t, (test.chat_id, test.id), _writers(group, test)
    at = next((at for at, each in enumerate(writers) if each[0] == pupil), None)
    if at is None:
        turn.toast(t("old-button"))
        return
    place, items = papers.places(group, test), papers.items(group, test)
    numbered = list(enumerate(papers.read(group, test, user_id=pupil), 1))
    entries = [views.marked(t, it, items[it.item_id]) for _, it in numbered]
    size = views.page_size(entries)
    shown, turns = paged(
        numbered, page or changed // size, lambda to: PAPER(*here, pupil, to), size
    )
    text = [
        t("test-heading", name=test.title),
        _standing(turn, group, test, *writers[at]),
        "",
        *(about(pupil, f"{number}. " + entries[number - 1]) for number, _ in shown),
        None if test.on_exercises else "",
        t(worded("test-overrule", test.on_exercises)),
    ]
    keys = [
        button(
            f"{number} {sign(it.won)}", OVERRULE(*here, pupil, place[it.item_id], int(not it.won))
        )
        for number, it in shown
        if it.counts
    ]
    onward = [button(t("test-next-pupil"), PAPER(*here, it[0], 0)) for it in writers[at + 1 :][:1]]
    back = _back(turn, test, at // PUPILS_ON_A_PAGE)
    turn.present(Screen(lines(text), [*rows(keys, 5), turns, back + onward]))


@feature.tap(OVERRULE)
@for_test
def overrule(
    turn: Turn, group: ChatContext, test: Assignment, pupil: int, place: int, right: int
) -> None:
    places = papers.places(group, test)
    for at, each in enumerate(papers.read(group, test, user_id=pupil)):
        if places[each.item_id] == place:
            papers.overrule(group, test, each, bool(right))
            return paper(turn, group, test, pupil, 0, changed=at)
    return turn.toast(turn.t("old-button"))


def _seated(group: ChatContext, test: Assignment) -> list[Attempt]:
    """The answers of those who are in the class now."""
    seated = {seat.user_id for seat in roster(group)}
    return [each for each in papers.read(group, test) if each.user_id in seated]


@feature.tap(TALLIES)
@for_test
def by_question(turn: Turn, group: ChatContext, test: Assignment, page: int) -> None:
    """Of those that anyone has been asked, each under its number in her list."""
    t, here, tries = turn.t, (test.chat_id, test.id), defaultdict(list)
    for each in _seated(group, test):
        if each.counts:
            tries[each.item_id].append(each)
    items = enumerate(assignments.items(group, test), 1)
    asked = [(at, it) for at, it in items if isinstance(it, Exercise) and it.id in tries]
    shown, turns = paged(asked, page, lambda to: TALLIES(*here, to), tallies.ON_A_PAGE)
    text: list[str] = [t("test-heading", name=test.title)]
    for number, item in shown:
        text += ["", *tallies.numbered(t, number, choices.tally(group, test, item, tries[item.id]))]
    turn.present(Screen(lines(text), [turns, _back(turn, test)]))


def _slips_on_a_page(test: Assignment) -> int:
    return EXERCISE_SLIPS_ON_A_PAGE if test.on_exercises else ON_A_PAGE


def _slips(group: ChatContext, test: Assignment) -> list[list[Attempt]]:
    """Each wrong spelling of each word, the commonest first, with all who typed it."""
    same = defaultdict(list)
    for each in _seated(group, test):
        if each.given and each.verdict != Verdict.RIGHT:
            same[each.item_id, each.spelling].append(each)
    place = papers.places(group, test)
    return [same[key] for key in sorted(same, key=lambda it: (place[it[0]], -len(same[it]), it[1]))]


def _tag(answer: Attempt) -> str:
    return f"{crc32(answer.spelling.encode()):08x}"


def slips(turn: Turn, group: ChatContext, test: Assignment, page: int) -> None:
    t, here, keys, place = turn.t, (test.chat_id, test.id), [], papers.places(group, test)
    numbered, items = list(enumerate(_slips(group, test), 1)), papers.items(group, test)
    shown, turns = paged(numbered, page, lambda to: SLIPS(*here, to), _slips_on_a_page(test))
    text = [t("test-heading", name=test.title), t("test-accept" if shown else "test-no-slips")]
    for _, spellings in groupby(shown, lambda it: it[1][0].item_id):
        for at, (number, same) in enumerate(spellings):
            first, right = same[0], all(each.won for each in same)
            name = name_of(items[first.item_id], LONGEST_NAME)
            text += [] if at else [Markup("\n<b>{}</b>").format(name)]
            line = f"{number}. {sign(right)} " + views.as_typed(t, first) + f" × {len(same)}"
            text.append(about(first.user_id, line))
            label = f"{number} {sign(right)} {clip(first.given or '', LONGEST_LABEL)}"
            keys.append(
                button(label, ACCEPT(*here, place[first.item_id], _tag(first), int(not right)))
            )
    turn.present(Screen(lines(text), [*rows(keys, 2), turns, _back(turn, test)]))


@feature.tap(ACCEPT)
@for_test
def accept(
    turn: Turn, group: ChatContext, test: Assignment, place: int, tag: str, right: int
) -> None:
    places = papers.places(group, test)
    for at, same in enumerate(_slips(group, test)):
        if (places[same[0].item_id], _tag(same[0])) == (place, tag):
            test = papers.rule_for_all(group, test, same, bool(right))
            return slips(turn, group, test, at // _slips_on_a_page(test))
    return turn.toast(turn.t("old-button"))


@feature.tap(FORGIVING)
@for_test
def forgive(turn: Turn, group: ChatContext, test: Assignment, forgives: int) -> None:
    test = papers.change_rules(group, test, forgive=forgives)
    overview(turn, group, test)


@feature.tap(RELEASE)
@for_test
def ask_to_release(turn: Turn, group: ChatContext, test: Assignment) -> None:
    t, done = turn.t, sum(bool(work.done_at) for _, _, work in _writers(group, test))
    text = [
        t("test-release-ask", name=test.title, done=done, total=len(counted(group))),
        t("test-release-open" if test.is_open(turn.now) else "test-release-closed"),
    ]
    data = RELEASE(test.chat_id, test.id)
    if test.is_open(turn.now):
        keys = [button(t("test-release-close"), f"{data}:close")]
        keys.append(button(t("test-release-only"), f"{data}:yes"))
    else:
        keys = [button(t("test-release-yes"), f"{data}:yes")]
    turn.present(Screen(lines(text), [*rows(keys, 1), _back(turn, test)]))


@feature.tap(RELEASE / one_of("yes", "close"))
@for_test
def release(turn: Turn, group: ChatContext, test: Assignment, how: str) -> None:
    test = alarm.close(group, test) if how == "close" else test
    test, now = test if test.is_released else papers.release(group, test), times.local(group)
    turn.toast(turn.t("test-sending" if by_day(now) == now else "test-sending-morning"))
    overview(turn, group, test)


feature.tap(PAPERS)(for_test(overview))
feature.tap(PAPER)(for_test(paper))
feature.tap(SLIPS)(for_test(slips))
