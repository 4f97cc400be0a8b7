"""A kind of question that is one module works everywhere, with no other change."""

import runpy
from unittest.mock import patch

import pytest
from sqlalchemy import select

from engine.questions import KINDS
from handlers.work.attempts import attempt
from tests.handlers.classroom.teaching import add_list, press
from tests.handlers.lesson.projector.steps import open_screen, seen
from tests.handlers.work.study import steps as study
from tests.handlers.work.testing import steps as testing
from tests.school import labels

ASKED, TOLD = "ruobrah\n\nWhich word is it?", "The word was harbour.\n📖 Read from the right."


@pytest.fixture(autouse=True)
async def backwards(school):
    """Of the list's two words, it can ask only harbour."""
    with patch.dict(KINDS):
        runpy.run_module("tests.handlers.backwards")
        await add_list(school, "harbour - where ships stay\nisland - land in the sea")
        yield


async def stored(school):
    query = select(attempt.user_id, attempt.kind, attempt.text, attempt.won)
    return await school.service.store.run(lambda db: set(map(tuple, db.execute(query))))


async def test_a_race_asks_each_word_in_the_kind_that_fits_it(school):
    teacher, ana, ben = school.teacher, school.ana, school.ben
    board = await school.say(teacher, "/race week 4", school.group)
    if await school.secret(school.group, "race") == "harbour":
        for text in ("/stop", "/race week 4"):
            board = await school.say(teacher, text, school.group)
    assert "_ _ _ _ _ _" in board.text
    await school.tap(teacher, board, "End")
    await school.tap(teacher, school.last(school.group), "Next")

    board = school.last(school.group)
    assert ASKED in board.text and labels(board)[:2] == ["harbour", "island"]
    assert (await school.tap(ana, board, "harbour")).toast == "📨 Your answer is in."
    await school.tap(ben, board, "island")
    await school.restart()
    assert (await school.tap(ben, board, "harbour")).toast == "You have already answered."
    assert "Your answer: island" in (await school.follow(ben, board, "My board")).text
    await school.tap(teacher, board, "End")
    assert TOLD in school.last(school.group).text and "🥇 Ana" in school.last(school.group).text
    assert await stored(school) == {
        (ana.id, "backwards", "harbour", True),
        (ben.id, "backwards", "harbour", False),
    }


async def test_a_quiz_and_the_projector_show_it_and_then_its_answer(school):
    address = await open_screen(school)
    await school.say(school.teacher, "/quiz week 4", school.group)
    if await school.secret(school.group, "race") != "harbour":
        for _ in range(2):
            await school.tap(school.teacher, school.last(school.group), "⏭")
    scene = await seen(address)
    assert (scene["clue"], scene["prompt"], scene["word"]) == ("ruobrah", "Which word is it?", "")
    assert [tuple(it.values()) for it in scene["choices"]] == [
        ("harbour", None, None),
        ("island", None, None),
    ]

    await school.tap(school.ana, school.last(school.group), "island")
    await school.tap(school.teacher, school.last(school.group), "⏭")
    assert TOLD in school.last(school.group).text
    scene = await seen(address)
    assert (scene["word"], scene["clue"]) == ("harbour", "Read from the right.")
    assert [tuple(it.values()) for it in scene["choices"]] == [
        ("harbour", 0, True),
        ("island", 1, False),
    ]


async def test_homework_asks_it_and_tells_the_answer(school):
    ana = school.ana
    await school.follow(ana, await school.say(school.teacher, "/homework week 4", school.group), "")
    if await school.secret(ana, "homework") == "island":
        await school.say(ana, "island")
        await press(school, "Next", person=ana)
    board = school.last(ana)
    assert ASKED in board.text and "Read from" not in board.text
    assert (await school.say(ana, "harbour")).text == "Tap one of the answers."
    assert (await school.tap(ana, board, "island")).toast == "❌ Not this time"
    assert any(TOLD in it.text for it in school.said(ana))
    assert (ana.id, "backwards", "harbour", False) in await stored(school)


async def test_study_climbs_through_it(school):
    await study.open_study(school, school.ana)
    before = await study.reach(school, school.ana, "backwards")
    assert ASKED in school.last(school.ana).text
    asked = before + await study.reach(school, school.ana)
    rungs = {word: [it[0] for it in asked if it[1] == word] for _, word in asked}
    assert rungs == {
        "harbour": ["card", "backwards", "choice", "typing"],
        "island": ["card", "choice", "typing"],
    }


async def test_a_test_asks_it_tells_nothing_and_marks_it(school):
    ana = school.ana
    await testing.begin(school, ana, await testing.set_test(school))
    for _ in range(2):
        if await testing.asked(school, ana) == "island":
            await school.say(ana, "island")
        else:
            assert ASKED in school.last(ana).text
            assert not (await school.tap(ana, school.last(ana), "harbour")).toast
    assert await stored(school) == {
        (ana.id, "backwards", "harbour", True),
        (ana.id, "exam", "island", True),
    }
    assert (await school.state(ana, "test"))["mark"] == "100%"
