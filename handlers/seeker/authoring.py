"""/map: a teacher sends a map of their own, has it checked, tries it and shares it."""

from collections.abc import Callable
from dataclasses import replace

from markupsafe import Markup

from engine.seeker import search
from engine.seeker.chart import Chart
from engine.seeker.mapfile import MapError, read_map
from engine.text import decode
from engine.words.filter import is_fit
from handlers.common.people import lead_to_private, own_class, require_admin
from handlers.seeker import commands, maps, views, words, work
from handlers.seeker.maps import Map
from handlers.seeker.visit import SKETCH, Sketch
from runtime import links
from runtime.catalogue import Translator
from runtime.desk import Desk
from runtime.feature import Feature
from runtime.payload import field
from runtime.screen import Button, Screen, board_button, button, lines, link_button
from runtime.turn import Turn

MOST_MAPS = 30
LARGEST_FILE = 16 * 1024
TEMPLATE = """\
par: 5
+---+---+---+---+---+---+
|                       |
+   +   +   +   +   +   +
|                       |
+   +   +   +   +   +   +
|                       |
+   +   +   +   +   +   +
|                       |
+   +   +   +   +   +   +
|                       |
+   +   +   +   +   +   +
| >   S     I     *   L |
+---+---+---+---+---+---+"""


feature = Feature(SKETCH)


@feature.command("map")
def map_(turn: Turn) -> None:
    if turn.chat.private:
        _ask(turn, None)
    elif require_admin(turn):
        lead_to_private(turn, links.make(turn, "map", 30 * links.DAY), "private-only")


@feature.link(r"map-\w{1,40}")
def opened(turn: Turn) -> None:
    origin = links.origin(turn, turn.text)
    if not origin or not turn.chat.private:
        turn.reply(turn.t("private-only" if origin else "link-expired"))
    elif group := own_class(turn, origin.chat.chat_id, origin.topic):
        _ask(turn, group)


def _ask(turn: Turn, group: Desk | None) -> None:
    t = turn.t
    template = Markup("<pre>{}</pre>").format(f"{t.plain('map-template')}\n{TEMPLATE}")
    text = lines(
        [
            t("map-for-class", title=group.chat.title) if group else t("map-for-anyone"),
            t("map-how"),
            template,
            t("map-legend"),
            t("map-limits", maps=MOST_MAPS, size=LARGEST_FILE // 1024),
        ]
    )
    own = maps.shared(turn, user_id=turn.person.id)
    keyboard = [[button(f"🗺 {it.title(t)}", f"map:{it.key}:show")] for it in own]
    sketch = Sketch(group.chat.chat_id, group.topic) if group else Sketch()
    turn.prompt(SKETCH, sketch, Screen(text, keyboard))


@SKETCH.on_typed
def check(turn: Turn, sketch: Sketch, typed: str) -> None:
    t, text = turn.t, typed or _read_file(turn)
    if text is None:
        turn.reply(t("map-not-text", size=LARGEST_FILE // 1024))
        return
    try:
        dungeon = read_map(text)
    except MapError as error:
        turn.reply(lines([words.map_error(t, error), t("map-again")]))
        return
    if not (is_fit(dungeon.title) and is_fit(dungeon.hint)):
        turn.reply(lines([t("map-unfit"), t("map-again")]))
        return
    way = turn.compute(search.find_way, text)
    for earlier in maps.unshared(turn, turn.person.id):
        work.delete_map(turn, earlier.key)
    group = turn.at(sketch.chat_id) if sketch.chat_id else None
    made = maps.add(turn, turn.person.id, text, group.chat.chat_id if group else None, sketch.topic)
    turn.save(SKETCH, replace(sketch, checked=True))
    keyboard = [[_key(t, made, "try"), _key(t, made, "share")]]
    turn.reply(_card(t, made, lines([t(f"map-way-{way}"), t("map-resend")]), keyboard))


def _read_file(turn: Turn) -> str | None:
    document = turn.message and turn.message.document
    content = turn.download(document, LARGEST_FILE) if document else None
    return None if content is None else decode(content)


@SKETCH.on_forget
def forget(desk: Desk, sketch: Sketch, who: int) -> None:
    if sketch.chat_id == who:
        desk.end(SKETCH)


def _for_author(action: str) -> Callable[[Callable[[Turn, Map], None]], object]:
    def register(handler: Callable[[Turn, Map], None]) -> object:
        @feature.tap("map" / field(maps.OWN_KEY, str) / action)
        def checked(turn: Turn, key: str) -> None:
            found = maps.find(turn, key)
            if found and found.author == turn.chat.chat_id:
                turn.toast(found.title(turn.t))
                handler(turn, found)
            else:
                turn.tell(turn.t("map-gone"))

        return checked

    return register


@_for_author("try")
def try_out(turn: Turn, made: Map) -> None:
    commands.open_map(turn, made.key)


@_for_author("share")
def share(turn: Turn, made: Map) -> None:
    if made.shared:
        _show_shared(turn, made, "map-link")
        return
    if len(maps.shared(turn, user_id=turn.person.id)) >= MOST_MAPS:
        turn.tell(turn.t("map-too-many", maps=MOST_MAPS))
        return
    if made.chat_id:
        if not (group := own_class(turn, made.chat_id, made.topic)):
            return
        t, way = group.t, _link(turn, made)
        keyboard = [[link_button(t("map-key-play"), way)]]
        group.say(_card(t, made, t("map-invitation"), keyboard), news=True)
    maps.share(turn, made.key)
    turn.end(SKETCH)
    _show_shared(turn, made, "map-posted" if made.chat_id else "map-link")


@_for_author("show")
def show(turn: Turn, made: Map) -> None:
    _show_shared(turn, made, "map-link")


def _show_shared(turn: Turn, made: Map, news: str) -> None:
    t, way = turn.t, _link(turn, made)
    forward = link_button(t("map-key-forward"), links.share_url(way, made.title(t)))
    keyboard = [[_key(t, made, "try"), _key(t, made, "delete")], [forward]]
    turn.reply(_card(t, made, lines([t(news), way]), keyboard))


@_for_author("delete")
def ask_to_delete(turn: Turn, made: Map) -> None:
    question = turn.t("map-ask-delete", title=made.title(turn.t))
    keyboard = [[button(turn.t("map-key-delete"), f"map:{made.key}:really")]]
    turn.reply(Screen(question, keyboard))


@_for_author("really")
def delete(turn: Turn, made: Map) -> None:
    work.delete_map(turn, made.key)
    turn.toast(turn.t("map-deleted"))
    turn.present(Screen(turn.t("map-deleted")))


def _link(desk: Desk, made: Map) -> str:
    return links.url(desk, f"seeker{made.chat_id or ''}_{made.key}")


def _card(t: Translator, made: Map, news: Markup, keyboard: list[list[Button]]) -> Screen:
    title = Markup("<b>{}</b> · {}").format(made.title(t), views.goal(t, made))
    text = lines([title, views.hint(t, made), "", news])
    text = text if views.fits(text) else lines([title, "", news])
    return Screen(text, keyboard, views.picture(t, made, Chart()))


def _key(t: Translator, made: Map, action: str) -> Button:
    return board_button(t(f"map-key-{action}"), f"map:{made.key}:{action}")
