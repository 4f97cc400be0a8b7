"""The page around the grid, in Chromium and through the real server: runs, saving and themes."""

import asyncio
import json
import re

from playwright.async_api import expect

from runtime.miniapp import INIT_DATA_SECONDS
from tests.browser import photograph
from tests.handlers.seeker.editor.steps import SOLUTION, add, choose, drawn, forgive, hurry, stored

TELEGRAM_SCRIPT = "https://telegram.org/js/telegram-web-app.js"
FAKE_TELEGRAM = """
window.calls = [];
const WebApp = {onEvent: (name, listener) => (window[name] = listener)};
for (const name of ["ready", "expand", "disableVerticalSwipes"]) {
  WebApp[name] = () => calls.push(name);
}
WebApp.enableClosingConfirmation = () => (window.confirming = true);
WebApp.disableClosingConfirmation = () => (window.confirming = false);
window.Telegram = {WebApp};
"""
BLOCKED_STORAGE = """
Object.defineProperty(window, "localStorage", {get() { throw new DOMException("Blocked"); }});
"""


async def test_a_typed_program_plays_with_its_dialogs_and_leads_on(visit, page):
    await visit("speed; walk 2; take; result; walk 3")
    await expect(page.locator(".grid-block")).to_have_count(7)
    await expect(page.locator("#par")).to_have_text("Blocks: 5 · par: 3")
    await page.keyboard.press("g")
    await choose(page, "Very fast")

    await expect(page.locator("dialog.result")).to_contain_text("1")
    await expect(page.locator("#diamonds")).to_have_attribute("aria-label", "Diamonds: 1 of 1")
    await expect(page.locator("#status")).to_have_text("Map not passed")
    await expect(page.locator(".grid-lit")).to_contain_text("result")
    await expect(page.locator(".grid-lit")).to_be_in_viewport(ratio=1)
    assert (await page.locator("#map").bounding_box())["height"] >= 350
    await choose(page, "Go on")

    await expect(page.locator("dialog.outcome")).to_contain_text("For a star", timeout=15_000)
    await expect(page.locator("#status")).to_have_text("Map passed")
    await choose(page, "Next map")
    await expect(page.locator("#title")).to_contain_text("2.")
    await expect(page.locator(".grid-block")).to_have_count(0)
    await page.reload()
    await expect(page.locator("#title")).to_contain_text("2.")
    await page.click("#previous")
    await expect(page.locator("#status")).to_have_text("Map passed")


async def test_step_pause_stop_and_reset(visit, page):
    await page.clock.install()
    await visit(SOLUTION)
    at_rest, lit = await drawn(page), page.locator(".grid-lit")
    await page.click("#view")
    await page.click("#step")
    await expect(lit).to_contain_text("Start")
    await page.clock.run_for(20_000)
    await expect(lit).to_contain_text("Start")
    await page.click("#step")
    await expect(lit).to_contain_text("Walk 2")

    await page.get_by_role("button", name="Play", exact=True).click()
    await expect(lit).to_contain_text("Take")
    await page.get_by_role("button", name="Pause").click()
    await page.clock.run_for(20_000)
    await expect(page.locator("#pause")).to_have_text("Play")
    await expect(lit).to_have_count(1)

    await page.click("#stop")
    await expect(page.locator("#hint")).to_have_text("The run is stopped.")
    await expect(lit).to_have_count(0)
    await expect(page.locator("[data-tool=run]")).to_be_enabled()
    assert await drawn(page) != at_rest
    await page.click("#reset")
    assert await drawn(page) == at_rest
    await expect(page.locator("#diamonds")).to_have_attribute("aria-label", "Diamonds: 0 of 1")


async def test_a_failed_run_ends_on_its_reason_and_marks_the_block(visit, page):
    await visit("walk; take")
    await page.keyboard.press("g")
    await hurry(page)
    await expect(page.locator("#hint")).to_contain_text("there is no diamond in this cell")
    await expect(page.locator(".grid-faulty")).to_contain_text("Take")
    await expect(page.locator("#status")).to_have_text("Map not passed")


async def test_messages_go_when_the_chart_changes(visit, page):
    await visit("walk; take")
    hint = page.locator("#hint")
    usual = await hint.inner_text()
    await page.click("[data-tool=check]")
    await expect(hint).to_contain_text("The chart is complete")
    await page.keyboard.press("ArrowDown")
    await page.keyboard.press("Delete")
    await expect(hint).to_have_text(usual)
    await page.keyboard.press("g")
    await choose(page, "fix")
    await expect(hint).to_contain_text("no Start")
    await page.click("[data-tool=undo]")
    await expect(hint).to_have_text(usual)

    await page.keyboard.press("g")
    await hurry(page)
    await expect(hint).to_contain_text("no diamond")
    for key in ("Shift+ArrowDown", "Equal"):
        await page.keyboard.press(key)
    await expect(hint).to_have_text(usual)
    await expect(page.locator(".grid-faulty")).to_have_count(0)


async def test_the_chart_that_passed_comes_back_and_can_be_undone(school, visit, page):
    await school.say(school.ana, "/seeker 1")
    await school.tap(school.ana, await school.say(school.ana, SOLUTION), "Run")
    await visit("kick")
    await page.click("#restore")
    await expect(page.locator(".grid-block")).to_have_count(5)
    await expect(page.locator("#restore")).to_be_hidden()
    assert await stored(school) == ["start", "walk", "take", "walk", "end"]
    await page.click("[data-tool=undo]")
    await expect(page.locator("#restore")).to_be_visible()
    assert await stored(school) == ["start", "kick", "end"]


async def test_a_random_wall_takes_two_runs_to_the_star(visit, page):
    program = "walk; if wall; jump; jump; walk 2; else; lie; crawl 3; stand; end; take; walk"
    await visit(program, map="15")
    await page.keyboard.press("g")
    await hurry(page)
    await expect(page.locator("#status")).to_have_text("One branch checked")
    await choose(page, "Run again")
    await hurry(page)
    await expect(page.locator("#status")).to_have_text("Map passed ⭐")
    await expect(page.locator("dialog.outcome")).to_contain_text("You met the par")


async def test_a_new_chart_on_a_passed_map_must_pass_both_branches_itself(school, visit, page):
    program = "walk; if wall; jump; jump; walk 2; else; lie; crawl 3; stand; end; take; walk"
    await school.say(school.ana, "/seeker 15")
    board = await school.say(school.ana, program)
    for _ in range(2):
        await school.tap(school.ana, board, "Run")
    await visit(f"wait; {program}", map="15")
    await page.keyboard.press("g")
    await hurry(page)
    await expect(page.locator("dialog.outcome")).to_contain_text("One branch checked")
    await expect(page.locator("#status")).to_have_text("Map passed ⭐")
    await choose(page, "Run again")
    await hurry(page)
    await expect(page.locator("dialog.outcome")).to_contain_text("Map passed")


async def test_a_run_a_change_of_map_and_leaving_save_at_once(school, visit, page):
    await page.clock.install()
    await visit()
    await page.clock.pause_at(await page.evaluate("Date.now() / 1000 + 60"))
    await add(page, "start", "walk")
    await page.keyboard.press("g")
    await expect(page.locator("dialog .fault")).to_have_text("The chart has no End block.")
    await expect(page.locator(".grid-faulty")).to_have_count(2)
    await choose(page, "fix")
    await add(page, "end")
    await page.click("#next")
    await expect(page.locator("#title")).to_contain_text("2.")
    assert await stored(school) == ["start", "walk", "end"]
    await add(page, "turn")
    await page.goto("about:blank")
    async with asyncio.timeout(10):
        while await stored(school, "2") != ["turn"]:
            await asyncio.sleep(0.05)


async def test_with_no_connection_or_storage_it_warns_and_retries(school, visit, page):
    await page.add_init_script(BLOCKED_STORAGE)
    await visit()
    await page.route("**/api/*", lambda route: route.abort())
    await add(page, "start", "walk")
    await expect(page.locator("#saving")).to_have_text("Not saved")
    await expect(page.locator("#warning")).to_contain_text("Keep this window open")
    await page.click("#next")
    await expect(page.locator("#hint")).to_contain_text("no connection")
    await page.unroute("**/api/*")
    await page.wait_for_selector("#saving.saved")
    await expect(page.locator("#warning")).to_be_hidden()
    await expect(page.locator("#hint")).not_to_contain_text("no connection")
    assert await stored(school) == ["start", "walk"]
    forgive(page, "ERR_FAILED")


async def test_a_servers_error_is_named_and_moves_nothing(visit, page):
    await visit()
    place = await page.locator("#chart").bounding_box()
    await page.route("**/api/*", lambda route: route.fulfill(status=500))
    await add(page, "start")
    await expect(page.locator("#warning")).to_contain_text("The bot has a problem. Keep drawing")
    assert await page.locator("#chart").bounding_box() == place
    await page.keyboard.press("g")
    await expect(page.locator("#hint")).to_contain_text("The bot has a problem")
    forgive(page, "500")


async def draw_offline_and_leave(page):
    # The browser's offline mode would let the leaving page's last request through.
    await page.evaluate("() => { window.fetch = () => Promise.reject(new TypeError()); }")
    await add(page, "start", "kick")
    await expect(page.locator("#warning")).to_contain_text("safe on this device")
    await page.goto("about:blank")


async def test_a_draft_outlives_the_page_and_is_only_its_pupils(school, visit, page):
    await visit()
    await draw_offline_and_leave(page)
    assert await stored(school) == []
    await visit(person=school.ben, tab=await page.context.new_page())
    await expect(page.context.pages[-1].locator(".grid-block")).to_have_count(0)
    await page.go_back()
    await page.wait_for_selector("#saving.saved")
    await expect(page.locator(".grid-block")).to_have_count(2)
    assert await stored(school) == ["start", "kick"]
    assert not [key for key in await page.evaluate("Object.keys(localStorage)") if "draft" in key]


async def test_another_maps_draft_is_sent_and_the_page_opens_on_the_current_map(
    school, visit, page
):
    await visit()
    await draw_offline_and_leave(page)
    await school.say(school.ana, "/seeker 4")
    await page.route("**/api/save", lambda route: route.abort())
    async with page.expect_event("requestfailed"):
        await page.go_back()
    await expect(page.locator("#title")).to_contain_text("4.")
    await page.unroute("**/api/save")
    await page.wait_for_function("() => !Object.keys(localStorage).join().includes('draft')")
    assert await stored(school) == ["start", "kick"]

    await school.say(school.ana, "/seeker 5")
    await page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    await expect(page.locator("#title")).to_contain_text("5.")
    forgive(page, "ERR_FAILED")


async def test_a_draft_older_than_the_chats_program_asks(school, visit, page):
    await visit()
    await draw_offline_and_leave(page)
    await school.say(school.ana, "/seeker 1")
    await school.say(school.ana, SOLUTION)
    await page.go_back()
    await expect(page.get_by_role("group", name="The one here")).to_contain_text("Kick")
    await expect(page.get_by_role("group", name="The other one")).to_contain_text("Walk 3")
    await choose(page, "The other one (blocks: 3)")
    await expect(page.locator(".grid-block")).to_have_count(5)
    await page.reload()
    await page.wait_for_selector("#saving.saved")
    assert await stored(school) == ["start", "walk", "take", "walk", "end"]
    forgive(page, "409")


async def test_a_lost_answer_is_no_conflict(school, visit, page):
    async def lose_the_answer(route):
        await route.fetch()
        await route.abort()

    await visit()
    await page.route("**/api/save", lose_the_answer)
    await add(page, "start")
    await page.wait_for_selector("#saving.unsaved")
    assert await stored(school) == ["start"]
    await add(page, "turn")
    await page.unroute_all(behavior="wait")
    await page.wait_for_selector("#saving.saved")
    assert await stored(school) == ["start", "turn"]
    forgive(page, "ERR_FAILED")


async def test_two_windows_never_overwrite_each_other_unasked(school, visit, page):
    other = await page.context.new_page()
    await visit()
    await visit(tab=other)
    await add(page, "start", "walk")
    await page.wait_for_selector("#saving.saved")
    await add(other, "kick")
    await other.wait_for_selector("dialog.conflict")
    for key in ("Enter", "Escape", "Escape"):
        await other.keyboard.press(key)
    await expect(other.locator("dialog.conflict")).to_be_visible()
    assert await stored(school) == ["start", "walk"]
    await choose(other, "The one here")
    await other.wait_for_selector("#saving.saved")
    assert await stored(school) == ["kick"]

    await page.click("[data-tool=check]")
    await choose(page, "The other one")
    await expect(page.locator(".grid-block")).to_have_text([re.compile("Kick")])
    forgive(page, "409")


async def test_missing_or_expired_init_data_says_where_to_go(school, visit, editor_url, page):
    await page.goto(editor_url(school.ana).partition("#")[0])
    await expect(page.locator("#trouble")).to_contain_text("send /seeker")
    await page.goto("about:blank")
    await visit()
    school.clock.move_to(school.clock.time + INIT_DATA_SECONDS + 1)
    await add(page, "start")
    await expect(page.locator("#warning")).to_contain_text("send /seeker")
    await page.reload()
    await expect(page.locator("#trouble")).to_contain_text("send /seeker")
    await visit(tab=await page.context.new_page())
    assert await stored(school) == ["start"]
    forgive(page, "401")


async def test_the_slides_show_once_and_on_request_in_russian(school, editor_url, page):
    await page.goto(editor_url(school.world.add_person("Вера", "ru")))
    await expect(page.locator("#slide-title")).to_have_text("Помоги Алмазоискателю!")
    await page.keyboard.press("ArrowRight")
    await choose(page, "Предыдущий слайд")
    for _ in range(4):
        await choose(page, "Следующий слайд")
        await expect(page.locator("#slide li")).to_have_text([re.compile("[а-я]")] * 3)
    await choose(page, "Начать!")
    await page.wait_for_function("() => localStorage.length")
    await page.reload()
    await expect(page.locator("#status")).to_have_text("Карта не пройдена")
    await expect(page.locator("#slides")).to_be_hidden()
    assert (await page.locator("#chart").bounding_box())["height"] >= 430
    assert await page.evaluate("document.documentElement.scrollWidth") == 390
    await page.get_by_role("button", name="Как играть").click()
    await expect(page.locator("#slide-number")).to_have_text("1 / 5")


async def test_outside_telegram_it_follows_the_system_and_loads_nothing(visit, page):
    await page.route(TELEGRAM_SCRIPT, lambda route: route.abort())
    await page.emulate_media(color_scheme="dark")
    await visit()
    await expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    await page.emulate_media(color_scheme="light")
    await expect(page.locator("html")).to_have_attribute("data-theme", "light")
    await expect(page.locator("script[src*='telegram.org']")).to_have_count(0)


async def test_inside_telegram_it_uses_the_script_but_never_waits_for_it(visit, page):
    late = asyncio.Event()

    async def answer(route):
        await late.wait()
        await route.fulfill(content_type="text/javascript", body=FAKE_TELEGRAM)

    await page.route(TELEGRAM_SCRIPT, answer)
    await visit(tgWebAppPlatform="ios", tgWebAppThemeParams=json.dumps({"bg_color": "#17212b"}))
    await expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    late.set()
    await page.wait_for_function("() => window.calls?.length")
    assert await page.evaluate("calls") == ["ready", "expand", "disableVerticalSwipes"]
    await page.evaluate("Telegram.WebApp.themeParams = {bg_color: '#ffffff'}; themeChanged()")
    await expect(page.locator("html")).to_have_attribute("data-theme", "light")

    await page.context.set_offline(True)
    await add(page, "start")
    await page.wait_for_selector("#saving.unsaved")
    assert await page.evaluate("confirming") is True
    await page.context.set_offline(False)
    await page.wait_for_selector("#saving.saved")
    assert await page.evaluate("confirming") is False
    forgive(page, "ERR_INTERNET_DISCONNECTED")


async def test_runs_of_a_faulty_chart_bring_hints_that_make_room_for_their_blocks(
    school, visit, page
):
    async def obey(words, command, taps=1):
        for _ in range(taps):
            await expect(page.locator("[data-tool=run]")).to_be_enabled()
            # The first hint starts a worker of low priority, which a busy machine keeps waiting.
            async with page.expect_response("**/api/hint", timeout=60_000):
                await page.click("#clue")
        await expect(page.locator("#hint")).to_contain_text(words)
        await add(page, command)

    await visit()
    await add(page, "walk", "end")
    for _ in range(3):
        await expect(page.locator("#clue")).to_be_hidden()
        await page.keyboard.press("g")
        await choose(page, "fix")
        await expect(page.locator("[data-tool=run]")).to_be_enabled()
    await obey("Above “Walk 1” (block 1), add “Start”", "start")
    await page.keyboard.press("g")
    await choose(page, "Link them in order")
    await hurry(page)
    assert await stored(school) == ["start", "walk", "end"]

    await visit("walk 2; walk 3", tab=(page := await page.context.new_page()))
    await obey("Under “Walk 2” (block 2), add “Take diamond”", "take", taps=3)
    await expect(page.locator("#hint")).to_contain_text("“Take diamond” → “Walk 3” (block 3)")
    await page.wait_for_selector("#saving.saved")
    await photograph(page, "hint")
    assert await stored(school) == ["start", "walk", "take", "walk", "end"]
