"""The steps of giving marks by hand."""

from tests.handlers.classroom.teaching import press


async def tap_data(school, data, person=None):
    person = person or school.teacher
    await school.send_tap(person, await school.say(person, "/help"), data)
    return school.last(person)


async def add_column(school, heading="Dictation, out of 20", person=None):
    await tap_data(school, f"column:{school.group.id}", person)
    return await school.say(person or school.teacher, heading)


async def leave_data(school, person):
    """Marks for all who are not in the register, and a pasted line that is being asked about."""
    page = await add_column(school, person=person)
    column = page.keyboard[-1][0]["callback_data"].removesuffix(":done")
    await press(school, page.keyboard[0][0]["text"], "Excuse", person=person)
    await school.say(person, "Petro Bondar 17,5\nNobody 3")
    return column
