"""A lesson at the board, on the projector's page in a browser."""

from playwright.async_api import expect

from tests.exercises import SEVERAL, SHORT, give
from tests.handlers.classroom.teaching import add_list, press
from tests.handlers.lesson.projector.test_page import look  # noqa: F401
from tests.handlers.lesson.remote.steps import host


async def test_a_lesson_at_the_board(school, page, look):  # noqa: F811
    await give(school, SEVERAL, SHORT)
    await add_list(school, "harbour - where ships stay")
    await page.goto(await host(school, "History", "6"))
    await look("ready", "Get ready")
    await press(school, "Show the question")
    await look("options", "More than one is right")
    await expect(page.locator(".ring, .right")).to_have_count(0)
    await press(school, "Show the answer", "🟢")
    await expect(page.locator(".tiles .right")).to_have_count(2)
    await look("options-answer", "Teams")
    await press(school, "Next")
    await look("spoken", "Portugal")
    await press(school, "Show the answer", "🟢", "🔴")
    await look("spoken-answer", "Lisbon")
    await press(school, "Next")
    await expect(page.locator(".place-1")).to_contain_text("Green")
    await look("podium", "Teams")
    await expect(page.locator("main")).not_to_contain_text("Nobody scored")
    await press(school, "Another list", "Week 4", "Hangman", "6", "Show the question", "r", "z")
    await look("hangman", "❤️ 7")
    await page.set_viewport_size({"width": 1024, "height": 768})
    await expect(page.locator("#names li").last).to_be_in_viewport(ratio=1)
