"""Drawing a map in Chromium through the real server, then trying, sharing and changing it."""

import re
from types import SimpleNamespace
from urllib.parse import parse_qs, urlencode, urlsplit

import pytest
from playwright.async_api import expect

from engine.seeker.mapfile import read_map
from handlers.seeker import authoring, drafts, maps
from tests.browser import check_with_axe, photograph
from tests.handlers.seeker.editor.steps import add, forgive
from tests.handlers.seeker.editor.test_api import post  # noqa: F401
from tests.handlers.seeker.test_chat import PLAIN, corridor, press, send_map, stored
from tests.school import find_button, labels
from tools.processes import chalkbot, first_line

SOLUTION = "walk 2; take; walk 3"
NO_PAR = PLAIN.replace("par: 3\n", "")
DRAWN = """\
title: <b>Ice</b> cave
hint: Kick it.
+---+---+---+---+---+---+
|               |       |
+   +   +   +   +   +   +
|               |       |
+   +   +   +   +---+---+
|                       |
+   +   +   +   +   +   +
|     *   <   L         |
+---+---+---+---+   +   +
|       ?               |
+   +   +   +   +   +   +
|     S I     X   F     |
+---+---+---+---+---+---+"""


def key_of(message, label):
    return parse_qs(urlsplit(find_button(message, label)["web_app"]["url"]).query)["map"][0]


async def kept(school, key):
    return await school.service.store.run(lambda db: maps.find(SimpleNamespace(db=db), key))


@pytest.fixture
def draw(school, editor_url, page):
    """Opens the page by a message's button, by default on a new map for the class."""

    async def draw(message=None, label="Edit", tab=page, person=school.teacher):
        if not message:
            link = await school.say(person, "/map", school.group)
            message, label = await school.follow(person, link, "private"), "Draw a map"
        address = urlsplit(find_button(message, label)["web_app"]["url"])
        launch = {"tgWebAppData": school.world.init_data(person), "tgWebAppPlatform": "practice"}
        root = f"http://127.0.0.1:{school.service.port}"
        tab.on("dialog", lambda leaving: leaving.accept())
        await tab.goto(f"{root}{address.path}?{address.query}#{urlencode(launch)}")
        await saved(tab)
        return key_of(message, label)

    return draw


async def saved(tab):
    await tab.wait_for_selector("#kept.saved")


async def point(tab, x, y):
    """In cells from the top left."""
    await tab.locator("#cells").scroll_into_view_if_needed()
    box = await tab.locator("#cells").bounding_box()
    return box["x"] + box["width"] * x / 6, box["y"] + box["height"] * y / 6


async def stroke(tab, tool, start, end=None):
    await tab.check(f"[value={tool}]")
    await tab.mouse.move(*await point(tab, *start))
    await tab.mouse.down()
    await tab.mouse.move(*await point(tab, *(end or start)))
    await tab.mouse.up()


async def text_of(tab):
    await tab.click("#as-text")
    text = await tab.input_value("#source")
    await tab.click("#text-close")
    return text


async def use_text(tab, text):
    await tab.click("#as-text")
    await tab.fill("#source", text)
    await tab.click("#text-use")


async def test_every_tool_draws_and_a_stroke_is_undone_whole(school, page, draw):
    key = await draw()
    await stroke(page, "floor", (0.5, 3.9), (3.5, 4.4))
    await stroke(page, "floor", (4.5, 1.5), (5.5, 1.5))
    await stroke(page, "stone", (4.2, 0.5), (4.7, 1.5))
    await stroke(page, "ice", (1.8, 5.5))
    await stroke(page, "random", (2, 4.5))
    await stroke(page, "left", (0.5, 0.5), (2.5, 3.5))
    await stroke(page, "lift", (3.5, 3.5))
    await stroke(page, "diamond", (0.5, 3.5), (1.5, 3.5))
    await stroke(page, "diamond", (0.5, 3.5))
    await stroke(page, "snake", (1.5, 5.5), (2.5, 5.5))
    await stroke(page, "eraser", (2.5, 5.5))
    await stroke(page, "swords", (3.5, 5.5))
    await stroke(page, "fire", (4.5, 5.5))
    await page.fill("#map-title", "<b>Ice</b> cave")
    await page.fill("#map-hint", "Kick\nit.")
    await stroke(page, "eraser", (2.5, 4))
    await expect(page.locator("#tip")).to_contain_text("need their floor")
    await stroke(page, "diamond", (0.5, 2.5), (5.5, 2.5))
    await page.click("#undo")
    await saved(page)
    assert await text_of(page) == (await kept(school, key)).text == DRAWN
    await page.set_viewport_size({"width": 1280, "height": 720})
    await photograph(page, "wide")
    await page.click("#redo")
    assert (await text_of(page)).count("*") == 7


async def test_keys_alone_draw_and_reach_the_chat(school, page, draw):
    key = await draw()
    for keys in (
        "Tab Tab Tab Tab ArrowRight ArrowRight Tab ArrowRight Enter",  # ice
        "Shift+Tab ArrowRight ArrowRight Tab ArrowRight Space ArrowRight Enter",  # diamonds
        "Delete Control+z Control+y",
    ):
        for name in keys.split():
            await page.keyboard.press(name)
    await expect(page.get_by_role("gridcell", name="Ice wall on the right")).to_have_count(1)
    for name in ["Tab"] * 5 + ["Enter"]:
        await page.keyboard.press(name)
    await expect(page.locator("dialog[open]")).to_contain_text("in your chat")
    assert (await kept(school, key)).text.splitlines()[-2] == "| >     I *           L |"
    await school.settle()
    assert "can be solved" in school.last(school.teacher).text


@pytest.mark.parametrize(("theme", "language"), [("light", "en"), ("dark", "ru")])
async def test_a_finger_draws_on_a_small_phone_and_axe_finds_nothing(
    school, page, draw, theme, language
):
    context = await page.context.browser.new_context(
        viewport={"width": 320, "height": 568}, has_touch=True, is_mobile=True, color_scheme=theme
    )
    tab, person = await context.new_page(), school.world.add_person("Kim", language=language)
    key = await draw(await school.say(person, "/map"), "✏️", tab, person)

    async def look(name):
        await photograph(tab, name, full_page=name == "drawn")
        assert await tab.evaluate("document.documentElement.scrollWidth") == 320
        await check_with_axe(tab)

    await use_text(tab, DRAWN.replace("S", "Q"))
    await expect(tab.locator("#text-fault")).to_contain_text("14")
    await look("text")
    await tab.fill("#source", DRAWN)
    await tab.tap("#text-use")
    await tab.tap("[value=snake]")
    await tab.touchscreen.tap(*await point(tab, 0.5, 0.5))
    await tab.tap("[value=ice]")
    finger = await context.new_cdp_session(tab)
    for kind, row in (("touchStart", 2.5), ("touchMove", 1.5), ("touchMove", 0.5)):
        x, y = await point(tab, 3, row)
        touch = {"type": kind, "touchPoints": [{"x": x, "y": y}]}
        await finger.send("Input.dispatchTouchEvent", touch)
    await finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    await tab.wait_for_selector("#verdict:not(.outdated) p")
    dungeon = (await kept(school, key)).dungeon
    assert dungeon.snakes == {(0, 0), (1, 5)}
    assert [dungeon.walls.get((3, row)) for row in range(4)] == ["ice"] * 3 + [None]
    await look("drawn")
    await tab.tap("#finish")
    await tab.wait_for_selector("dialog.map-finished")
    await look("finished")
    await context.close()


async def test_nothing_is_lost_offline_on_a_reload_or_to_another_window(school, page, draw):
    key = await draw()
    await page.route("**/map/save", lambda route: route.abort())
    await stroke(page, "diamond", (2.5, 5.5))
    await expect(page.locator("#unsaved")).to_contain_text("safe on this device")
    await page.reload()
    await stroke(page, "snake", (3.5, 5.5))

    async def lose_the_answer(route):
        await route.fetch()
        await route.abort()

    await page.route("**/map/save", lose_the_answer, times=1)
    async with page.expect_event("requestfailed"):
        await page.click("#play")
    await stroke(page, "fire", (4.5, 5.5))
    await page.unroute("**/map/save")
    await saved(page)
    assert "| >       *   S   F   L |" in (await kept(school, key)).text

    other = await page.context.browser.new_page()
    await other.goto(page.url)
    await stroke(other, "swords", (1.5, 5.5))
    await saved(other)
    await other.close()
    await stroke(page, "eraser", (4.5, 5.5))
    await page.get_by_role("button", name="The other window's").click()
    await saved(page)
    assert "| >   X   *   S   F   L |" in await text_of(page)
    await page.click("#undo")
    await saved(page)
    assert "| >       *   S       L |" in (await kept(school, key)).text
    assert all("Failed to load resource" in each for each in page.errors)
    page.errors.clear()


async def test_the_practice_chat_opens_it_with_no_set_up(tmp_path, page):
    await page.set_viewport_size({"width": 1280, "height": 800})
    async with chalkbot(tmp_path, PORT="0") as bot:
        await page.goto(re.search(r"http://\S+", await first_line(bot))[0])
        await page.locator("#chats").get_by_text("Made-up sample class", exact=True).click()
        await page.locator("textarea").fill("/map")
        await page.keyboard.press("Enter")
        await page.get_by_role("button", name="Open the private chat", exact=True).click()
        await page.get_by_role("button", name="✏️ Draw a map").click()
        app = page.frame_locator("#app iframe")
        await app.locator("[value=diamond]").check()
        await app.get_by_role("gridcell", name="Column 3, row 6").click()
        await app.locator("#play").click()
        await expect(app.locator("#diamonds")).to_have_attribute("aria-label", "Diamonds: 0 of 1")
        await app.locator("#slides-close").click()
        await photograph(page, "playing")
        await app.locator("#redraw").click()
        await app.locator("#verdict p").first.wait_for()
        await photograph(page, "drawing")
        await app.locator("#finish").click()
        await app.locator("dialog.map-finished").wait_for()
        await page.click("#app-close")
        await page.get_by_role("button", name="Share anyway").click()
        await expect(page.locator("body")).to_contain_text("I have posted it in the class")
        await photograph(page, "shared")
        await page.goto("about:blank")


async def test_she_plays_at_once_and_her_chart_sets_the_par(school, page, draw):
    teacher = school.teacher
    key = await draw()
    await expect(page.locator("#verdict")).to_contain_text("no par")
    await page.fill("#map-title", "Short")
    await stroke(page, "diamond", (2.5, 5.5))
    await page.click("#play")
    await expect(page.locator("#title")).to_have_text("Short")
    await page.click("#slides-close")
    await school.tap(teacher, await school.say(teacher, "/map"), "Short")
    card = school.last(teacher)
    await school.tap(teacher, card, "Try it")
    await school.say(teacher, "walk; walk; take; walk 3")
    await press(school, teacher, "Run")
    await page.click("#redraw")
    await expect(page.locator("#verdict.good")).to_contain_text("Par is 4, from your own chart")

    await stroke(page, "stone", (4, 5.5))
    await expect(page.locator("#verdict")).to_contain_text("can be solved")
    await expect(page.locator("#verdict")).to_contain_text("no par")
    assert not (await stored(school, teacher, key)).passed
    await page.click("#undo")
    await expect(page.locator("#verdict.good")).to_contain_text("Par is 4")
    await school.tap(teacher, card, "Share")
    assert "Short" in school.last(school.group).text
    assert (await kept(school, key)).dungeon.par == 4


async def test_a_typed_map_opens_as_a_drawing_and_never_replaces_one(school, page, draw):
    card = await send_map(school, PLAIN)
    key = await draw(card)
    assert read_map(await text_of(page)) == read_map(PLAIN)
    await page.fill("#map-title", "Fucking cave")
    await expect(page.locator("#unsaved")).to_contain_text("do not show")
    await page.fill("#map-title", "Drawn cave")
    await saved(page)
    await school.say(school.teacher, NO_PAR)
    await school.tap(school.teacher, card, "Text")
    assert school.last(school.teacher).text == (await kept(school, key)).text
    assert "title: Drawn cave" in school.last(school.teacher).text


async def test_an_old_button_does_not_skip_a_new_warning(school, post):  # noqa: F811
    teacher = school.teacher
    card = await send_map(school, PLAIN)
    key = key_of(card, "Edit")
    assert "Nobody has met the par of 3" in card.text and "⚠️ Share anyway" in labels(card)
    await school.send_tap(teacher, card, f"+map:{key}:share")
    await post(teacher, "map/save", map=key, revision=0, text=corridor("| >   SX              L |"))
    assert "warning" in (await school.tap(teacher, card, "Share")).toast
    assert "cannot be solved" in school.last(teacher).text
    assert not (await kept(school, key)).shared
    await school.tap(teacher, school.last(teacher), "Share anyway")
    assert (await kept(school, key)).shared


async def test_a_shared_map_changes_by_its_author_s_leave(school, post):  # noqa: F811
    teacher, ana, ben = school.teacher, school.ana, school.ben
    await school.tap(teacher, await send_map(school, PLAIN), "Share")
    key, invitation = key_of(school.last(teacher), "Edit"), school.last(school.group)
    for pupil, program in ((ana, SOLUTION), (ben, "jump 2; take; walk; walk 2")):
        await school.follow(pupil, invitation, "Play")
        await school.say(pupil, program)
        await press(school, pupil, "Run")
    for name in ("open", "save", "review", "play", "finish"):
        assert (await post(ana, f"map/{name}", map=key, revision=0, text=NO_PAR))[0] == 404

    async def change(text):
        revision = (await post(teacher, "map/open", map=key))[1]["revision"]
        await post(teacher, "map/save", map=key, revision=revision, text=text)
        await post(teacher, "map/finish", map=key)
        await school.settle()
        return school.last(teacher)

    async def marks():
        works = [await stored(school, pupil, key) for pupil in (ana, ben)]
        return [(each.passed, each.star, each.chart.size) for each in works]

    card = await change(PLAIN.replace("Our", "New"))
    assert "Pupils keep" in card.text and "⚠️" not in card.text
    await school.tap(teacher, card, "Share changes")
    assert await marks() == [(True, True, 3), (True, False, 4)]

    card = await change(corridor("| >   S   *           L |", "par: 4"))
    assert "no longer pass: 1" in card.text
    assert (await kept(school, key)).dungeon.title == "New cave"
    await school.tap(teacher, card, "Share changes")
    assert await marks() == [(False, False, 3), (True, True, 4)]
    assert school.last(school.group) is invitation

    draft = (await post(teacher, "map/play", map=key))[1]["draft"]
    await school.tap(teacher, school.last(teacher), "Delete")
    await school.tap(teacher, school.last(teacher), "Delete")
    assert [await kept(school, each) for each in (key, draft)] == [None, None]


async def test_a_pass_on_the_shared_map_sets_the_par_of_its_change(school, post):  # noqa: F811
    teacher = school.teacher
    await school.tap(teacher, await send_map(school, NO_PAR), "Share anyway")
    card = school.last(teacher)
    key = key_of(card, "Edit")
    await post(teacher, "map/open", map=key)
    await school.tap(teacher, card, "Try it")
    await school.say(teacher, SOLUTION)
    await press(school, teacher, "Run")
    await post(teacher, "map/finish", map=key)
    await school.settle()
    await school.tap(teacher, school.last(teacher), "Share changes")
    assert (await kept(school, key)).dungeon.par == 3
    assert (await stored(school, teacher, key)).star


async def test_drawings_are_limited(school, post, monkeypatch):  # noqa: F811
    monkeypatch.setattr(authoring, "MOST_DRAFTS", 1)
    ben = school.ben
    key = key_of(await school.say(ben, "/map"), "Draw")
    assert key_of(await school.say(ben, "/map"), "Draw") == key
    assert (await kept(school, key)).text == drafts.BLANK
    await post(ben, "map/save", map=key, revision=0, text=PLAIN)
    asked = await school.say(ben, "/map")
    assert "Share or delete one" in asked.text and labels(asked)[0] == "📝 Our cave"


async def test_a_wrong_par_is_named_by_its_line_only_in_a_text(page, draw):
    await draw()
    await page.fill("#map-par", "0")
    await expect(page.locator("#unsaved")).to_have_text(re.compile("^The par must be a whole"))
    await use_text(page, PLAIN.replace("par: 3", "par: x"))
    await expect(page.locator("#text-fault")).to_have_text(re.compile(r"^Line \d: the par"))


async def test_an_open_editor_takes_up_a_shared_change(school, post, editor_url, page):  # noqa: F811
    teacher, ana = school.teacher, school.ana
    await school.tap(teacher, await send_map(school, PLAIN), "Share")
    key = key_of(school.last(teacher), "Edit")
    await school.follow(ana, school.last(school.group), "Play")
    await page.goto(editor_url(ana, key))
    await page.click("#slides-close")
    await add(page, "start")
    await page.wait_for_selector("#saving.saved")

    async def share(text):
        revision = (await post(teacher, "map/open", map=key))[1]["revision"]
        await post(teacher, "map/save", map=key, revision=revision, text=text)
        await post(teacher, "map/finish", map=key)
        await school.settle()
        await school.tap(teacher, school.last(teacher), "Share changes")

    await share(corridor("| >   *   *           L |"))
    await add(page, "end")
    await page.keyboard.press("g")
    await expect(page.locator("#hint")).to_contain_text("The map has been changed")
    await expect(page.locator("#diamonds")).to_have_attribute("aria-label", "Diamonds: 0 of 2")
    done = await stored(school, ana, key)
    assert (len(done.chart.blocks), done.failures) == (2, 0)

    await share(PLAIN.replace("Our", "New"))
    await page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    await expect(page.locator("#title")).to_have_text("New cave")
    forgive(page, "409")
