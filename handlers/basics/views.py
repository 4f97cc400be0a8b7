"""The menu and the help, made from what the features declare."""

from handlers.common.menu import menu, menu_button, offer, race_offer
from runtime import links
from runtime.desk import Desk
from runtime.feature import Command
from runtime.screen import Button, Screen, lines


def welcome(desk: Desk) -> Screen:
    if not desk.chat.private:
        return Screen(desk.t("welcome-class"), menu(desk, lambda each: each.group))
    ways = {kind: links.add_url(desk, kind) for kind in links.RIGHTS}
    return Screen(desk.t("welcome", **ways), menu(desk, lambda each: each.private))


def more(desk: Desk) -> Screen:
    return Screen(desk.t("more"), [*menu(desk, lambda each: each.more), [menu_button(desk.t)]])


def help_page(desk: Desk) -> Screen:
    """A command's line is its message `help-NAME`, or `help-NAME-private` or `-class`."""
    t, where = desk.t, "private" if desk.chat.private else "class"
    names = [*(each.name for each in desk.shared.parts.all(Command)), "guessing"]
    ids = (each for name in names for each in (f"help-{name}", f"help-{name}-{where}"))
    *commands, guessing = map(t, filter(t.has, ids))
    return Screen(lines([t("help"), *commands, "", guessing]), _ways_on(desk))


def lost(desk: Desk) -> Screen:
    return Screen(desk.t("not-understood"), _ways_on(desk))


def no_round(desk: Desk) -> Screen:
    return Screen(desk.t("no-round"), _ways_on(desk))


def _ways_on(desk: Desk) -> list[list[Button]]:
    return [race_offer(desk), [*offer(desk, "hangman"), menu_button(desk.t)]]
