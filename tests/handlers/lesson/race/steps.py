"""The steps of a series that many of these conversations take."""

from tests.school import labels

FOUR = "harbour - where ships stay\nisland - land in the sea\nanchor - holds a ship\nwhale - huge"


async def spell(school, person, board, letters):
    return [await school.tap(person, board, letter) for letter in letters][-1]


async def wait_for(school, text, chat=None, at_most=30):
    """The newest message once it says so, and how long that took."""
    chat, began = chat or school.group, school.clock.time
    while text not in school.last(chat).text:
        assert school.clock.time - began < at_most, school.last(chat).text
        await school.wait(0.5)
    return school.last(chat), school.clock.time - began


async def choose(school, person, right=True, chat=None):
    board, word = (
        school.last(chat or school.group),
        await school.secret(chat or school.group, "race"),
    )
    label = next(each for each in labels(board) if (each.lower() == word) == right)
    await school.wait(0.1)
    return await school.tap(person, board, label)
