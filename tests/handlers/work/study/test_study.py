"""Studying, as conversations."""

from datetime import UTC, datetime
from itertools import pairwise

import pytest
from sqlalchemy import func, select

from engine.words.grades import Level
from engine.words.languages import ENGLISH
from handlers.work.attempts import attempts
from handlers.work.study.memories import memories
from runtime.clock import DAY
from runtime.practice.model import Attachment
from tests.handlers.classroom.teaching import (
    SEA_WORDS,
    add_list,
    ban,
    many_words,
    open_words,
    press,
)
from tests.handlers.work.study.steps import answer, asked, leave_data, open_study, reach, set_study
from tests.handlers.work.testing.steps import begin, set_test
from tests.school import find_button, labels

WHALE = "whale - it is huge"


async def count(school, table):
    query = select(func.count()).select_from(table)
    return await school.service.store.run(lambda db: db.scalar(query))


async def due(school, pupil):
    keys = labels(await school.say(pupil, "/study"))
    return next((int(key.split()[-1]) for key in keys if key.startswith("🔁")), 0)


async def edit(school, *steps):
    await open_words(school)
    return await press(school, "Week 4", *steps)


async def test_each_word_climbs_from_a_card_to_typing_on_one_message(school):
    ana = school.ana
    await add_list(school)
    board = await open_study(school, ana)
    assert "3 words to go\n\nharbour\n📖 where ships stay" in board.text
    seen = await reach(school, ana, "choice")
    assert "💡 where ships stay" in board.text
    assert set(labels(board)) == SEA_WORDS | {"⏸ Pause"}
    await school.restart()
    seen += await reach(school, ana)
    for word in SEA_WORDS:
        assert [kind for kind, it in seen if it == word] == ["card", "choice", "typing"]
    assert "right: 3. Without a slip: 3" in school.last(ana).text
    assert school.said(ana) == [board]
    assert await count(school, attempts) == 0


async def test_almost_shows_the_slip_and_a_miss_comes_back(school):
    ana = school.ana
    await add_list(school)
    board = await open_study(school, ana)
    await reach(school, ana, "typing")
    await school.say(ana, "harbor")
    assert "You typed harbor" in board.text and "harbo_r" in board.text
    await school.say(ana, "Harbour!")
    assert "2 words to go\n✅ harbour" in board.text
    await school.say(ana, "<b>anchor")
    assert "Not <b>anchor. Here it is:\n\nisland" in board.text
    assert [word for _, word in await reach(school, ana)] == ["island", "anchor", "island"]
    assert "Without a slip: 1" in board.text


async def test_an_easy_word_has_easy_wrong_choices(school):
    await school.say(school.ana, "/study animals")
    offered = set()
    for _ in range(4):
        await reach(school, school.ana, "choice")
        offered |= set((await school.state(school.ana, "study"))["question"]["choices"])
        await answer(school, school.ana)
    assert offered <= {word.text for word in ENGLISH.pool(Level.EASY, "animals")}


async def test_the_last_word_is_not_shown_above_its_own_question(school):
    await add_list(school, WHALE)
    board = await open_study(school, school.ana)
    await reach(school, school.ana, "typing")
    assert "Right!" in board.text and "whale" not in board.text


async def test_a_double_tap_or_a_word_sent_twice_counts_once(school):
    ana = school.ana
    await add_list(school)
    board = await open_study(school, ana)
    data = find_button(board, "👍")["callback_data"]
    for _ in range(2):
        await school.send_tap(ana, board, data)
    assert await asked(school, ana) == ("card", "island")
    await reach(school, ana, "typing")
    school.world.send(ana, school.world.private(ana), "harbour")
    await school.say(ana, "harbour")
    assert await asked(school, ana) == ("typing", "island")
    await school.say(ana, "Harbour")
    assert await asked(school, ana) == ("typing", "island")


async def test_a_picture_and_a_voice_leave_one_message(school):
    ana = school.ana
    await add_list(school)
    await edit(school, "Edit", "harbour")
    for kind in ("photo", "voice"):
        await school.say(school.teacher, "", attachment=Attachment(kind, kind.encode()))
    assert (await open_study(school, ana)).attachment.data == b"photo"
    assert (await press(school, "🔊", person=ana)).attachment.data == b"voice"
    await reach(school, ana, "choice")
    assert school.last(ana).attachment.data == b"photo"
    await reach(school, ana, "dictation")
    board = school.last(ana)
    assert board.attachment.data == b"voice" and "harbour" not in board.text
    assert "ships" not in board.text
    await reach(school, ana)
    (board,) = school.said(ana)
    assert "right: 3" in board.text and not board.attachment


async def test_a_picture_follows_a_voice_note_in_a_new_message(school):
    ana = school.ana
    await add_list(school)
    for word, kind in [("harbour", "voice"), ("island", "photo"), ("anchor", "voice")]:
        await edit(school, "Edit", word)
        await school.say(school.teacher, "", attachment=Attachment(kind, kind.encode()))
    await open_study(school, ana)
    kinds = []
    while (await asked(school, ana))[0]:
        (board,) = school.said(ana)
        kinds.append(board.attachment and board.attachment.kind)
        await answer(school, ana)
    assert ("voice", "photo") in pairwise(kinds)
    assert "right: 3" in school.last(ana).text


async def test_a_word_with_no_clue_is_typed_from_its_outline(school):
    await add_list(school, "whale\nshark")
    board = await open_study(school, school.ana)
    assert {kind for kind, _ in await reach(school, school.ana, "typing")} == {"card"}
    assert "w_a_e" in board.text


async def test_a_long_list_takes_several_sittings_and_one_can_be_left(school):
    ana = school.ana
    await add_list(school, "\n".join(f"{it} - clue {n}" for n, it in enumerate(many_words(10))))
    board = await open_study(school, ana)
    await reach(school, ana, "typing")
    before = await asked(school, ana)
    await school.tap(ana, board, "Pause")
    assert "clue" not in board.text
    await school.restart(after=DAY)
    await school.tap(ana, await school.say(ana, "/study"), "Continue Week 4")
    assert await asked(school, ana) == before
    await reach(school, ana)
    assert "learnt 8 of 10" in school.last(ana).text
    board = school.last(ana)
    await school.tap(ana, board, "Five more")
    assert "2 words to go" in board.text


async def test_a_missed_word_is_due_sooner_and_the_gaps_grow(school):
    ana = school.ana
    await add_list(school)
    await open_study(school, ana)
    await reach(school, ana, "typing")
    await press(school, "🤷", person=ana)
    await reach(school, ana)
    assert await due(school, ana) == 0
    await school.restart(after=DAY)
    assert await due(school, ana) == 1
    await school.restart(after=DAY)
    assert await due(school, ana) == 3
    await press(school, "Review", person=ana)
    assert {kind for kind, _ in await reach(school, ana)} == {"typing"}
    assert "nothing to review" in school.last(ana).text
    await school.restart(after=6 * DAY)
    assert await due(school, ana) == 1


@pytest.mark.parametrize("words", ["week 4", "animals"])
async def test_a_word_missed_in_a_race_joins_them_until_it_is_banned(school, words):
    ana = school.ana
    await add_list(school)
    race = await school.say(school.teacher, f"/race {words}", school.group)
    missed = await school.secret(school.group, "race")
    await school.tap(ana, race, "q")
    await school.say(school.teacher, "/stop", school.group)
    assert await due(school, ana) == 1
    assert missed in (await press(school, "Review", person=ana)).text.lower()
    await ban(school, missed)
    assert "nothing to review" in (await answer(school, ana)).text
    assert await due(school, ana) == 0


async def test_a_mended_typo_keeps_its_place_and_a_deleted_list_goes(school):
    ana = school.ana
    await add_list(school, "whael - it is huge")
    await open_study(school, ana)
    await reach(school, ana)
    await edit(school, "Edit", "whael")
    await school.say(school.teacher, WHALE)
    await school.restart(after=3 * DAY)
    assert await due(school, ana) == 1
    board = await press(school, "Review", person=ana)
    assert await asked(school, ana) == ("typing", "whale")
    await edit(school, "Delete", "elete")
    await school.say(ana, "whale")
    assert "huge" not in board.text
    assert await count(school, memories) == 0


async def test_the_menus_offer_lists_and_topics_and_check_who_asks(school):
    ana = school.ana
    school.group.bot_admin = True
    await add_list(school)
    post = await school.say(ana, "/study", school.group)
    await school.tap(ana, post, "Week 4")
    await school.follow(ana, post, "Start")
    stranger = school.world.add_person("Dan")
    assert "members of its class" in (await school.follow(stranger, post, "Start")).text
    menu = await school.say(ana, "/study nothing")
    assert "no list or topic" in menu.text
    theirs = await school.say(stranger, "/study")
    forged = await school.send_tap(stranger, theirs, find_button(menu, "📝")["callback_data"])
    assert "members of its class" in forged.toast
    assert "Animals" in (await press(school, "Topics", "Animals", person=stranger)).text
    assert "Food" in (await school.say(ana, "/study food")).text
    assert "harbour" in (await school.say(ana, "/study WEEK 4")).text


async def test_a_list_is_shown_nowhere_while_it_is_locked(school):
    ana = school.ana
    await add_list(school)
    await open_study(school, ana)
    await reach(school, ana)
    await school.restart(after=3 * DAY)
    assert await due(school, ana) == 3
    board = await press(school, "Review", person=ana)
    key = find_button(board, "🤷")["callback_data"]
    await begin(school, ana, await set_test(school))
    assert "in a test" in (await school.send_tap(ana, board, key)).toast
    assert "Paused" in board.text
    await school.tap(ana, board, "Continue")
    assert await due(school, ana) == 0
    assert "in a test" in (await open_study(school, ana)).text
    assert not [word for word in SEA_WORDS for each in school.said(ana) if word in each.text]


async def test_a_sitting_follows_its_class_to_a_supergroup_and_ends_for_one_who_leaves(school):
    ana, teacher = school.ana, school.teacher
    group = school.world.add_group("Old", [ana], [teacher], kind="group")
    await add_list(school, chat=group)
    await school.follow(ana, await school.say(teacher, "/study week 4", group), "Start")
    group = school.world.upgrade(group)
    await school.settle()
    await reach(school, ana)
    assert "learnt 3 of 3" in school.last(ana).text
    await school.restart(after=3 * DAY)
    assert await due(school, ana) == 3
    group.bot_admin = True
    group.members.remove(ana.id)
    await school.restart(after=DAY)
    assert await due(school, ana) == 0


async def test_beginning_a_test_puts_the_open_word_away(school):
    await add_list(school)
    board = await open_study(school, school.ana)
    post = await school.say(school.teacher, "/test week 4", school.group)
    await school.tap(school.ana, await school.follow(school.ana, post, "Open"), "Begin")
    assert "in a test" in (await school.tap(school.ana, board, "Continue")).toast
    assert "harbour" not in board.text


async def test_homework_is_marked_by_how_it_went_and_starting_afresh_wipes_nothing(school):
    ana, ben, _ = school.pupils
    await add_list(school, WHALE)
    post = await set_study(school)
    assert "Study Week 4" in post.text
    await open_study(school, ana)
    await reach(school, ana)
    assert "100%" in school.last(ana).text

    await school.follow(ben, post, "Do")
    await reach(school, ben, "typing")
    await school.say(ben, "shark")
    await reach(school, ben, "typing")
    await school.say(ben, "whael")
    await school.say(ben, "/study animals")
    await school.follow(ben, post, "Do")
    await reach(school, ben)
    assert "60%" in school.last(ben).text
    assert "60%" in (await school.follow(ben, post, "Do")).text
    assert "Done: 60%" in (await school.say(ben, "/homework")).text
    assert await count(school, attempts) > 0, "The marks' sheet of answers reads these."
    assert "Rounds: 0" in (await school.say(school.ana, "/stats")).text


async def test_closed_homework_goes_on_as_practice(school):
    await add_list(school, WHALE)
    board = await school.follow(school.ana, await set_study(school), "Do")
    await school.follow(
        school.teacher, await school.say(school.teacher, "/class", school.group), ""
    )
    await press(school, "Marks", "Week 4", "Close")
    assert "closed" in (await school.tap(school.ana, board, "👍")).toast
    await reach(school, school.ana)
    assert "learnt 1 of 1" in board.text
    assert await count(school, attempts) == 0


async def test_a_reminder_is_asked_for_comes_by_day_and_stops_when_ignored(school):
    ana, ben, _ = school.pupils

    async def reminders_at(day, hour):
        at = datetime(2027, 1, day, hour, tzinfo=UTC).timestamp()
        await school.restart(after=at - school.clock.time)
        await school.wait(10)
        return [each for each in school.said(ana) if "waiting for review" in each.text]

    await school.follow(
        school.teacher, await school.say(school.teacher, "/class", school.group), ""
    )
    await press(school, "Time zone")
    await school.say(school.teacher, "UTC")
    await add_list(school, WHALE)
    await school.restart(after=15 * 3600)  # 23:00
    for pupil in (ana, ben):
        await open_study(school, pupil)
        await reach(school, pupil)
        assert "08:00" in (await press(school, "Remind me", person=pupil)).text
    await press(school, "No reminders", person=ben)
    assert not await reminders_at(16, 9)
    assert not await reminders_at(18, 23)
    for day in range(19, 27):
        sent = await reminders_at(day, 9)
        assert len(sent) == min(day - 18, 5)
    assert "last reminder" in sent[-1].text
    assert "No more" in school.last(ben).text
    await school.tap(ana, sent[0], "Start")
    assert "huge" in school.last(ana).text


@pytest.mark.parametrize("end", ["pupil", "class", "expiry"])
async def test_forgetting_and_expiry_leave_nothing(school, end):
    teacher = school.teacher
    await add_list(school)
    await leave_data(school, teacher)
    assert (await count(school, memories), await count(school, attempts)) == (1, 1)
    if end == "expiry":
        await school.restart(after=731 * DAY)
        await school.wait(700)
    else:
        question = await school.say(teacher, "/forget", school.group if end == "class" else None)
        await school.tap(teacher, question, labels(question)[0])
    assert (await count(school, memories), await count(school, attempts)) == (0, 0)
    assert not [key for key in labels(await school.say(teacher, "/study")) if "Continue" in key]


@pytest.mark.parametrize("kind", ["card", "typing", "dictation"])
async def test_what_would_show_the_word_cannot_be_raced(school, kind):
    menu = await school.say(school.teacher, "/start", school.group)
    await school.send_tap(school.teacher, menu, f"race:{kind}")
    assert school.said(school.group) == [menu]
