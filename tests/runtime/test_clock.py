"""A clock that is set back silences nobody."""

import pytest

from runtime.outbox.leases import Leases
from tests.handlers.classroom.teaching import add_list
from tests.handlers.work.testing.steps import begin, review, set_test, sit

HOUR = 3600


async def set_back(school, restart):
    """Only the bot's clock: Telegram's goes on, and sleepers wake after the time they asked for."""
    if restart:
        await school.stop()
    school.clock.now = lambda: school.clock.time - HOUR
    if restart:
        await school.start()


@pytest.mark.parametrize("restart", [False, True])
async def test_commands_and_taps_are_answered_at_once(school, restart):
    school.use_words("ox")
    board = await school.say(school.ana, "/hangman")
    for letter in "ox":
        await school.tap(school.ana, board, letter)
    await school.say(school.ben, "/morse e", school.group)
    await set_back(school, restart)
    began = school.clock.time
    assert (await school.say(school.ben, "/morse t", school.group)).text == "-"
    await school.tap(school.ana, board, "again")
    assert "8 guesses" in school.last(school.ana).text
    assert school.clock.time - began < 15


@pytest.mark.parametrize("restart", [False, True])
async def test_a_race_ends_on_time(school, restart):
    board = await school.say(school.teacher, "/race", school.group)
    ends_at = school.clock.time + 180
    await school.wait(60)
    await set_back(school, restart)
    await school.wait(ends_at - 10 - school.clock.time)
    assert "The word was" not in board.text
    await school.wait(20)
    assert "The word was" in board.text


@pytest.mark.parametrize("restart", [False, True])
async def test_a_sitting_ends_on_time(school, restart):
    await add_list(school)
    await begin(school, school.ana, await set_test(school, "week 4 2 min"))
    await set_back(school, restart)
    await school.wait(100)
    assert (await school.state(school.ana, "test"))["stage"] == "asking"
    await school.wait(30)
    assert (await school.state(school.ana, "test"))["stage"] == "timed_out"


async def test_marks_are_sent_to_chats_that_were_written_to_before(school):
    await school.restart(after=3 * HOUR)  # Or it would be set back into the night.
    await add_list(school)
    await sit(school, school.ana, await set_test(school))
    await set_back(school, restart=False)
    await review(school, "Release", "Close and release")
    await school.wait(120)
    assert "Your mark: 3/3" in school.last(school.ana).text


async def test_a_dead_replicas_lease_does_not_last_the_longer(school):
    run, now = school.service.store.run, school.clock.time
    await run(lambda db: Leases().take(db, 1, now))
    assert await run(lambda db: Leases().is_anothers(db, 1, now))
    assert not await run(lambda db: Leases().is_anothers(db, 1, now - HOUR))
