"""What the bot does when it is back, and when its work is slow."""

from dataclasses import dataclass

import pytest

from runtime import workers
from runtime.activity import Activity
from runtime.feature import Feature
from runtime.practice.world import Attachment
from tests.school import find_button
from tools.processes import until


async def away(school, seconds, *said):
    """Each of `said` is a person, a chat and a text, sent 15 seconds apart as the outage begins."""
    await school.stop()
    for person, chat, text in said:
        school.world.send(person, chat, text)
        school.clock.move_to(school.clock.time + 15)
    school.clock.move_to(school.clock.time + seconds)
    await school.start()


async def test_old_commands_start_nothing_and_the_class_hears_once(school):
    said = [(school.teacher, school.group, text) for text in ("/race", "/hangman", "/morse a") * 4]
    for outages in (1, 2):
        await away(school, 23 * 3600, *said)
        assert ["I was away" in each.text for each in school.said(school.group)] == [True] * outages


async def test_a_private_backlog_is_answered_and_is_no_flood(school):
    chat = school.world.private(school.ana)
    await away(school, 3600, *[(school.ana, chat, f"/morse {number}") for number in range(30)])
    notice, *answers = school.said(school.ana)
    assert "I was away" in notice.text
    assert len({each.text for each in answers}) == len(answers) == 30


async def test_a_short_outages_backlog_counts_as_it_was_sent(school):
    await away(school, 60, *[(school.ana, school.group, f"/morse {n}") for n in range(10)])
    assert all(set(each.text) <= set(".- ") for each in school.said(school.group))
    assert len(school.said(school.group)) == 10


async def test_a_race_that_ends_in_an_outage_counts_against_nobody(school):
    school.use_words("ox")
    board = await school.say(school.teacher, "/race", school.group)
    for pupil, letter in [(school.ana, "o"), (school.ana, "x"), (school.ben, "o")]:
        await school.tap(pupil, board, letter)
    await away(school, 600)
    assert "counts against nobody" in board.text
    assert "Rounds: 1\nWins: 1" in (await school.say(school.ana, "/stats")).text
    assert "Rounds: 0" in (await school.say(school.ben, "/stats")).text


async def test_a_send_that_telegram_holds_is_posted_once(school):
    school.world.hold("sendMessage", school.group)
    board = await school.say(school.ana, "/race", school.group)
    assert school.said(school.group) == [board]


async def test_slow_work_shows_that_it_is_under_way(school):
    school.world.hold("getFile", seconds=1.5)
    await school.say(school.ana, "", attachment=Attachment("voice", b"OggS"))
    assert [c.chat_id for c in school.world.calls if c.method == "sendChatAction"][:1] == [
        school.ana.id
    ]


@pytest.mark.parametrize(
    ("command", "answer"), [("/beep sos", "could not make"), ("/race morse", "has not started")]
)
async def test_a_sound_that_cannot_be_made_is_owned_up_to(school, monkeypatch, command, answer):
    async def dies(*_):
        raise workers.WorkerDied

    school.expects_trouble = True
    monkeypatch.setattr(workers, "compute", dies)
    assert answer in (await school.say(school.ana, command, school.group)).text


async def race_with_ana_one_letter_short(school):
    school.use_words("ox")
    board = await school.say(school.teacher, "/race", school.group)
    await school.tap(school.ana, board, "o")
    await school.wait(170)
    return board, find_button(board, "x")["callback_data"]


@pytest.mark.parametrize(("seconds", "wins"), [(60, 1), (600, 0)])
async def test_a_tap_that_may_have_been_in_time_beats_the_races_end(school, seconds, wins):
    board, key = await race_with_ana_one_letter_short(school)
    await school.stop()
    school.clock.move_to(school.clock.time + seconds - 55)
    for _ in range(120):  # More than one batch.
        school.world.tap(school.ben, board, "nothing")
    school.world.tap(school.ana, board, key)
    school.clock.move_to(school.clock.time + 55)
    await school.start()
    await school.wait(10)
    assert "The word was" in board.text
    assert f"Wins: {wins}" in (await school.say(school.ana, "/stats")).text


async def test_no_deadline_fires_while_polling_fails(school):
    board, key = await race_with_ana_one_letter_short(school)
    fault = school.world.fail("getUpdates", times=None)
    school.world.tap(school.ben, board, "nothing")
    await until(lambda: any(call.status == 502 for call in school.world.calls))
    await school.wait(1)
    school.world.tap(school.ana, board, key)
    await school.wait(40)
    assert "The word was" not in board.text
    fault.times = 0
    await school.wait(15)
    assert "The word was" in board.text
    assert "Wins: 1" in (await school.say(school.ana, "/stats")).text


async def test_a_deadline_with_no_board_waits_for_every_chats_backlog(school):
    alarm = Activity("bell", Bell, running=lambda _: False, due=lambda bell: bell.at)
    feature, order = Feature(alarm), []
    alarm.on("due")(lambda ctx, _: order.append("bell"))
    feature.link("bell")(lambda turn: turn.save(alarm, Bell(turn.now + 100)))
    feature.link("work")(lambda turn: order.append("work"))
    school.features = [*school.features, feature]
    await school.restart()
    await school.say(school.teacher, "/start bell")
    await away(
        school, 3600, *[(it, school.world.private(it), "/start work") for it in school.pupils]
    )
    await school.wait(1)
    assert order == ["work", "work", "work", "bell"]


@dataclass(frozen=True)
class Bell:
    at: float
    id: str = ""
