import pytest
from sqlalchemy import func, select

from runtime import expiry
from runtime.clock import DAY
from runtime.store import Store
from runtime.store.database import open_database
from runtime.store.tables import inbox, leases, outbox
from tests.dumps import dump, holding
from tests.handlers.classroom.teaching import add_list, open_words, press


async def sweep(school, after):
    await school.restart(after=after)
    school.clock.move_to(school.clock.time + expiry.FIRST_AFTER)
    await school.wait(2)
    return await dump(school)


def filled(tables):
    """Less the row by which a running replica shows that it is alive."""
    return {name for name, rows in tables.items() if rows and (name != "replicas" or rows[1:])}


@pytest.fixture(autouse=True)
def small_batches(monkeypatch):
    monkeypatch.setattr(expiry, "BATCH", 2)


async def test_traffic_leaves_nothing_in_the_end(school):
    ana, group = school.ana, school.group
    await school.say(school.ben, "/morse hello")
    await school.say(ana, "/hangman")
    await school.say(ana, "/duel")
    await school.say(ana, "/hangman", group)
    await school.say(school.teacher, "/report", group)
    lease = leases.insert().values(chat_id=1, replica="dead", expires_at=school.clock.time)
    await school.service.store.run(lambda db: db.execute(lease))
    for_a_year = {"chats", "players", "teachers", "seen", "shown_names"}
    lasting = for_a_year | {"sessions", "outbox", "dealt"}
    assert filled(await dump(school)) == lasting | {"inbox", "links", "askers", "leases"}

    assert filled(await sweep(school, 1.5 * DAY)) == lasting | {"inbox"}
    tables = await sweep(school, DAY)
    assert filled(tables) == lasting
    assert {row.chat_id for row in tables["chats"]} == {ana.id, group.id}
    assert filled(await sweep(school, 170 * DAY)) == lasting
    assert filled(await sweep(school, 10 * DAY)) == for_a_year
    assert filled(await sweep(school, 190 * DAY)) == {"players", "chats"}
    assert "8 guesses left" in (await school.say(ana, "/hangman")).text


async def test_nothing_is_swept_at_the_start_and_a_waiting_update_never(school):
    await school.say(school.ana, "/help")
    await school.restart(after=3 * DAY)
    assert filled(await dump(school)) - {"replicas"} == {"chats", "inbox"}
    waiting = inbox.insert().values(key="k", lane=1, body="{}", received_at=0)
    stale = select(func.count()).where(expiry.STALE[inbox](school.clock.time))

    def count(db):
        db.execute(waiting)
        found = db.scalar(stale)
        db.execute(inbox.delete())
        return found

    assert await school.service.store.run(count) == 1


async def test_unfinished_text_goes_within_a_day_and_saved_lists_stay(school):
    await add_list(school)
    await open_words(school)
    await press(school, "➕")
    await school.say(school.teacher, "meadow")
    for text in ("/duel", "/hangman", "walrus"):
        await school.say(school.ana, text)
    assert holding(await dump(school), "walrus") == holding(await dump(school), "meadow") != set()
    tables = await sweep(school, DAY - expiry.THEN_EVERY - 3600)
    assert not holding(tables, "walrus", "meadow")
    assert await school.secret(school.ana)
    tables = await sweep(school, 800 * DAY)
    assert holding(tables, school.group.id) == {"chats", "word_lists"}


async def test_a_lesson_s_racers_go_the_next_day(school):
    await school.tap(school.ana, await school.say(school.teacher, "/race", school.group), "e")
    await school.say(school.teacher, "/stop", school.group)
    assert "racers" in filled(await sweep(school, 3600))
    tables = await sweep(school, DAY)
    assert not tables["racers"] and tables["attempts"]


async def test_a_screen_that_cannot_be_sent_is_given_up(school):
    school.expects_trouble = True
    school.world.fail(chat=school.world.private(school.ana), retry_after=10 * DAY)
    school.world.send(school.ana, school.world.private(school.ana), "/help")
    await school.rest()
    for owed in (1, 0):
        school.clock.move_to(school.clock.time + 1.5 * DAY)
        await school.wait(1)
        assert len((await dump(school))[outbox.name]) == owed


async def test_idle_runs_keep_their_scores_while_two_replicas_sweep(school):
    for pupil in school.pupils:
        await school.say(pupil, "/run easy")
        await school.say(pupil, await school.secret(pupil, "run"))
    banked = [(await school.state(pupil, "run"))["banked"] for pupil in school.pupils]
    await school.restart(after=181 * DAY)
    second = Store(open_database(school.settings.database_url))
    school.service.watches.start(expiry.watch(school.service.shared, second))
    await school.rest()
    school.clock.move_to(school.clock.time + expiry.FIRST_AFTER)
    await school.wait(2)
    await second.close()
    tables = await dump(school)
    assert not tables["sessions"] and [row.score for row in tables["best_scores"]] == banked
    assert "Cleo" in (await school.say(school.ana, "/top")).text
