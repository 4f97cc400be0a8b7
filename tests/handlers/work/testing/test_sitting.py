"""A test as a pupil meets it, and tries to get round it."""

import pytest
from sqlalchemy import select

from handlers.lists.lists import word_lists
from handlers.work.attempts import attempt
from runtime.practice.model import Attachment
from runtime.store.tables import sessions
from tests.handlers.classroom.teaching import SEA, SEA_WORDS, add_list, press
from tests.handlers.work.testing.steps import asked, begin, home, review, set_test, sit
from tests.school import find_button, labels


@pytest.fixture(autouse=True)
async def week_4(school):
    await add_list(school)


async def typed(school):
    query = (
        select(attempt.given)
        .where(attempt.kind == "exam", attempt.verdict != "open")
        .order_by(attempt.id)
    )
    return await school.service.store.run(lambda db: db.scalars(query).all())


async def test_the_post_names_the_deadline_the_limit_and_what_is_left_out(school):
    await add_list(school, f"{SEA}\nwhale", "5 min words")
    post = await set_test(school, "5 min words monday 10 min")
    for part in ("Test: 5 min words", "3 words", "no clue: 1", "Time limit: 10 min", "Due Monday"):
        assert part in post.text
    assert "Time limit: 7 min" in (await set_test(school, "week 4 7 минут")).text
    assert "from 1 to 120" in (await set_test(school, "week 4 500 min")).text
    await add_list(school, "whale\nshark", "Bare")
    assert "needs clues" in (await set_test(school, "bare")).text


async def test_buttons_set_a_test_and_only_for_the_teacher(school):
    which = await set_test(school, "")
    await school.tap(school.ana, which, "Week 4")
    assert school.last(school.group) is which
    await school.tap(school.teacher, which, "Week 4")
    assert labels(school.last(school.group)) == ["Open the test"]
    await home(school, "Set work", "Week 4", "Test", "Time limit", "Forgive", "Set it")
    assert "Time limit: 5 min\nForgive near misses: yes" in school.last(school.group).text


async def test_the_clock_starts_with_the_tap_and_ends_the_sitting(school):
    ana, post = school.ana, await set_test(school, "week 4 2 min")
    intro = await school.follow(ana, post, "")
    await school.restart(after=600)
    await school.tap(ana, intro, "Begin")
    assert "1 of 3 · ⏱ 2 min left" in school.last(ana).text
    first = await asked(school, ana)
    await school.say(ana, first)
    second = await asked(school, ana)
    await school.wait(125)
    assert "time has run out" in school.last(ana).text
    await school.say(ana, second)
    assert await typed(school) == [first, None, None]
    assert "not released" in (await school.follow(ana, post, "")).text
    assert "Ana · 1/3" in (await review(school)).text


@pytest.mark.parametrize("deadline_fires_first", [False, True])
async def test_an_answer_counts_by_when_it_was_sent(school, deadline_fires_first):
    ana = school.ana
    await begin(school, ana, await set_test(school, "week 4 2 min"))
    word = await asked(school, ana)
    await school.stop()
    school.world.send(ana, school.world.private(ana), word)
    school.clock.move_to(school.clock.time + 300)
    if deadline_fires_first:
        school.world.fail("getUpdates", times=3)
    await school.start()
    await school.wait(30)
    assert "2 of 3 · ⏱ 2 min left" in school.last(ana).text
    assert await typed(school) == [word]
    assert "Ana · writing, 1 of 3" in (await review(school)).text


async def test_a_second_answer_before_its_clue_and_an_edit_count_for_nothing(school):
    ana, chat = school.ana, school.world.private(school.ana)
    await begin(school, ana, await set_test(school))
    first = school.world.send(ana, chat, "one")
    school.world.send(ana, chat, "two")
    school.world.edit(first, "three")
    await school.settle()
    assert "two came before the clue" in school.last(ana).text
    assert "100 characters" in (await school.say(ana, "x" * 101)).text
    await school.say(ana, "", attachment=Attachment("document", b"x", "x.txt"))
    assert await typed(school) == ["one"]


async def test_a_pass_is_for_one_clue(school):
    board = await begin(school, school.ana, await set_test(school))
    data = find_button(board, "Pass")["callback_data"]
    for _ in range(2):
        await school.send_tap(school.ana, school.last(school.ana), data)
    assert await typed(school) == [""]


async def test_stopping_and_reopening_gives_no_other_clue_and_no_second_go(school):
    ana, post = school.ana, await set_test(school)
    clue = (await begin(school, ana, post)).text
    assert "Hand in now?" in (await school.say(ana, "/stop")).text
    assert (await school.follow(ana, post, "")).text == clue
    await school.follow(ana, await set_test(school, "week 4 monday"), "")
    assert any("Finish this test first" in each.text for each in school.said(ana))
    await school.say(ana, "/stop")
    assert "Handed in" in (await press(school, "Hand in", person=ana)).text
    assert "not released" in (await school.follow(ana, post, "")).text


async def test_answers_and_guesses_keep_apart(school):
    ana = school.ana
    school.use_words("tiger")
    await school.say(ana, "/hangman easy")
    await begin(school, ana, await set_test(school))
    before = await school.state(ana, "round")
    await school.say(ana, "z")
    assert await school.state(ana, "round") == before
    await school.say(ana, "/guess q")
    await school.say(ana, "j")
    assert await typed(school) == ["z"]
    assert "The test" in labels(await school.say(ana, "island"))
    await press(school, "The test", person=ana)
    assert await typed(school) == ["z", "island"]


async def test_the_words_are_shown_nowhere_else_until_an_abandoned_sitting_ends(school):
    ana, posts = school.ana, []
    await add_list(school, SEA, "Copy")
    await add_list(school, "whale - it is huge", "Other")
    for name in ("week 4", "copy", "other"):
        posts.append(await school.say(school.teacher, f"/homework {name}", school.group))
    await begin(school, ana, await set_test(school))
    locked = [("in a test" in (await school.follow(ana, it, "")).text) for it in posts]
    assert locked == [True, True, False]
    await school.restart(after=15 * 60)
    await school.wait(5)
    assert "in a test" not in (await school.follow(ana, posts[0], "")).text


async def test_no_clue_stays_in_the_chat_and_pupils_get_orders_of_their_own(school):
    for _ in range(2):
        post = await set_test(school)
        for pupil in school.pupils:
            await sit(school, pupil, post)
    every = await typed(school)
    orders = {tuple(every[at : at + 3]) for at in range(0, 18, 3)}
    assert len(orders) > 1
    assert all(set(each) == SEA_WORDS for each in orders)
    assert not any("ship" in each.text for each in school.world.private(school.ana).messages)


async def test_closing_the_test_hands_in_what_was_written(school):
    await begin(school, school.ana, await set_test(school))
    await school.say(school.ana, await asked(school, school.ana))
    await home(school, "Marks", "Test:", "Close")
    await school.say(school.ana, await asked(school, school.ana))
    assert "Ana · 1/3" in (await review(school)).text


async def test_the_clock_waits_for_a_clue_that_cannot_be_sent(school):
    ana, chat = school.ana, school.world.private(school.ana)
    await begin(school, ana, await set_test(school, "week 4 1 min"))
    school.world.fail("sendMessage", chat=chat, times=None)
    school.world.send(ana, chat, "one")
    await school.wait(90)
    school.world.heal()
    await school.settle()
    await school.wait(40)
    assert "3 of 3" in (await school.say(ana, "two")).text
    await school.wait(30)
    assert "time has run out" in school.last(ana).text


async def test_a_picture_or_her_voice_is_a_clue(school):
    await add_list(school, "whale\nshark\nseal - it barks", "Sea")

    def attach(db):
        (row,) = db.execute(word_lists.select().filter_by(name="Sea"))
        extras = [{"picture": "photo"}, {"voice": "voice"}, {"voice": "voice"}]
        ids = [{name: files[kind].file_id for name, kind in it.items()} for it in extras]
        words = [word | extra for word, extra in zip(row.words, ids, strict=True)]
        db.execute(word_lists.update().filter_by(name="Sea").values(words=words, revision="voiced"))

    files = {kind: Attachment(kind, b"x", kind) for kind in ("photo", "voice")}
    school.world.files |= {each.file_id: each for each in files.values()}
    await school.service.store.run(attach)
    board, seen = await begin(school, school.ana, await set_test(school, "sea")), {}
    for _ in range(3):
        word = await asked(school, school.ana)
        seen[word] = board.attachment and board.attachment.kind
        board = await school.say(school.ana, word)
    assert seen == {"whale": "photo", "shark": "voice", "seal": None}
    assert "Ana · 3/3" in (await review(school)).text


async def test_a_card_that_was_left_open_is_hidden_and_takes_no_answer(school):
    ana, link = school.ana, await school.say(school.teacher, "/study week 4", school.group)
    card = await school.follow(ana, link, "")
    assert any(word in card.text for word in SEA_WORDS)
    await begin(school, ana, await set_test(school))
    assert not any(word in card.text for word in SEA_WORDS)
    await school.say(ana, "island")
    assert await typed(school) == ["island"]
    assert "in a test" in (await school.follow(ana, link, "")).text


async def test_a_class_that_is_forgotten_takes_its_open_sittings_along(school):
    await begin(school, school.ana, await set_test(school))
    question = await school.say(school.teacher, "/forget", school.group)
    await school.tap(school.teacher, question, labels(question)[0])
    held = select(sessions.c.state).filter_by(activity="test")
    assert not await school.service.store.run(lambda db: db.scalars(held).all())
