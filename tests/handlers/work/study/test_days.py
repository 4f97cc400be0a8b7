"""Revision by the class's clock. It is Friday 15 January, 17:00 in Tokyo."""

from tests.handlers.classroom.teaching import add_list, home
from tests.handlers.work.study.steps import open_study, reach
from tests.school import labels


async def test_a_word_is_due_from_the_classs_midnight(school):
    async def has_reviews():
        return any("review" in it.lower() for it in labels(await school.say(school.ana, "/study")))

    await home(school, "Time zone")
    await school.say(school.teacher, "Tokyo")
    await add_list(school, "whale - it is huge")
    await open_study(school, school.ana)
    await reach(school, school.ana)
    await school.restart(after=30.5 * 3600)  # Saturday 23:30
    assert not await has_reviews()
    await school.restart(after=3600)
    assert await has_reviews()
