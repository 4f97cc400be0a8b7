import sqlite3

import pytest
from telegram.error import InvalidToken

from handlers.lesson import deck
from runtime.client import call
from tools.processes import until


async def test_a_redelivered_update_changes_nothing(school):
    await school.say(school.ana, "/help")
    update = school.world.last_update
    await school.restart()
    school.world.redeliver(update)
    await school.settle()
    assert len(school.said(school.ana)) == 1


async def test_a_new_update_under_an_old_id_is_applied(school):
    await school.say(school.ana, "/help")
    first = school.world.last_update
    school.world.redeliver(first | {"message": first["message"] | {"message_id": 99}})
    await school.settle()
    assert len(school.said(school.ana)) == 2


async def test_a_token_that_is_revoked_while_running_is_known_as_such(school):
    token, school.world.token = school.world.token, "1:another"
    with pytest.raises(InvalidToken):
        await call(school.service.bot, "getWebhookInfo", {})
    school.world.token = token


async def test_polling_outlasts_errors(school):
    school.world.fail("getUpdates", times=5)
    await school.say(school.ana, "/help")
    assert "8 guesses" in (await school.say(school.ana, "/hangman")).text


@pytest.mark.parametrize("database_url", [None])
async def test_nothing_is_confirmed_until_it_is_stored(school):
    lock = sqlite3.connect(school.folder / "school.db", isolation_level=None)
    lock.execute("BEGIN IMMEDIATE")
    polls = len(school.world.calls)
    school.world.send(school.ana, school.world.private(school.ana), "/hangman")
    await until(lambda: len(school.world.calls) > polls)
    assert len(school.world.updates) == 1
    lock.close()
    await school.settle()
    assert "8 guesses" in school.last(school.ana).text


async def test_a_failing_or_unreadable_update_blocks_nobody(school, monkeypatch):
    school.expects_trouble = True
    school.world.push({"message": {"text": "no chat, no date"}})
    with monkeypatch.context() as patch:
        patch.setattr(deck, "deal", lambda *_: 1 / 0)
        assert "Something went wrong" in (await school.say(school.ana, "/hangman")).text
    assert "8 guesses" in (await school.say(school.ana, "/hangman")).text


async def test_one_pupils_flood_gets_one_notice_and_leaves_the_class_its_budget(school):
    world, group = school.world, school.group
    for second in range(120):
        world.send(school.ana, group, f"/morse {second}")
        await school.wait(1)
    texts = [message.text for message in school.said(group)]
    assert sum("Wait a little" in text for text in texts) == 1
    assert len(texts) <= 17
    world.send(school.teacher, group, "/hangman")
    await school.rest()
    assert "8 guesses" in school.last(group).text


async def test_a_flood_in_private_gets_one_notice_and_no_long_queue(school):
    for number in range(100):
        school.world.send(school.ana, school.world.private(school.ana), f"/morse {number}")
    await school.settle()
    texts = [message.text for message in school.said(school.ana)]
    assert sum("Wait a little" in text for text in texts) == 1
    assert len(texts) < 30
