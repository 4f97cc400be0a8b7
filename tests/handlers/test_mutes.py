"""Mutes and sittings outlast /forget, and nobody buries the teacher's quiz."""

import pytest

from tests.dumps import dump, holding
from tests.handlers.classes.register.steps import forget
from tests.handlers.classroom.teaching import add_list, home, press
from tests.handlers.work.testing.steps import begin, set_test
from tests.school import labels


async def mute(school, pupil, chat=None, **options):
    chat = chat or school.group
    said = school.world.send(pupil, chat, "boo", **options)
    return await school.say(school.teacher, "/mute", chat, reply_to=said)


async def is_ignored(school, pupil, chat=None, text="/morse sos", **options):
    before = school.said(chat or school.group)
    await school.say(pupil, text, chat or school.group, **options)
    return school.said(chat or school.group) == before


async def choose(school, chat, *steps):
    menu = await school.say(school.teacher, "/settings", chat)
    for label in steps:
        await school.tap(school.teacher, menu, label)


async def test_a_mute_outlasts_forget_with_no_name_until_she_lifts_it(school):
    zoe = school.world.add_person("Zoe")
    school.group.members.add(zoe.id)
    await mute(school, zoe)
    await mute(school, school.ben)
    await forget(school, zoe)
    assert holding(await dump(school), "Zoe") == set()
    await school.restart()
    assert await is_ignored(school, zoe)

    assert "erased their data" in (await home(school, "Mute")).text
    page = await press(school, "Muted on")
    assert "erased" not in page.text and "🔇 Ben" in labels(page)
    assert not await is_ignored(school, zoe) and await is_ignored(school, school.ben)


async def test_a_forgotten_pupil_s_mute_follows_the_group_and_lifts_by_reply(school):
    old = school.world.add_group("7A", [school.ana], [school.teacher], kind="group")
    await mute(school, school.ana, old)
    await forget(school, school.ana)
    new = school.world.upgrade(old)
    assert await is_ignored(school, school.ana, new)
    assert "can play again" in (await mute(school, school.ana, new)).text
    assert not await is_ignored(school, school.ana, new)


async def test_forget_gives_no_second_sitting(school):
    ana, ben, _ = school.pupils
    await add_list(school)
    post = await set_test(school)
    await begin(school, ana, post)
    await school.follow(ben, post, "")
    for pupil in (ana, ben, ana):
        await forget(school, pupil)
    await school.restart()
    assert "no second sitting" in (await school.follow(ana, post, "")).text
    for pupil, test in [(ben, post), (ana, await set_test(school))]:
        await begin(school, pupil, test)
        assert (await school.state(pupil, "test"))["stage"] == "asking"


async def test_a_pupil_who_writes_as_their_own_channel_can_be_muted(school):
    own = school.world.add_channel("Ana's", [], [school.ana])
    await mute(school, school.ana, as_chat=own)
    assert await is_ignored(school, school.ana, as_chat=own)


@pytest.mark.parametrize("why", ["muted", "kept"])
async def test_nothing_that_a_pupil_sends_buries_a_quiz(school, why):
    if why == "muted":
        await mute(school, school.ana)
    else:
        await choose(school, school.group, "Who starts", "Administrators")
    board = await school.say(school.teacher, "/quiz 3 animals", school.group)
    unknown = f"/nonsense@{school.service.shared.username}"
    for text in ["/privacy", "/forget", "/help", "/guess e", "/stop", "/hangman", unknown]:
        assert await is_ignored(school, school.ana, text=text), text
    assert (await school.tap(school.ben, board, labels(board)[0])).toast not in ("", None)
    assert "What I keep" in (await school.say(school.ana, "/privacy")).text
    await school.say(school.teacher, "/help", school.group)
    (page,) = [it for it in school.said(school.group) if "What I can do" in it.text]
    assert page.only_for == school.teacher.id

    await school.say(school.teacher, "/stop", school.group)
    assert not await is_ignored(school, school.ben, text="/help")


async def test_a_muted_pupil_s_waiting_duel_is_not_posted(school):
    ana, group = school.ana, school.group
    await school.follow(ana, await school.say(ana, "/duel", group), "")
    await mute(school, ana)
    before = school.said(group)
    assert "muted you" in (await school.say(ana, "walrus")).text
    assert school.said(group) == before
    assert "Ben" in (await school.say(school.ben, "/duel", group)).text


@pytest.fixture
async def comments(school):
    school.group.bot_admin = True
    await school.say(school.teacher, "/start", school.channel)
    school.world.link(school.channel, school.group)
    return school.group


async def test_a_channel_and_its_comments_share_mutes_and_settings(school, comments):
    ana, channel = school.ana, school.channel
    await choose(school, channel, "Who starts", "Administrators")
    assert "only administrators" in (await school.say(ana, "/race", comments)).text
    await mute(school, ana)
    board = await school.say(school.teacher, "/hangman", channel)
    assert "muted" in (await school.tap(ana, board, "e")).toast

    await school.follow(school.teacher, await school.say(school.teacher, "/class", channel), "")
    await press(school, "Mute", "Muted on")
    assert "❤" in (await school.tap(ana, board, "e")).toast
    assert not await is_ignored(school, ana, text="/help")
    await choose(school, comments, "Language", "Українська")
    assert "Налаштування" in (await school.say(school.teacher, "/settings", channel)).text


async def test_mutes_from_before_the_link_hold_in_both(school):
    board = await school.say(school.teacher, "/hangman", school.channel)
    await school.tap(school.ben, board, "e")
    link = await school.say(school.teacher, "/class", school.channel)
    await school.follow(school.teacher, link, "")
    await press(school, "Mute", "Ben")
    await mute(school, school.ana)
    school.world.link(school.channel, school.group)
    await school.wait(60)
    assert await is_ignored(school, school.ben) and await is_ignored(school, school.ana)
    assert "muted" in (await school.tap(school.ana, board, "a")).toast


async def test_a_group_that_is_unlinked_keeps_its_mutes_and_goes_its_own_way(school, comments):
    await mute(school, school.ana)
    school.channel.linked = comments.linked = None
    await school.wait(60)
    assert await is_ignored(school, school.ana)
    await mute(school, school.ben)
    board = await school.say(school.teacher, "/hangman", school.channel)
    assert "❤" in (await school.tap(school.ben, board, "e")).toast


async def test_the_comments_know_of_the_channel_s_round(school, comments):
    await school.say(school.teacher, "/hangman", school.channel)
    for command in ("/guess e", "/stop"):
        assert "game is in the channel" in (await school.say(school.ana, command, comments)).text
    await school.say(school.teacher, "/stop", school.channel)
    assert "No round" in (await school.say(school.ana, "/guess e", comments)).text
