"""Steps with a class's assignments and terms."""

from handlers.marks import markbook
from handlers.work import assignments, terms
from runtime import chats
from runtime.context import ChatContext
from tests.handlers.classroom.teaching import press


async def in_class(school, read):
    def run(db):
        return read(ChatContext(school.service.shared, db, chats.find(db, school.group.id)))

    return await school.service.store.run(run)


async def go_to(school, data, *keys):
    await school.send_tap(school.teacher, await school.say(school.teacher, "/help"), data)
    return await press(school, *keys)


async def open_terms(school, *keys):
    return await go_to(school, f"terms:{school.group.id}", *keys)


async def open_work(school, *keys, number=-1):
    """The newest assignment's page."""
    work = (await in_class(school, assignments.of_class))[number]
    return await go_to(school, f"set:{work.chat_id}:{work.id}", *keys)


async def do(school, pupil, post, misses=""):
    await school.follow(pupil, post, "Do")
    await press(school, *misses, person=pupil)
    return await school.say(pupil, await school.secret(pupil, "homework"))


async def means(school, term=None):
    book = await in_class(school, lambda it: markbook.read(it, term or terms.current(it).number))
    return {row.seat.bare_name: row.mean for row in book.rows}
