"""A teacher's map in the chat: its picture, with what she can do with it."""

from markupsafe import Markup

from engine.seeker.chart import Chart
from handlers.seeker import views
from handlers.seeker.drafts import Review
from handlers.seeker.maps import Map
from runtime import links
from runtime.catalogue import Translator
from runtime.context import ChatContext
from runtime.screen import Button, Screen, board_button, lines, link_button


def draft(ctx: ChatContext, review: Review) -> Screen:
    t, made = ctx.t, review.finished
    label = "update" if made.replaces else "share"
    if review.warned:
        share = board_button(t(f"map-key-{label}-anyway"), f"map:{made.key}:share:{review.warned}")
    else:
        share = board_button(t(f"map-key-{label}"), f"map:{made.key}:share")
    keyboard = [*_author_keys(ctx, made), [share]]
    return _card(t, made, lines(review.said(t)), keyboard)


def shared(ctx: ChatContext, made: Map, news: str) -> Screen:
    t, way = ctx.t, _link(ctx, made)
    forward = link_button(t("map-key-forward"), links.share_url(way, made.title(t)))
    keyboard = [*_author_keys(ctx, made), [forward]]
    return _card(t, made, lines([t(news), way]), keyboard)


def invitation(group: ChatContext, made: Map) -> Screen:
    t = group.t
    keyboard = [[link_button(t("map-key-play"), _link(group, made))]]
    return _card(t, made, t("map-invitation"), keyboard)


def drawing_key(ctx: ChatContext, label: str, made: Map) -> list[Button]:
    return views.page_key(ctx, label, "map", made.replaces or made.key)


def _author_keys(ctx: ChatContext, made: Map) -> list[list[Button]]:
    t = ctx.t
    edit = drawing_key(ctx, t("map-key-edit"), made)
    return [[_key(t, made, "try"), *edit], [_key(t, made, "text"), _key(t, made, "delete")]]


def _link(ctx: ChatContext, made: Map) -> str:
    return links.url(ctx, f"seeker{made.chat_id or ''}_{made.key}")


def _card(t: Translator, made: Map, news: Markup, keyboard: list[list[Button]]) -> Screen:
    title = Markup("<b>{}</b> · {}").format(made.title(t), views.goal(t, made))
    text = lines([title, views.hint(t, made), "", news])
    text = text if views.fits(text) else lines([title, "", news])
    return Screen(text, keyboard, views.picture(t, made, Chart()))


def _key(t: Translator, made: Map, action: str) -> Button:
    return board_button(t(f"map-key-{action}"), f"map:{made.key}:{action}")
