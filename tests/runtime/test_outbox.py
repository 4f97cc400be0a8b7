"""Whatever Telegram does, a board is delayed but never left stale."""

from itertools import cycle

import pytest

from runtime import client
from runtime.store.tables import put, replicas
from tests.school import find_button
from tools.processes import until


@pytest.fixture
async def board(school):
    school.use_words("purples")
    return await school.say(school.ana, "/hangman")


def tap_now(school, person, board, letter):
    return school.world.tap(person, board, find_button(board, letter)["callback_data"])


@pytest.mark.parametrize(
    "fault",
    [{"times": 6}, {"times": 2, "applied": True}, {"retry_after": 30}, {"hang": 5}],
    ids=str,
)
async def test_errors_only_delay_a_board(school, board, fault, monkeypatch):
    school.expects_trouble = True
    monkeypatch.setattr(client, "TIMEOUT", 0.5)
    school.world.fail("editMessageText", **fault)
    await school.tap(school.ana, board, "p")
    assert "p _ _ p" in board.text
    assert school.said(school.ana) == [board]


async def test_a_429_pauses_that_chat_alone_and_no_toast(school, board):
    school.expects_trouble = True
    other = await school.say(school.ben, "/hangman")
    school.world.fail(chat=board.chat, retry_after=30)
    tap_now(school, school.ana, board, "p")
    await school.wait(1)
    taps = [tap_now(school, school.ana, board, "u"), tap_now(school, school.ben, other, "l")]
    await school.rest()
    assert all("✅" in tap.toast for tap in taps)
    assert "_ l _" in other.text
    await school.wait(28)
    assert "p" not in board.text.split("You have")[0]
    await school.wait(2)
    assert "p u _ p" in board.text


async def test_a_hanging_call_delays_no_other_chat(school, board):
    other = await school.say(school.ben, "/hangman")
    fault = school.world.fail(chat=board.chat, hang=60)
    tap_now(school, school.ana, board, "p")
    await until(lambda: fault.times == 0)
    tap_now(school, school.ben, other, "l")
    await until(lambda: "_ l _" in other.text)
    assert "p _ _ p" not in board.text


async def test_a_failed_toast_is_sent_again(school, board):
    school.world.fail("answerCallbackQuery", times=2)
    assert "✅" in (await school.tap(school.ana, board, "p")).toast


async def test_a_tap_too_old_to_answer_still_counts(school, board):
    await school.stop()
    tap_now(school, school.ana, board, "p")
    school.clock.move_to(school.clock.time + 60)
    await school.start()
    assert "p _ _ p" in board.text


async def test_a_deleted_board_is_posted_anew(school, board):
    school.world.delete(board)
    new = await school.say(school.ana, "p")
    assert "p _ _ p" in new.text


@pytest.mark.parametrize("where", ["private", "group"])
async def test_a_blocked_or_kicked_bot_stops_sending_and_keeps_the_game(school, board, where):
    world, ana = school.world, school.ana
    if where == "group":
        board = await school.say(ana, "/hangman", school.group)
    tap = tap_now(school, ana, board, "p")
    world.remove_bot(board.chat, ana)
    await school.wait(60)
    assert tap.answered.is_set()
    assert len([call for call in world.calls if call.status == 403]) == 1
    world.add_bot(board.chat, ana)
    await school.settle()
    assert "p _ _ p" in (await school.say(ana, "/hangman", board.chat)).text


async def test_the_last_board_shows_its_ending_even_if_the_next_round_overtakes_it(school, board):
    for text in ("p", "u", "r", "purples", "/hangman"):
        school.world.send(school.ana, board.chat, text)
    await school.settle()
    assert "you won" in board.text
    assert "_ _ _ _ _ _ _" in school.last(school.ana).text


async def test_a_busy_group_draws_no_429_and_its_board_keeps_up(school):
    """Two minutes of moves without pause, with other messages wanting the budget too."""
    school.use_words("purples")
    world, group = school.world, school.group
    board = await school.say(school.ana, "/hangman", group)
    await school.wait(20)
    tap_now(school, school.ana, board, "p")
    await school.rest()
    assert "p _ _ p" in board.text, "In a quiet chat the redraw is immediate."

    # Each of these changes the board and none ends the round.
    signs = cycle("0123456789@#$%*+=?!~")
    for step in range(240):
        board = next(each for each in reversed(school.said(group)) if "guesses left" in each.text)
        assert school.clock.time - (board.edited_at or board.date) < 5
        world.send(school.ben, group, next(signs), reply_to=board)
        if step % 60 == 0:
            world.send(school.cleo, group, f"/morse {step}")
        await school.wait(0.5)
    assert len(school.said(group)) == 5


async def test_a_class_goes_ahead_of_a_queue_of_private_chats(school):
    world = school.world
    school.settings.messages_per_second = 5
    await school.restart(after=11)  # Until then, the stopped replica keeps its part of the rate.
    pupils = [world.add_person(f"P{number}") for number in range(50)]
    for pupil in pupils:
        world.send(pupil, world.private(pupil), "/hangman")
    await school.wait(1)
    world.send(school.teacher, school.group, "/race")
    world.send(school.ana, world.private(school.ana), "/morse sos")
    await school.wait(1)
    assert school.said(school.group) and school.said(school.ana)
    assert sum(bool(school.said(pupil)) for pupil in pupils) <= 4 + 2 * 5
    await school.wait(9)
    assert all(school.said(pupil) for pupil in pupils)


async def test_replicas_share_the_rate(postgres_url, school):
    other = {"replica": "other", "expires_at": school.clock.time + 10}
    await school.service.store.run(lambda db: put(db, replicas, **other))
    await school.wait(3)
    pupils = [school.world.add_person(f"P{number}") for number in range(40)]
    for pupil in pupils:
        school.world.send(pupil, school.world.private(pupil), "/help")
    await school.wait(2)
    assert 24 <= sum(bool(school.said(pupil)) for pupil in pupils) <= 4 + 2 * 25 / 2
