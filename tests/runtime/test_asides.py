"""What concerns one person in a group is shown to them alone, where Telegram can do that."""

import pytest

from tests.school import labels


def public(school, chat):
    return [message for message in school.said(chat) if not message.only_for]


@pytest.mark.parametrize("command", ["/help", "/privacy", "/stats"])
async def test_a_declared_command_and_its_answer_are_seen_by_one_person(school, command):
    await school.say(school.ana, command, school.group)
    assert [message.only_for for message in school.group.messages] == [school.ana.id] * 2


@pytest.mark.parametrize("bot_admin", [True, False])
async def test_a_refusal_is_an_aside_only_from_an_administrator_bot(school, bot_admin):
    school.group.bot_admin = bot_admin
    refusal = await school.say(school.ana, "/settings", school.group)
    assert "Only an administrator" in refusal.text
    assert refusal.only_for == (school.ana.id if bot_admin else None)
    assert all(call.status == 200 for call in school.world.calls if call.method == "sendMessage")


async def test_a_channel_and_an_anonymous_administrator_get_ordinary_messages(school):
    school.group.bot_admin = True
    for chat, options in [(school.channel, {}), (school.group, {"anonymous": True})]:
        page = await school.say(school.teacher, "/help", chat, **options)
        assert "What I can do" in page.text
        assert not page.only_for


async def test_help_leaves_the_greeting_to_the_others_and_its_buttons_work(school):
    greeting = await school.say(school.ana, "/start", school.group)
    await school.tap(school.ben, greeting, "Help")
    page = school.last(school.group)
    assert page.only_for == school.ben.id
    assert "I am Chalkbot" in greeting.text
    await school.tap(school.ben, page, "Menu")
    assert labels(public(school, school.group)[1]) == labels(greeting)
    await school.tap(school.ben, page, "▶️ Hangman")
    assert "E" in map(str.upper, labels(public(school, school.group)[-1]))


async def test_an_aside_that_answers_its_own_button_takes_its_place(school):
    page = await school.say(school.ana, "/help", school.group)
    for _ in range(2):
        await school.send_tap(school.ana, page, "stats")
    assert school.said(school.group) == [page]
    assert "Rounds: 0" in page.text


async def test_a_refused_aside_is_posted_as_before(school):
    await school.say(school.teacher, "/race", school.group)
    school.world.fail("sendMessage", status=400, description="Bad Request: not allowed")
    answer = await school.say(school.ana, "/help", school.group)
    assert "read it in private" in answer.text
    assert not answer.only_for
    assert "What I can do" in (await school.follow(school.ana, answer, "private")).text


async def test_a_command_that_waited_through_a_restart_is_answered_for_all(school):
    await school.stop()
    school.world.send(school.ana, school.group, "/help")
    school.clock.move_to(school.clock.time + 20)
    await school.start()
    assert "What I can do" in public(school, school.group)[0].text


async def test_a_crowd_of_asides_keeps_no_board_waiting(school):
    world, group = school.world, school.group
    board = await school.say(school.ana, "/hangman", group)
    await school.wait(20)
    crowd = [world.add_person(f"Pupil {number}") for number in range(30)]
    group.members |= {pupil.id for pupil in crowd}
    for pupil in crowd:
        world.send(pupil, group, "/help")
    await school.wait(1)
    key = next(it for row in board.keyboard for it in row if it["text"].upper() == "E")
    tapped_at = school.clock.time
    world.tap(school.ben, board, key["callback_data"])
    await school.settle()
    assert board.edited_at - tapped_at < 0.3
    # Those that were too late for an aside share one answer.
    assert ["What I can do" in it.text for it in public(school, group)] == [False, True]
    assert len(school.said(group)) > 4
    assert all(call.status != 429 for call in world.calls)
