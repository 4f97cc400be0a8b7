"""Who gets into a class's things, and who counts in its marks."""

import pytest

from tests.handlers.classes.register.steps import claim, paste
from tests.handlers.classroom.teaching import add_list, home, press
from tests.school import labels

TURNED_AWAY = "Tap the button in your class"


async def link_of(school, post):
    return (await school.tap(school.teacher, post, "")).url


async def set_homework(school, chat=None):
    await add_list(school, chat=chat)
    return await school.say(school.teacher, "/homework week 4", chat or school.group)


async def silence(school, how):
    """Telegram stops saying who is in the class."""
    if how == "502":
        school.group.bot_admin = True
        school.world.fail("getChatMember", times=None)
    elif how == "removed":
        school.world.remove_bot(school.group, school.teacher)
    else:
        school.group.members_hidden = True
    await school.settle()


@pytest.mark.parametrize("how", ["no rights", "502", "removed"])
async def test_a_passed_on_link_opens_only_for_those_seen_in_the_class(school, how):
    teacher, group, stranger = school.teacher, school.group, school.world.add_person("Zed")
    posts = [await set_homework(school)]
    await paste(school)
    await home(school, "Register", "Post the link")
    posts.append(school.last(group))
    for command in "/test week 4", "/study animals", "/learn", "/seeker", "/duel":
        posts.append(await school.say(teacher, command, group))
    links = [await link_of(school, each) for each in posts]
    await school.say(school.ana, "/top", group)
    await silence(school, how)

    for link in links:
        before = len(school.said(school.world.private(stranger)))
        await school.open_link(stranger, link)
        assert TURNED_AWAY in school.said(stranger)[before].text
    forged = await school.send_tap(stranger, school.last(stranger), f"me:{group.id}::page:0")
    assert TURNED_AWAY in forged.toast
    shown = " ".join(" ".join([it.text, *labels(it)]) for it in school.said(stranger))
    assert not any(each in shown for each in ("5B", "Olena", "Week 4", "Reed"))
    assert "Olena Koval" in labels(await school.open_link(school.ana, links[0]))


@pytest.mark.parametrize("where", ["channel", "read-only", "for admins", "muted", "hidden"])
async def test_one_tap_in_the_class_lets_a_pupil_in(school, where):
    teacher, chat = school.teacher, school.channel if where == "channel" else school.group
    post = await set_homework(school, chat)
    if where == "read-only":
        chat.bot_admin = chat.read_only = True
    elif where == "for admins":
        menu = await school.say(teacher, "/settings", chat)
        await school.send_tap(teacher, menu, "settings:starters:admins")
        assert "administrator" in (await school.say(school.ana, "/hangman", chat)).text
    elif where == "muted":
        await school.say(teacher, "/mute", chat, reply_to=school.world.send(school.ana, chat, "hi"))
    chat.members_hidden = where == "hidden"
    await school.wait(60)
    said = school.said(chat)
    assert "0 of 3" in (await school.follow(school.ana, post, "Do")).text
    assert school.said(chat) == said


async def test_chatter_and_telegrams_word_are_remembered_until_someone_leaves(school):
    ana, ben, cleo, group = *school.pupils, school.group
    link = await link_of(school, await set_homework(school))
    group.bot_admin = True
    await school.say(ana, "good morning", group)
    await school.say(cleo, "good morning", group)
    assert "0 of 3" in (await school.open_link(ben, link)).text
    group.members.remove(cleo.id)
    assert TURNED_AWAY in (await school.open_link(cleo, link)).text

    await silence(school, "502")
    assert "0 of 3" in (await school.open_link(ana, link)).text
    assert "0 of 3" in (await school.open_link(ben, link)).text
    assert TURNED_AWAY in (await school.open_link(cleo, link)).text


async def test_a_notice_of_leaving_is_enough(school):
    ana, group = school.ana, school.group
    post = await set_homework(school)
    await school.follow(ana, post, "Do")
    await silence(school, "no rights")
    who = {"id": ana.id, "is_bot": False, "first_name": "Ana"}
    notice = {"message_id": 999, "date": int(school.clock.time), "from": who}
    notice |= {"chat": {"id": group.id, "type": group.kind}, "left_chat_member": who}
    school.world.push({"message": notice})
    assert TURNED_AWAY in (await school.open_link(ana, await link_of(school, post))).text


async def test_a_pupil_who_was_an_administrator_stays_in_the_marks(school):
    ana, ben, cleo, group = *school.pupils, school.group
    group.bot_admin = True
    post = await set_homework(school)
    await school.follow(school.teacher, post, "Do")
    await school.follow(ana, post, "Do")
    group.admins |= {ana.id, ben.id, cleo.id}
    for each in school.pupils:
        await school.say(each, "/class", group)
    await school.follow(ben, post, "Do")
    await school.follow(cleo, post, "Do")
    group.admins.remove(ben.id)
    page = await home(school, "Marks", "Week 4")
    assert [it in page.text for it in ("Ana", "Ben", "Cleo", "Reed")] == [True, True, False, False]


async def test_a_pupil_who_has_only_studied_is_counted_once(school):
    ana, ben, cleo = school.pupils
    post = await set_homework(school)
    await paste(school)
    await school.follow(ana, await school.say(school.teacher, "/study week 4", school.group), "")
    await claim(school, ben, post, "Petro")
    await school.say(ben, await school.secret(ben, "homework"))
    assert "0/3" in labels(await home(school, "Marks"))[0]
    assert "Ana" not in str(labels(await press(school, "Pupils")))

    await school.follow(cleo, post, "Do")
    await press(school, "not", person=cleo)
    assert "0/4" in labels(await home(school, "Marks"))[0]
