"""Plays a lesson that leaves every kind of data. `python -m tests.formats.make` keeps it here."""

import asyncio
import re
from copy import copy
from pathlib import Path
from tempfile import TemporaryDirectory

import aiohttp

from engine.exercise import Exercise
from runtime.practice.model import Attachment, Poll
from runtime.store.backup import back_up
from runtime.store.database import formats
from runtime.store.tables import leases, put, replicas
from tests.engine.morse.hands import whistle
from tests.exercises import NUMBER, ONE, SEVERAL, SHORT, give, tick
from tests.formats.leaving import record
from tests.handlers.classes.register import steps as register
from tests.handlers.classroom.teaching import add_list, ban, home, open_words, press
from tests.handlers.lesson.projector.steps import open_screen
from tests.handlers.lesson.race.steps import choose
from tests.handlers.lesson.remote.steps import host
from tests.handlers.marks import hand_steps
from tests.handlers.morse.steps import recording
from tests.handlers.seeker.editor.test_api import SOLUTION
from tests.handlers.seeker.test_chat import PLAIN, corridor, send_map
from tests.handlers.seeker.test_hints import get_stuck
from tests.handlers.work.steps import do, open_terms, open_work
from tests.handlers.work.study import steps as study
from tests.handlers.work.test_set_exercises import EVERY_FORM, SLIPS, sit
from tests.handlers.work.testing import steps as testing
from tests.school import School, find_button
from tools.processes import until

EITHER_WAY = "walk; if wall; jump; jump; walk 2; else; lie; crawl 3; stand; end; take; walk"
DAY = 24 * 3600
FORMS = {"One": ONE, "Several": SEVERAL, "Short": SHORT, "Number": NUMBER}


def add_teacher(school, name):
    person = school.world.add_person(name)
    school.group.members.add(person.id)
    school.group.admins.add(person.id)
    return person


def add_pupil(school, name):
    person = school.world.add_person(name)
    school.group.members.add(person.id)
    return person


def another_class(school, title, teacher):
    """The same school, as the steps that take `school.teacher` and `school.group` are to see it."""
    here = copy(school)
    here.teacher, here.group = teacher, school.world.add_group(title, [], [teacher])
    return here


async def post_to(school, person, route, **body):
    """As the editor's pages do."""
    async with aiohttp.ClientSession(raise_for_status=True) as client:
        answer = await client.post(
            f"http://127.0.0.1:{school.service.port}/seeker/api/{route}",
            json=body,
            headers={"Authorization": f"tma {school.world.init_data(person)}"},
        )
        return await answer.json()


async def last_week(school):
    """Work that was on time, late and closed, a marked test, and words that are due for review."""
    teacher, group, (ana, ben, cleo) = school.teacher, school.group, school.pupils
    await testing.home(school, "Time zone")
    await school.say(teacher, "Europe/Kyiv")
    await school.say(ana, "/hangman", group)
    await school.say(ana, f"/guess {await school.secret(group)}", group)
    await add_list(school, "whale - it is huge", "Week 1")
    await add_list(school, "colour/color - red or blue\nautumn - after summer", "Week 2")
    await add_list(school, "meadow - a field of grass", "Week 3")

    homework = await school.say(teacher, "/homework week 1 tomorrow", group)
    await school.follow(ana, homework, "Do")
    await press(school, "z", person=ana)
    await school.say(ana, "whale")
    await testing.sit(school, ana, await testing.set_test(school, "week 2"), autumn="autum")
    await testing.sit(school, ben, school.last(group), autumn=None, **{"colour/color": "culler"})
    await testing.review(school, "Wrong answers", "autum", "Back", "Release", "Release only")
    await school.follow(cleo, await school.say(teacher, "/homework week 3", group), "Do")
    await testing.home(school, "Marks", "Week 3", "Close")

    kim = add_pupil(school, "Kim")
    await study.open_study(school, kim, "week 1")
    await study.reach(school, kim)
    await school.tap(kim, await school.say(kim, "/study"), "Remind me")

    await school.restart(after=4 * DAY)
    await school.wait(10)
    await school.follow(ben, homework, "Do")
    await school.say(ben, "whale")


async def write_questions(school):
    """A list with each form of exercise, and a draft whose keys are being given."""
    person = add_teacher(school, "Ms Vale")
    await open_words(school, teacher=person)
    await press(school, "New list", person=person)
    await school.say(
        person,
        "1. Capital of Peru?\na) Quito\n*b) Lima\n// It is on the coast.\n\n"
        "2. Which are prime?\n*a) 2\nb) 4\n*c) 5\n\n"
        "3. She ___ to school.\n= goes\n\n"
        "4. What is pi?\n= 3.14 ± 0.01",
    )
    await press(school, "✓", person=person)
    await school.say(person, "Mixed bag")
    await press(school, "All lists", "Mixed bag", "Edit", "Peru", person=person)
    await school.say(person, "", attachment=Attachment("photo", b"a map"))
    await press(school, "Back", "Done", "Replace", person=person)
    for question in ("Which are even?", "Which are odd?"):
        poll = Poll(question, ["1", "2", "3", "4"], [1], forwarded=True)
        school.world.send_poll(person, school.world.private(person), poll)
        await school.settle()
    await press(school, "Several", "B", "D", "Done", "Several", "A", person=person)


async def teach_languages(school):
    """A German list with a picture and a voice, and a pupil at each kind of question on it."""
    teacher = school.teacher
    await add_list(
        school, "der Hund - dog\ndie Straße - street\ndas Sofa/die Couch - sofa", "Wörter"
    )
    await open_words(school)
    await press(school, "Wörter", "Edit", "der Hund")
    for kind in ("photo", "voice"):
        await school.say(teacher, "", attachment=Attachment(kind, b"a dog"))
    await open_words(school)
    await press(school, "Wörter", "Edit", "die Straße")
    album = [Attachment("photo", each) for each in (b"a street", b"a sofa")]
    school.world.send_album(teacher, school.world.private(teacher), album)
    await open_words(school)
    await press(school, "Wörter", "Share", "colleague")
    post = await school.say(teacher, "/study wörter", school.group)
    for name, kind in [("Lea", "card"), ("Max", "choice"), ("Nia", "dictation"), ("Oli", "typing")]:
        pupil = add_pupil(school, name)
        await school.follow(pupil, post, "📚")
        await study.reach(school, pupil, kind)
    await add_list(school, "ёжик - hedgehog", "Слова")
    await open_words(school)
    await press(school, "Слова", "Replace")
    await school.say(teacher, "ёжик - hedgehog\nморе - sea")
    await press(school, "✓")


async def set_work(school):
    """The other tasks, and the links that commands leave in a class."""
    teacher, group = school.teacher, school.group
    for text in ["/homework maps 1 to 2", "/homework Morse lessons 1 to 2", "/learn", "/seeker"]:
        await school.say(teacher, text, group)
    for text in ["/report", "/report week 1", "/marks", "/name", "/run"]:
        await school.say(teacher, text, group)
    await school.tap(teacher, await school.say(teacher, "/homework", group), "More choices")
    await testing.home(school, "Marks", "Workbook")
    await school.say(teacher, "/stats", school.channel)
    await school.say(school.ana, "/daily", group)
    await school.say(school.ana, "/forget", group)
    await open_screen(school)


async def play_built_in_words(school):
    """Before `use_words`, so that these are the bot's own."""
    await school.say(school.world.add_person("Kai"), "/hangman b1")
    oksana, taras = (school.world.add_person(name, "uk") for name in ["Оксана", "Тарас"])
    await school.say(taras, "/hangman")
    ukrainian = school.world.add_group("7-А", [oksana], [school.teacher])
    menu = await school.say(school.teacher, "/settings", ukrainian)
    for label in ["Language", "Українська", "Слова", "English"]:
        await school.tap(school.teacher, menu, label)
    await school.follow(oksana, await school.say(school.teacher, "/study тварини", ukrainian), "📚")
    await school.say(school.teacher, "/hangman", ukrainian)


async def play_series(school):
    """A paused series of each kind that the channel's is not, and a class that is kept in order."""
    teacher, (ana, ben, cleo) = school.teacher, school.pupils
    quiz, signs, by_ear, strict = (
        school.world.add_group(title, school.pupils, [teacher])
        for title in ["Quiz", "Signs", "By ear", "Strict"]
    )
    teams = await school.say(teacher, "/teams 2 choose", quiz)
    for pupil, team in [(ana, "Red"), (ben, "Blue")]:
        await school.tap(pupil, teams, team)
    for chat, text in [(quiz, "/quiz 2 animals"), (signs, "/quiz 2 morse")]:
        board = await school.say(teacher, text, chat)
        await choose(school, ana, chat=chat)
        await school.tap(teacher, board, "⏸")
    board = await school.say(teacher, "/race 2 morse", by_ear)
    await school.tap(ana, board, "b")
    await school.tap(teacher, board, "⏸")
    for kind in ("callsigns", "numbers", "text"):
        club = school.world.add_group(kind.title(), school.pupils, [teacher])
        await school.tap(teacher, await school.say(teacher, f"/quiz 2 {kind}", club), "⏸")

    await school.tap(ben, await school.say(cleo, "/hangman animals", strict), "Hint")
    await school.say(teacher, "/mute", strict, reply_to=strict.messages[0])
    menu = await school.say(teacher, "/settings", strict)
    for label in ["Who starts", "Administrators"]:
        await school.tap(teacher, menu, label)


async def ask_exercises(school):
    """For each form, a pupil at it in homework, in study and in a test, and a paused quiz."""
    for form, exercise in FORMS.items():
        here = another_class(school, form, school.teacher)
        await give(here, exercise)
        for task in ("homework", "study", "test"):
            pupil = add_pupil(here, f"{form} {task}")
            await home(here, "Set work", "History", task.title(), "Set it")
            await school.follow(pupil, school.last(here.group), "")
            if task == "test":
                await press(school, "Begin", person=pupil)
            if len(exercise.right) > 1 and exercise.options:
                await tick(school, pupil, exercise.right[0], chat=pupil, activity=task)
    for form in ("One", "Several"):
        here = another_class(school, f"{form} quiz", school.teacher)
        here.group.members.add(school.ana.id)
        await give(here, FORMS[form])
        await school.say(here.teacher, "/quiz 2 history", here.group)
        await tick(here, school.ana, FORMS[form].right[0])
        for label in ("⏭", "⏸"):
            await school.tap(here.teacher, school.last(here.group), label)


async def keep_marks(school):
    """Two terms of a class with grades, and every page of its marks left in its teacher's chat."""
    here = another_class(school, "Class 9E", school.world.add_person("Ms Hale"))
    teacher, group = here.teacher, here.group
    abe, bea, cal = (add_pupil(here, name) for name in ["Abe", "Bea", "Cal"])
    await register.paste(here, "Abe Cole\nBea Dunn\nCal Eddy\nDot Finn")
    await home(here, "Register", "Post the link")
    for pupil in (abe, bea, cal):
        await register.claim(here, pupil, school.last(group), pupil.name)
    await home(here, "Marks", "Grades", "My own")
    await school.say(teacher, "top 90, fair 50, low 0")

    await give(here, *EVERY_FORM)
    test = await testing.set_test(here, "history")
    await sit(here, abe, test)
    await sit(here, bea, test, slips=SLIPS)
    await testing.review(here, "Bea", "3 ❌")
    await testing.review(here, "Release the", "Close and")
    await hand_steps.add_column(here)
    await school.say(teacher, "Abe 17,5\nBea abs\nDot 12")
    await press(here, "Done")

    await add_list(here, "whale - it is huge", "Sea")
    post = await school.say(teacher, "/homework sea", group)
    await do(here, abe, post, "zq")
    await do(here, bea, post, "zqx")
    await open_work(here, "More", "Change marks")
    await school.say(teacher, "Bea 90\nCal abs")
    await open_work(here, "More", "Rename")
    await school.say(teacher, "Whales")
    await add_list(here, "otter - it swims", "River")
    await do(here, abe, await school.say(teacher, "/homework river", group), "zqxjv")
    await open_work(here, "More", "Leave out")
    await open_terms(here, "Start a new term", "Start the term")

    # Every answer is 7, so that no scene has to know the draw.
    sums = [Exercise(f"What is {n + 7} minus {n}?", ("7",), tolerance=0) for n in range(12)]
    await give(here, *sums, name="Sums")
    await home(here, "Set work", "Sums", "Test", "Questions each", "Set it")
    await testing.begin(here, abe, school.last(group))
    for typed in "778":
        await school.say(abe, typed)
    await add_list(here, "go, went, gone - идти", "Verbs")
    await testing.begin(here, bea, await testing.set_test(here, "verbs"))
    await add_list(here, "QTH - location", "Radio")
    await school.follow(cal, await school.say(teacher, "/homework radio morse 25", group), "Do")

    await open_words(here)
    await press(here, "Verbs", "Print")
    await open_words(here)
    await press(here, "History")
    await home(here, "Marks", "Terms")
    await home(here, "Marks", "Terms", "Term 1")
    await school.say(teacher, "/marks Bea")
    await school.say(teacher, "/marks")
    await school.say(abe, "/marks")


async def teach_at_the_board(school):
    here = another_class(school, "No phones", school.world.add_person("Mr Pine"))
    await host(here, "Animals", "Hangman", "2", "Show the question", "e", "🔴")
    await school.say(school.world.add_person("Wes"), "/quiz 2 animals")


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
    for name, steps in [
        ("Mr Oak", ["Set work"]),
        ("Mr Elm", ["Time zone"]),
        ("Mr Ash", ["Marks", "Week 4", "Deadline"]),
    ]:
        person = add_teacher(school, name)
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
    person = school.world.add_person("Kit")
    await school.say(person, "/words")
    await press(school, "New list", person=person)
    await school.say(person, "apple\nwent\nzzyzx")
    await press(school, "Add clues", "Use these", "Add clues", "1", person=person)


async def play(school):
    ana, ben, cleo, group = school.ana, school.ben, school.cleo, school.group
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
    for name, steps in [
        ("Rob", ["Speed", "Callsigns", "Don't know", "Next"]),
        ("Sue", ["Find my lesson"]),
    ]:
        person = school.world.add_person(name)
        await school.say(person, "/learn 20")
        await press(school, "More", *steps, person=person)
    sender = school.world.add_person("Ilya")
    await school.say(sender, "/learn")
    await press(school, "More", "Russian", "Send", person=sender)
    await school.say(sender, "", attachment=Attachment("voice", whistle(".- -...")))

    other = school.world.add_group("Class 6B", [gus], [school.teacher])
    await school.say(gus, "/hangman")
    await school.follow(gus, await school.say(gus, "/duel", other), "Write")
    await school.tap(gus, school.said(gus)[0], "k")
    await school.say(gus, "zebra")
    await school.say(dan, "/name")
    forum = school.world.add_group("Forum", [gus], [school.teacher], forum=True)
    topic = school.world.add_topic(forum, "Games")
    await school.tap(gus, await school.say(gus, "/hangman", forum, topic=topic), "e")
    await school.say(school.world.add_person("Una"), "/duel")


async def race(school):
    await school.say(school.teacher, "/teams 2", school.channel)
    board = await school.say(school.teacher, "/race 3", school.channel)
    for pupil, letter in zip(school.pupils, "baz", strict=True):
        await school.tap(pupil, board, letter)
    await school.tap(school.cleo, await school.follow(school.cleo, board, "My board"), "k")


async def seek(school):
    """A chart that passed, a draft that failed, a checked branch put aside, and hints."""
    sam, tom = map(school.world.add_person, ["Sam", "Tom"])
    for key, programs in [("1", ["walk 2; take; walk 3", "walk; take"]), ("15", [EITHER_WAY])]:
        await school.say(sam, f"/seeker {key}")
        for program in programs:
            await school.tap(sam, await school.say(sam, program), "Run")
    await school.say(sam, "turn; turn")
    await school.say(tom, "/seeker 1")
    await get_stuck(school, tom, "walk 3; take; walk 3")
    await press(school, "Hint", person=tom)


async def draw_map(school):
    vic = school.world.add_person("Vic")
    key = re.search(r"map=(\w+)", str((await school.say(vic, "/map")).keyboard))[1]
    draft = await post_to(school, vic, "map/open", map=key)
    drawn = corridor("| >   *   L             |", "title: Drawn cave")
    await post_to(school, vic, "map/save", map=key, text=drawn, revision=draft["revision"])
    await post_to(school, vic, "map/finish", map=key)
    await school.settle()


async def draw_chart(school):
    await school.say(school.cleo, "/seeker 1")
    await post_to(school, school.cleo, "save", map="1", revision=0, blocks=SOLUTION)


async def mark(school):
    person = add_teacher(school, "Ms Lake")
    await study.leave_data(school, person)
    await testing.leave_data(school, person)
    test = await testing.set_test(school, "week 3 20 min")
    await testing.sit(school, add_pupil(school, "Pia"), test, meadow="medow")
    await testing.begin(school, add_pupil(school, "Raj"), test)
    await register.leave_data(school, person)
    await register.home(school, "Register", "Post the link", person=add_teacher(school, "Ms Fir"))
    await register.claim(school, school.ana, school.last(school.group), "Zoe")
    await hand_steps.leave_data(school, add_teacher(school, "Ms Quill"))
    await hand_steps.add_column(school, "Essay", add_teacher(school, "Mr Nib"))


async def change_grades(school):
    """A class with a usual scale, whose teacher is about to type her own."""
    here = another_class(school, "Class 8E", school.world.add_person("Ms Moss"))
    await register.paste(here, "Ed Gray")
    await home(here, "Register", "Post the link")
    await register.claim(here, add_pupil(here, "Ed"), school.last(here.group), "Ed")
    await hand_steps.add_column(here)
    await school.say(here.teacher, "Ed 17")
    await home(here, "Marks", "Grades", "1–12", "My own")


async def await_zone(school):
    """A deadline that waits for its teacher's time zone."""
    person = school.world.add_person("Mr Yew")
    group = school.world.add_group("Class 7C", [], [person])
    tz, school.settings.tz = school.settings.tz, None
    await school.say(person, "/homework maps 1-2 monday", group)
    school.settings.tz = tz


async def start_term(school):
    """A class in its second term, and work of the first that is left out and being renamed."""
    person = school.world.add_person("Ms Birch")
    group = school.world.add_group("Class 8D", [], [person])
    await school.say(person, "/homework maps 1-2", group)
    await school.follow(person, await school.say(person, "/class", group), "private")
    await press(school, "Marks", "Terms", "Start a new term", "Start the term", person=person)
    await press(school, "Term 1", "Maps", "More", "Leave out", "More", "Rename", person=person)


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
            # What soon runs out comes last: prompts, a test's clock, a race.
            for part in [last_week, teach_languages, set_work, await_zone, play_built_in_words]:
                await part(school)
            school.use_words("basket")
            for part in [play_series, teach_at_the_board, keep_marks, ask_exercises, seek]:
                await part(school)
            for part in [draw_map, teach, start_term, mark, change_grades, write_questions]:
                await part(school)
            for part in [play, race, draw_chart]:
                await part(school)
            await leave_work_undone(school)
            back_up(school.settings.database_url, file)
            await record(school, file.with_suffix(".json"))


if __name__ == "__main__":
    asyncio.run(make(Path(__file__).with_name(f"{formats()[-1]}.sqlite")))
