"""One pupil's card, and the class's grades wherever a mark is shown."""

import pytest

from handlers.work.assignments import assignments
from handlers.work.pupil_work import work
from handlers.work.terms import terms
from runtime.clock import DAY
from tests.handlers.classes.register.steps import claim, paste
from tests.handlers.classroom.teaching import add_list, press
from tests.handlers.work.testing.steps import set_test, sit
from tests.school import find_button, labels


async def tap(school, data, person=None):
    """On a message of its own, so that the answer is the newest."""
    person = person or school.teacher
    await school.send_tap(person, await school.say(person, "/help"), data)
    return school.last(person)


@pytest.fixture
async def week(school):
    """Ana Diaz is on time with 80%, Ben is late, and Ana Roth and Dan do nothing."""
    await add_list(school, "Whale - it is huge")
    await paste(school, "Ana Diaz\nAna Roth\nBen <b>\nDan")
    post = await school.say(school.teacher, "/homework week 4 monday", school.group)
    await claim(school, school.ana, post, "Ana Diaz")
    await press(school, "z", "q", person=school.ana)
    await school.say(school.ana, "whale")
    await school.restart(after=7 * DAY)
    await claim(school, school.ben, post, "Ben")
    await school.say(school.ben, "whale")


async def failed_test(school):
    await add_list(school, "island - land in the sea\nanchor - holds a ship", "Sea")
    await sit(school, school.ana, await set_test(school, "sea"), island="moon")
    key = find_button(await school.say(school.ana, "/test"), "Sea")["callback_data"]
    return "set:{1}:{2}".format(*key.split(":"))


async def test_a_card_has_one_pupils_marks_and_what_is_late_or_missing(school, week):
    ben = await school.say(school.teacher, "/marks ben")
    assert ben.text == (
        "📒 Ben <b> · Class 5B\nMean: 100%\nLate: 1 · missing: 0\n\n📝 18 Jan · Week 4: 100%, late"
    )
    assert "❗ 18 Jan · Week 4: missing" in (await school.say(school.teacher, "/marks Dan")).text


async def test_an_unclear_name_is_asked_about(school, week):
    asked = await school.say(school.teacher, "/marks Ana")
    assert labels(asked) == ["Ana Diaz", "Ana Roth"]
    assert "Mean: 80%" in (await press(school, "Diaz")).text
    assert "nobody called “Don”" in (await school.say(school.teacher, "/marks Don")).text
    assert "📒 Dan" in (await press(school, "Class 5B", "Dan")).text

    other = school.world.add_group(
        "Class 6A", [dan := school.world.add_person("Dan")], [school.teacher]
    )
    await school.say(school.teacher, "/class", other)
    await school.say(dan, "/hangman", other)
    await school.say(dan, "/top", other)
    await school.send_tap(dan, await school.say(dan, "/help"), f"me:{other.id}::none")
    asked = await school.say(school.teacher, "/marks dan")
    assert labels(asked) == ["Dan · Class 5B", "Dan · Class 6A"]


async def test_a_name_in_the_class_is_answered_in_private(school, week):
    way = await school.say(school.teacher, "/marks Ben", school.group)
    assert "Ben" not in way.text
    assert "📒 Ben" in (await school.follow(school.teacher, way, "")).text


async def test_a_test_shows_only_as_far_as_its_pupils_may_know(school, week):
    test = await failed_test(school)
    for person, command in (school.teacher, "/marks diaz"), (school.ana, "/marks"):
        text = (await school.say(person, command)).text
        assert "Mean of released marks: 80%" in text and "Test: Sea: mark to come" in text
        assert not any(secret in text for secret in ("50%", "1/2", "island"))
    screen = await school.say(school.teacher, "/marks")
    assert "Counted, not released: Test: Sea" in screen.text
    await school.say(school.teacher, "/marks diaz")
    hers = await press(school, "🔒")
    assert "65%" in hers.text
    assert find_button(hers, "🔒 50%")["callback_data"].startswith("hand:")

    await tap(school, f"{test}:release:yes")
    text = (await school.say(school.ana, "/marks")).text
    assert "Mean: 65%" in text and "island" not in text
    await tap(school, f"{test}:close")
    assert "To practise: island" in (await school.say(school.teacher, "/marks diaz")).text


async def test_a_mark_that_is_left_out_of_the_mean_is_still_a_mark(school, week):
    await school.say(school.teacher, "/marks")
    await press(school, "Week 4", "More", "Leave out")
    assert "Mean: – · pupils: 4" in (await school.say(school.teacher, "/marks")).text
    text = (await school.say(school.ana, "/marks")).text
    assert "Mean: –" in text and "Week 4: 80%, not in the mean" in text
    await failed_test(school)
    assert "Mean of released marks: –" in (await school.say(school.ana, "/marks")).text
    assert "No marks yet." in (await school.say(school.teacher, "/marks Dan")).text


async def test_a_pupil_sees_their_own_card_and_no_other(school, week):
    ana, here = school.ana, school.group.id
    await school.say(ana, "/homework")
    assert "📒 Ana Diaz" in (await press(school, "My marks", person=ana)).text
    assert "📒 Ana Diaz" in (await school.say(ana, "/marks Ben")).text
    for forged in ("", ":0", ":change:0"):
        assert (
            "100%" not in (await tap(school, f"pupil:{here}:1:u{school.ben.id}{forged}", ana)).text
        )
    stranger = school.world.add_person("Eve")
    assert "Class 5B" not in (await tap(school, f"own-marks:{here}:0:0", stranger)).text
    in_class = await school.say(ana, "/top", school.group)
    await school.send_tap(ana, in_class, f"own-marks:{here}:0:0")
    assert not any("80%" in each.text for each in school.said(school.group))


async def test_games_are_the_pupils_own(school, week):
    await school.say(school.teacher, "/hangman week 4", school.group)
    await school.tap(school.ana, school.last(school.group), "z")
    for letter in "whale":
        await school.tap(school.ana, school.last(school.group), letter)
    assert "👥 Shared boards: 1/1" in (await school.say(school.teacher, "/marks diaz")).text
    assert "👥" not in (await school.say(school.teacher, "/marks ben")).text


async def test_she_changes_a_mark_from_the_card(school, week):
    await school.say(school.teacher, "/marks dan")
    await press(school, "Change a mark", "Week 4", "Excuse")
    text = (await school.say(school.teacher, "/marks dan")).text
    assert "Week 4: excused" in text and "missing" not in text


async def test_a_long_term_has_pages_and_an_earlier_term_still_opens(school, week):
    def fill(db):
        first, done = (db.execute(it.select()).mappings().all() for it in (assignments, work))
        for id in map(str, range(45)):
            db.execute(assignments.insert(), {**first[0], "id": id, "title": "ж" * 60, "term": 2})
            db.execute(work.insert(), [{**it, "assignment_id": id} for it in done])
        db.execute(terms.insert(), {"chat_id": here, "number": 2, "began_at": school.clock.time})

    here = school.group.id
    await school.service.store.run(fill)
    await tap(school, f"grades:{here}:own")
    await school.say(school.teacher, "outstanding! 50, poor 0")
    school.ben.language = "uk"
    assert (await school.say(school.ben, "/marks")).text.count("📝") == 40
    assert (await press(school, "Давніші", person=school.ben)).text.count("📝") == 5
    assert "Week 4: 100%" in (await press(school, "Семестр 1", person=school.ben)).text


async def test_a_grade_stands_beside_every_mark(school, week):
    await tap(school, f"grades:{school.group.id}")
    assert "● 1–12" in labels(await press(school, "1–12"))
    assert "Mean: 80% (10)" in (await school.say(school.teacher, "/marks diaz")).text
    assert "Done: 80% (10)" in (await school.say(school.ana, "/homework")).text

    post = await school.say(school.teacher, "/homework week 4 friday", school.group)
    await school.follow(school.ben, post, "")
    assert "Your mark: 100% (12)" in (await school.say(school.ben, "whale")).text
    test = await failed_test(school)
    assert "1/2 · 50% (6)" in (await tap(school, f"{test}:papers:0")).text
    assert "50% (6)" in (await tap(school, test)).text
    await tap(school, f"{test}:release:yes")
    await school.say(school.ana, "/test")
    assert "Your mark: 1/2 · 50% (6)" in (await press(school, "Sea", person=school.ana)).text


async def test_her_own_thresholds(school, week):
    here = school.group.id
    await tap(school, f"grades:{here}")
    await press(school, "My own")
    assert "“ok”, does not start at 0" in (await school.say(school.teacher, "top 81, ok 80")).text
    assert "● My own…" in labels(await school.say(school.teacher, "top 81, o<k 80, low 0"))
    await tap(school, f"grades:{here}:none", school.ana)
    assert "Mean: 80% (o<k)" in (await school.say(school.ana, "/marks")).text
    await press(school, "No grades")
    assert "Mean: 80%\n" in (await school.say(school.ana, "/marks")).text


async def test_the_register_is_in_the_order_of_its_alphabet(school):
    names = [it[2:].strip() for it in labels(await paste(school, "Ярина\nZoe\nЄвген\nÉmile"))[:4]]
    assert names == ["Émile", "Zoe", "Євген", "Ярина"]
