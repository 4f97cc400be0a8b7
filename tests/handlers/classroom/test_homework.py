from sqlalchemy import select

from handlers.classes.people import members
from handlers.work.attempts import attempts
from runtime.clock import DAY
from tests.handlers.classroom.teaching import SEA_WORDS, add_list, ban, open_words, press
from tests.school import find_button


async def assign(school, chat=None, **options):
    await add_list(school, chat=chat, **options)
    return await school.say(school.teacher, "/homework week 4", chat or school.group, **options)


async def solve(school, pupil):
    return await school.say(pupil, await school.secret(pupil, "homework"))


async def rows(school, *columns):
    return await school.service.store.run(lambda db: db.execute(select(*columns)).all())


async def test_a_pupil_plays_each_word_once_and_it_counts_for_the_class(school):
    ana, post = school.ana, await assign(school, school.channel)
    assert "3 words" in post.text
    board = await school.follow(ana, post, "Do the homework")
    assert "Done: 0 of 3" in board.text and "💡" in board.text
    assert "Done: 1 of 3" in (await solve(school, ana)).text
    await press(school, "Next word", *"zxqjkvwf", "Next word", person=ana)
    assert "solved 2 of 3" in (await solve(school, ana)).text
    assert "solved 2 of 3" in (await school.follow(ana, post, "Do")).text
    c = attempts.c
    counted = await rows(school, c.text, c.won, c.chat_id, c.user_id, c.activity)
    assert sorted(row.text for row in counted) == sorted(SEA_WORDS)
    assert [row.won for row in counted] == [True, False, True]
    assert {row[2:] for row in counted} == {(school.channel.id, ana.id, "homework")}
    assert await rows(school, members) == [(school.channel.id, ana.id, True)]


async def test_the_same_word_and_misses_wait_after_a_stop_and_a_restart(school):
    ana, post = school.ana, await assign(school)
    await school.follow(ana, post, "Do")
    await press(school, "z", person=ana)
    word = await school.secret(ana, "homework")
    paused = await school.say(ana, "/stop")
    assert "Paused" in paused.text and word not in paused.text
    await school.restart(after=20 * DAY)
    assert "7 guesses" in (await press(school, "Continue", person=ana)).text
    assert "7 guesses" in (await school.follow(ana, post, "Do")).text
    assert await school.secret(ana, "homework") == word
    await school.restart(after=40 * DAY)
    assert "expired" in (await school.tap(ana, school.last(ana), "x")).toast


async def test_only_members_get_words_or_are_counted(school):
    school.group.bot_admin = True
    post, stranger = await assign(school), school.world.add_person("Zed")
    assert "members of its class" in (await school.follow(stranger, post, "Do")).text
    await school.follow(school.ana, post, "Do")
    school.group.members.remove(school.ana.id)
    await solve(school, school.ana)
    board = next(each for each in school.said(school.ana) if "Paused" in each.text)
    assert "members" in (await school.tap(school.ana, board, "Continue")).toast
    assert await rows(school, attempts.c.verdict) == [("open",)]


async def test_only_an_administrator_sets_it(school):
    assert "/words" in (await school.say(school.teacher, "/homework", school.group)).text
    await add_list(school)
    assert "administrator" in (await school.say(school.ana, "/homework", school.group)).text
    picker = await school.say(school.teacher, "/homework week 5", school.group)
    assert "administrator" in (await school.tap(school.ana, picker, "Week 4")).toast
    await school.tap(school.teacher, picker, "Week 4")
    assert find_button(school.last(school.group), "Do the homework")


async def test_it_is_set_in_a_topic_by_an_anonymous_administrator(school):
    forum = school.world.add_group(
        "Forum", school.pupils, [school.teacher], forum=True, bot_admin=True
    )
    topic = school.world.add_topic(forum, "English")
    post = await assign(school, forum, topic=topic, anonymous=True)
    assert "0 of 3" in (await school.follow(school.ana, post, "Do")).text


async def test_it_follows_a_group_that_becomes_a_supergroup(school):
    small = school.world.add_group("Small", school.pupils, [school.teacher], kind="group")
    post = await assign(school, small)
    await school.follow(school.ana, post, "Do")
    await solve(school, school.ana)
    school.world.upgrade(small)
    await school.settle()
    assert "1 of 3" in (await press(school, "Next word", person=school.ana)).text


async def test_banned_words_are_not_given_and_deleting_the_list_withdraws_nothing(school):
    post = await assign(school)
    await ban(school, "island, anchor")
    assert "0 of 1" in (await school.follow(school.ana, post, "Do")).text
    assert await school.secret(school.ana, "homework") == "harbour"
    await open_words(school)
    await press(school, "Week 4", "Delete", "this class")
    assert "0 of 1" in (await school.follow(school.ben, post, "Do")).text


async def test_punctuation_gives_no_free_try_at_the_word(school):
    await add_list(school, "whale - it is huge")
    post = await school.say(school.teacher, "/homework week 4", school.group)
    await school.follow(school.ana, post, "Do")
    for typed in ("shark!", "whale!", "wha le"):
        assert "no guess" in (await school.say(school.ana, typed)).text
    assert "100%" in (await school.say(school.ana, "whale")).text
