"""Features stand alone, and a race or homework runs any kind of question."""

import pytest

from handlers.features import FEATURES, NAMES
from runtime.feature import Command
from tests.school import labels


@pytest.mark.parametrize("gone", NAMES)
async def test_the_bot_works_without_any_one_feature(school, gone):
    teacher, group = school.teacher, school.group
    school.use_words("ox")
    await school.say(teacher, "/race", group)
    await school.say(teacher, "/hangman")
    missing = FEATURES[NAMES.index(gone)]
    school.features = [each for each in FEATURES if each is not missing]
    await school.restart()

    for chat in (school.world.private(teacher), group) if gone != "basics" else ():
        help_ = (await school.say(teacher, "/help", chat)).text
        assert not [it for it in missing.all(Command) if f"\n/{it.name} " in help_]
        menu = await school.say(teacher, "/start", chat)
        for key in (key for row in menu.keyboard for key in row if "callback_data" in key):
            tap = await school.send_tap(teacher, menu, key["callback_data"])
            assert "no longer works" not in tap.toast, key

    await school.wait(200)
    board = await school.say(school.ana, "/race" if gone == "hangman" else "/hangman", group)
    assert "✅" in (await school.tap(school.ben, board, "o")).toast
    if gone != "privacy":
        question = await school.say(school.ben, "/forget")
        await school.tap(school.ben, question, labels(question)[0])
        assert "deleted" in question.text
