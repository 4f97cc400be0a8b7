"""A class, the model of it, and the time that passes for both."""

from collections import Counter
from datetime import datetime, timedelta
from random import Random
from zoneinfo import ZoneInfo

from tests.handlers.classroom.teaching import home, press
from tests.term import reading
from tests.term.model import Model

ZONE = ZoneInfo("Europe/Kyiv")
FIRST_DAY = datetime(2027, 3, 1)
"""A Monday. The clocks go forward at the end of the fourth week."""
STRIDE = timedelta(hours=13)
SENDING_SECONDS = (3, 62, 3, 240, 3, 3)
"""The steps in which the bot gets its time to send: it lets a busy chat go quiet first."""


class Term:
    def __init__(self, school, seed):
        self.school, self.rng = school, Random(seed)
        dan = school.world.add_person("Dan")
        school.group.members.add(dan.id)
        self.pupils = {pupil.name: pupil for pupil in [*school.pupils, dan]}
        self.model = Model(FIRST_DAY)
        self.posts = {}
        """Each assignment's message in the class."""
        self.happened = Counter()

    async def begin(self):
        await self._jump(FIRST_DAY)
        await home(self.school, "Time zone")
        await self.school.say(self.school.teacher, "Kyiv")

    @property
    def now(self):
        return datetime.fromtimestamp(self.school.clock.time, ZONE).replace(tzinfo=None)

    def note(self, what, *details):
        """pytest shows these lines when a run fails."""
        self.happened[what] += 1
        print(f"{self.now:%a %d %b %H:%M}", what, *details)

    async def press(self, *labels):
        return await press(self.school, *labels)

    # Time

    async def pass_to(self, end):
        """The bot looks for deadlines every 2 s, so living through each would take hours.

        The clock strides instead, and a sweep runs after each long stride. It stops just
        before and after each moment at which the model expects a message.
        """
        while True:
            moment = self.model.next_moment
            if moment and moment <= max(end, self.now):
                await self._stride_to(moment - timedelta(minutes=1))
                await self._jump(moment)
                await self.catch_up()
            elif self.now < end:
                await self._stride_to(end)
            else:
                return

    async def _stride_to(self, end):
        while self.now < end:
            await self._jump(min(end, self.now + STRIDE))
            self.model.move_to(self.now)
            self.check_news()

    async def _jump(self, to):
        school, clock = self.school, self.school.clock
        self.set_clock(to)
        await school.settle()
        # A sweep pauses for a moment between its batches.
        while (soonest := min(at for at, _ in clock.sleepers.values())) < clock.time + 0.1:
            clock.move_to(soonest)
            await school.settle()

    def set_clock(self, to):
        self.school.clock.move_to(to.replace(tzinfo=ZONE).timestamp())

    async def catch_up(self):
        """Gives the bot five minutes to send what is due, and checks that it has."""
        self.model.move_to(self.now)
        for seconds in SENDING_SECONDS:
            await self._jump(self.now + timedelta(seconds=seconds))
        self.check_news()

    # The bot must agree with the model

    def _news(self):
        people = [self.school.teacher, *self.pupils.values()]
        said = ((it, self.school.said(it)) for it in people if it.id in self.school.world.chats)
        return Counter(
            (person.name, *news)
            for person, messages in said
            for news in filter(None, map(reading.news, messages))
        )

    def _expected_news(self):
        return Counter((name, *it) for name, news in self.model.news.items() for it in news)

    def check_news(self):
        got, expected = self._news(), self._expected_news()
        missing, unexpected = list(expected - got), list(got - expected)
        assert got == expected, f"{self.now:%a %d %b %H:%M}: {missing=}, {unexpected=}"

    async def open_class(self, *labels):
        await self.school.say(self.school.teacher, "/class")
        return await self.press(self.school.group.title, *labels)

    async def open_marks(self, term):
        """The teacher opens a term's marks, whose mean is checked whenever she does."""
        earlier = ["Terms", f"Term {term},"] if term < self.model.term else []
        screen = await self.open_class("Marks", *earlier)
        assert reading.mean(screen) == self.model.mean(term), screen.text
        self.happened["opens an earlier term"] += bool(earlier)
        return screen

    async def open_page(self, work):
        """The teacher opens an assignment's page, which is checked whenever she does."""
        listed = await self.open_marks(work.term)
        keys = [key["text"] for row in listed.keyboard for key in row]
        while not (label := next((it for it in keys if it.endswith(f"· {work.title}")), None)):
            keys = [key["text"] for row in (await self.press("Older")).keyboard for key in row]
        page = await self.press(label)
        got, expected = reading.page(page), self.model.page(work)
        assert got == expected, f"{page.text}\n{expected=}"
        self.happened["sees who was not reached"] += "📵" in page.text

    async def check_workbook(self):
        got = reading.workbook(await self.open_class("Marks", "Terms", "all terms"))
        expected = self.model.workbook()
        assert got == expected, sorted(got.items() ^ expected.items())
