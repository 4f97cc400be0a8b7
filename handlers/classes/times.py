"""A class's own clock, and dates in its language."""

from datetime import datetime
from zoneinfo import ZoneInfo

from babel.dates import format_datetime
from sqlalchemy import SelectBase, select

from engine.deadlines import END_OF_DAY, Unclear, read_deadline
from runtime.catalogue import FALLBACK, Translator
from runtime.context import ChatContext
from runtime.store.tables import chats


def zone_of(ctx: ChatContext) -> ZoneInfo:
    """The server's until the class has set one."""
    name = ctx.chat.choices.get("zone")
    return ZoneInfo(name) if name else ctx.shared.settings.zone


def chosen_zones(ctx: ChatContext, chat_ids: SelectBase) -> list[str]:
    """Of those of these classes that have one. It locks none of them."""
    found = select(chats.c.choices).where(chats.c.chat_id.in_(chat_ids)).order_by(chats.c.chat_id)
    return [each["zone"] for each in ctx.db.scalars(found) if each.get("zone")]


def local(ctx: ChatContext, at: float | None = None) -> datetime:
    return datetime.fromtimestamp(ctx.now if at is None else at, zone_of(ctx))


def written(t: Translator, ctx: ChatContext, at: float, form: str = "date-long") -> str:
    """By the class's clock. The time is left out of a deadline that is a whole day."""
    when, pattern = local(ctx, at), t.plain(form)
    if form == "date-long" and when.time() != END_OF_DAY:
        pattern += ", HH:mm"
    return format_datetime(when, pattern, when.tzinfo, t.language)


def deadline(
    t: Translator, ctx: ChatContext, text: str, at: float | None = None
) -> float | Unclear:
    """In the class's language, the writer's (which is `t`) or English. It was written `at`."""
    spoken = [ctx.t, t, ctx.shared.catalogue.translator(FALLBACK)]
    words: dict[str, int | None] = {}
    for each in spoken:
        words |= dict.fromkeys(each.plain("date-fillers").split())
        words |= {word: ahead for ahead, word in enumerate(each.plain("date-days").split())}
    due = read_deadline(text[:60], local(ctx, at), [each.language for each in spoken], words)
    return due if isinstance(due, Unclear) else due.timestamp()
