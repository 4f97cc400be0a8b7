"""What pupils and teachers are owed reaches them, however long they have been away."""

import pytest
from sqlalchemy import event

from engine.rounding import half_up, percent
from runtime.clock import DAY
from runtime.practice.model import Attachment
from runtime.store.tables import chats
from tests.handlers.classroom.teaching import add_list, many_words, open_words, press
from tests.handlers.work.study import steps as study
from tests.handlers.work.testing.steps import asked, begin, home, review, set_test, sit
from tests.school import find_button


@pytest.fixture(autouse=True)
async def week_4(school):
    await add_list(school)


def told(school, person, words):
    return [each.text for each in school.said(person) if words in each.text]


async def idle(school, days):
    await school.restart(after=days * DAY)
    await school.wait(700)  # The sweep runs after ten minutes.


async def outage(school, act, seconds):
    await school.stop()
    act()
    school.clock.move_to(school.clock.time + seconds)
    await school.start()
    await school.wait(30)


async def test_marks_reach_a_pupil_whose_chat_is_no_longer_stored(school):
    await sit(school, school.ana, await set_test(school), island="moon")
    await idle(school, 2)
    await school.service.store.run(
        lambda db: db.execute(chats.delete().filter_by(chat_id=school.ana.id))
    )
    await review(school, "Release", "Close and release")
    await school.wait(90)
    assert "❌ island · moon" in told(school, school.ana, "Your mark: 2/3")[0]


async def test_an_idle_pupil_is_written_to_in_their_own_language(school):
    olha = school.world.add_person("Olha", "uk")
    school.group.members.add(olha.id)
    await sit(school, olha, await set_test(school))
    await idle(school, 2)
    await review(school, "Release", "Close and release")
    await school.wait(90)
    assert "оцінка" in school.last(olha).text


async def test_she_sees_who_could_not_be_reached_and_they_find_it_when_they_come(school):
    ana, chat = school.ana, school.world.private(school.ana)
    await sit(school, ana, await set_test(school))
    school.world.remove_bot(chat, ana)
    await review(school, "Release", "Close and release")
    await school.wait(90)
    assert "Ana · 3/3 📵" in (await review(school)).text
    await idle(school, 5)
    school.world.add_bot(chat, ana)
    await school.say(ana, "/start")
    await school.say(ana, "/help")
    assert len(told(school, ana, "Your mark: 3/3")) == 1
    assert "📵" not in (await review(school)).text


async def test_a_nudge_waits_for_a_pupil_who_has_never_opened_the_bot(school):
    await school.say(school.cleo, "/top", school.group)
    await school.say(school.teacher, "/homework week 4", school.group)
    await home(school, "Marks", "Week 4", "Nudge")
    await school.wait(90)
    assert "Cleo 📵" in (await home(school, "Marks", "Week 4")).text
    await school.say(school.cleo, "/start")
    assert len(told(school, school.cleo, "still to do")) == 1


async def test_corrections_wait_until_the_test_is_closed(school):
    ana, post = school.ana, await set_test(school)
    await sit(school, ana, post, island="moon")
    await sit(school, school.ben, post)
    await review(school, "Release", "Release only")
    await school.wait(90)
    await school.follow(ana, post, "")
    assert told(school, ana, "Your mark: 2/3") and not told(school, ana, "island")
    await home(school, "Marks", "Test:", "Close")
    await school.wait(150)
    assert len(told(school, ana, "❌ island · moon")) == 1
    assert len(told(school, school.ben, "Your mark: 3/3")) == 1


async def test_a_release_that_waits_for_the_morning_reads_nothing_meanwhile(school):
    await sit(school, school.ana, await set_test(school))
    await school.restart(after=14 * 3600)
    await review(school, "Release", "Close and release")
    await school.wait(5)
    read = []
    event.listen(
        school.service.store.engine, "before_cursor_execute", lambda *it: read.append(it[2])
    )
    await school.wait(300)
    assert read and not [each for each in read if "assignment" in each or "notices" in each]


async def test_homework_that_was_typed_in_time_is_not_late_after_an_outage(school):
    ana = school.ana
    await add_list(school, "whale - it is huge", "Whale")
    post = await school.say(school.teacher, "/homework whale today 9:00", school.group)
    await school.follow(ana, post, "Do")
    await outage(school, lambda: school.world.send(ana, school.world.private(ana), "whale"), 7200)
    assert (await home(school, "Marks", "Whale")).text.endswith("Ana · 100%")


async def test_a_pass_that_waited_through_an_outage_leaves_the_clock_running(school):
    board = await begin(school, school.ana, await set_test(school, "week 4 1 min"))
    data = find_button(board, "Pass")["callback_data"]
    await outage(school, lambda: school.world.tap(school.ana, board, data), 120)
    assert "2 of 3" in school.last(school.ana).text


async def with_a_lost_picture(school):
    await add_list(school, "whale\nseal - it barks", "Sea")
    await open_words(school)
    await press(school, "Sea", "Edit", "whale")
    await school.say(school.teacher, "", attachment=Attachment("photo", b"whale"))
    school.world.files.clear()


async def test_a_refused_picture_is_left_out_of_a_test_and_she_is_told_once(school):
    await with_a_lost_picture(school)
    post = await set_test(school, "sea")
    for pupil in (school.ana, school.ben):
        await begin(school, pupil, post)
        assert await asked(school, pupil) == "seal"
        await school.say(pupil, "seal")
    await school.wait(150)
    assert len(told(school, school.teacher, "would not send a picture")) == 1
    assert "Ana · 1/1\nBen · 1/1" in (await review(school)).text
    assert "➖ whale · not counted" in (await press(school, "Ana")).text


async def test_a_refused_picture_is_left_out_of_study_that_was_set(school):
    await with_a_lost_picture(school)
    await home(school, "Set work", "Sea", "Study", "Set it")
    await school.follow(school.ana, school.last(school.group), "Do")
    assert ("typing", "whale") not in await study.reach(school, school.ana)
    assert "100%" in school.last(school.ana).text


async def test_five_of_eight_is_63_percent(school):
    words = many_words(8)
    await add_list(school, "\n".join(f"{it} - clue {n}" for n, it in enumerate(words)), "Eight")
    await sit(school, school.ana, await set_test(school, "eight"), **dict.fromkeys(words[:3]))
    assert "Ana · 63%" in (await home(school, "Marks", "Test:")).text
    assert (percent(0.9 + 0.8 + 0.7 + 0.1, 4), half_up(2.25, 1), percent(1, 0)) == (63, 2.3, 0)
