"""Setting an assignment: reading it from a command, and posting its link in the class."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from engine.exercise import Exercise
from engine.items import Item
from handlers.classes import times
from handlers.classes.people import require_admin, require_class
from handlers.lists import bans, lists
from handlers.work import assignments, by_ear, deadlines, pupil_work
from handlers.work.alarm import set_alarm
from handlers.work.assignments import EXERCISES, KIND, OPEN_WEEKS, Assignment, Task
from handlers.work.drawing import DRAW
from handlers.work.wording import worded
from runtime import links
from runtime.context import ChatContext
from runtime.screen import Screen, button, lines, rows
from runtime.turn import Turn

MOST_OPEN = 50
LONGEST_ARGUMENTS = 20
REPEAT_SECONDS = 3600


@dataclass(frozen=True)
class Order:
    task: str
    subject: str
    due_at: float | None = None
    rules: dict[str, Any] = field(default_factory=dict)
    title: str = ""
    items: tuple[Item, ...] = ()
    """With a `title`: what to set, if not the whole of a list."""


@dataclass(frozen=True)
class Commanded:
    order: Order
    topic: int


def _post_commanded(turn: Turn, group: ChatContext, it: Commanded, due_at: float) -> None:
    there = turn.at(group.chat.chat_id, it.topic) or group
    if why := post(turn, there, replace(it.order, due_at=due_at)):
        turn.reply(why)
    elif turn.chat.private:
        turn.reply(turn.t("plan-done", chat=group.chat.title))


BY_COMMAND = deadlines.DeadlineUse("command", Commanded, _post_commanded)
RulesReader = Callable[[Turn, str], tuple[dict[str, Any], str] | None]
"""Takes rules out of what follows a list's name and gives the rest, or tells the sender why not."""


def set_by_command(turn: Turn, task: Task, pick: str, readers: Sequence[RulesReader]) -> None:
    """For `/COMMAND [what] [when]` in a class. Or else each list gets a button `pick:ID`."""
    if not (require_class(turn) and require_admin(turn)):
        return
    t, words, own = turn.t, turn.text.split()[:LONGEST_ARGUMENTS], lists.of_class(turn)
    # The longest name wins, as a list may be called "Week 4 Friday".
    for cut in range(len(words), 0, -1):
        if order := _order_for(turn, task, " ".join(words[:cut])):
            when = " ".join(words[cut:])
            for read_rules in readers if order.task == task.name else ():
                if not (read := read_rules(turn, when)):
                    return
                order, when = replace(order, rules=order.rules | read[0]), read[1]
            if when:
                BY_COMMAND.give(turn, turn, Commanded(order, turn.topic), when)
            elif why := post(turn, turn, order):
                turn.tell(why)
            return
    buttons = [button(each.label, f"{pick}:{each.id}") for each in own]
    which = t("homework-which" if own else "homework-no-lists")
    text = lines([t("homework-unknown") if words and own else None, which])
    more = [button(t("menu-plan"), "plan")] if own or not task.is_test else []
    add = [] if own else [button(t("menu-words"), "words")]
    turn.reply(Screen(text, [*rows(buttons, 2), add, more]))


def set_by_button(turn: Turn, task: Task, list_id: str) -> None:
    """For the buttons that `set_by_command` offers."""
    if turn.chat.private or not require_admin(turn):
        return
    if why := post(turn, turn, Order(task.name, list_id)):
        turn.tell(why)


def _order_for(turn: Turn, task: Task, text: str) -> Order | None:
    if found := lists.named(turn, text):
        return Order(task.name, found.id)
    if not (
        asked := re.fullmatch(r"(\D+?) (\d{1,3})(?:(?: ?[-–] ?| [^\W\d]{1,3} )(\d{1,3}))?", text)
    ):
        return None
    first, last = int(asked[2]), int(asked[3] or asked[2])
    for each in () if task.is_test else assignments.tasks(turn).values():
        spoken = turn.shared.catalogue.languages.values() if each.numbers else ()
        names = {name for t in spoken for name in t.plain(f"task-{each.name}-words").split(", ")}
        if asked[1].casefold() in names and 1 <= first <= last <= each.numbers:
            return Order(each.name, f"{first}-{last}")
    return None


def post(turn: Turn, group: ChatContext, order: Order) -> str | None:
    """Sets it in a class that the sender is known to run. If it cannot be set, returns why."""
    task, title, left_out = assignments.tasks(turn)[order.task], order.title, 0
    rules = by_ear.with_kind({each.name: each.default for each in task.options} | order.rules)
    items: list[Item] = []
    if task.use:
        listed: Sequence[Item] = order.items
        if not listed:
            if not (found := lists.find(group, order.subject)):
                return turn.t("list-gone")
            listed, title = lists.items(group, found), found.name
        askable = [item for item in listed if task.kinds(item, rules)]
        items = list(filter(bans.allows(group), askable))
        if not items:
            unfit = "test-no-clues" if task.is_test else "list-unplayable"
            unfit = f"{rules[KIND]}-unfit" if KIND in rules else unfit
            return turn.t("homework-all-banned" if askable else unfit, name=title)
        left_out = len(listed) - len(askable) if task.is_test or KIND in rules else 0
        if isinstance(items[0], Exercise):
            rules[EXERCISES] = 1
    assignment = Assignment(
        group.chat.chat_id,
        turn.new_id(),
        group.topic,
        task.name,
        order.subject,
        title,
        turn.person.id,
        turn.now,
        order.due_at,
        rules=rules,
    )
    if _is_repeat(group, assignment, items):
        return turn.t("homework-repeated")
    if why := no_room(turn, group):
        return why
    deadlines.inherit(turn, group)
    assignments.add(group, assignment, items)
    announce(group, assignment, len(items), left_out)
    turn.effects.shifted = True
    return None


def order_again(group: ChatContext, items: Sequence[Item], title: str = "") -> Order:
    """For items that were missed. Words that Hangman cannot spell are set to be studied."""
    today = times.written(group.t, group, group.now, "date-short")
    usual = worded("series-list", isinstance(items[0], Exercise))
    title = title or group.t.plain(usual, date=today)
    tasks = (each for each in assignments.tasks(group).values() if not each.is_test)
    task = max(tasks, key=lambda each: sum(map(each.can_ask, items)))
    return Order(task.name, items[0].list_id, title=title, items=tuple(items))


def _is_repeat(group: ChatContext, new: Assignment, items: list[Item]) -> bool:
    """Whether just this is open already, as after a second tap or a command that was sent twice."""
    return any(
        (old.task, old.subject, old.topic) == (new.task, new.subject, new.topic)
        and (old.due_at, old.rules) == (new.due_at, new.rules)
        and (old.due_at or _is_fresh(group, old))
        and list(assignments.items(group, old)) == items
        for old in assignments.open_in(group)
    )


def _is_fresh(group: ChatContext, assignment: Assignment) -> bool:
    """Work with no deadline may be set for a second go, later or once someone has finished it."""
    is_done = any(each.done_at for each in pupil_work.of_all(group, assignment).values())
    return group.now - assignment.opened_at < REPEAT_SECONDS and not is_done


def no_room(turn: Turn, group: ChatContext) -> str | None:
    """Why the class can have no other assignment open, if it cannot."""
    is_full = len(assignments.open_in(group)) >= MOST_OPEN
    return turn.t("homework-too-many", limit=MOST_OPEN) if is_full else None


def announce(
    group: ChatContext,
    assignment: Assignment,
    words: int = 0,
    left_out: int = 0,
    moved: bool = False,
) -> None:
    t, task = group.t, assignments.tasks(group)[assignment.task]
    what = "test" if task.is_test else "homework"
    size = min(words, assignment.rules.get(DRAW.name) or words)
    text = [
        t(f"{what}-set", name=assignments.heading(t, assignment)),
        t(worded(f"{what}-size", assignment.on_exercises), count=size) if words else None,
        t(f"{assignment.rules.get(KIND, 'test')}-left-out", count=left_out) if left_out else None,
        *(
            t(f"option-{it.name}") + ": " + it.label(t, assignment.rules[it.name])
            for it in task.options
            if assignment.rules.get(it.name, it.default) != it.default
        ),
        t("due-moved") if moved else None,
        assignments.when_due(t, group, assignment)
        if assignment.due_at
        else t("homework-lasts", weeks=OPEN_WEEKS),
    ]
    # The assignment is part of the stored payload, so a link cannot be bent to another.
    way = links.post_button(group, t(f"{what}-open"), f"homework-{assignment.id}")
    group.say(Screen(lines(text), [[way]]), news=True)
    if task.is_test:
        group.redraw()  # A pupil's game may show one of its words.
    set_alarm(group)
