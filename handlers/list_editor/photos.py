"""The one message that says which words a run of photos went to."""

from dataclasses import dataclass, replace

from engine.items import Item
from handlers.list_editor import views
from handlers.lists import lists
from handlers.lists.lists import WordList
from runtime.activity import Activity
from runtime.context import TEXT_SECONDS, ChatContext
from runtime.screen import Screen, clip, lines, rows
from runtime.turn import Turn

MOST_SHOWN = 60


@dataclass(frozen=True)
class Photos:
    id: str
    chat_id: int
    list_id: str
    word_ids: tuple[str, ...] = ()
    """In the order of the photos."""
    unused: int = 0


def board(ctx: ChatContext, photos: Photos) -> Screen:
    t, group = ctx.t, ctx.at(photos.chat_id)
    if not group or not (found := lists.find(group, photos.list_id)):
        return Screen(t("list-gone"))
    items = lists.items(group, found)
    words = {word.id: word for word in items}
    keys = [
        views.on_list(f"{number}. {clip(views.caption(word), 24)}", found, "word", views.tag(word))
        for number, word_id in enumerate(photos.word_ids, start=1)
        if (word := words.get(word_id))
    ]
    saved, unused = (views.worded(f"photos-{it}", items) for it in ("saved", "unused"))
    text = [
        t(saved, count=len(photos.word_ids)) if photos.word_ids else None,
        t(unused, count=photos.unused) if photos.unused else None,
    ]
    back = views.on_list(t("back"), found, "edit", 0)
    return Screen(lines(text), [*rows(keys[-MOST_SHOWN:], 2), [back]])


PHOTOS = Activity("photos", Photos, board, running=lambda _: False, keeps=TEXT_SECONDS)


def report(turn: Turn, found: WordList, word: Item | None, goes_on: bool) -> None:
    """Adds a photo that went to this word, or to none."""
    earlier = turn.load(PHOTOS) if goes_on else None
    photos = earlier or Photos(turn.new_id(), found.chat_id, found.id)
    if word:
        photos = replace(photos, word_ids=(*photos.word_ids, word.id))
    else:
        photos = replace(photos, unused=photos.unused + 1)
    if earlier:
        turn.save(PHOTOS, photos)
        turn.surface(PHOTOS, always=True)
    else:
        turn.begin(PHOTOS, photos)


@PHOTOS.on_forget
def forget(ctx: ChatContext, photos: Photos, who: int) -> None:
    if photos.chat_id == who:
        ctx.drop(PHOTOS.name)
