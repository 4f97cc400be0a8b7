"""A bot with few rights, teachers who do not write as themselves, and places it cannot post in."""

import pytest

from tests.handlers.classroom.teaching import add_list
from tests.school import find_button, labels

MAKE_ME_ADMIN = "Make me an administrator"


async def test_a_pupil_whom_telegram_will_not_vouch_for_does_the_homework(school):
    await add_list(school)
    post = await school.say(school.teacher, "/homework week 4", school.group)
    school.group.members_hidden = True
    await school.follow(school.ana, post, "Do")
    board = await school.say(school.ana, await school.secret(school.ana, "homework"))
    assert "you won" in board.text and "1 of 3" in board.text


async def test_unknown_grants_nothing_and_the_link_mends_it(school):
    teacher, group = school.teacher, school.group
    group.members_hidden = True
    assert MAKE_ME_ADMIN in (await school.say(school.ana, "/settings", group)).text
    link = await school.say(teacher, "/words", group, anonymous=True)
    await school.wait(5)
    assert MAKE_ME_ADMIN in (await school.follow(teacher, link, "private")).text

    menu = await school.say(teacher, "/start")
    to_group, _ = (each["url"] for each in menu.entities if each["type"] == "text_link")
    school.world.add_by_link(teacher, to_group, group)
    assert "Words for Class 5B" in (await school.follow(teacher, link, "private")).text
    assert "Only an administrator" in (await school.follow(school.ana, link, "private")).text
    assert school.world.default_rights[True]["can_post_messages"]
    assert school.world.default_rights[False]["can_manage_topics"]


async def test_an_anonymous_administrator_taps_the_teachers_buttons(school):
    race = await school.say(school.teacher, "/race", school.group, anonymous=True)
    await school.tap(school.teacher, race, "End")
    assert "The word was" in race.text


@pytest.fixture
async def post(school):
    """A channel's post as its discussion group has it. The teacher runs only the channel."""
    world = school.world
    world.link(school.channel, school.group)
    school.group.admins.clear()
    school.group.bot_admin = True
    post = world.send(school.teacher, school.channel, "Good morning")
    await school.settle()
    return world.copy_of(post)


async def test_a_teacher_writes_as_the_linked_channel_and_a_pupil_as_another(school, post):
    teacher, group = school.teacher, school.group
    link = await school.say(teacher, "/words", group, as_chat=school.channel)
    assert "Words for" in (await school.follow(teacher, link, "private")).text
    own = school.world.add_channel("Ana's", [], [school.ana])
    assert "Only an admin" in (await school.say(school.ana, "/words", group, as_chat=own)).text


@pytest.mark.parametrize("command", ["/hangman", "/race", "/race morse", "/morse", "/morse sos"])
async def test_a_command_in_comments_is_answered_there(school, post, command):
    comment = school.world.send(school.ben, school.group, "hello", reply_to=post)
    for parent in (post, comment):
        answer = await school.say(school.ana, command, school.group, reply_to=parent)
        assert {each.thread for each in school.said(school.group)} == {post.id}
        assert "--. ---" not in answer.text
        await school.say(school.ana, "/stop", school.group, reply_to=parent)


async def test_play_again_stays_among_the_comments(school, post):
    await school.say(school.ana, "/hangman", school.group, reply_to=post)
    ended = await school.say(school.ana, "/stop", school.group, reply_to=post)
    await school.tap(school.ben, ended, "Play again")
    assert school.last(school.group).thread == post.id
    assert "8 guesses" in school.last(school.group).text


@pytest.mark.parametrize("command", ["/hangman", "/race", "/race morse", "/morse sos"])
@pytest.mark.parametrize("where", ["read-only", "closed topic"])
async def test_where_it_cannot_post_it_tells_the_asker_and_no_race_runs(school, where, command):
    world, teacher = school.world, school.teacher
    menu = await school.say(teacher, "/start")
    forum = world.add_group("Forum", school.pupils, [teacher], forum=True)
    topic = world.add_topic(forum, "English")
    forum.read_only = where == "read-only"
    forum.closed_topics = set() if forum.read_only else {topic}
    await school.say(teacher, command, forum, topic=topic)
    await school.wait(30)
    notice = school.last(teacher)
    assert school.said(teacher) == [menu, notice]
    assert "I cannot post" in notice.text and "Forum" in notice.text
    forum.read_only, forum.closed_topics = False, set()
    assert "3:00 left" in (await school.say(teacher, "/race", forum, topic=topic)).text


@pytest.mark.parametrize(
    "words",
    [
        "not enough rights to send voice notes to the chat",
        "VOICE_MESSAGES_FORBIDDEN",
        "CHAT_SEND_VOICES_FORBIDDEN",
        "user restricted receiving of voice note messages",
    ],
)
async def test_a_morse_race_has_its_sound_or_does_not_start(school, words):
    group = school.group
    group.forbidden, group.voice_refusal = {"voice"}, words
    await school.say(school.teacher, "/race morse", group)
    sound, board = school.said(group)
    assert sound.attachment.kind == "document" and "3:00 left" in board.text
    await school.say(school.teacher, "/stop", group)

    group.forbidden.add("document")
    assert "has not started" in (await school.say(school.teacher, "/race morse", group)).text
    assert "No game is running" in (await school.say(school.teacher, "/stop", group)).text


async def test_a_class_takes_the_first_language_that_it_sees(school):
    school.ben.language = "ru"
    school.world.private(school.ben)
    await school.say(school.ana, "/help", school.group)
    assert "Что я умею" in (await school.say(school.ben, "/help", school.group)).text


@pytest.mark.parametrize("private", [True, False])
async def test_the_command_menu_follows_the_chosen_language(school, private):
    teacher = school.teacher
    chat = school.world.private(teacher) if private else school.group
    menu = await school.say(teacher, "/settings", chat)
    for value, text in [("ru", "Как играть"), ("", "How to play")]:
        await school.send_tap(teacher, menu, f"settings:language:{value}")
        assert text in [each["description"] for each in school.world.menu(teacher, chat)]


@pytest.mark.parametrize("where", ["channel", "read-only group"])
async def test_a_pupil_who_cannot_write_cannot_command_by_tapping(school, where):
    chat = school.channel if where == "channel" else school.group
    chat.bot_admin = chat.read_only = True
    menu = await school.say(school.teacher, "/start", chat)
    before = menu.text
    for label in labels(menu):
        if "▶️ Hangman" not in label:
            assert "Only an administrator" in (await school.tap(school.ana, menu, label)).toast
    assert (school.said(chat), menu.text) == ([menu], before)


async def test_in_a_channel_the_solver_publishes_no_word(school):
    post = await school.say(school.teacher, "/duel", school.channel)
    await school.follow(school.teacher, post, "Write")
    await school.say(school.teacher, "ox")
    board = school.last(school.channel)
    for letter in "ox":
        await school.tap(school.ana, board, letter)
    assert "Points: Ana 1" in board.text
    assert "someone else's" in (await school.follow(school.ana, board, "Write")).text


async def test_a_subscriber_does_homework_that_was_set_in_the_comments(school, post):
    options = {"as_chat": school.channel, "reply_to": post}
    await add_list(school, **options)
    link = await school.say(school.teacher, "/homework week 4", school.group, **options)
    school.group.members.remove(school.ana.id)
    assert "0 of 3" in (await school.follow(school.ana, link, "Do")).text


@pytest.mark.parametrize(
    ("where", "held", "warnings"),
    [
        ("group", None, ["not an administrator"]),
        ("group", set(), ["right to invite"]),
        ("forum", set(), ["right to manage topics", "right to invite"]),
        ("channel", {"invite_users"}, ["right to post"]),
    ],
)
async def test_a_class_page_names_missing_rights_and_its_button_grants_them(
    school, where, held, warnings
):
    teacher, chat = school.teacher, school.channel if where == "channel" else school.group
    link = await school.say(teacher, "/class", chat)
    chat.forum, chat.bot_admin = where == "forum", held is not None
    chat.bot_rights = frozenset({"manage_chat", *(held or ())})
    await school.wait(60)
    page = await school.follow(teacher, link, "private")
    assert page.text.count("⚠") == len(warnings) and all(it in page.text for it in warnings)
    school.world.add_by_link(teacher, find_button(page, "🔑")["url"], chat)
    page = await school.follow(teacher, link, "private")
    assert "Pupils" in page.text and "🔑" not in page.text + str(labels(page))
