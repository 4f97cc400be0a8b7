"""A series among people who tap twice, come late, change sides and look for a way round."""

from tests.handlers.classroom.teaching import add_list
from tests.handlers.front.privacy.test_forget import forget
from tests.handlers.lesson.race.steps import FOUR, choose, wait_for
from tests.school import find_button, labels


def data(board, label):
    return find_button(board, label)["callback_data"]


async def test_taps_during_the_answer_and_on_old_buttons_change_nothing(school):
    ana, ben, _ = school.pupils
    await add_list(school, FOUR)
    board = await school.say(school.teacher, "/quiz 2 week 4", school.group)
    word = await school.secret(school.group, "race")
    right = data(board, word)
    await choose(school, ana)
    assert (await school.tap(ana, board, "Me")).toast == f"Your answer: {word}"
    assert word not in (await school.tap(ben, board, "Me")).toast
    await wait_for(school, "✅")
    assert "closed" in (await school.send_tap(ben, board, right)).toast
    assert "closed" in (await school.tap(ben, board, "Me")).toast
    assert "Your place: 1 · points: 13" in (await school.tap(ana, board, "Me")).toast
    await wait_for(school, "2 of 2")
    await school.send_tap(ben, board, right)
    await wait_for(school, "That is all", at_most=40)
    assert "Ben" not in board.text
    assert (await school.tap(ana, board, "My place")).toast == "Your place: 1 · points: 13"


async def test_a_second_skip_before_the_board_has_moved_keeps_the_answer(school):
    school.expects_trouble = True
    board = await school.say(school.teacher, "/race 3", school.group)
    skip = data(board, "⏭")
    school.world.fail("editMessageText", retry_after=3)
    for _ in range(2):
        school.world.tap(school.teacher, board, skip)
        await school.wait(1)
    await school.settle()
    assert "1 of 3" in board.text and "The word was" in board.text


async def test_the_fastest_pupil_cannot_close_a_question_on_the_others(school):
    """Neither after a skip, nor on someone who was too slow for the last one."""
    ana, ben, _ = school.pupils
    board = await school.say(school.teacher, "/quiz 4 animals", school.group)
    await school.tap(school.teacher, board, "⏭")
    for number, ben_is_in_time in [(2, True), (3, False), (4, True)]:
        await wait_for(school, f"{number} of 4\n\n💡", at_most=40)
        await choose(school, ana)
        await school.wait(7)
        if ben_is_in_time:
            assert "answer is in" in (await choose(school, ben)).toast


async def test_nobody_joins_the_winners_afterwards(school):
    teams = await school.say(school.teacher, "/teams 2 choose", school.group)
    await school.tap(school.ana, teams, "Blue")
    assert "Red" in (await school.tap(school.ana, teams, "Red")).toast
    await school.say(school.teacher, "/quiz 1 animals", school.group)
    await choose(school, school.ana, right=False)
    board, _ = await wait_for(school, "That is all")
    assert "🥇" not in board.text and labels(board)[-1] == "👤 My place"
    assert "stay as they are" in (await school.tap(school.ana, teams, "Blue")).toast


async def test_a_series_left_paused_does_not_carry_its_lesson_into_the_next(school):
    await school.say(school.teacher, "/teams 2", school.group)
    old = await school.say(school.teacher, "/quiz 3 animals", school.group)
    await choose(school, school.ana)
    await school.tap(school.teacher, old, "⏸")
    await school.restart(after=3600)
    assert "whoever started" in (await school.tap(school.ben, old, "▶️")).toast
    board = await school.say(school.ben, "/race", school.group)
    assert "🥇 Ana · 13" in old.text
    await school.tap(school.ben, board, "End")
    assert "Ana" not in board.text and "🔴" not in board.text


async def test_a_series_that_a_pupil_kept_paused_does_not_outlast_a_test_or_a_setting(school):
    ana = school.ana
    await add_list(school, FOUR)
    board = await school.say(ana, "/quiz week 4", school.group)
    await choose(school, ana, right=False)
    await school.tap(ana, board, "⏸")
    await school.say(school.teacher, "/test week 4", school.group)
    for label in ("▶️", "⏭"):
        assert "test on this list" in (await school.tap(ana, board, label)).toast
    await school.tap(ana, board, "⏹")
    board = school.last(school.group)
    assert "Missed" not in board.text and "Hidden while a test" in board.text
    await school.say(ana, "/quiz 1 animals", school.group)
    await choose(school, ana, right=False)
    board, _ = await wait_for(school, "That is all")
    menu = await school.say(school.teacher, "/settings", school.group)
    for label in ("Who starts", "Administrators"):
        await school.tap(school.teacher, menu, label)
    assert "only administrators" in (await school.tap(ana, board, "missed words")).toast


async def test_a_series_outlives_its_starter_and_a_racer_who_are_forgotten(school):
    ana, ben, cleo = school.pupils
    board = await school.say(ana, "/quiz 2 animals", school.group)
    for pupil in school.pupils:
        await choose(school, pupil)
    await school.tap(ana, board, "⏸")
    for pupil in (ana, ben):
        await forget(school, pupil)
    assert "whoever started" in (await school.tap(ana, board, "▶️")).toast
    await school.tap(school.teacher, board, "▶️")
    await wait_for(school, "2 of 2\n\n💡")
    await choose(school, cleo)
    await wait_for(school, "🥇 Cleo · 26")
    assert "Ana" not in board.text and "Ben" not in board.text


async def test_two_topics_run_their_own_series_in_russian(school):
    world = school.world
    school.teacher.language = "ru"
    forum = world.add_group("5Б", school.pupils, [school.teacher], forum=True)
    await school.say(school.teacher, "/start")
    one, two = (world.add_topic(forum, name) for name in "АБ")
    quiz = await school.say(school.teacher, "/quiz 1 животные", forum, topic=one)
    signs = await school.say(school.teacher, "/quiz 1 морзе", forum, topic=two)
    for board, topic, pupil in [(quiz, one, school.ana), (signs, two, school.ben)]:
        await school.tap(
            pupil, board, (await school.state(forum, "race", topic))["question"]["item"]["text"]
        )
    await school.wait(45)
    assert "🥇 Ana · 13" in quiz.text and "Ben" not in quiz.text
    assert "🥇 Ben · 13" in signs.text and "Вот и всё" in signs.text
