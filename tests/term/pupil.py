"""What pupils do. They know the list, and find each answer from what is on the screen."""

from datetime import timedelta

from tests.school import labels
from tests.term.model import EXCUSED, HANGMAN, PASSED, STUDY, TEST
from tests.term.reading import word_asked

RIGHT, NEAR, WRONG, PASS = "right", "near", "wrong", "pass"
ABSENT_LETTERS = "zqx"
STUDY_SLIPS = {RIGHT: 0, NEAR: 1, WRONG: 3, PASS: 3}
IDLE = timedelta(minutes=15)


def spelling(word, how):
    """A wrong answer is as long as the word, or Hangman would not take it as a guess."""
    near = word.text[:-2] + word.text[-1] + word.text[-2]
    return {RIGHT: word.text, NEAR: near, WRONG: ("mw" * 9)[: len(word.text)], PASS: PASSED}[how]


class Visit:
    """A pupil at one assignment. `plan` says how each word will go."""

    def __init__(self, term, name, work, plan):
        self.term, self.school, self.model = term, term.school, term.model
        self.name, self.person, self.work, self.plan = name, term.pupils[name], work, plan
        self.slipped = set()

    @property
    def screen(self):
        return self.school.last(self.person)

    async def press(self, *keys):
        for key in keys:
            await self.school.tap(self.person, self.screen, key)

    async def open(self):
        await self.school.follow(self.person, self.term.posts[self.work], "")
        self.paper = self.model.begin(self.work, self.name)
        if self.work.kind == TEST:
            await self.press("Begin")

    async def answer(self, send=None):
        """Finishes one word. `send` takes the place of typing the answer that does so."""
        one_word = {HANGMAN: self._hangman, STUDY: self._study, TEST: self._test}[self.work.kind]
        await one_word(send or self._type)

    async def _type(self, text):
        self.model.now = self.term.now
        await self.school.say(self.person, text)

    async def _hangman(self, send):
        if any("Next" in label for label in labels(self.screen)):
            await self.press("Next")
        word = word_asked(self.screen, self.paper.left)
        how = self.plan[word]
        letters = {NEAR: ABSENT_LETTERS[:1], PASS: ABSENT_LETTERS}.get(how, "")
        await self.press(*letters)
        await send(spelling(word, WRONG if how == WRONG else RIGHT))
        self.model.solve(self.work, self.name, word, len(letters), solved=how != WRONG)

    async def _study(self, send):
        for _ in range(30):
            if "👍" in labels(self.screen):
                await self.press("👍")
                continue
            word = word_asked(self.screen, self.paper.left)
            if word.text in labels(self.screen):
                await self.press(word.text)
            elif word in self.slipped or self.plan[word] == RIGHT:
                await send(word.text)
                self.model.solve(self.work, self.name, word, STUDY_SLIPS[self.plan[word]])
                return
            elif self.plan[word] == PASS:
                self.slipped.add(word)
                await self.press("🤷")
            else:
                self.slipped.add(word)
                await self._type(spelling(word, self.plan[word]))
        raise AssertionError(f"Study does not move on from {self.screen.text!r}.")

    async def _test(self, send):
        word = word_asked(self.screen, self.paper.left)
        typed = spelling(word, self.plan[word])
        if typed == PASSED:
            self.model.now = self.term.now
            await self.press("Pass")
        else:
            await send(typed)
        self.model.write(self.work, self.name, word, typed)

    def check_mark(self):
        """Homework and study end with the mark. A test gives none away."""
        if self.work.kind != TEST:
            mark = self.work.mark_of(self.name)
            shown = "has excused you" if mark == EXCUSED else f"Your mark: {mark}%"
            assert shown in self.screen.text, self.screen.text
        elif not self.work.released:
            assert "Handed in" in self.screen.text, self.screen.text


async def do(term, name, work, plan):
    term.note(f"does {work.kind}", name, work.title, *plan.values())
    visit = Visit(term, name, work, plan)
    await visit.open()
    while visit.paper.left:
        await visit.answer()
    visit.check_mark()


async def wander_off(term, name, work):
    """After one word. A test is handed in for them."""
    term.note("wanders off", name, work.title)
    visit = Visit(term, name, work, dict.fromkeys(work.words, RIGHT))
    await visit.open()
    await visit.answer()
    if work.kind == TEST:
        await term.pass_to(term.now + IDLE + timedelta(seconds=30))
        term.model.run_out(work, name)


async def finish_in_an_outage(term, name, work, hours):
    """The last answer is sent minutes before the deadline, and the bot reads it hours after."""
    school, visit = term.school, Visit(term, name, work, dict.fromkeys(work.words, RIGHT))

    async def send_unheard(text):
        await school.stop()
        term.model.now = term.now
        school.world.send(visit.person, school.world.private(visit.person), text)
        term.set_clock(term.now + timedelta(hours=hours))

    await term.pass_to(work.due - timedelta(minutes=9))
    term.note("finishes in an outage", name, work.title, hours)
    await visit.open()
    while len(visit.paper.left) > 1:
        await visit.answer()
    await visit.answer(send_unheard)
    await school.start()


async def block(term, name):
    term.note("blocks the bot", name)
    world, person = term.school.world, term.pupils[name]
    world.remove_bot(world.private(person), person)
    await term.school.settle()
    term.model.blocking.add(name)


async def come_back(term, name):
    term.note("comes back", name)
    world, person, had = term.school.world, term.pupils[name], len(term.model.news[name])
    world.add_bot(world.private(person), person)
    await term.school.say(person, "/start")
    term.model.come_back(name)
    term.happened["finds what was refused"] += len(term.model.news[name]) - had


def refuse(term, name, medium):
    """As a pupil's privacy settings can."""
    term.school.world.private(term.pupils[name]).forbidden.add(medium)
    term.model.refusing[name] = medium
