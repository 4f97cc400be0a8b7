from tests.handlers.projector.steps import open_screen, seen


async def test_it_follows_a_quiz(school):
    address = await open_screen(school)
    assert (await seen(address))["kind"] == "lobby"
    await school.say(school.teacher, "/quiz 2 animals", school.group)
    assert (await seen(address))["kind"] == "question"
