"""Takes someone out of the messages that other chats are still owed, such as /top or a report."""

import json
import re
from collections.abc import Collection
from dataclasses import replace

from markupsafe import Markup, escape
from sqlalchemy import Connection, select

from runtime.outbox.boards import freeze, thaw
from runtime.outbox.sender import IS_OWED
from runtime.screen import Screen
from runtime.store.tables import outbox


def blank(db: Connection, who: int, names: Collection[str], classes: Collection[int]) -> None:
    """A drawn message has names without ids, so a namesake in it is blanked too.

    Hence it leaves alone the groups and channels that are not among `classes`.
    """
    spellings = {
        each
        for name in names
        if any(map(str.isalpha, name))
        for each in (name, str(escape(name)), json.dumps(name)[1:-1])
    }
    any_name = "|".join(map(re.escape, sorted(spellings, key=len, reverse=True))) or "(?!)"
    # Whole words only, and neither in a tag nor in an entity.
    name = re.compile(rf"(?<![\w&])(?:{any_name})(?!\w)(?![^<]*>)")
    number = re.compile(rf"(?<!\d){who}(?!\d)")
    near = (outbox.c.chat_id > 0) | outbox.c.chat_id.in_(classes)
    waiting = select(outbox.c.id, outbox.c.screen).where(
        IS_OWED, outbox.c.screen.is_not(None), near
    )
    for row in db.execute(waiting).all():
        if (screen := freeze(_without(thaw(row.screen), name, number))) != row.screen:
            db.execute(outbox.update().filter_by(**row._mapping).values(screen=screen))


def _without(screen: Screen, name: re.Pattern[str], number: re.Pattern[str]) -> Screen:
    keyboard = [
        [key | {"text": name.sub("…", str(key["text"]))} for key in kept]
        for row in screen.keyboard
        if (kept := [key for key in row if not number.search(str(key))])
    ]
    media = screen.media
    if media and media.maker.startswith("report_"):
        media = replace(media, content=number.sub("0", name.sub("…", media.content)))
    return Screen(Markup(number.sub("", name.sub("…", screen.html))), keyboard, media)
