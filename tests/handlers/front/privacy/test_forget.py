import re

import pytest

from handlers.seeker import authoring
from runtime.practice.model import Person
from runtime.store.tables import metadata, sessions
from tests.dumps import dump, holding
from tests.handlers.classes.register import steps as register
from tests.handlers.classroom.teaching import add_list, ban, home, open_words, press
from tests.handlers.marks import hand_steps
from tests.handlers.marks.test_marks import sheets
from tests.handlers.morse.steps import recording
from tests.handlers.work.study import steps as study
from tests.handlers.work.testing import steps as testing
from tests.school import find_button, labels

MAP = f"title: Our cave\npar: 5\n{authoring.TEMPLATE}"


@pytest.fixture
def zed(school):
    """Teaches the class, and plays too."""
    school.teacher = zed = Person(7_654_321_987, "Zebulon", "en", None)
    school.world.people[zed.id] = zed
    school.group.members.add(zed.id)
    school.group.admins.add(zed.id)
    school.use_words("planet")
    return zed


async def forget(school, person, chat=None):
    question = await school.say(person, "/forget", chat)
    await school.tap(person, question, "Yes")
    return question


async def say(school, person, *texts, chat=None):
    for text in texts:
        last = await school.say(person, text, chat)
    return last


async def duel(school, host, guest):
    link = re.search(r"https://\S+", (await school.say(host, "/duel")).text)[0]
    school.world.open_link(guest, link)
    await school.settle()
    await school.say(host, "walrus")


async def play_everything(school, zed):
    ana, ben, group = school.ana, school.ben, school.group
    await say(school, zed, "/hangman", "planet", "/daily", "e", "/seeker", "walk 2")
    await school.say(zed, "/learn")
    await press(school, "▶️")
    answer = (await school.state(zed, "learn"))["text"]
    await school.say(zed, answer, reply_to=school.last(zed))
    await press(school, "More", "Speed", "Numbers", "Don't know", person=zed)
    note = school.world.send(ana, group, attachment=recording("SOS"))
    await school.say(zed, "/morse", group, reply_to=note)
    await school.say(zed, "/run easy")
    await say(school, zed, await school.secret(zed, "run"), "/stop", "/morse hi", "/oddwords a b")
    await school.tap(zed, await say(school, zed, "/map", MAP), "Share")
    await add_list(school)
    await ban(school, "tiger")
    post = await school.say(zed, "/homework week 4", group)
    for pupil in (zed, ana):
        await school.follow(pupil, post, "Do the homework")
        await school.say(pupil, await school.secret(pupil, "homework"))
    await school.follow(zed, await school.say(zed, "/map", group), "private")
    await school.tap(zed, await school.say(zed, MAP), "Share")
    await school.follow(ana, school.last(group), "Play")
    await school.say(ana, "walk")
    for steps in (study, testing, register, hand_steps):
        await steps.leave_data(school, zed)
    await duel(school, zed, ana)
    await school.say(ana, "/stop")
    await school.say(zed, "/name Quixote")
    await duel(school, zed, ben)
    await say(school, zed, "/hangman", "/guess planet", chat=group)
    await school.follow(zed, await school.say(zed, "/duel", group), "")
    await school.say(zed, "walrus")
    contest = school.last(group)
    board = await school.say(zed, "/hangman", group)
    await school.tap(ana, board, "l")
    await school.tap(zed, board, "p")
    race = await school.say(zed, "/race", group)
    for pupil in (zed, ana):
        await school.tap(pupil, race, "p")
    # Where he is a pupil, he is in a race and is owed a reminder.
    club = school.world.add_group("Club", [zed], [school.cleo])
    await school.tap(zed, await school.say(school.cleo, "/race", club), "p")
    await school.say(school.cleo, "/homework maps 1", club)
    await home(school, "Marks", "Maps", "Nudge", chat=club, person=school.cleo)
    await hand_steps.add_column(school, person=school.cleo, chat=club)
    await school.say(school.cleo, "Quixote 12")
    await open_words(school)
    await press(school, "➕")
    await school.say(zed, "meadow")
    return board, contest, race


async def test_a_person_is_forgotten_everywhere_and_the_games_go_on(school, zed):
    ana, ben, group = school.ana, school.ben, school.group
    board, contest, race = await play_everything(school, zed)
    before = await dump(school)
    personal = {name for name, table in metadata.tables.items() if "user_id" in table.c}
    assert personal <= holding(before, zed.id), "A feature is missing from play_everything."
    assert "Quixote" in board.text and "Quixote" in school.last(ben).text

    assert "I have deleted your data" in (await forget(school, zed)).text
    after = await dump(school)
    assert holding(after, "Zebulon", "Quixote", "meadow") == set()
    assert holding(after, zed.id) == {"chats"}
    (bare,) = (row for row in after["chats"] if row.chat_id == zed.id)
    assert not (bare.title or bare.language or bare.choices or bare.focus)
    for name in personal:
        was, now = ([row for row in it[name] if row.user_id == ana.id] for it in (before, after))
        assert now == was

    assert "The duel is over" in school.last(ben).text
    assert "Quixote" not in school.last(ben).text + board.text + contest.text
    board = await school.say(ana, "planet", group, reply_to=board)
    assert "Ana" in board.text and "Play again" in " ".join(labels(board))
    contest = await school.say(ana, "walrus", group, reply_to=contest)
    assert "Ana 1" in contest.text
    for letter in "lanet":
        await school.tap(ana, race, letter)
    await school.wait(200)
    race = school.last(group)
    assert "Ana" in race.text and "Quixote" not in race.text
    assert [row.name for row in after["word_lists"]] == ["Week 4"]
    assert [row.chat_id for row in after["seeker_maps"]] == [group.id]
    assert "Our cave" in (await school.say(ana, "/seeker")).text
    assert "8 guesses left" in (await school.say(zed, "/hangman")).text


async def test_a_class_is_forgotten_and_no_other(school, zed):
    ana, group = school.ana, school.group
    other = school.world.add_group("Class 6C", [ana], [zed])
    await add_list(school, "meadow", "Fields", other)
    await school.tap(ana, await school.say(ana, "/hangman", other), "p")
    await home(school, "Marks", "Terms", "Start a new term", "Start the term")
    await play_everything(school, zed)
    await open_words(school)
    await press(school, "🚫", "Ban a word")
    await school.follow(zed, await school.say(zed, "/map", group), "private")
    before = await dump(school)
    of_chats = {name for name, table in metadata.tables.items() if "chat_id" in table.c}
    assert of_chats - {"leases"} <= holding(before, group.id)

    assert "deleted this class's data" in (await forget(school, zed, group)).text
    after = await dump(school)
    assert holding(after, "Class 5B", "Week 4", "harbour", "island", "anchor", "tiger") == set()
    assert holding(after, group.id) == {"chats"}
    for name in of_chats:
        was, now = ([row for row in it[name] if row.chat_id == other.id] for it in (before, after))
        assert now == was
    for name in ("players", "best_scores", "learners", "courses"):
        assert after[name] == before[name]
    assert [row.user_id for row in after["seeker_work"]] == [zed.id]
    assert "8 guesses left" in (await school.say(ana, "/hangman", group)).text


async def test_a_class_is_forgotten_under_its_former_id_too(school, zed):
    old = school.world.add_group("Class 7A", [], [zed], kind="group")
    await open_words(school, old)
    await press(school, "➕")
    new = school.world.upgrade(old)
    await school.settle()
    await forget(school, zed, new)
    assert holding(await dump(school), old.id, "Class 7A") == set()


async def test_a_forgotten_setter_s_turn_passes_on(school, zed):
    await school.say(zed, "/duel", school.group)
    await forget(school, zed)
    assert "Ana" in (await school.say(school.ana, "/duel", school.group)).text


async def test_a_damaged_session_hides_nobody(school, zed):
    await school.tap(zed, await school.say(zed, "/hangman", school.group), "p")
    damage = sessions.update().values(state=sessions.c.state + "}")
    await school.service.store.run(lambda db: db.execute(damage))
    school.expects_trouble = True
    await forget(school, zed)
    assert holding(await dump(school), zed.id, "Zebulon") == {"chats"}


async def test_messages_that_wait_lose_the_name_and_are_still_sent(school):
    world, teacher, group = school.world, school.teacher, school.group
    pupil = world.add_person("Зоя")
    group.members.add(pupil.id)
    school.use_words("planet")
    await school.say(teacher, "/start")
    board = await school.say(pupil, "/hangman", group)
    await school.tap(school.ana, board, "p")
    await school.say(pupil, "planet", group, reply_to=board)
    question = await school.say(pupil, "/forget")
    await school.say(teacher, "/marks", group)
    screen = school.last(teacher)
    school.expects_trouble = True
    world.fail(chat=world.private(teacher), retry_after=30)
    world.tap(teacher, screen, find_button(screen, "Workbook")["callback_data"])
    await school.wait(3)
    assert "outbox" in holding(await dump(school), "u0417")
    world.tap(pupil, question, find_button(question, "Yes")["callback_data"])
    await school.wait(3)
    assert holding(await dump(school), "Зоя", "u0417") == set()
    await school.settle()
    sheet = str(sheets(school.last(teacher)))
    assert "Ana" in sheet and "Зоя" not in sheet


async def test_only_a_fresh_button_of_one_s_own_deletes(school):
    ana, ben = school.ana, school.ben
    await school.say(ana, "/name Annie")
    await school.say(ben, "/name Benny")
    question, his = await school.say(ana, "/forget"), await school.say(ben, "/forget")
    data = find_button(question, "Yes")["callback_data"]
    assert "expired" in (await school.send_tap(ben, his, data)).toast
    await school.tap(ben, his, "No")
    assert his.text == "Nothing was deleted."
    await school.restart(after=601)
    assert "expired" in (await school.tap(ana, question, "Yes")).toast
    assert len((await dump(school))["players"]) == 2


async def test_only_whoever_is_an_administrator_at_the_tap_deletes_a_class(school):
    ana, teacher, group = school.ana, school.teacher, school.group
    await school.say(ana, "/hangman", group)
    way = await school.say(ana, "/forget", group)
    assert labels(way) == ["Delete only my own data"]
    assert "about you?" in (await school.follow(ana, way, "own")).text
    question = await school.say(teacher, "/forget", group)
    group.admins.remove(teacher.id)
    for person in (ana, teacher):
        assert "administrator" in (await school.tap(person, question, "Yes")).toast
    assert await school.secret(group)


async def test_a_channel_is_forgotten(school):
    await school.say(school.teacher, "/hangman", school.channel)
    assert "deleted" in (await forget(school, school.teacher, school.channel)).text
    assert holding(await dump(school), school.channel.id, "5B News") == {"chats"}


async def test_privacy_says_what_is_kept_and_leads_to_forget(school):
    notice = await school.say(school.ana, "/privacy")
    await school.tap(school.ana, notice, "Delete")
    assert "180 days" in notice.text and "cannot be undone" in school.last(school.ana).text


@pytest.mark.parametrize("database_url", [None])
async def test_the_name_is_gone_from_the_files_at_once(school, zed):
    def files():
        return b"".join(file.read_bytes() for file in school.folder.glob("school.db*"))

    await school.say(zed, "/name Quixote")
    assert b"Quixote" in files()
    await forget(school, zed)
    assert b"Quixote" not in files() and b"Zebulon" not in files()
