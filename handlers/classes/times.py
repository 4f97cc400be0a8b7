"""A class's own clock, and dates in its language."""

from datetime import datetime
from zoneinfo import ZoneInfo

from babel.dates import format_datetime
from sqlalchemy import SelectBase, select

from engine.deadlines import END_OF_DAY, Unclear, read_deadline
from handlers.classes.people import class_ids
from runtime.catalogue import FALLBACK, Translator
from runtime.context import ChatContext
from runtime.store.tables import chats


def zone_of(ctx: ChatContext) -> ZoneInfo:
    """The class's time zone, or the server's if it has set none."""
    name = ctx.chat.choices.get("zone")
    return ZoneInfo(name) if name else ctx.shared.settings.zone


def chosen_zones(ctx: ChatContext, chat_ids: SelectBase) -> list[str]:
    """The time zones that these classes have set, read without locking their chats."""
    found = select(chats.c.choices).where(chats.c.chat_id.in_(chat_ids)).order_by(chats.c.chat_id)
    return [each["zone"] for each in ctx.db.scalars(found) if each.get("zone")]


def local(ctx: ChatContext, at: float | None = None) -> datetime:
    return datetime.fromtimestamp(ctx.now if at is None else at, zone_of(ctx))


def own_zone(ctx: ChatContext, user_id: int) -> ZoneInfo:
    """Telegram does not tell a person's time zone, so it is their class's, or else the server's."""
    chosen = chosen_zones(ctx, class_ids(user_id))
    return ZoneInfo(chosen[0]) if chosen else ctx.shared.settings.zone


def written(t: Translator, ctx: ChatContext, at: float, form: str = "date-long") -> str:
    """Formats a date in the class's time zone. An end-of-day deadline is shown with no time."""
    when, pattern = local(ctx, at), t.plain(form)
    if form == "date-long" and when.time() != END_OF_DAY:
        pattern += ", HH:mm"
    return format_datetime(when, pattern, when.tzinfo, t.language)


def deadline(
    t: Translator, ctx: ChatContext, text: str, at: float | None = None
) -> float | Unclear:
    """Reads a deadline typed at time `at`, in the class's language, `t`'s or English."""
    spoken = [ctx.t, t, ctx.shared.catalogue.translator(FALLBACK)]
    words: dict[str, int | None] = {}
    for each in spoken:
        words |= dict.fromkeys(each.plain("date-fillers").split())
        words |= {word: ahead for ahead, word in enumerate(each.plain("date-days").split())}
    due = read_deadline(text[:60], local(ctx, at), [each.language for each in spoken], words)
    return due if isinstance(due, Unclear) else due.timestamp()
