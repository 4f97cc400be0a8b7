"""The steps of giving marks by hand."""


async def tap_data(school, data, person=None):
    person = person or school.teacher
    await school.send_tap(person, await school.say(person, "/help"), data)
    return school.last(person)


async def add_column(school, heading="Dictation, out of 20", person=None, chat=None):
    await tap_data(school, f"column:{(chat or school.group).id}", person)
    return await school.say(person or school.teacher, heading)


async def leave_data(school, person):
    """A mark, an excuse, and a pasted line that is being asked about. It needs the register."""
    await add_column(school, person=person)
    await school.say(person, "Petro Bondar 17,5\nZoe Hart abs\nNobody 3")
