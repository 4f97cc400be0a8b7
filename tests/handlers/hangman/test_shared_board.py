import pytest

from tests.school import find_button


@pytest.fixture
async def board(school):
    school.use_words("purples")
    return await school.say(school.ana, "/hangman", school.group)


async def test_a_tap_a_reply_and_a_command_are_guesses(school, board):
    await school.tap(school.ana, board, "p")
    await school.say(school.ben, "U", school.group, reply_to=board)
    await school.say(school.cleo, "/guess@chalk_practice_bot l", school.group)
    assert "p u _ p l _ _" in board.text
    assert "Found: Ana p · Ben u · Cleo l" in board.text
    assert school.said(school.group) == [board]


async def test_chatter_edits_and_other_bots_commands_get_no_response(school, board):
    group, world = school.group, school.world
    group.bot_admin = True
    before = board.text
    chatter = world.send(school.ben, group, "e")
    world.send(school.cleo, group, "s", reply_to=chatter)
    world.edit(chatter, "/guess e")
    for text in ("/hangman@other_bot", "/guess@other_bot e", "/weather"):
        world.send(school.ben, group, text)
    world.link(school.channel, group)
    world.send(school.teacher, school.channel, "/stop")
    await school.settle()
    assert school.said(group) == [board]
    assert board.text == before


async def test_a_wrong_word_puts_only_that_player_out(school, board):
    await school.say(school.ben, "/guess turtles", school.group)
    assert "Out: Ben" in board.text
    assert "8 guesses left" in board.text
    assert "You are out" in (await school.tap(school.ben, board, "p")).toast
    await school.say(school.cleo, "purples", school.group, reply_to=board)
    assert "you won" in board.text
    assert "Solved by Cleo." in board.text


async def test_whoever_misses_waits_once_several_play(school, board):
    ana, ben = school.ana, school.ben
    for letter in "ab":
        await school.tap(ana, board, letter)
    await school.tap(ben, board, "c")
    assert "let someone else move" in (await school.tap(ben, board, "d")).toast
    assert "5 guesses left" in board.text
    await school.tap(ana, board, "p")
    assert "❌" in (await school.tap(ben, board, "d")).toast
    await school.wait(10)
    assert "❌" in (await school.tap(ben, board, "f")).toast


@pytest.mark.parametrize(
    ("who", "options", "idle", "stops"),
    [
        ("ana", {}, 0, True),
        ("teacher", {}, 0, True),
        ("teacher", {"anonymous": True}, 0, True),
        ("ben", {}, 590, False),
        ("ben", {}, 600, True),
    ],
)
async def test_who_may_stop(school, board, who, options, idle, stops):
    await school.wait(idle)
    answer = await school.say(getattr(school, who), "/stop", school.group, **options)
    assert ("The word was purples" in board.text) == stops
    assert ("Only whoever started" in answer.text) != stops


@pytest.mark.parametrize(("name", "shown"), [("Ana <3", "Ana <3"), ("Fuck", "Player")])
async def test_names_are_shown_as_text_and_only_if_fit(school, board, name, shown):
    school.ana.name = name
    await school.tap(school.ana, board, "p")
    assert f"Found: {shown} p" in board.text


async def test_subscribers_tap_in_a_channel(school):
    school.use_words("purples")
    board = await school.say(school.teacher, "/hangman", school.channel)
    await school.tap(school.ben, board, "p")
    assert "Found: Ben p" in board.text
    await school.say(school.teacher, "/stop", school.channel)
    await school.tap(school.cleo, board, "Play again")
    assert "8 guesses left" in school.last(school.channel).text


async def test_two_topics_play_at_once(school):
    school.use_words("purples")
    forum = school.world.add_group("Forum", school.pupils, [school.teacher], forum=True)
    topics = [school.world.add_topic(forum, name) for name in ("One", "Two")] + [None]
    boards = [await school.say(school.ana, "/hangman", forum, topic=topic) for topic in topics]
    await school.tap(school.ana, boards[0], "p")
    await school.say(school.ben, "u", forum, reply_to=boards[1])
    await school.say(school.ben, "s", forum, reply_to=boards[2])
    assert [board.topic for board in boards] == topics
    shown = ["p _ _ p _ _ _", "_ u _ _ _ _ _", "_ _ _ _ _ _ s"]
    assert all(word in board.text for word, board in zip(shown, boards, strict=True))


@pytest.mark.parametrize("heard", ["both messages", "the error alone"])
async def test_a_round_follows_an_upgrade(school, heard):
    school.use_words("purples")
    world = school.world
    group = world.add_group("Old", school.pupils, [school.teacher], kind="group")
    board = await school.say(school.ana, "/hangman", group)
    await school.tap(school.ana, board, "p")
    late = find_button(board, "u")["callback_data"]
    group.bot_removed = heard == "the error alone"
    supergroup = world.upgrade(group)
    group.bot_removed = supergroup.bot_removed = False
    assert "✅" in (await school.send_tap(school.ben, board, late)).toast
    [moved] = school.said(supergroup)
    await school.tap(school.cleo, moved, "l")
    assert "p u _ p l _ _" in moved.text


async def test_no_pupil_can_put_a_picture_on_the_board_or_a_menu_over_it(school, board):
    await school.say(school.ben, "/guess 🖕", school.group)
    assert "That is no guess" in school.last(school.group).text
    assert "🖕" not in board.text
    board = await school.say(school.ana, "/stop", school.group)
    await school.say(school.ana, "/hangman", school.group)
    await school.tap(school.ben, board, "Other words")
    assert "The word was purples." in board.text
