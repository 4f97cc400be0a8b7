"""Plays a lesson that leaves every kind of data. `python -m tests.formats.make` keeps it here."""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

import aiohttp

from runtime.practice.model import Attachment
from runtime.store.backup import back_up
from runtime.store.database import formats
from runtime.store.tables import leases, put, replicas
from tests.engine.morse.hands import whistle
from tests.handlers.classroom.teaching import add_list, ban, open_words, press
from tests.handlers.morse.steps import recording
from tests.handlers.register import steps as register
from tests.handlers.seeker.editor.test_api import SOLUTION
from tests.handlers.seeker.test_chat import PLAIN, send_map
from tests.handlers.study import steps as study
from tests.handlers.testing import steps as testing
from tests.school import School, find_button
from tools.processes import until

EITHER_WAY = "walk; if wall; jump; jump; walk 2; else; lie; crawl 3; stand; end; take; walk"


async def teach(school):
    teacher, group = school.teacher, school.group
    await add_list(school)
    await ban(school, "ёж")
    await school.tap(teacher, await send_map(school, PLAIN), "Share")
    post = await school.say(teacher, "/homework week 4 monday", group)
    await school.follow(school.cleo, post, "Do")
    await school.say(school.cleo, await school.secret(school.cleo, "homework"))
    await press(school, "Next word", "z", person=school.cleo)

    await open_words(school)
    await press(school, "➕")
    await school.say(teacher, "café - a place to eat\nёлка - дерево")
    await open_words(school)
    await press(school, "🚫", "Ban a word")
    await school.say(school.world.add_person("Hal"), "/map")
    for steps in [["Set work"], ["Time zone"], ["Assignments", "Week 4", "Deadline"]]:
        person = school.world.add_person("Mr Oak")
        group.members.add(person.id)
        group.admins.add(person.id)
        await school.follow(person, await school.say(person, "/class", group), "private")
        await press(school, *steps, person=person)
    for name, steps in [("Ida", ["Edit"]), ("Jo", ["Name and", "Rename"])]:
        person = school.world.add_person(name)
        await school.say(person, "/words")
        await press(school, "New list", person=person)
        await school.say(person, "der Hund - dog")
        await press(school, "✓", person=person)
        await school.say(person, "Tiere")
        await press(school, "All lists", "Tiere", *steps, person=person)


async def play(school):
    ana, ben, cleo, group = school.ana, school.ben, school.cleo, school.group
    school.use_words("basket")
    await school.say(ana, "/name Ана 🦊")
    await school.say(ana, "/run easy")
    await school.say(ana, "basket")
    await school.say(ana, "/stop")
    await school.tap(ana, await school.say(ana, "/run easy"), "a")
    await school.tap(ben, await school.say(ben, "/hangman"), "b")
    await school.tap(cleo, await school.say(cleo, "/daily"), "e")

    await school.follow(ana, await school.say(ana, "/duel", group), "Write")
    await school.say(ana, "tiger")
    await school.tap(ben, school.last(group), "t")

    dan, eva, fay, gus = map(school.world.add_person, ["Dan", "Eva", "Fay", "Gus"])
    invitation = await school.say(dan, "/duel")
    school.world.open_link(eva, next(it for it in invitation.text.split() if "https://" in it))
    await school.settle()
    await school.say(dan, "polar bear")
    await school.tap(eva, school.last(eva), "a")

    await school.say(fay, "", attachment=recording("SOS"))
    await school.say(fay, "/learn")
    await press(school, "▶️", person=fay)
    await school.say(fay, (await school.state(fay, "learn"))["text"])
    await school.say(fay, "/learn")
    await press(school, "▶️", person=fay)
    sender = school.world.add_person("Ilya")
    await school.say(sender, "/learn")
    await press(school, "More", "Russian", "Send", person=sender)
    await school.say(sender, "", attachment=Attachment("voice", whistle("-.- --")))

    other = school.world.add_group("Class 6A", [gus], [school.teacher])
    await school.say(gus, "/hangman")
    await school.follow(gus, await school.say(gus, "/duel", other), "Write")
    await school.tap(gus, school.said(gus)[0], "k")
    await school.say(gus, "zebra")
    await school.say(dan, "/name")

    await school.say(school.teacher, "/teams 2", school.channel)
    race = await school.say(school.teacher, "/race 3", school.channel)
    for pupil, letter in zip(school.pupils, "baz", strict=True):
        await school.tap(pupil, race, letter)


async def seek(school):
    """Leaves a chart that passed, a draft that failed, and a checked branch put aside."""
    dan = school.world.add_person("Dan")
    for key, programs in [("1", ["walk 2; take; walk 3", "walk; take"]), ("15", [EITHER_WAY])]:
        await school.say(dan, f"/seeker {key}")
        for program in programs:
            await school.tap(dan, await school.say(dan, program), "Run")
    await school.say(dan, "turn; turn")


async def draw(school):
    cleo = school.cleo
    await school.say(cleo, "/seeker")
    async with aiohttp.ClientSession(raise_for_status=True) as client:
        await client.post(
            f"http://127.0.0.1:{school.service.port}/seeker/api/save",
            json={"map": "1", "revision": 0, "blocks": SOLUTION},
            headers={"Authorization": f"tma {school.world.init_data(cleo)}"},
        )


async def mark(school):
    person = school.world.add_person("Ms Lake")
    school.group.members.add(person.id)
    school.group.admins.add(person.id)
    for steps in (study, testing, register):
        await steps.leave_data(school, person)


async def leave_work_undone(school):
    """A voice message that Telegram has not taken, and a tap that is stored but not applied."""
    world, service = school.world, school.service
    world.fail("sendVoice", times=None)
    world.send(school.ana, world.private(school.ana), "/beep sos")
    await school.rest()

    async def never(_):
        await asyncio.Event().wait()

    service.inbox._apply = never
    board = school.last(school.ben)
    world.tap(school.ben, board, find_button(board, "s")["callback_data"])
    await until(lambda: not world.updates)
    # One process on SQLite has no need of leases, so this is what a replica would have left.
    gone = {"replica": "gone", "expires_at": school.clock.time + 10}
    await service.store.run(lambda db: put(db, leases, chat_id=school.ana.id, **gone))
    await service.store.run(lambda db: put(db, replicas, **gone))


async def make(file):
    with TemporaryDirectory() as folder:
        async with School(Path(folder)) as school:
            school.settings.public_url = "https://chalk.example"
            await school.restart()
            await teach(school)
            await play(school)
            await mark(school)
            await seek(school)
            await draw(school)
            await leave_work_undone(school)
            back_up(school.settings.database_url, file)


if __name__ == "__main__":
    asyncio.run(make(Path(__file__).with_name(f"{formats()[-1]}.sqlite")))
