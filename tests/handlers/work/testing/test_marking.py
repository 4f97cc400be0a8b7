"""The teacher marks a test and releases it. The clock starts on a Friday morning."""

import pytest
from sqlalchemy import func, select

from handlers.work.attempts import attempt, attempts
from tests.handlers.classroom.teaching import add_list, many_words, press
from tests.handlers.work.testing.steps import asked, begin, home, leave_data, review, set_test, sit
from tests.school import find_button, labels


@pytest.fixture(autouse=True)
async def week_4(school):
    await add_list(school)
    await home(school, "Time zone")
    await school.say(school.teacher, "UTC")


async def stored(school, pupil):
    query = select(attempt.item_id, attempt.public, attempt.won, attempt.given)
    rows = await school.service.store.run(
        lambda db: db.execute(query.filter_by(user_id=pupil.id)).all()
    )
    return {word: tuple(rest) for word, *rest in rows}


async def count_answers(school):
    return await school.service.store.run(
        lambda db: db.scalar(select(func.count()).select_from(attempts))
    )


def marks(school, pupil):
    return [each.text for each in school.said(pupil) if "Your mark: " in each.text]


async def release(school, how="Close and release"):
    await review(school, "Release", how)
    await school.wait(90)


async def test_the_right_answers_are_promised_only_if_the_test_is_closed(school):
    await sit(school, school.ana, await set_test(school))
    asked = (await review(school, "Release")).text
    assert "their mark alone" in asked and "right answers" not in asked
    await home(school, "Marks", "Test:", "Close")
    assert "right answers" in (await review(school, "Release")).text


async def test_from_the_answers_to_each_pupils_own_corrections(school):
    (ana, ben, cleo), post = school.pupils, await set_test(school)
    await sit(school, ana, post, harbour="harbor", island="<b>&")
    await sit(school, ben, post, harbour="Harbor", anchor=None)
    assert "Ana · 1/3\nBen · 1/3" in (await review(school)).text
    paper = await press(school, "Ana")
    assert "1. ❌ harbour · harbor\n2. ❌ island · <b>&\n3. ✅ anchor · anchor" in paper.text
    assert "Ana · 2/3" in (await press(school, "2 ❌")).text
    assert "harbour\n1. ❌ harbor × 2" in (await press(school, "Back", "Wrong answers")).text
    await press(school, "harbor")
    await sit(school, cleo, post, harbour="HARBOR")
    assert "Ana · 3/3\nBen · 2/3\nCleo · 3/3" in (await press(school, "Back")).text
    assert (await stored(school, ben))["harbour"] == (False, True, "Harbor")

    await release(school)
    assert marks(school, ben) == [
        "✍️ Test: Week 4\nYour mark: 2/3\n\nThe right spelling, then yours:\n"
        "✅ harbour · Harbor\n❌ anchor · passed"
    ]
    assert (await stored(school, ben))["anchor"] == (True, False, "")
    assert "Ben · 67%" in (await home(school, "Marks", "Test:")).text

    await review(school, "Ben", "3 ❌", "2 ✅", "2 ❌")
    await school.wait(400)
    assert [len(marks(school, each)) for each in school.pupils] == [1, 2, 1]
    assert "3/3" in marks(school, ben)[-1]


async def test_forgiving_can_be_taken_back_and_leaves_her_own_rulings(school):
    await sit(school, school.ana, await set_test(school), harbour="harbor", island="iland")
    assert "Ana · 3/3" in (await review(school, "Forgive")).text
    assert "Ana · 2/3" in (await press(school, "Wrong answers", "iland", "Back")).text
    assert "Ana · 1/3" in (await press(school, "Forgive")).text
    assert "Ana · 2/3" in (await press(school, "Forgive")).text


async def test_nothing_tells_a_verdict_before_the_release(school):
    ana, post = school.ana, await set_test(school)

    async def screens():
        return [(await school.say(ana, it)).text for it in ("/stats", "/top")]

    before = await screens()
    await sit(school, ana, post, island="moon")
    assert await screens() == before
    assert "%" not in (await school.say(ana, "/homework")).text
    assert "not released" in (await school.tap(ana, await school.say(ana, "/test"), "Week")).toast
    await school.follow(
        school.teacher, await school.say(school.teacher, "/report", school.group), ""
    )
    assert not any("island" in each.text for each in school.said(school.teacher)[-2:])

    await begin(school, school.ben, post)
    await school.say(school.ben, await asked(school, school.ben))
    await release(school, "Release only")
    assert await screens() != before
    assert [each[0] for each in (await stored(school, school.ben)).values()] == [False, False]
    await school.say(school.ben, "/stop")
    await press(school, "Hand in", person=school.ben)
    await school.wait(90)
    assert ["1/3" in each for each in marks(school, school.ben)] == [True]


async def test_marks_wait_for_the_morning_and_for_another_test_on_the_words(school):
    ana, ben, post = school.ana, school.ben, await set_test(school)
    for pupil in (ana, ben):
        await sit(school, pupil, post, island="moon")
    await school.restart(after=14 * 3600)
    await release(school)
    assert not marks(school, ana)
    await school.restart(after=10 * 3600 - 600)
    await begin(school, ben, await set_test(school))
    await school.wait(700)
    assert (len(marks(school, ana)), len(marks(school, ben))) == (1, 0)
    assert "❌ island · moon" in marks(school, ana)[0]
    await school.wait(400)
    assert len(marks(school, ben)) == 1


async def test_a_pupil_cannot_use_the_teachers_buttons_nor_see_marks_that_are_not_theirs(school):
    ana, ben = school.ana, school.ben
    await sit(school, ana, await set_test(school), island="moon")
    pages = [await review(school)]
    data = [key["callback_data"] for row in pages[0].keyboard for key in row]
    for steps in (["Ana"], ["Back", "Wrong answers"], ["Back", "Release"]):
        page = await press(school, *steps)
        data += [key["callback_data"] for row in page.keyboard for key in row]
    own = await school.say(ana, "/test")
    for each in data:
        assert "dministrator" in (await school.send_tap(ana, own, each)).toast
    await release(school)
    await school.send_tap(
        ben, await school.say(ben, "/test"), find_button(own, "Week")["callback_data"]
    )
    assert not marks(school, ben)


async def test_long_papers_are_paged_and_outlive_their_closed_test(school):
    ana, words = school.ana, many_words(17)
    await add_list(school, "\n".join(f"{it} - clue {n}" for n, it in enumerate(words)), "Long")
    await sit(school, ana, await set_test(school, "long"), **dict.fromkeys(words, "я" * 100))
    await home(school, "Marks", "Test:", "Close")
    page = await review(school, "Ana", "2/2", "17 ❌")
    assert "Ana · 1/17" in page.text
    assert "17 ✅" in labels(page)
    assert "16. ❌" in (await press(school, "Back", "Wrong answers", "2/2")).text
    await release(school, "Release")
    await school.say(ana, "/test")
    assert words[-1] in (await press(school, "Long", "2/2", person=ana)).text


async def test_forgetting_and_expiry_delete_the_answers(school):
    await leave_data(school, school.teacher)
    assert await school.state(school.group, "alarm")
    await school.say(school.cleo, "/forget")
    await press(school, labels(school.last(school.cleo))[0], person=school.cleo)
    assert await count_answers(school) == 3
    await school.restart(after=731 * 24 * 3600)
    await school.wait(700)
    assert await count_answers(school) == 0
