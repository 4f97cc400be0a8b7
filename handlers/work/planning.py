"""Setting an assignment by buttons, in private: what, for which classes, and by when."""

from dataclasses import dataclass, field, replace
from typing import Any

from markupsafe import Markup

from handlers.chat.options import Option
from handlers.chat.views import ticked
from handlers.classes import times
from handlers.classes.people import (
    classes_taught,
    lead_to_private,
    own_class,
    own_class_in_private,
    require_admin,
    require_origin,
)
from handlers.lists import lists
from handlers.lists.lists import LIST
from handlers.work import assignments, deadlines, offers, posting
from handlers.work.assignments import Assignment, Task
from handlers.work.days import DAY, as_text, day_keys
from runtime import links
from runtime.activity import Activity
from runtime.catalogue import Translator
from runtime.context import TEXT_SECONDS, ChatContext
from runtime.feature import Feature
from runtime.payload import CLASS, NAME, NUMBER
from runtime.screen import Button, Screen, button, lines, rows
from runtime.turn import Turn


@dataclass(frozen=True)
class Plan:
    id: str
    chat_id: int
    topic: int
    task: str = ""
    subject: str = ""
    """Until it is whole, the board asks for it. `3-` is a first number that waits for its last."""
    title: str = ""
    due_at: float | None = None
    rules: dict[str, int] = field(default_factory=dict)
    others: dict[int, str] = field(default_factory=dict)
    """The titles of her other classes."""
    also: tuple[int, ...] = ()

    @property
    def is_whole(self) -> bool:
        return bool(self.subject) and not self.subject.endswith("-")

    @property
    def first(self) -> int:
        """The least number that can be chosen next."""
        return int(self.subject.rstrip("-") or 1)


def board(ctx: ChatContext, plan: Plan) -> Screen:
    t, task, group = ctx.t, _task(ctx, plan), ctx.at(plan.chat_id)
    if not group:
        return Screen(t("cancelled"))
    last = [_key(plan, t("cancel"), "cancel")]
    if not task:
        text, keyboard = t("plan-what", chat=group.chat.title), _subject_keys(t, group, plan)
    elif not plan.is_whole:
        keys = [_key(plan, str(n), f"number:{n}") for n in range(plan.first, task.numbers + 1)]
        text = t("plan-last" if plan.subject else "plan-first", task=t(f"task-{task.name}"))
        keyboard = rows(keys, 8)
    else:
        how = t("plan-how", now=f"{times.local(group):%H:%M}")
        text, keyboard = lines([_summary(t, group, plan), "", how]), _terms(t, group, plan, task)
        last.append(_key(plan, t("plan-set"), "set"))
    return Screen(text, [*keyboard, last])


def _subject_keys(t: Translator, group: ChatContext, plan: Plan) -> list[list[Button]]:
    numbered = [each.name for each in assignments.tasks(group).values() if each.numbers]
    keys = [_key(plan, f"📝 {each.label}", f"list:{each.id}") for each in lists.of_class(group)]
    keys += [_key(plan, t(f"task-{name}"), f"task:{name}") for name in numbered]
    return rows(keys, 2)


def _summary(t: Translator, group: ChatContext, plan: Plan) -> Markup:
    draft = Assignment(0, "", 0, plan.task, plan.subject, plan.title, 0, 0, plan.due_at)
    heading = t("plan", title=assignments.heading(t, draft), chat=group.chat.title)
    return lines([heading, assignments.when_due(t, group, draft)])


def _terms(t: Translator, group: ChatContext, plan: Plan, task: Task) -> list[list[Button]]:
    """The keys for the kind of work, its options, the deadline and her other classes."""
    kinds = [each for each in assignments.tasks(group).values() if each.use and task.use]
    found = lists.find(group, plan.subject)
    on_exercises = bool(found and lists.has_exercises(group, found))
    keys = [
        _key(plan, it.label(t, on_exercises, plan.rules), f"task:{it.name}", it is task)
        for it in kinds
    ]
    keyboard = rows(keys, 2)
    for option in _options(group, plan):
        value = option.label(t, plan.rules.get(option.name, option.default))
        keyboard.append(
            [_key(plan, t(f"option-{option.name}") + ": " + value, f"rule:{option.name}")]
        )
    classes = [
        _key(plan, ("☑ " if chat_id in plan.also else "☐ ") + title, f"also:{chat_id}")
        for chat_id, title in plan.others.items()
    ]
    return [*keyboard, *day_keys(t, group, PLAN.data(plan, "day"), plan.due_at), *rows(classes, 2)]


def _options(group: ChatContext, plan: Plan) -> list[Option[Any]]:
    task, found = _task(group, plan), lists.find(group, plan.subject)
    return offers.options(task, lists.items(group, found), plan.rules) if task and found else []


def _key(plan: Plan, label: str, action: str, chosen: bool = False) -> Button:
    return button(ticked(label, chosen), PLAN.data(plan, action))


PLAN: Activity[Plan] = Activity("plan", Plan, board, replaceable=bool, keeps=TEXT_SECONDS)
DEADLINE = deadlines.DeadlineUse("plan", Plan, lambda turn, _, plan, due: _set_due(turn, plan, due))
feature = Feature(PLAN)


@feature.tap("plan")
def from_class(turn: Turn) -> None:
    if not turn.chat.private and require_admin(turn):
        lead_to_private(turn, links.make(turn, "plan"), "private-only")


@feature.link(r"plan-\w+")
def opened(turn: Turn) -> None:
    if origin := require_origin(turn):
        _begin(turn, origin.chat.chat_id, origin.topic)


feature.tap("plan" / CLASS)(lambda turn, chat_id: _begin(turn, chat_id))
feature.tap("words" / CLASS / LIST / "plan")(
    lambda turn, chat_id, list_id: _begin(turn, chat_id, list_id=list_id)
)


def _begin(turn: Turn, chat_id: int, topic: int | None = None, list_id: str = "") -> None:
    if not (group := own_class_in_private(turn, chat_id)):
        return
    deadlines.inherit(turn, group)
    others = {it.chat.chat_id: it.chat.title for it in classes_taught(turn)}
    others.pop(group.chat.chat_id, None)
    topic = _last_topic(group) if topic is None else topic
    plan = Plan(turn.new_id(), group.chat.chat_id, topic, others=others)
    turn.begin(PLAN, _with_list(group, plan, list_id))


def _last_topic(group: ChatContext) -> int:
    posted = [it.name for it in assignments.tasks(group).values() if it.use or it.numbers]
    return next((each.topic for each in assignments.latest(group, 1, posted)), 0)


def _with_list(group: ChatContext, plan: Plan, list_id: str) -> Plan:
    if not (found := lists.find(group, list_id)):
        return plan
    tasks = [it for it in assignments.tasks(group).values() if it.use]
    able = [it for it in tasks if any(map(it.can_ask, lists.items(group, found)))]
    return replace(plan, task=(able or tasks)[0].name, subject=list_id, title=found.name)


def _go_on(turn: Turn, plan: Plan, shifts: bool = False) -> None:
    turn.effects.shifted |= shifts
    turn.advance(PLAN, plan)


@PLAN.on_tap("list" / LIST)
def choose_list(turn: Turn, plan: Plan, list_id: str) -> None:
    if group := own_class(turn, plan.chat_id):
        _go_on(turn, _with_list(group, plan, list_id), shifts=True)


@PLAN.on_tap("task" / NAME)
def choose_task(turn: Turn, plan: Plan, name: str) -> None:
    task = assignments.tasks(turn).get(name)
    if task and bool(task.use) == bool(plan.title):
        _go_on(
            turn, replace(plan, task=name, subject=plan.subject if task.use else ""), shifts=True
        )


@PLAN.on_tap("number" / NUMBER)
def choose_number(turn: Turn, plan: Plan, number: int) -> None:
    task = _task(turn, plan)
    if task and not plan.is_whole and plan.first <= number <= task.numbers:
        subject = f"{plan.subject}{number}" if plan.subject else f"{number}-"
        _go_on(turn, replace(plan, subject=subject), shifts=True)


@PLAN.on_tap("rule" / NAME)
def turn_rule(turn: Turn, plan: Plan, name: str) -> None:
    group = turn.at(plan.chat_id) or turn
    offered = _options(group, plan)
    for option in (each for each in offered if each.name == name):
        now = plan.rules.get(name, option.default)
        value = next((each for each in option.values if each > now), option.values[0])
        after = replace(plan, rules=plan.rules | {name: value})
        _go_on(turn, after, shifts=len(_options(group, after)) != len(offered))


@PLAN.on_tap("day" / DAY)
def choose_day(turn: Turn, plan: Plan, day: int) -> None:
    if not day:
        _go_on(turn, replace(plan, due_at=None))
    elif group := own_class(turn, plan.chat_id):
        DEADLINE.give(turn, group, plan, as_text(day))


def _set_due(turn: Turn, plan: Plan, due_at: float) -> None:
    dated, shown = replace(plan, due_at=due_at), turn.load(PLAN)
    if shown and shown.id == plan.id:
        _go_on(turn, dated)
    else:  # The question of her zone took the board's place.
        turn.begin(PLAN, dated)


@PLAN.on_typed
def typed(turn: Turn, plan: Plan, text: str) -> None:
    group = turn.at(plan.chat_id) or turn
    if not plan.is_whole:
        found = lists.named(group, text)
        choose_list(turn, plan, found.id if found else "")
    elif own := own_class(turn, plan.chat_id):
        DEADLINE.give(turn, own, plan, text)


@PLAN.on_tap("also" / CLASS)
def toggle_class(turn: Turn, plan: Plan, chat_id: int) -> None:
    also = set(plan.also) ^ {chat_id}
    _go_on(turn, replace(plan, also=tuple(each for each in plan.others if each in also)))


@PLAN.on_tap("set")
def confirm(turn: Turn, plan: Plan) -> None:
    t, task = turn.t, _task(turn, plan)
    if not task or not plan.is_whole or not (first := own_class(turn, plan.chat_id, plan.topic)):
        return
    if plan.due_at and plan.due_at <= turn.now:
        turn.tell(t("date-past"))
        return
    rules = {it.name: plan.rules.get(it.name, it.default) for it in _options(first, plan)}
    order = posting.Order(task.name, plan.subject, plan.due_at, rules)
    if why := posting.post(turn, first, order):
        # The plan stays, as another kind of work may suit the list.
        turn.tell(why)
        return
    report = [_summary(t, first, plan), "", t("plan-done", chat=first.chat.title)]
    for group in filter(None, map(turn.at, plan.also)):
        why = _set_elsewhere(turn, first, group, order)
        report.append(
            t("plan-failed" if why else "plan-done", chat=group.chat.title, why=why or "")
        )
    onward = button(t("menu-marks"), f"marks:{plan.chat_id}")
    _close(turn, Screen(lines(report), [[onward]]))


def _set_elsewhere(
    turn: Turn, first: ChatContext, group: ChatContext, order: posting.Order
) -> str | None:
    """The list goes along, and the deadline is the same on that class's own clock."""
    if not turn.is_admin(group.chat.chat_id):
        return turn.t("admins-only")
    found = lists.find(first, order.subject)
    if found and not lists.find(group, found.id):
        if lists.named(group, found.name):
            return turn.t("list-name-taken", name=found.name)
        if len(lists.of_class(group)) >= lists.MOST_LISTS:
            return turn.t("lists-full", limit=lists.MOST_LISTS)
        lists.save(group, found, lists.items(first, found))
    if order.due_at:
        if deadlines.is_unknown(group) and not deadlines.is_unknown(first):
            deadlines.change(group, str(times.zone_of(first)))
        due = times.local(first, order.due_at).replace(tzinfo=times.zone_of(group))
        order = replace(order, due_at=due.timestamp())
    return posting.post(turn, turn.at(group.chat.chat_id, _last_topic(group)) or group, order)


@PLAN.on_tap("cancel")
@PLAN.on_stop
def cancel(turn: Turn, _: Plan) -> None:
    _close(turn, Screen(turn.t("cancelled")))


@PLAN.on_forget
def forget(ctx: ChatContext, plan: Plan, who: int) -> None:
    if who == plan.chat_id or who in plan.others:
        ctx.drop(PLAN.name)


def _close(turn: Turn, screen: Screen) -> None:
    turn.drop(PLAN.name)
    turn.present(screen)


def _task(ctx: ChatContext, plan: Plan) -> Task | None:
    return assignments.tasks(ctx).get(plan.task)
