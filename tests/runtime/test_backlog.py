"""What Telegram kept during an outage."""

import pytest
from sqlalchemy import func, select

from runtime.intake.inbox import IS_WAITING
from runtime.store.tables import inbox


async def waiting(school):
    query = select(inbox.c.lane, func.count()).where(IS_WAITING).group_by(inbox.c.lane)
    return dict(await school.service.store.run(lambda db: db.execute(query).all()))


async def come_back(school, monkeypatch, after=120):
    """Starts the bot, and gives it only what it can do before any time passes."""
    school.clock.move_to(school.clock.time + after)
    with monkeypatch.context() as patch:
        patch.setattr(school, "settle", school.rest)
        await school.start()


@pytest.mark.parametrize("stored_before_a_restart", [False, True])
async def test_a_fresh_update_goes_ahead_of_thousands(school, monkeypatch, stored_before_a_restart):
    world = school.world
    await school.stop()
    for pupil in [world.add_person(f"Pupil {number}") for number in range(600)]:
        for _ in range(3 if stored_before_a_restart else 9):
            world.send(pupil, world.private(pupil), "/help")
    await come_back(school, monkeypatch)
    if stored_before_a_restart:
        await school.stop()
        await come_back(school, monkeypatch)
    world.send(school.cleo, world.private(school.cleo), "/hangman")
    await school.wait(0.5)
    assert "8 guesses" in school.last(school.cleo).text
    assert len(await waiting(school)) > 590


async def test_a_chats_own_backlog_stays_ahead_of_its_fresh_update(school, monkeypatch):
    world = school.world
    await school.stop()
    for pupil in school.pupils:
        world.send(pupil, world.private(pupil), "/morse e")
    await come_back(school, monkeypatch)
    world.send(school.cleo, world.private(school.cleo), "/hangman")
    await school.rest()
    assert await waiting(school) == {school.ben.id: 1}
    await school.settle()
    assert "8 guesses" in school.last(school.cleo).text
    assert all(school.said(pupil) for pupil in school.pupils)
    assert not await waiting(school)
