"""What the bot does when it is back, and when its work is slow."""

import pytest

from runtime import workers
from runtime.practice.world import Attachment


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
