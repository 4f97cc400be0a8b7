"""/screen: gives a teacher the link to her class's big screen, and withdraws it."""

from telegram import Bot
from telegram.error import TelegramError

from handlers.chat.menu import class_button
from handlers.classes.people import (
    classes_taught,
    lead_to_private,
    own_class_in_private,
    require_admin,
    require_origin,
)
from handlers.lesson.projector import watching
from handlers.lesson.projector.routes import web_routes
from handlers.lesson.remote.state import HOST, Venue
from runtime import links
from runtime.feature import Feature
from runtime.miniapp import Pages
from runtime.payload import CLASS
from runtime.rights import REFUSALS
from runtime.screen import Screen, board_button, button, lines, link_button
from runtime.turn import Turn
from runtime.web import Site

SCREEN = "screen" / CLASS

feature = Feature(
    Pages(web_routes, needed=watching.any_is_live),
)
feature.tap(SCREEN)(lambda turn, chat_id: _give(turn, chat_id, 0))


@feature.command("screen")
def screen(turn: Turn) -> None:
    if not turn.chat.private:
        if require_admin(turn):
            lead_to_private(turn, links.make(turn, "projector"), "screen-in-private")
    elif taught := classes_taught(turn):
        keyboard = [[button(f"📽 {it.chat.title}", SCREEN(it.chat.chat_id))] for it in taught]
        turn.reply(Screen(turn.t("screen-which"), keyboard))
    else:
        turn.reply(turn.t("screen-no-class"))


@feature.link(r"projector-\w+")
def opened(turn: Turn) -> None:
    if origin := require_origin(turn):
        _give(turn, origin.chat.chat_id, origin.topic)


def _give(turn: Turn, chat_id: int, topic: int) -> None:
    if not (group := own_class_in_private(turn, chat_id, topic)):
        return
    t, public = turn.t, turn.shared.settings.public_url.rstrip("/")
    (site,) = turn.shared.parts.all(Site)
    if not (root := public or turn.ask(site, lambda _: site.open_here())):
        turn.tell(t("screen-no-port", port=str(turn.shared.settings.port)))
        return
    refused = turn.ask("invitation", lambda bot: _is_refused_a_link(bot, group.chat.chat_id))
    address = f"{root}/screen/{watching.new_token(group)}/"
    text = [
        t("screen-link", chat=group.chat.title, address=address, hours=watching.HOURS),
        None if public else t("screen-local"),
        lines(["", t("screen-no-code")]) if refused else None,
    ]
    # Telegram refuses a loopback address in a button.
    way = [link_button(t("screen-open"), address)] if public else []
    end = button(t("screen-withdraw"), (SCREEN / "end")(group.chat.chat_id))
    host = board_button(t("remote-offer"), HOST(Venue(group.chat.chat_id, topic)))
    turn.reply(Screen(lines(text), [way, [host], [end]]))


async def _is_refused_a_link(bot: Bot, chat_id: int) -> bool:
    """Makes a private class's invitation, as a bot cannot use another administrator's.

    It is done here because the page only reads, and once because a new link revokes the last.
    """
    try:
        chat = await bot.get_chat(chat_id, read_timeout=2)
        if not (chat.username or chat.invite_link):
            await bot.export_chat_invite_link(chat_id, read_timeout=2)
    except TelegramError as error:
        return isinstance(error, REFUSALS)
    return False


@feature.tap(SCREEN / "end")
def withdraw(turn: Turn, chat_id: int) -> None:
    if group := own_class_in_private(turn, chat_id):
        watching.withdraw(group)
        text = turn.t("screen-withdrawn", chat=group.chat.title)
        turn.present(Screen(text, [[class_button(turn.t, group.chat.chat_id)]]))
