"""Fixtures for testing pages in the system's Chromium."""

import os
import shutil

import pytest
from playwright.async_api import async_playwright

from tests.programs import lacking

NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
PHONE = {"width": 390, "height": 844}


def find_chromium():
    chosen = os.environ.get("CHROMIUM")
    found = next(filter(None, map(shutil.which, [chosen] if chosen else NAMES)), None)
    if found:
        return found
    if chosen:
        pytest.fail(f"CHROMIUM is {chosen}, which is not a program.")
    return lacking("No Chromium: put it on PATH, or set CHROMIUM to its path.")


@pytest.fixture
async def page():
    """A phone-sized tab. A console error or an uncaught one, in any tab, fails the test.

    A test that provokes errors on purpose checks and empties `page.errors`.
    """
    chromium = find_chromium()
    errors = []
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium)
        context = await browser.new_context(
            viewport=PHONE, locale="en-GB", permissions=["clipboard-read", "clipboard-write"]
        )
        context.set_default_timeout(15_000)
        context.on("console", lambda line: line.type == "error" and errors.append(line.text))
        context.on("weberror", lambda uncaught: errors.append(str(uncaught.error)))
        tab = await context.new_page()
        tab.errors = errors
        yield tab
        # The browser may complain as it closes, which is no fault of the page.
        seen = list(errors)
        await browser.close()
    assert not seen, f"The browser reported errors: {seen}"
