"""Steps with a class's register."""

from tests.handlers.classroom.teaching import home, press
from tests.school import find_button

NAMES = "1. Olena Koval\n2. Petro Bondar\n3. Zoe Hart"


async def paste(school, text=NAMES):
    await home(school, "Register", "Add names")
    return await school.say(school.teacher, text)


async def claim(school, pupil, post, name):
    await school.follow(pupil, post, "")
    return await press(school, name, "That's me", person=pupil)


async def forget(school, pupil):
    await school.tap(pupil, await school.say(pupil, "/forget"), "Yes")


async def leave_data(school, person):
    """They are an administrator, whom no link asks for a name, so their buttons are forged."""
    await home(school, "Register", "Add names", person=person)
    page = await school.say(person, NAMES)
    here = school.group.id
    line = find_button(page, "Olena")["callback_data"].rpartition(":")[2]
    await school.say(person, "/top", school.group)
    await school.send_tap(person, page, f"me:{here}::yes:{line}")
    await school.say(school.cleo, "/top", school.group)
    await school.send_tap(school.cleo, await school.say(school.cleo, "/help"), f"me:{here}::none")

    other = school.world.add_group("Class 6A", [], [person])
    await school.say(person, "/top", other)
    await school.send_tap(person, page, f"me:{other.id}::none")
    await home(school, "Register", "Add names", person=person)
