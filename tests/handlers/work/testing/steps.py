"""The steps of setting, sitting and marking a test."""

from tests.handlers.classroom.teaching import press


async def set_test(school, text="week 4", teacher=None):
    return await school.say(teacher or school.teacher, f"/test {text}", school.group)


async def begin(school, pupil, post):
    await school.follow(pupil, post, "")
    return await press(school, "", person=pupil)


async def asked(school, pupil):
    return await school.secret(pupil, "test")


async def sit(school, pupil, post, **slips):
    """Types each word, or else its slip. None is a pass."""
    await begin(school, pupil, post)
    while (await school.state(pupil, "test"))["stage"] == "asking":
        word = await asked(school, pupil)
        typed = slips.get(word, word)
        await (school.say(pupil, typed) if typed else press(school, "", person=pupil))
    return school.last(pupil)


async def home(school, *steps, teacher=None):
    teacher = teacher or school.teacher
    await school.follow(teacher, await school.say(teacher, "/class", school.group), "")
    return await press(school, *steps, person=teacher)


async def review(school, *steps, teacher=None):
    return await home(school, "Marks", "Test:", "Answers", *steps, teacher=teacher)


async def leave_data(school, person):
    """A sitting that is handed in, and the alarm that is to send its marks."""
    await sit(school, person, await set_test(school, teacher=person), island="iland")
    await sit(school, school.cleo, await set_test(school, teacher=person), island="iland")
    page = await home(school, "Marks", teacher=person)
    newest = next(key for row in page.keyboard for key in row if "Test:" in key["text"])
    await school.send_tap(person, page, newest["callback_data"] + ":release:yes")
