"""/class: a teacher's classes, and in each whatever the features offer for it."""

from dataclasses import dataclass, replace

from handlers.classes import order
from handlers.classes.zones import find_zone
from handlers.common import assignments, calling, prompts, times
from handlers.common.menu import Offer, menu, menu_button
from handlers.common.people import (
    classes_taught,
    lead_to_private,
    own_class,
    own_class_in_private,
    require_admin,
    require_origin,
)
from handlers.common.roster import roster
from runtime import links
from runtime.clock import DAY
from runtime.feature import Feature
from runtime.payload import CLASS
from runtime.screen import Screen, button, lines, link_button
from runtime.turn import Turn

HOME = "class" / CLASS


@dataclass(frozen=True)
class Zoning(prompts.ClassPrompt):
    """The bot has asked where the class is."""


ZONING = prompts.prompt("zone", Zoning)
feature = Feature(
    ZONING,
    order.feature,
    Offer("teach", "class", private=3.2),
    Offer("class", "class:{}"),
    Offer("zone", "class:{}:zone", home=5.1),
)


@feature.command("class")
@feature.tap("class")
def classes(turn: Turn) -> None:
    t = turn.t
    if not turn.chat.private:
        if require_admin(turn):
            lead_to_private(turn, links.make(turn, "class", 30 * DAY), "private-only")
        return
    taught = classes_taught(turn)
    keyboard = [[button(f"🏫 {each.chat.title}", HOME(each.chat.chat_id))] for each in taught]
    keyboard += [[link_button(t(f"add-to-{it}"), links.add_url(turn, it))] for it in links.RIGHTS]
    turn.present(Screen(t("classes" if taught else "classes-none"), [*keyboard, [menu_button(t)]]))


@feature.link(r"class-\w+")
def opened(turn: Turn) -> None:
    if origin := require_origin(turn):
        home(turn, origin.chat.chat_id)


@feature.tap(HOME)
def home(turn: Turn, chat_id: int) -> None:
    if not (group := own_class_in_private(turn, chat_id)):
        return
    t, count = turn.t, assignments.count_open(group)
    text = [
        t("class-home", chat=group.chat.title, pupils=len(roster(group)), open=count),
        t("class-clock", time=f"{times.local(group):%H:%M}", zone=str(times.zone_of(group))),
    ]
    keyboard = menu(turn, lambda each: each.home, group.chat.chat_id)
    turn.present(Screen(lines(text), [*keyboard, [button(t("back"), "class")]]))


@feature.tap(HOME / "zone")
def ask_zone(turn: Turn, chat_id: int) -> None:
    if own_class_in_private(turn, chat_id):
        prompts.ask(turn, ZONING, Zoning(chat_id), turn.t("zone-ask"))


@ZONING.on_typed
def set_zone(turn: Turn, zoning: Zoning, text: str) -> None:
    if not (group := own_class(turn, zoning.chat_id)):
        turn.end(ZONING)
        return
    languages = tuple(turn.shared.catalogue.languages)
    if not (zone := turn.compute(find_zone, text[:60], languages, slow=False)):
        turn.reply(turn.t("zone-unknown"))
        return
    coming = [each for each in assignments.of_class(group) if (each.due_at or 0) > turn.now]
    on_the_clock = [times.local(group, each.due_at) for each in coming]
    group.choose(zone=zone)
    # "Friday" was meant by the class's clock all along.
    for each, due in zip(coming, on_the_clock, strict=True):
        due_at = due.replace(tzinfo=times.zone_of(group)).timestamp()
        assignments.save(group, replace(each, due_at=due_at))
    calling.set_alarm(group)
    turn.end(ZONING)
    home(turn, zoning.chat_id)
