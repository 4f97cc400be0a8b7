"""Fixtures for testing pages in the system's Chromium."""

import os
import re
import shutil
from pathlib import Path

import pytest
from axe_playwright_python.async_playwright import Axe
from playwright.async_api import async_playwright, expect

from tests.programs import lacking

# The headless shell is the same engine with no windows to build, and needs far less CPU.
NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")
PHONE = {"width": 390, "height": 844}
PATIENCE_MS = 15_000

expect.set_options(timeout=PATIENCE_MS)


def find_chromium():
    chosen = os.environ.get("CHROMIUM")
    found = next(filter(None, map(shutil.which, [chosen] if chosen else NAMES)), None)
    if found:
        return found
    if chosen:
        pytest.fail(f"CHROMIUM is {chosen}, which is not a program.")
    return lacking("Chromium (on PATH or in CHROMIUM)")


async def photograph(page, name, **options):
    """Waits for the page to be laid out. A picture is slow, so it is taken only if asked for."""
    await page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
    if folder := os.environ.get("SCREENSHOTS"):
        test = re.search(r"::test_(.*) ", os.environ["PYTEST_CURRENT_TEST"])[1]
        await page.screenshot(path=Path(folder, test, f"{name}.png"), **options)


async def check_with_axe(page):
    found = await Axe().run(page)
    assert not found.violations_count, found.generate_report()


@pytest.fixture(scope="session")
async def browser():
    chromium = find_chromium()
    async with (
        async_playwright() as playwright,
        await playwright.chromium.launch(executable_path=chromium) as browser,
    ):
        yield browser


@pytest.fixture
async def page(browser):
    """A phone-sized tab in a new profile. A console error or an uncaught one fails the test.

    A test that provokes errors on purpose checks and empties `page.errors`.
    """
    errors = []
    context = await browser.new_context(
        viewport=PHONE, locale="en-GB", permissions=["clipboard-read", "clipboard-write"]
    )
    context.set_default_timeout(PATIENCE_MS)
    context.on("console", lambda line: line.type == "error" and errors.append(line.text))
    context.on("weberror", lambda uncaught: errors.append(str(uncaught.error)))
    tab = await context.new_page()
    tab.errors = errors
    yield tab
    # The browser may complain as it closes, which is no fault of the page.
    seen = list(errors)
    for each in browser.contexts:
        await each.close()
    assert not seen, f"The browser reported errors: {seen}"
