"""Drawing charts in a real browser, with a mouse, keys and a finger."""

import asyncio

import pytest
from playwright.async_api import expect

# Scrolls a place, in grid units, into view if need be, and gives where it is on the screen.
PLACE = """([column, row]) => {
  const sheet = document.querySelector(".grid-sheet"), cell = sheet.querySelector("pattern");
  const place = () => new DOMPoint(
    column * cell.getAttribute("width"), row * cell.getAttribute("height"),
  ).matrixTransform(sheet.getScreenCTM());
  const { left, right, top, bottom } = sheet.parentNode.getBoundingClientRect(), { x, y } = place();
  if (x < left + 10 || x > right - 20) sheet.parentNode.scrollBy(x - (left + right) / 2, 0);
  if (y < top + 10 || y > bottom - 20) sheet.parentNode.scrollBy(0, y - (top + bottom) / 2);
  return [place().x, place().y];
}"""
MIDDLE = """(selector) => {
  const node = document.querySelector(selector);
  node.scrollIntoView({ block: "nearest", inline: "nearest" });
  const { x, y, width, height } = node.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""
OPEN = """async () => {
  const { post } = await import("./static/api.js");
  return post("open", { map: new URL(location).searchParams.get("map") });
}"""


class Mouse:
    """A pupil at the editor. A cell is (column, row), and a point is on the screen."""

    def __init__(self, page):
        self.page = page
        self.warning = page.locator(".grid-warning")
        self.selection = page.locator(".grid-selection")

    async def tap(self, point):
        await self.page.mouse.click(*point)

    async def drag(self, start, end):
        await self.page.mouse.move(*start)
        await self.page.mouse.down()
        await self.page.mouse.move(*end, steps=3)
        await self.page.mouse.up()

    async def point(self, selector):
        await self.page.locator(selector).wait_for()
        return await self.page.evaluate(MIDDLE, selector)

    async def cell(self, column, row):
        return await self.page.evaluate(PLACE, [column + 0.5, row + 0.5])

    async def exit(self, number, name="next"):
        return await self.point(f".grid-exit[data-id='{number}'][data-exit={name}]")

    async def entry(self, number):
        return await self.point(f".grid-entry[data-id='{number}']")

    async def choice(self, command):
        return await self.point(f"[data-command={command}]")

    async def pick(self, column, row):
        await self.tap(await self.cell(column, row))

    async def press(self, *tools):
        for tool in tools:
            await self.tap(await self.point(f"[data-tool={tool}]:enabled"))

    async def add(self, commands):
        """A + raises the number of the block before it."""
        for command in commands.split():
            await (self.press("more") if command == "+" else self.tap(await self.choice(command)))

    async def join(self, source, target, name="next"):
        await self.tap(await self.exit(source, name))
        await self.tap(await self.entry(target))

    async def keys(self, *keys):
        for key in keys:
            await self.page.keyboard.press(key)

    async def stored(self):
        """The blocks as the server last confirmed them, by id."""
        await expect(self.page.locator("#saving")).to_have_class("saved")
        work = (await self.page.evaluate(OPEN))["work"]
        return {block["id"]: block for block in work["blocks"]}

    async def read(self, *fields):
        blocks = await self.stored()
        return {number: tuple(block[name] for name in fields) for number, block in blocks.items()}

    async def outcome(self):
        """Waits for a run to end at the lift, and gives the map's status."""
        dialog = self.page.locator("dialog.outcome")
        await fast_forward(self.page, dialog)
        status = await dialog.locator("h2").inner_text()
        await self.keys("Escape")
        await expect(dialog).to_have_count(0)
        return status


async def fast_forward(page, until):
    # The clock must not jump while the run is being fetched, or the request would time out.
    await expect(page.locator("#stop")).to_be_enabled()
    for _ in range(300):
        if await until.count():
            return
        await page.clock.run_for(500)
    raise AssertionError(await page.inner_text("#hint"))


class Finger(Mouse):
    async def touch(self, kind, *points):
        touches = [{"x": x, "y": y} for x, y in points]
        await self.screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    async def tap(self, point):
        await self.touch("touchStart", point)
        await self.touch("touchEnd")

    async def drag(self, start, end):
        await self.touch("touchStart", start)
        for step in range(1, 7):
            await self.touch(
                "touchMove", [a + (b - a) * step / 6 for a, b in zip(start, end, strict=True)]
            )
        # A finger that lifts while moving starts a fling, and the next tap only stops that.
        await self.page.wait_for_timeout(150)
        await self.touch("touchMove", end)
        await self.touch("touchEnd")


@pytest.fixture
def sit(school, page, editor_url):
    async def sit(kind, map="1"):
        pupil = kind(page)
        if kind is Finger:
            pupil.screen = await page.context.new_cdp_session(page)
            await pupil.screen.send("Emulation.setTouchEmulationEnabled", {"enabled": True})
        width, height = (390, 670) if kind is Finger else (1280, 900)
        await page.set_viewport_size({"width": width, "height": height})
        await page.clock.install()
        await school.say(school.ana, f"/seeker {map}")
        await page.goto(editor_url(school.ana, map))
        await page.click("#slides-close")
        return pupil

    return sit


async def test_a_straight_map_is_drawn_as_the_manual_says_and_passed(sit, page):
    pupil = await sit(Mouse)
    for row, command in enumerate(["start", "walk", "take"]):
        await pupil.drag(await pupil.choice(command), await pupil.cell(1, row))
    for row, command in [(3, "walk"), (4, "end")]:
        await pupil.pick(1, row)
        await page.dblclick(f"[data-command={command}]")
    await page.mouse.dblclick(*await pupil.cell(1, 1))
    await pupil.keys("2", "Enter")
    await pupil.pick(1, 3)
    await pupil.keys("Equal", "Equal", "l")
    await pupil.drag(await pupil.exit(1), await pupil.entry(5))
    assert await pupil.read("command", "count", "next") == {
        1: ("start", 1, 2),
        2: ("walk", 2, 3),
        3: ("take", 1, 4),
        4: ("walk", 3, 5),
        5: ("end", 1, None),
    }
    await pupil.keys("g")
    assert await pupil.outcome() == "Map passed ⭐"


async def test_a_fire_loop_is_tapped_out_on_a_phone_and_passed(sit, page):
    pupil = await sit(Finger, "13")
    await pupil.add("start walk fire wait walk + + take walk end")
    await pupil.press("link")
    await pupil.join(1, 8)
    await pupil.join(3, 4, "yes")
    await pupil.join(4, 3)
    await pupil.stored()
    await pupil.join(3, 5, "no")
    await pupil.press("run")
    lit = page.locator(".grid-lit[data-id='7']")
    await fast_forward(page, lit)
    await expect(lit).to_be_in_viewport(ratio=1)
    assert await pupil.outcome() == "Map passed ⭐"


@pytest.mark.parametrize("kind", [Mouse, Finger])
async def test_a_random_wall_is_passed_through_both_branches(sit, kind):
    pupil = await sit(kind, "15")
    await pupil.add("start walk wall jump jump walk + take walk end")
    await pupil.pick(1, 3)
    await pupil.add("lie crawl + + stand")
    await pupil.press("link")
    for link in [(1, 9), (10, 12), (12, 7), (3, 4, "yes"), (3, 10, "no")]:
        await pupil.join(*link)
        await pupil.stored()
    statuses = []
    for _ in range(2):
        await pupil.press("run")
        statuses.append(await pupil.outcome())
    assert statuses == ["One branch checked", "Map passed ⭐"]


async def test_an_area_is_filled_changed_moved_and_deleted(sit, page):
    pupil = await sit(Mouse)
    await pupil.drag(await pupil.cell(1, 1), await pupil.cell(1, 2))
    await page.dblclick("[data-command=jump]")
    await pupil.drag(await pupil.choice("kick"), await pupil.cell(1, 2))
    await pupil.drag(await pupil.choice("turn"), await pupil.cell(3, 2))
    await pupil.drag(await pupil.cell(1, 1), await pupil.cell(1, 2))
    await pupil.drag(await pupil.cell(1, 1), await pupil.cell(2, 2))
    await pupil.keys("ArrowRight")
    await expect(pupil.warning).to_contain_text("taken")
    await pupil.press("up", "up", "up")
    await expect(pupil.warning).to_contain_text("ends here")
    placed = {1: ("jump", 2, 0), 2: ("kick", 2, 1), 3: ("turn", 3, 2)}
    assert await pupil.read("command", "column", "row") == placed

    await pupil.keys("Delete")
    assert list(await pupil.stored()) == [3]
    await pupil.keys("Control+z")
    assert await pupil.read("command", "column", "row") == placed
    await pupil.press("redo")
    await pupil.pick(0, 0)
    await pupil.add("lie")
    assert await pupil.read("command") == {1: ("lie",), 3: ("turn",)}

    await pupil.pick(0, 0)
    await expect(pupil.selection).to_have_count(1)
    await pupil.pick(0, 0)
    await expect(pupil.selection).to_have_count(0)


async def test_links_are_erased_and_the_modes_guard_the_chart(sit, page):
    pupil = await sit(Mouse)
    await pupil.add("start walk take end")
    await pupil.keys("l")
    await page.mouse.move(*await pupil.exit(1))
    await expect(page.locator(".grid-grown")).to_have_attribute("data-id", "1")
    await pupil.drag(await pupil.exit(1), await pupil.entry(4))
    await pupil.drag(await pupil.exit(2), await pupil.cell(2, 2))
    await pupil.drag(await pupil.exit(3), await pupil.cell(0, 0))
    await expect(pupil.warning).to_contain_text("Start")
    await pupil.drag(await pupil.choice("kick"), await pupil.cell(2, 2))
    await expect(pupil.warning).to_contain_text("Link again")
    await pupil.keys("p", "ArrowDown", "Delete", "Control+z")
    await pupil.add("kick")
    assert await pupil.read("next") == {1: (2,), 2: (None,), 3: (4,), 4: (None,)}

    await pupil.keys("p")
    await pupil.press("check")
    await expect(page.get_by_label("Block 2, Walk 1, has a fault")).to_be_visible()
    await expect(page.locator("dialog.unlinked")).to_be_visible()
    await pupil.keys("l", "Escape")
    # The chart unlocks when the dialog is removed, a frame after it closes.
    await expect(page.locator("dialog.unlinked")).to_have_count(0)
    await expect(page.locator(".grid-exit")).to_have_count(0)
    await pupil.pick(0, 3)
    await pupil.press("delete")
    assert await pupil.read("next") == {1: (2,), 2: (None,), 3: (None,)}


async def test_a_late_save_leaves_a_gesture_on_show(sit, page):
    pupil = await sit(Mouse)
    answer = asyncio.Event()

    async def hold(route):
        await answer.wait()
        await route.continue_()

    await page.route("**/api/save", hold)
    await pupil.add("start walk end")
    await pupil.keys("l")
    await page.mouse.move(*await pupil.exit(1))
    await page.mouse.down()
    await page.mouse.move(*await pupil.entry(3), steps=3)
    answer.set()
    await pupil.stored()
    await expect(page.locator(".grid-thread")).to_have_count(1)
    await expect(page.locator(".grid-grown")).to_have_attribute("data-id", "3")
    await page.mouse.up()
    await expect(page.locator(".grid-thread")).to_have_count(0)


async def test_a_branch_can_jump_over_the_other_in_one_column(sit):
    pupil = await sit(Mouse)
    await pupil.add("start wall jump kick end")
    await pupil.press("link")
    for link in [(2, 4, "no"), (3, 5)]:
        await pupil.join(*link)
    assert (await pupil.read("next"))[3] == (5,)


async def test_a_slip_of_the_hand_links_nothing(sit, page):
    pupil = await sit(Mouse)
    await pupil.add("walk fire")
    await pupil.press("link")
    x, y = await pupil.cell(0, 0)
    await pupil.drag((x - 40, y), (x - 30, y))
    await pupil.tap(await pupil.exit(2, "yes"))
    await pupil.tap(await pupil.entry(2))
    assert await pupil.read("next") == {1: (None,), 2: (2,)}


async def test_keys_alone_link_blocks_on_a_russian_layout(sit, page):
    pupil = await sit(Mouse)
    for command in ("start", "end"):
        await page.press(f"[data-command={command}]", "Enter")
    keyboard = await page.context.new_cdp_session(page)
    await keyboard.send("Input.dispatchKeyEvent", {"type": "keyDown", "code": "KeyL", "key": "д"})
    await page.focus(".grid-sheet")
    await pupil.keys("ArrowDown", "Enter", "ArrowDown", "Enter")
    assert await pupil.read("next") == {1: (2,), 2: (None,)}


async def test_the_limits_are_named_and_typing_is_not_a_shortcut(sit, page):
    pupil = await sit(Mouse)
    await pupil.add("walk")
    for wrong in ("100", "0", "lp"):
        await page.click(".grid-count")
        await pupil.keys("Backspace", *wrong, "Enter")
        await expect(pupil.warning).to_contain_text("1 to 99")
        await expect(page.locator(".grid-count")).to_have_value("1")
    await pupil.press("area")
    await pupil.pick(0, 0)
    await pupil.pick(3, 6)
    await pupil.add("kick")
    assert len(await pupil.stored()) == 28
    await pupil.pick(6, 12)
    await pupil.pick(9, 18)
    await pupil.press("area")
    await pupil.pick(12, 24)
    await pupil.pick(0, 0)
    await pupil.add("kick")
    await expect(pupil.warning).to_contain_text("200 blocks")


async def test_a_finger_scrolls_selects_moves_and_erases(sit, page):
    pupil = await sit(Finger)
    await pupil.add("start walk")
    await pupil.drag(await pupil.choice("end"), await pupil.cell(0, 2))
    await pupil.press("area")
    await pupil.drag(await pupil.cell(0, 1), await pupil.cell(0, 2))
    await pupil.drag(await pupil.cell(0, 1), await pupil.cell(1, 1))
    await pupil.press("link")
    await pupil.drag(await pupil.exit(1), await pupil.entry(2))
    await pupil.join(2, 3)
    assert await pupil.read("column", "next") == {1: (0, 2), 2: (1, 3), 3: (1, None)}

    await pupil.tap(await pupil.exit(1))
    await pupil.pick(0, 3)
    await pupil.tap(await pupil.exit(2))
    await pupil.press("delete", "link")
    await pupil.drag(await pupil.cell(0, 3), await pupil.cell(0, 0))
    assert await page.evaluate("document.querySelector('.grid-scroller').scrollTop") > 100
    await expect(pupil.selection).to_have_count(0)
    assert await pupil.read("row", "next") == {1: (0, None), 2: (1, None), 3: (2, None)}
    for button in await page.locator(".grid-editor button").all():
        box = await button.bounding_box()
        assert min(box["width"], box["height"]) >= 38


async def test_run_leaves_link_mode_so_that_taps_erase_nothing(sit, page):
    pupil = await sit(Finger)
    await pupil.add("start take end")
    await pupil.press("link")
    await pupil.join(1, 3)
    await pupil.press("run")
    await fast_forward(page, page.locator("#hint.bad"))
    await pupil.pick(0, 1)
    await pupil.pick(1, 2)
    assert await pupil.read("next") == {1: (2,), 2: (3,), 3: (None,)}


async def test_linking_in_order_spans_gaps_and_leaves_questions_to_the_pupil(sit, page):
    pupil = await sit(Mouse)
    await pupil.add("start")
    await pupil.pick(0, 2)
    await pupil.add("wall jump kick end")
    await pupil.press("link")
    await pupil.join(2, 4, "no")
    await pupil.press("check")
    await page.get_by_role("button", name="Link them in order").click()
    await expect(page.locator("dialog .fault")).to_contain_text("its Yes has no link")
    await page.get_by_role("button", name="fix").click()
    await expect(page.locator("[data-tool=link]")).to_have_attribute("aria-pressed", "true")
    # The Yes branch is not led into the No branch under it.
    assert await pupil.read("next") == {1: (2,), 2: (None,), 3: (None,), 4: (5,), 5: (None,)}
    await pupil.press("undo")
    assert set((await pupil.read("next")).values()) == {(None,)}


async def test_a_pinch_the_wheel_and_keys_zoom_and_change_nothing(sit, page):
    pupil = await sit(Finger)
    await pupil.add("start walk end")
    await pupil.pick(0, 1)
    before = await pupil.stored()

    async def width():
        return (await page.locator(".grid-block[data-id='2'] rect").bounding_box())["width"]

    async def pinch(*gaps):
        x, y = await pupil.cell(0, 1)
        await pupil.touch("touchStart", (x, y))
        await pupil.touch("touchStart", (x, y), (x + gaps[0], y))
        for gap in gaps:
            await pupil.touch("touchMove", (x, y), (x + gap, y))
        await pupil.touch("touchEnd")

    usual = await width()
    await pinch(160, 120, 100, 80)
    assert await width() == pytest.approx(usual / 2, rel=0.05)
    await pupil.keys("BracketRight", "BracketRight", "BracketLeft")
    assert await width() == pytest.approx(usual / 2 * 1.25, rel=0.05)
    await page.mouse.move(*await pupil.cell(0, 1))
    await page.keyboard.down("Control")
    await page.mouse.wheel(0, -300)
    await page.keyboard.up("Control")
    await pupil.pick(0, 2)
    assert await width() == pytest.approx(usual * 1.25, rel=0.05)
    assert await pupil.stored() == before
    await pupil.press("delete")
    assert list(await pupil.stored()) == [1, 2]

    await pupil.press("overview")
    whole = await width()
    await pinch(60, 70, 80, 90)
    assert await width() == pytest.approx(whole * 1.5, rel=0.05)
    assert await page.evaluate("visualViewport.scale") == 1
