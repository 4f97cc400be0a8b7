"""The welcome, the help, and what the bot says when it is lost."""

from typing import Any

from handlers.chat.menu import menu_button, race_row
from handlers.front import menu
from runtime import links
from runtime.activity import Activity
from runtime.context import ChatContext, State
from runtime.screen import Button, Screen, button, lines


def welcome(ctx: ChatContext) -> Screen:
    if not ctx.chat.private:
        return Screen(ctx.t("welcome-class"), menu.keyboard(ctx.t, menu.GROUP))
    ways = {kind: links.add_url(ctx, kind) for kind in links.RIGHTS}
    return Screen(ctx.t("welcome", **ways), menu.keyboard(ctx.t, menu.PRIVATE))


def more(ctx: ChatContext) -> Screen:
    keyboard = menu.keyboard(ctx.t, menu.MORE if ctx.chat.private else menu.GROUP_MORE)
    return Screen(ctx.t("more"), [*keyboard, [menu_button(ctx.t)]])


def help_page(ctx: ChatContext) -> Screen:
    guessing = ctx.t("help-guessing-private" if ctx.chat.private else "help-guessing-class")
    return Screen(lines([ctx.t("help"), guessing]), [_play_or_menu(ctx)])


def lost(ctx: ChatContext) -> Screen:
    return Screen(ctx.t("not-understood"), _ways_on(ctx))


def no_round(ctx: ChatContext) -> Screen:
    return Screen(ctx.t("no-round"), _ways_on(ctx))


def ask_to_stop(ctx: ChatContext, activity: Activity[Any], state: State) -> Screen:
    """The harmless answer is at the bottom, where the finger is."""
    t, data = ctx.t, f"stop:{activity.data(state)}"
    keyboard = [[button(t(f"stop-{it}"), f"{data}:{it}")] for it in ("yes", "no")]
    return Screen(t("stop-sure", activity=t(f"activity-{activity.name}")), keyboard)


def _ways_on(ctx: ChatContext) -> list[list[Button]]:
    return [race_row(ctx), _play_or_menu(ctx)]


def _play_or_menu(ctx: ChatContext) -> list[Button]:
    return [button(ctx.t("menu-hangman"), "hangman"), menu_button(ctx.t)]
