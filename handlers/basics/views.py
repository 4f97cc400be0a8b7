"""The menu and the help, made from what the features declare."""

from itertools import groupby

from handlers.common.menu import Offer, menu_button, offer, race_offer
from runtime import links
from runtime.desk import Desk
from runtime.feature import Command
from runtime.screen import Button, Screen, button, lines, link_button


def welcome(desk: Desk) -> Screen:
    t, private = desk.t, desk.chat.private
    places = {
        each.private if private else each.group: each for each in desk.shared.parts.all(Offer)
    }
    keyboard = [
        [button(t(f"menu-{places[place].name}"), places[place].data) for place in row]
        for _, row in groupby(sorted(filter(None, places)), int)
    ]
    if private:
        keyboard += [
            [link_button(t(f"add-to-{it}"), links.add_url(desk, it))] for it in links.RIGHTS
        ]
    return Screen(t("welcome" if private else "welcome-class"), keyboard)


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
