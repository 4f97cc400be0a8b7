"""The steps that a pupil takes in a sitting."""

from tests.handlers.classroom.teaching import press


async def open_study(school, pupil, name="week 4"):
    post = await school.say(school.teacher, f"/study {name}", school.group)
    return await school.follow(pupil, post, "📚")


async def asked(school, pupil):
    """The kind of question and its word; two Nones once the sitting is over."""
    question = (await school.state(pupil, "study"))["question"]
    return (question["kind"], question["item"]["text"]) if question else (None, None)


async def answer(school, pupil):
    kind, word = await asked(school, pupil)
    if kind in ("typing", "dictation"):
        return await school.say(pupil, word)
    return await press(school, "👍" if kind == "card" else word, person=pupil)


async def reach(school, pupil, wanted=None):
    """Answers rightly until that kind is asked, or to the end. Returns all that was asked."""
    seen = []
    while (now := await asked(school, pupil))[0] not in (wanted, None):
        seen.append(now)
        await answer(school, pupil)
        assert len(seen) < 60
    return seen


async def set_study(school, teacher=None):
    teacher = teacher or school.teacher
    await school.follow(teacher, await school.say(teacher, "/class", school.group), "")
    await press(school, "Set work", "Week 4", "Study", "Set it", person=teacher)
    return school.last(school.group)


async def leave_data(school, person):
    await school.follow(person, await set_study(school, person), "Do")
    await reach(school, person, "typing")
    await answer(school, person)
    await school.say(person, "/stop")
    await school.tap(person, await school.say(person, "/study"), "Remind me")
