"""One update being applied: who sent what, and the ways to answer."""

from collections.abc import Awaitable, Callable, Hashable
from copy import copy
from dataclasses import dataclass, field, replace
from typing import Any, Final, TypeVar

from sqlalchemy import Connection
from telegram import (
    Bot,
    InlineQueryResultArticle,
    InputTextMessageContent,
    Message,
    Update,
)
from telegram.constants import ChatType, FileSizeLimit

from runtime import chats, presence, workers
from runtime.catalogue import plain
from runtime.chats import Chat
from runtime.context import ChatContext, S, Shared, Slot
from runtime.incoming import Incoming, Recording
from runtime.outbox.asides import WAIT_SECONDS, Aside
from runtime.outbox.boards import freeze
from runtime.rights import Standing
from runtime.screen import CUT, LONGEST_TOAST, Screen, button, clip, unmarked

T = TypeVar("T")
STALE_SECONDS = 600
FAR_MESSAGES = 4
"""With more below it, a board is off a phone's screen."""


@dataclass
class FetchFirst(Exception):
    """A handler needs something slow. It is rolled back, and run again once that is fetched."""

    key: Hashable
    fetch: Callable[[Bot], Awaitable[Any]]


@dataclass
class Effects:
    """What a turn does outside the database, once it is committed."""

    toast: str = ""
    pops_up: bool = False
    url: str = ""
    """The bot's own deep link, which the answer to a tap opens."""
    offers: list[InlineQueryResultArticle] = field(default_factory=list)
    calls: list[Callable[[Bot], Awaitable[object]]] = field(default_factory=list)
    """They may fail."""
    shifted: bool = False
    """Whether other buttons now lie where the tapped one did."""


class Turn(ChatContext):
    def __init__(
        self, shared: Shared, db: Connection, incoming: Incoming, answers: dict[Hashable, Any]
    ) -> None:
        super().__init__(shared, db, _chat(db, incoming.update), incoming.topic)
        self.incoming: Final = incoming
        self.person: Final = incoming.person
        self.text: Final = incoming.text
        self.message: Final = incoming.message
        self.tapped: Final = incoming.tapped
        self.replied: Final = incoming.replied
        self.sent_at: Final = min(self.now, incoming.sent_at)
        self._acted_at = incoming.earliest_sent_at
        self.effects = Effects()
        self.under_finger: tuple[str, str, bool] | None = None
        """The tapped board's activity, its state's id and whether that was running."""
        self.boards.asker = None if self.chat.private else self.person_id
        self.boards.thread = incoming.thread
        self._answers = answers
        self._rights_unknown = False

    @property
    def person_id(self) -> int | None:
        return self.person.id if self.person.id > 0 else None

    @property
    def stale(self) -> bool:
        """Whether the message has waited through an outage."""
        return self.now - self.sent_at > STALE_SECONDS

    @property
    def is_typed(self) -> bool:
        return bool(self.message or self.text)

    def as_if_typed(self, text: str, message_id: int | None, file: Message | None = None) -> "Turn":
        """This turn, with the text or file of an earlier message."""
        incoming = replace(self.incoming, text=text, typed_id=message_id, message=file)
        turn = Turn(self.shared, self.db, incoming, self._answers)
        turn.effects, turn.boards, turn.touched = self.effects, self.boards, self.touched
        return turn

    def as_if_in(self, ctx: ChatContext) -> "Turn":
        """This turn, as if its move had been made in another chat. It shares the toast."""
        turn = copy(self)
        vars(turn).update(vars(ctx), under_finger=None)
        return turn

    def reply(self, screen: Screen | str) -> None:
        """Sends a message. Where many people write, it quotes the one that it answers."""
        quoted = self.message if not self.chat.private else None
        screen = Screen(screen) if isinstance(screen, str) else screen
        self.effects.shifted |= bool(screen.keyboard)
        # When half the class asks the same thing, one answer that is still waiting serves them all.
        if self.boards.thread or not ((quoted or self.stale) and self.boards.is_waiting(screen)):
            self.say(screen, quoted.message_id if quoted else None)

    def prompt(self, activity: Slot[S], state: S, screen: Screen | str) -> None:
        """Asks for typed text, in place of any earlier prompt, and offers to cancel."""
        screen = Screen(screen) if isinstance(screen, str) else screen
        self.begin(activity, state)
        cancel = button(self.t("cancel"), f"cancel:{activity.name}")
        self.reply(replace(screen, keyboard=[*screen.keyboard, [cancel]]))

    def toast(self, text: str, *, pop_up: bool = False) -> None:
        """What does not fit on a toast's one line pops up."""
        self.effects.toast = text = unmarked(plain(text))
        self.effects.pops_up = pop_up or len(text) > LONGEST_TOAST or "\n" in text

    def tidy(self) -> None:
        """Has the typed message deleted."""
        if message_id := self.incoming.typed_id:
            self.effects.calls.append(lambda bot: bot.delete_message(self.chat.chat_id, message_id))

    def offer(self, title: str, text: str) -> None:
        """Adds a text that the person can send in answer to their inline query."""
        content, number = InputTextMessageContent(text), str(len(self.effects.offers))
        preview = clip(text, 100, CUT)
        self.effects.offers.append(
            InlineQueryResultArticle(number, plain(title), content, description=preview)
        )

    def tell(self, text: str) -> None:
        """A short answer: a pop-up for a tap, an aside for a message."""
        if self.incoming.update.callback_query:
            self.toast(text, pop_up=True)
        else:
            self.aside(Screen(text))

    def aside(self, screen: Screen, otherwise: Screen | None = None) -> None:
        """Shows a text to this person alone, where Telegram can do that. It must hold no secret.

        Where it cannot, the class gets it as a reply, or gets `otherwise`.
        """
        if self.chat.private:
            self.present(screen)
        elif screen.media or not self._can_send_aside():
            self.reply(otherwise or screen)
        else:
            self._send_aside(screen, otherwise)

    def _send_aside(self, screen: Screen, otherwise: Screen | None) -> None:
        query, ephemeral = self.incoming.update.callback_query, self.incoming.ephemeral_id
        aside = Aside(
            until=self.acted_at + WAIT_SECONDS,
            query_id=query.id if query else None,
            answers=None if query else ephemeral,
            replaces=ephemeral if self._tapped_a_menu() else None,
            otherwise=freeze(otherwise) if otherwise else None,
        )
        self.effects.shifted |= bool(screen.keyboard)
        self.boards.send_aside(screen, self.message.message_id if self.message else None, aside)
        self.touched.add(self.chat.chat_id)

    def _can_send_aside(self) -> bool:
        in_group = self.chat.kind in (ChatType.GROUP, ChatType.SUPERGROUP)
        if not (in_group and self.person_id) or self.now > self.acted_at + WAIT_SECONDS:
            return False
        if self.tapped or self.incoming.ephemeral_id:
            return True
        return self.ask("bot", lambda _: self.shared.rights.bot_is_admin(self.chat.chat_id))

    def _tapped_a_menu(self) -> bool:
        """Whether the tapped message may be replaced: a `board_button` says that it must stay."""
        query = self.incoming.update.callback_query
        return bool(query and not (query.data or "").startswith("+"))

    def present(self, screen: Screen) -> None:
        """Shows a menu: in place of the tapped one, or else as a reply."""
        menu = self.incoming.whole_tapped
        in_place = self._tapped_a_menu() and not screen.media and not self.incoming.ephemeral_id
        if menu and menu.text and in_place and not self.boards.activity_of(menu.message_id):
            self.effects.shifted = True
            self.boards.edit(menu.message_id, screen)
            self.touched.add(self.chat.chat_id)
        else:
            self.reply(screen)

    def save(self, activity: Slot[S], state: S, *, redraw: bool = True) -> None:
        super().save(activity, state, redraw=redraw)
        if self.under_finger and self.under_finger[0] == activity.name:
            now = (activity.name, state.id, activity.running(state))
            self.effects.shifted |= now != self.under_finger

    def show(self, activity: Slot[S], *, news: bool = False) -> None:
        self.effects.shifted = True
        self.focus(activity)
        for other, state in self.running() if self.chat.private else ():
            if other is not activity and other.replaceable and other.replaceable(state):
                self.end(other)
        super().show(activity, news=news)

    def advance(self, activity: Slot[S], state: S) -> None:
        super().advance(activity, state)
        if self.is_typed:
            self.surface(activity)

    def surface(self, activity: Slot[S], *, always: bool = False) -> None:
        self.focus(activity)
        typed_id = self.incoming.typed_id
        if not self.chat.private and typed_id and (board := self.boards.find(activity.name)):
            always |= bool(board.message_id) and typed_id - board.message_id > FAR_MESSAGES
        super().surface(activity, always=always)

    def answered(self) -> Slot[Any] | None:
        """The activity whose board this message is a reply to."""
        name = self.replied and self.boards.activity_of(self.replied.message_id)
        return self.shared.activities.get(name or "")

    def ask(self, key: Hashable, fetch: Callable[[Bot], Awaitable[T]]) -> T:
        """The result of `fetch`, which is awaited while no transaction is open."""
        if key not in self._answers:
            raise FetchFirst(key, fetch)
        answer: T = self._answers[key]
        return answer

    def compute(self, function: Callable[..., T], *arguments: Hashable, slow: bool = True) -> T:
        """The result of heavy work, which is done where it holds up no other chat.

        Work that is sure to be quick is not `slow`, and then waits for nobody's upload.
        """
        return self.ask(
            (function, arguments), lambda _: workers.compute(function, *arguments, slow=slow)
        )

    def read(self, function: Callable[..., T], ctx: ChatContext, *arguments: Hashable) -> T:
        """The result of long queries about a chat, which are made where they hold up no other."""
        shared, chat, topic = self.shared, ctx.chat, ctx.topic

        def work(db: Connection) -> T:
            return function(ChatContext(shared, db, chat, topic), *arguments)

        return self.ask((function, chat.chat_id, arguments), lambda _: shared.store.read(work))

    def download(self, file: Recording, limit: int) -> bytes | None:
        """A file that someone sent; None if it is over `limit` bytes."""

        async def fetch(bot: Bot) -> bytes:
            found = await bot.get_file(file.file_id)
            return bytes(await found.download_as_bytearray())

        if (file.file_size or 0) > min(limit, FileSizeLimit.FILESIZE_DOWNLOAD):
            return None
        content = self.ask(("file", file.file_id), fetch)
        return content if len(content) <= limit else None

    def is_admin(self, chat_id: int | None = None) -> bool:
        """Whether the person runs a chat (this one, by default) now, by Telegram's word."""
        chat, person = chat_id or self.chat.chat_id, self.person.id
        # One's own private chat, an anonymous administrator, or a channel's post.
        if person == chat:
            return True
        in_class = bool(self.tapped) and not self.chat.private
        standing = self.ask(
            ("standing", chat), lambda _: self.shared.rights.standing(chat, person, in_class)
        )
        self._rights_unknown |= standing is Standing.UNKNOWN
        return standing is Standing.ADMIN

    def refuse(self, text: str) -> None:
        """Turns away someone who is no administrator, or says how the bot could know."""
        self.tell(self.t("rights-unknown") if self._rights_unknown else text)

    def membership(self, chat_id: int, user_id: int) -> Standing:
        """What Telegram says of someone in a class now."""
        rights = self.shared.rights
        return self.ask(("member", chat_id, user_id), lambda _: rights.membership(chat_id, user_id))

    def is_member(self, chat_id: int) -> bool:
        """By Telegram's word. When it will not say, by whether they have been seen in the class."""
        if not (person := self.person_id):
            return False
        standing = self.membership(chat_id, person)
        if standing is Standing.LEFT:
            presence.drop(self.db, chat_id, person)
        elif standing is not Standing.UNKNOWN:
            presence.note(self.db, chat_id, person)
        return presence.was_seen(self.db, chat_id, person)

    def only_admins_write(self) -> bool:
        """Whether this is a channel, or a group that is as silent."""
        chat = self.chat
        if chat.private or chat.kind == ChatType.CHANNEL:
            return not chat.private
        return self.ask("facts", lambda _: self.shared.rights.facts(chat.chat_id)).read_only


def _chat(db: Connection, update: Update) -> Chat:
    user, seen = update.effective_user, update.effective_chat
    language = (user and user.language_code) or ""
    if seen:
        return chats.meet(db, Chat(seen.id, seen.type, seen.title or "", language))
    # An inline query comes from no chat. Its sender's settings count, and nothing is stored.
    assert user
    return chats.find(db, user.id) or Chat(user.id, ChatType.PRIVATE, language=language)
