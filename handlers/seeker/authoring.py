"""/map: a teacher draws or types a map of their own, has it checked, tries it and shares it."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from markupsafe import Markup

from engine.seeker import search
from engine.seeker.mapfile import write_map
from engine.text import decode
from handlers.classes.people import lead_to_private, own_class, require_admin
from handlers.seeker import cards, commands, drafts, maps
from handlers.seeker.drafts import Review
from handlers.seeker.maps import Map
from handlers.seeker.visit import SKETCH, Sketch
from runtime import links
from runtime.clock import DAY
from runtime.context import ChatContext
from runtime.feature import Feature
from runtime.payload import NUMBER, field
from runtime.screen import Screen, button, lines
from runtime.turn import Turn

MAP = "map" / field(maps.OWN_KEY, str)
Handler = TypeVar("Handler", bound=Callable[[Turn, Map], None])
MOST_MAPS, MOST_DRAFTS = 30, 10
LARGEST_FILE = 16 * 1024
TEMPLATE = """\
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
        lead_to_private(turn, links.make(turn, "map", 30 * DAY), "private-only")


@feature.link(r"map-\w{1,40}")
def opened(turn: Turn) -> None:
    origin = links.origin(turn, turn.text)
    if not origin or not turn.chat.private:
        turn.reply(turn.t("private-only" if origin else "link-expired"))
    elif group := own_class(turn, origin.chat.chat_id, origin.topic):
        _ask(turn, group)


def _ask(turn: Turn, group: ChatContext | None) -> None:
    t = turn.t
    template = Markup("<pre>{}</pre>").format(f"{t.plain('map-template')}\n{TEMPLATE}")
    sketch = Sketch(group.chat.chat_id, group.topic) if group else Sketch()
    unshared, draw, drawing = _drafts_begun(turn), [], None
    if sum(bool(it.revision) for it in unshared) >= MOST_DRAFTS:
        drawing = t("map-too-many-drafts", maps=MOST_DRAFTS)
    elif turn.shared.settings.public_url:
        blank = drafts.blank(turn, turn.person.id, sketch.chat_id, sketch.topic)
        draw, drawing = [cards.drawing_key(turn, t("map-key-draw"), blank)], t("map-draw-or-type")
    text = lines(
        [
            t("map-for-class", title=group.chat.title) if group else t("map-for-anyone"),
            drawing,
            t("map-how"),
            template,
            t("map-legend"),
            t("map-limits", maps=MOST_MAPS, size=LARGEST_FILE // 1024),
        ]
    )
    listed = [
        [button(f"{'🗺' if it.shared else '📝'} {it.title(t)}", f"map:{it.key}:show")]
        for it in [*maps.shared(turn, user_id=turn.person.id), *unshared]
    ]
    turn.prompt(SKETCH, sketch, Screen(text, draw + listed))


@SKETCH.on_typed
def check(turn: Turn, sketch: Sketch, typed: str) -> None:
    t, text = turn.t, typed or _read_file(turn)
    if text is None:
        turn.reply(t("map-not-text", size=LARGEST_FILE // 1024))
        return
    if why := drafts.refusal(turn, text):
        turn.reply(lines([why, t("map-again")]))
        return
    # It replaces the last one typed, but never a drawing.
    for earlier in _drafts_begun(turn):
        if not earlier.revision:
            drafts.delete(turn, earlier)
    group = turn.at(sketch.chat_id) if sketch.chat_id else None
    made = maps.add(turn, turn.person.id, text, group.chat.chat_id if group else None, sketch.topic)
    turn.save(SKETCH, replace(sketch, checked=True))
    turn.reply(cards.draft(turn, _review(turn, made)))


def _drafts_begun(turn: Turn) -> list[Map]:
    """The drafts that she has typed or drawn on."""
    shared = {it.key: it.revision for it in maps.shared(turn, user_id=turn.person.id)}
    return [
        draft
        for draft in maps.unshared(turn, turn.person.id)
        if not drafts.is_blank(draft) and draft.revision != shared.get(draft.replaces or "")
    ]


def _read_file(turn: Turn) -> str | None:
    document = turn.message and turn.message.document
    content = turn.download(document, LARGEST_FILE) if document else None
    return None if content is None else decode(content)


@SKETCH.on_forget
def forget(ctx: ChatContext, sketch: Sketch, who: int) -> None:
    if sketch.chat_id == who:
        ctx.end(SKETCH)


def _own(turn: Turn, key: str) -> Map | None:
    found = maps.find(turn, key)
    if found and found.author == turn.chat.chat_id:
        turn.toast(found.title(turn.t))
        return found
    turn.tell(turn.t("map-gone"))
    return None


def _for_author(action: str) -> Callable[[Handler], Handler]:
    """Registers a button under a map's card, which only the map's author may use."""

    def register(handler: Handler) -> Handler:
        @feature.tap(MAP / action)
        def checked(turn: Turn, key: str) -> None:
            if found := _own(turn, key):
                handler(turn, found)

        return handler

    return register


def _review(turn: Turn, draft: Map) -> Review:
    trial = drafts.trial(turn, draft)
    return Review(trial, turn.compute(search.survey, *trial.question))


@_for_author("try")
def try_out(turn: Turn, made: Map) -> None:
    commands.open_map(turn, made.key)


@feature.tap(MAP / "share" / NUMBER)
def share_anyway(turn: Turn, key: str, warned: int) -> None:
    if made := _own(turn, key):
        share(turn, made, warned)


@_for_author("share")
def share(turn: Turn, made: Map, warned: int = 0) -> None:
    if made.shared:
        show(turn, made)
        return
    if not made.replaces and len(maps.shared(turn, user_id=turn.person.id)) >= MOST_MAPS:
        turn.tell(turn.t("map-too-many", maps=MOST_MAPS))
        return
    group = own_class(turn, made.chat_id, made.topic) if made.chat_id else None
    if made.chat_id and not group:
        return
    review = _review(turn, made)
    # The map may have been changed since the card was sent.
    if review.warned not in (0, warned):
        turn.toast(turn.t("map-read-first"))
        turn.reply(cards.draft(turn, review))
        return
    shared = drafts.share(turn, review)
    news = "map-updated" if made.replaces else "map-posted" if group else "map-link"
    if group and not made.replaces:
        group.say(cards.invitation(group, shared), news=True)
    turn.end(SKETCH)
    turn.reply(cards.shared(turn, shared, news))


@_for_author("show")
def show(turn: Turn, made: Map) -> None:
    if made.shared:
        turn.reply(cards.shared(turn, made, "map-link"))
    else:
        turn.reply(cards.draft(turn, _review(turn, made)))


@_for_author("text")
def as_text(turn: Turn, made: Map) -> None:
    turn.reply(Markup("<pre>{}</pre>").format(write_map(made.dungeon)))


@_for_author("delete")
def ask_to_delete(turn: Turn, made: Map) -> None:
    asked = "map-ask-discard" if made.replaces else "map-ask-delete"
    question = turn.t(asked, title=made.title(turn.t))
    keyboard = [[button(turn.t("map-key-delete"), f"map:{made.key}:really")]]
    turn.reply(Screen(question, keyboard))


@_for_author("really")
def delete(turn: Turn, made: Map) -> None:
    drafts.delete(turn, made)
    news = turn.t("map-discarded" if made.replaces else "map-deleted")
    turn.toast(news)
    turn.present(Screen(news))
