"""The editor on small phones, under axe's checks, and by keyboard alone."""

import pytest
from playwright.async_api import expect

from engine.seeker.mapfile import LONGEST_HINT
from handlers.locales import CATALOGUE
from handlers.seeker import maps
from handlers.seeker.hints import FAILURES
from tests.browser import check_with_axe, photograph
from tests.handlers.seeker.editor.steps import SOLUTION, add, choose, drawn, forgive, hurry

CUT_OFF = """() => [...document.querySelectorAll("#hint, #warning, #score, #aid *, dialog[open]")]
  .filter((it) => it.scrollHeight > it.clientHeight + 1 || it.scrollWidth > it.clientWidth + 1)
  .map((it) => it.id || it.className)"""
TELL = """async (text) => (await import("./static/world.js")).showHint(text)"""


@pytest.mark.parametrize(("theme", "width"), [("light", 320), ("dark", 360)])
async def test_every_screen_is_whole_and_passes_axe(school, visit, page, theme, width):
    async def look(name, selector):
        await page.wait_for_selector(selector)
        await photograph(page, f"{name}-{width}")
        assert await page.evaluate(CUT_OFF) == []
        await check_with_axe(page)

    await page.set_viewport_size({"width": width, "height": 600})
    await page.emulate_media(color_scheme=theme)
    await visit()
    await page.click("#help")
    await look("slides", "#slides")
    await page.keyboard.press("Escape")
    await school.say(school.ana, SOLUTION)
    await add(page, "start", "fire")
    await look("conflict", "dialog.conflict")
    await choose(page, "The other one")
    await page.click("#view")
    await page.click("#step")
    await look("running", ".running")
    await hurry(page)
    await look("outcome", "dialog.outcome")
    await choose(page, "Next map")
    await expect(page.locator("#title")).to_contain_text("2.")

    await add(page, "start", "speed", "result", "walk")
    await page.keyboard.press("g")
    await look("faults", "dialog.faults")
    await choose(page, "fix")
    await add(page, "end")
    await page.keyboard.press("g")
    await look("unlinked", "dialog.unlinked")
    await choose(page, "in order")
    await look("speed", "dialog.speed")
    await choose(page, "Very fast")
    await choose(page, "Go on")
    await look("failed", "#hint.bad")
    await page.keyboard.press("Escape")

    await page.route("**/api/*", lambda route: route.abort())
    for key in ("ArrowDown", "ArrowRight", "l"):
        await page.keyboard.press(key)
    await look("offline", "#warning")
    await page.reload()
    await look("trouble", "#retry")
    forgive(page, "409|ERR_FAILED")


async def test_every_hint_is_whole_on_the_smallest_phone(visit, page):
    await page.set_viewport_size({"width": 320, "height": 568})
    await visit()
    both = [CATALOGUE.translator(language) for language in ("en", "ru")]
    hints = [t.plain(f"seeker-map-{key}-hint", drawing=1) for t in both for key in maps.NUMBERS]
    for hint in [*hints, ("Jump over the snake. " * 30)[:LONGEST_HINT]]:
        await page.evaluate(TELL, hint)
        assert await page.evaluate(CUT_OFF) == [], hint


async def test_help_comes_in_steps_after_failed_runs(school, visit, page):
    vera = school.world.add_person("Вера", "ru")
    await page.set_viewport_size({"width": 320, "height": 568})
    await school.say(vera, "/seeker 1")
    await school.tap(vera, await school.say(vera, SOLUTION), "▶")
    await visit("walk; take", person=vera)
    for _ in range(FAILURES):
        await expect(page.locator("#clue")).to_be_hidden()
        await page.click("[data-tool=run]")
        await hurry(page)
    await page.click("#reset")
    plain_map, said = await drawn(page), set()
    for step, label in enumerate(["Ещё", "Ещё", "Совет"]):
        async with page.expect_response("**/api/hint"):
            await page.click("#clue")
        await expect(page.locator("[data-tool=run]")).to_be_enabled()
        await expect(page.locator("#clue")).to_contain_text(label)
        await photograph(page, f"step-{step}")
        assert await page.evaluate(CUT_OFF) == []
        said.add(await page.inner_text("#hint.clue"))
    assert len(said) == 3
    await page.set_viewport_size({"width": 640, "height": 340})
    await photograph(page, "sideways")
    assert await page.evaluate(CUT_OFF) == []
    await page.set_viewport_size({"width": 320, "height": 568})
    assert await drawn(page) != plain_map
    await expect(page.locator(".grid-lit")).to_be_in_viewport()
    # The last step asks for several changes, so it stays while they are made.
    for key in ("ArrowDown", "Shift+ArrowDown", "Delete"):
        await page.keyboard.press(key)
    await expect(page.locator(".grid-block")).to_have_count(3)
    await expect(page.locator("#hint.clue")).to_be_visible()
    await page.click("#restore")
    await expect(page.locator("#hint.clue, .grid-lit")).to_have_count(0)
    assert await drawn(page) == plain_map


async def test_the_first_map_is_passed_with_keys_alone(school, editor_url, page):
    async def press(selector, key="Tab"):
        for _ in range(40):
            if await page.locator(f"{selector}:focus").count():
                return await page.keyboard.press("Enter")
            await page.keyboard.press(key)
        raise AssertionError(f"{key} never reaches {selector}")

    await page.goto(editor_url(school.ana))
    await page.wait_for_selector("#slides[open]")
    await page.keyboard.press("Escape")
    await press("[data-command=start]")
    await press("[data-command=walk]")
    await page.keyboard.press("Equal")
    await press("[data-command=take]")
    await press("[data-command=walk]", "Shift+Tab")
    for _ in range(2):
        await page.keyboard.press("Equal")
    await press("[data-command=end]", "Shift+Tab")
    await press("[data-tool=run]")
    await expect(page.get_by_role("button", name="Link them in order")).to_be_focused()
    await page.keyboard.press("Enter")
    await expect(page.locator("dialog.outcome")).to_contain_text("Map passed ⭐", timeout=20_000)
    await page.keyboard.press("Enter")
    await expect(page.locator("#title")).to_contain_text("2.")
    await expect(page.locator("[data-tool=run]")).to_be_focused()
