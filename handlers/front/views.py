"""The menu and the help, made from what the features declare."""

from handlers.chat.menu import menu, menu_button, offer, race_offer
from runtime import links
from runtime.context import ChatContext
from runtime.feature import Command
from runtime.screen import Button, Screen, lines


def welcome(ctx: ChatContext) -> Screen:
    if not ctx.chat.private:
        return Screen(ctx.t("welcome-class"), menu(ctx, lambda each: each.group))
    ways = {kind: links.add_url(ctx, kind) for kind in links.RIGHTS}
    return Screen(ctx.t("welcome", **ways), menu(ctx, lambda each: each.private))


def more(ctx: ChatContext) -> Screen:
    return Screen(ctx.t("more"), [*menu(ctx, lambda each: each.more), [menu_button(ctx.t)]])


def help_page(ctx: ChatContext) -> Screen:
    """A command's line is its message `help-NAME`, or `help-NAME-private` or `-class`."""
    t, where = ctx.t, "private" if ctx.chat.private else "class"
    names = [*(each.name for each in ctx.shared.parts.all(Command)), "guessing"]
    ids = (each for name in names for each in (f"help-{name}", f"help-{name}-{where}"))
    *commands, guessing = map(t, filter(t.has, ids))
    return Screen(lines([t("help"), *commands, "", guessing]), _ways_on(ctx))


def lost(ctx: ChatContext) -> Screen:
    return Screen(ctx.t("not-understood"), _ways_on(ctx))


def no_round(ctx: ChatContext) -> Screen:
    return Screen(ctx.t("no-round"), _ways_on(ctx))


def _ways_on(ctx: ChatContext) -> list[list[Button]]:
    return [race_offer(ctx), [*offer(ctx, "hangman"), menu_button(ctx.t)]]
