"""Telegram's word on who runs a class and who is in it. A refusal to say means unknown."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto
from itertools import count

from cachetools import TTLCache
from telegram import Bot, ChatMember
from telegram.constants import ChatType
from telegram.error import BadRequest, ChatMigrated, Forbidden, TelegramError

from runtime.clock import Clock

CROWD, CROWD_SECONDS = 3, 2
FACTS_SECONDS = 30
CHATS_KEPT = 2000
REFUSALS = (BadRequest, ChatMigrated, Forbidden)


class Standing(Enum):
    ADMIN = auto()
    MEMBER = auto()
    LEFT = auto()
    UNKNOWN = auto()


@dataclass(frozen=True)
class Facts:
    channel: int | None = None
    """The channel whose comments this group holds."""
    read_only: bool = False
    forum: bool = False
    known: bool = False
    """Whether Telegram answered."""


class Rights:
    def __init__(self, bot: Bot, clock: Clock) -> None:
        self._bot = bot
        self._taps = TTLCache[int, Iterator[int]](CHATS_KEPT, CROWD_SECONDS, clock.steady)
        self._admins = TTLCache[int, set[int] | None](CHATS_KEPT, CROWD_SECONDS, clock.steady)
        self._facts = TTLCache[int, Facts](CHATS_KEPT, FACTS_SECONDS, clock.steady)
        self._runs = TTLCache[int, bool](CHATS_KEPT, FACTS_SECONDS, clock.steady)

    async def membership(self, chat_id: int, person: int) -> Standing:
        """A channel's subscribers comment in its group without joining it. It never fails."""
        answers = set()
        for each in filter(None, (chat_id, (await self.facts(chat_id)).channel)):
            try:
                answers.add(await self._member(each, person))
            except TelegramError:
                answers.add(Standing.UNKNOWN)
        best_first = Standing.ADMIN, Standing.MEMBER, Standing.UNKNOWN, Standing.LEFT
        return min(answers, key=best_first.index)

    async def standing(self, chat_id: int, person: int, tapped: bool) -> Standing:
        """Whoever runs a channel also runs the group of its comments."""
        if person < 0:
            is_channel = person == (await self.facts(chat_id)).channel
            return Standing.ADMIN if is_channel else Standing.MEMBER
        if tapped and await self._is_one_of_a_crowd(chat_id, person):
            return Standing.MEMBER
        found = await self._member(chat_id, person)
        if found is Standing.UNKNOWN and person in (await self._listed(chat_id) or ()):
            return Standing.ADMIN
        if found is not Standing.ADMIN and (channel := (await self.facts(chat_id)).channel):
            there = await self._member(channel, person)
            return there if there in (Standing.ADMIN, Standing.UNKNOWN) else found
        return found

    async def facts(self, chat_id: int) -> Facts:
        if (facts := self._facts.get(chat_id)) is None:
            facts = Facts()
            with suppress(TelegramError):
                chat = await self._bot.get_chat(chat_id, read_timeout=1)
                facts = Facts(
                    None if chat.type == ChatType.CHANNEL else chat.linked_chat_id,
                    bool(chat.permissions and not chat.permissions.can_send_messages),
                    forum=bool(chat.is_forum),
                    known=True,
                )
            self._facts[chat_id] = facts
        return facts

    async def bot_is_admin(self, chat_id: int) -> bool:
        """False if Telegram does not say."""
        if (runs := self._runs.get(chat_id)) is None:
            runs = False
            with suppress(TelegramError):
                member = await self._bot.get_chat_member(chat_id, self._bot.id, read_timeout=1)
                runs = member.status == ChatMember.ADMINISTRATOR
            self._runs[chat_id] = runs
        return runs

    async def bot_lacks(self, chat_id: int, wanted: Iterable[str]) -> list[str]:
        """The rights that it has not got and would use; none if Telegram does not say.

        Nothing is remembered: a teacher who has just given a right looks again at once.
        """
        try:
            member = await self._bot.get_chat_member(chat_id, self._bot.id, read_timeout=1)
        except TelegramError:
            return []
        if member.status != ChatMember.ADMINISTRATOR:
            return ["manage_chat"]  # Every administrator has this one.
        lacking = [it for it in wanted if not getattr(member, f"can_{it}")]
        if "manage_topics" in lacking and not (await self.facts(chat_id)).forum:
            lacking.remove("manage_topics")
        return lacking

    async def _is_one_of_a_crowd(self, chat_id: int, person: int) -> bool:
        """Thirty pupils tapping the teacher's button must not cost the class thirty waits.

        The list lacks anonymous administrators, so it judges only once a crowd has formed.
        """
        if next(self._taps.setdefault(chat_id, count())) < CROWD:
            return False
        listed = await self._listed(chat_id)
        return listed is not None and person not in listed

    async def _listed(self, chat_id: int) -> set[int] | None:
        if chat_id in self._admins:
            return self._admins.get(chat_id)
        admins = None
        with suppress(TelegramError):
            found = await self._bot.get_chat_administrators(chat_id, read_timeout=1)
            admins = {member.user.id for member in found}
        self._admins[chat_id] = admins
        return admins

    async def _member(self, chat_id: int, person: int) -> Standing:
        try:
            member = await self._bot.get_chat_member(chat_id, person, read_timeout=2)
        except REFUSALS:
            return Standing.UNKNOWN
        if member.status in (ChatMember.OWNER, ChatMember.ADMINISTRATOR):
            return Standing.ADMIN
        away = member.status in (ChatMember.LEFT, ChatMember.BANNED)
        # A restriction outlasts the membership.
        return Standing.LEFT if away or not getattr(member, "is_member", True) else Standing.MEMBER
