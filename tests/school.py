"""A school for conversation tests: the real bot, its database and the practice server.

Time stands still, and moves only as far as the bot's pacing needs or a test asks.
"""

import asyncio
import json
from contextlib import AsyncExitStack, suppress

from sqlalchemy import select

from engine.words.letters import normal
from handlers.features import CALLBACKS, FEATURES
from handlers.locales import CATALOGUE
from runtime import service
from runtime.practice.api import api_routes
from runtime.practice.world import World
from runtime.screen import BLANK
from runtime.settings import Settings
from runtime.store.tables import sessions
from runtime.web import listen
from tools.processes import until
from tools.still_clock import StillClock

THINKING_SECONDS = 0.5


def labels(message):
    return [key["text"] for row in message.keyboard for key in row if key["text"] != BLANK]


def find_button(message, label):
    """The button with this label, or else the only one whose label holds it."""
    buttons = [button for row in message.keyboard for button in row]
    found = [b for b in buttons if b["text"] == label] or [b for b in buttons if label in b["text"]]
    assert len(found) == 1, f"{label!r} among {labels(message)} under {message.text!r}"
    return found[0]


class School:
    def __init__(self, folder, database_url=None):
        self.folder = folder
        self._database_url = database_url or f"sqlite:///{folder}/school.db"
        self.clock = StillClock()
        self.world = world = World(now=self.clock.now)
        self.teacher, self.ana, self.ben, self.cleo = map(
            world.add_person, ["Ms Reed", "Ana", "Ben", "Cleo"]
        )
        self.pupils = [self.ana, self.ben, self.cleo]
        self.group = world.add_group("Class 5B", self.pupils, [self.teacher])
        self.channel = world.add_channel("5B News", self.pupils, [self.teacher])
        self.features = FEATURES
        self._tapped_at = {}
        self._server, self._bot = AsyncExitStack(), AsyncExitStack()

    async def __aenter__(self):
        port = await self._server.enter_async_context(
            listen(api_routes(self.world), "127.0.0.1", 0)
        )
        self.settings = Settings(
            _env_file=None,
            bot_token=self.world.token,
            bot_api_url=f"http://127.0.0.1:{port}",
            database_url=self._database_url,
            words_file=None,
            tz="UTC",
            public_url="",
            webhook_url="",
            metrics_token="",
            host="127.0.0.1",
            port=0,
            pacing="on",
        )
        await self.start()
        return self

    async def __aexit__(self, *_):
        await self.stop()
        self.world.close()
        await self._server.aclose()

    async def start(self):
        self.service = await self._bot.enter_async_context(
            service.start(self.settings, self.features, CALLBACKS, CATALOGUE, self.clock)
        )
        self.service.shared.rng.seed(self.clock.time)
        self._running = asyncio.create_task(self.service.run())
        await self.settle()

    async def stop(self):
        self._running.cancel()
        with suppress(asyncio.CancelledError):
            await self._running
        await self.service.jobs.stop(grace=0)
        await self._bot.aclose()

    async def restart(self, after=1):
        await self.stop()
        self.clock.move_to(self.clock.time + after)
        await self.start()

    def use_words(self, *words):
        """Rounds with no category draw these words from now on."""
        file = self.folder / f"words-{abs(hash(words))}.txt"
        file.write_text(" ".join(words), "utf-8")
        self.settings.words_file = file

    # Time

    async def rest(self):
        """Waits until the bot has done all that it can without time passing."""

        def resting():
            if self._running.done():
                self._running.result()
            fetched = not self.world.updates or self._running in self.clock.sleepers
            working = self.service.jobs.running | self.service.watches.running
            return fetched and working <= self.clock.sleepers.keys()

        await until(resting)

    async def wait(self, seconds):
        end = self.clock.time + seconds
        await self.rest()
        while self.clock.time < end:
            self.clock.move_to(min([end, *(at for at, _ in self.clock.sleepers.values())]))
            await self.rest()

    async def settle(self):
        """Lets time pass until the bot has sent all that it owes."""
        for _ in range(2000):
            await self.rest()
            if not self.service.jobs.running and not self.world.updates:
                return
            self.clock.move_to(min(at for at, _ in self.clock.sleepers.values()))
        raise AssertionError("The bot never finished sending.")

    # What people do. `chat` is the person's private chat unless it is given.

    async def say(self, person, text, chat=None, **options):
        """Returns the bot's newest message in that chat."""
        chat = chat or self.world.private(person)
        self.world.send(person, chat, text, **options)
        await self.settle()
        return self.last(chat, options.get("topic"))

    async def tap(self, person, message, label):
        return await self.send_tap(person, message, find_button(message, label)["callback_data"])

    async def send_tap(self, person, message, data, **options):
        """A tap that is meant: it comes late enough not to be half of a double tap."""
        await self.wait(self._tapped_at.get(person, 0) + THINKING_SECONDS - self.clock.time)
        self._tapped_at[person] = self.clock.time
        tap = self.world.tap(person, message, data, **options)
        await self.settle()
        assert tap.answered.is_set(), "Every tap gets its answer."
        return tap

    async def follow(self, person, message, label):
        """Takes a button to the private chat, and returns the bot's newest message there."""
        url = find_button(message, label).get("url") or (await self.tap(person, message, label)).url
        return await self.open_link(person, url)

    async def open_link(self, person, url):
        chat = self.world.open_link(person, url)
        await self.settle()
        return self.last(chat)

    # What there is to see. `chat` may be a person, for their private chat.

    def said(self, chat, topic=None):
        messages = self.world.chats[chat.id].messages
        return [message for message in messages if message.from_bot and message.topic == topic]

    def last(self, chat, topic=None):
        return next(reversed(self.said(chat, topic)), None)

    async def state(self, chat, activity, topic=0):
        """A session as it is stored, for the secrets that no screen shows."""
        query = select(sessions.c.state).filter_by(chat_id=chat.id, topic=topic, activity=activity)
        return json.loads(await self.service.store.run(lambda db: db.scalar(query)))

    async def secret(self, chat, activity="round"):
        state = await self.state(chat, activity)
        asked = state.get("game") or state.get("question") or state
        return normal((asked.get("item") or asked["word"])["text"])
