"""The projector's page in a browser."""

import io
import re

import pytest
from PIL import Image, ImageDraw
from playwright.async_api import expect

from engine.exercise import Exercise
from runtime import chats
from tests.browser import check_with_axe, photograph
from tests.exercises import LONGEST, ONE, give, tick
from tests.handlers.classroom.teaching import add_list, press
from tests.handlers.lesson.projector.steps import (
    attach,
    choose,
    open_screen,
    reach,
    seen,
)
from tools.processes import chalkbot, first_line

SIZES = [(1024, 768), (1920, 1080), (1280, 720)]
LEAST_PX = 28
"""At 1280×720."""
PUPILS = ["Olena", "Mohammed", "Priya", "Tomás", "Yuki", "Kofi", "Zoe", "Luca", "Amir"]
LONG_NAMES = ["Александра-Виктория Преображенская", "Константин", "<img src=x>", "Ян", *PUPILS[:5]]
LONG_CLUE = ("очень подробное объяснение этого слова для учеников пятого класса " * 5)[:280].strip()
LONG_WORDS = [
    "сельскохозяйственный",
    "достопримечательность",
    "частнопредпринимательский",
    "высокопревосходительство",
]
_REASONS = tuple(
    f"{at}: because the river floods the fields along its banks each year" for at in range(4)
)
MIDDLING = Exercise(
    "Farmers settled along the Nile very early. " * 7 + "Why?", _REASONS[:1], _REASONS
)
UNBROKEN = Exercise("Ш" * 1000, ("Щ" * 200,), ("Щ" * 200, "\n".join("x" * 100)))
CUT_OFF = """() => [...document.querySelectorAll("main, main *, header *")].filter((it) => {
    if (it.parentElement.closest(".paged") || it.matches(".paged")) return false;
    const box = it.getBoundingClientRect(), main = it.closest("main")?.getBoundingClientRect();
    const spills = it.scrollWidth > it.clientWidth + 1 || it.scrollHeight > it.clientHeight + 1;
    const outside = box.right > innerWidth + 1 || box.left < -1 || box.bottom > main?.bottom + 1;
    return outside || (it.matches("[data-fit], .step") && spills);
}).map((it) => it.className || it.tagName)"""
TOO_SMALL = """(least) => [...document.querySelectorAll("body *")].filter((it) =>
    [...it.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim())
    && parseFloat(getComputedStyle(it).fontSize) < least).map((it) => it.textContent)"""
IN_SIGHT = """(wanted) => {
    const sheet = document.querySelector(".paged"), box = sheet.getBoundingClientRect();
    const texts = document.createTreeWalker(sheet, NodeFilter.SHOW_TEXT), range = new Range();
    let seen = "";
    while (texts.nextNode()) for (let at = 0; at < texts.currentNode.length; at++) {
        range.setStart(texts.currentNode, at);
        range.setEnd(texts.currentNode, at + 1);
        const it = range.getBoundingClientRect();
        const across = it.left >= box.left - 1 && it.right <= box.right + 1;
        if (!texts.currentNode.parentElement.matches(wanted)) break;
        if (across && it.top >= box.top - 1 && it.bottom <= box.bottom + 1) seen += range;
    }
    return seen;
}"""


@pytest.fixture
async def look(page):
    """Waits for a text. Nothing is cut off or too small, and axe finds nothing."""
    await page.emulate_media(reduced_motion="reduce")

    async def look(name, text):
        await expect(page.locator("body")).to_contain_text(text)
        for width, height in SIZES:
            await page.set_viewport_size({"width": width, "height": height})
            await photograph(page, f"{name}-{width}")
            assert await page.evaluate(CUT_OFF) == []
        assert await page.evaluate(TOO_SMALL, LEAST_PX) == []
        await check_with_axe(page)

    return look


def enrol(school, names):
    pupils = [school.world.add_person(name) for name in names]
    school.group.members |= {each.id for each in pupils}
    return pupils


async def choose_option(school, **choices):
    def change(db):
        chat = chats.find(db, school.group.id)
        chats.change(db, chat, choices=chat.choices | choices)

    await school.service.store.run(change)


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_a_quiz_in_teams_from_the_lobby_to_the_podium(school, page, look, language):
    teacher, group, is_long = school.teacher, school.group, language == "ru"
    group.bot_admin = True
    address = await open_screen(school)
    if is_long:
        entries = (f"{it} - {LONG_CLUE} {at}" for at, it in enumerate(LONG_WORDS))
        await add_list(school, "\n".join(entries))
    await choose_option(school, language=language)
    await page.goto(address)
    await look("lobby", group.invite_link.removeprefix("https://"))

    pupils = enrol(school, LONG_NAMES if is_long else PUPILS)
    teams = await school.say(teacher, f"/teams {6 if is_long else 3}", group)
    await look("no-members", "Нажми в чате" if is_long else "Tap “Which is my team?”")
    assert set(await page.locator(".members").all_inner_texts()) == {
        "Пока никого" if is_long else "Nobody yet"
    }
    for pupil in pupils:
        await school.tap(pupil, teams, "?")
    await look("teams", pupils[-1].name)

    board = await school.say(teacher, f"/quiz 2 {'week 4' if is_long else 'animals'}", group)
    for at, pupil in enumerate(pupils):
        await choose(school, pupil, right=at != 4)
    await look("quiz", ": 9")
    await school.tap(teacher, board, "⏸")
    await look("paused", "Пауза" if is_long else "Paused")
    await school.tap(teacher, board, "▶️")
    await reach(school, address, "answer")
    await look("answer", "Впереди" if is_long else "Ahead")
    assert await page.locator(".right .count").inner_text() == "8"
    assert not await page.locator("img").count()

    await school.tap(teacher, board, "⏹")
    await look("podium", "Победители" if is_long else "Winners")


@pytest.mark.parametrize(
    "entry", ["harbour - where ships stay", f"{LONG_WORDS[2]} - {LONG_CLUE}"], ids=["short", "long"]
)
async def test_a_race_shows_blanks_and_names(school, page, look, entry):
    await page.goto(await open_screen(school))
    await look("lobby", "Open the class's chat")
    await add_list(school, entry)
    board = await school.say(school.teacher, "/race week 4", school.group)
    word = entry.split()[0]
    for pupil in (school.ana, school.ben):
        for letter in dict.fromkeys(word):
            await school.tap(pupil, board, letter)
    await look("race", "Finished: 2 of 2")
    assert await page.locator(".blank").count() == len(word)
    await school.tap(school.teacher, board, "End")
    await look("answer", word)


async def test_her_picture_is_shown(school, page, look):
    picture, file = Image.new("RGB", (1280, 960), "skyblue"), io.BytesIO()
    ImageDraw.Draw(picture).ellipse((340, 180, 940, 780), "gold")
    picture.save(file, "JPEG")
    address = await open_screen(school)
    await add_list(school)
    await attach(school, "photo", file.getvalue())
    board = await school.say(school.teacher, "/quiz week 4", school.group)
    await page.goto(address)
    await expect(page.locator(".picture")).to_have_js_property("naturalWidth", 1280)
    await look("picture", "Answered: 0")
    await choose(school, school.ana)
    await reach(school, address, "answer")
    await look("answer", "Solved by 1 of 1")
    await school.tap(school.teacher, board, "⏹")
    await look("podium", "Winners")


@pytest.mark.parametrize(("name", "faint"), [("gallows", 3), ("snowman", 8)])
async def test_hangman_has_the_classes_drawing(school, page, look, name, faint):
    await page.goto(await open_screen(school))
    await choose_option(school, drawing=name)
    await add_list(school, "harbour - where ships stay")
    board = await school.say(school.teacher, "/hangman week 4", school.group)
    await look("start", "Guesses left: 8")
    for at, key in enumerate(["r", "z", "a", "x", "q", "Hint", "j"]):
        await school.tap(school.pupils[at % 3], board, key)
    await look("round", "Guesses left: 3")
    assert await page.locator(".faint").count() == faint
    await school.say(school.teacher, "/stop", school.group)
    await look("over", "The word was harbour")


async def test_an_easy_word_shows_its_kind(school, page, look):
    await page.goto(await open_screen(school))
    board = await school.say(school.teacher, "/hangman easy", school.group)
    await look("kind", "🏷")
    await school.tap(school.ana, board, "Hint")
    await look("hint", "Guesses left: 7")
    await school.say(school.teacher, "/stop", school.group)
    await school.say(school.teacher, "/race easy", school.group)
    await expect(page.locator("h2 + p")).to_contain_text("🏷")
    await look("race", "🏷")


async def test_one_press_plays_this_sign_and_those_that_follow(school, page, look):
    await page.add_init_script("""
        const start = AudioBufferSourceNode.prototype.start;
        AudioBufferSourceNode.prototype.start = function () {
            const { dataset } = document.body;
            if (this.buffer.duration > 1) dataset.played = +(dataset.played ?? 0) + 1;
            start.call(this);
        };""")
    await page.goto(await open_screen(school))
    board = await school.say(school.teacher, "/quiz morse", school.group)
    await look("morse", "Which letter")
    await page.get_by_role("button", name="Play aloud").click()
    await expect(page.locator("body")).to_have_attribute("data-played", "1", timeout=15_000)
    await school.tap(school.teacher, board, "⏭")
    await look("answer", "Solved by")
    await school.wait(10)
    await expect(page.locator("body")).to_have_attribute("data-played", "2", timeout=15_000)


async def test_it_comes_back_after_a_restart_and_ends_with_its_link(school, page, look):
    await page.goto(await open_screen(school))
    await expect(page.locator("h1")).to_have_text("Class 5B")
    school.settings.port = school.service.port
    await school.stop()
    await look("offline", "No connection")
    await school.start()
    await school.say(school.teacher, "/race morse", school.group)
    await look("by-ear", "Finished: 0")
    await expect(page.locator("#notice")).to_be_empty()
    await press(school, "Withdraw")
    await look("gone", "no longer works")
    assert all("Failed to load resource" in each for each in page.errors)
    page.errors.clear()


async def test_the_practice_chat_opens_it(tmp_path, page):
    async with chalkbot(tmp_path, PORT="0") as bot:
        await page.goto(re.search(r"http://\S+", await first_line(bot))[0])
        await page.locator("#chats").get_by_text("Made-up sample class", exact=True).click()
        await page.locator("textarea").fill("/screen")
        await page.keyboard.press("Enter")
        await page.get_by_role("button", name="private").click()
        async with page.context.expect_page() as opened:
            await page.get_by_role("button", name="Open the screen").click()
        screen = await opened.value
        await expect(screen.locator("h1")).to_have_text("Made-up sample class")
        await screen.close()
        await page.goto("about:blank")


async def test_a_pupils_quiz_leaves_the_screen_when_a_test_opens(school, page, look):
    await add_list(school)
    await school.say(school.ana, "/quiz week 4", school.group)
    await school.tap(school.ana, school.last(school.group), "⏸")
    await page.goto(await open_screen(school))
    await look("before-test", "harbour")
    await school.say(school.teacher, "/test week 4", school.group)
    await look("under-test", "Hidden while a test is open")
    await expect(page.locator("body")).not_to_contain_text("harbour")


@pytest.mark.parametrize(
    "exercise", [ONE, MIDDLING, LONGEST], ids=["markup", "middling", "longest"]
)
async def test_her_own_question_fits_and_stays_text(school, page, look, exercise):
    await give(school, exercise)
    await page.goto(address := await open_screen(school))
    await school.say(school.teacher, "/quiz history", school.group)
    await look("exercise", exercise.question)
    await tick(school, school.ana, exercise.right[0])
    await school.tap(school.teacher, school.last(school.group), "⏭")
    await reach(school, address, "answer")
    await look("exercise-answer", exercise.meaning.strip())
    for option in exercise.options:
        await expect(page.locator(".tiles")).to_contain_text(option)


async def test_a_long_name_shrinks_no_other_team(school, page, look):
    await page.goto(await open_screen(school))
    teams = await school.say(school.teacher, "/teams 6", school.group)
    for pupil in enrol(school, ["W" * 64, *PUPILS, "Ian", "Last"]):
        await school.tap(pupil, teams, "?")
    await look("teams", "Last")
    sizes = await page.locator(".members").evaluate_all(
        "(all) => all.map((it) => parseFloat(getComputedStyle(it).fontSize))"
    )
    assert min(sizes[1:]) > 40


@pytest.mark.parametrize("exercise", [LONGEST, UNBROKEN], ids=["longest", "unbroken"])
async def test_every_letter_of_a_long_question_is_on_a_page(school, page, look, exercise):
    async def read_pages(name, texts):
        pages = []
        for at in range(int(re.search(r"/(\d+)", await page.locator("#page").inner_text())[1])):
            await photograph(page, f"{name}-page-{at}")
            pages.append("".join((await page.evaluate(IN_SIGHT, texts)).split()))
            await page.keyboard.press("ArrowRight")
        whole = "".join("".join(await page.locator(texts).all_text_contents()).split())
        assert sorted("".join(pages)) == sorted(whole)

    await give(school, exercise)
    await page.goto(address := await open_screen(school))
    await school.say(school.teacher, "/quiz history", school.group)
    await look("question", exercise.question)
    await read_pages("question", ".paged :is(h2, p)")
    await tick(school, school.ana, exercise.right[0])
    await school.tap(school.teacher, school.last(school.group), "⏭")
    await reach(school, address, "answer")
    await expect(page.locator(".right").first).to_be_in_viewport()
    await look("answer", "Solved by")
    await read_pages("answer", ".paged p")


async def test_pages_turn_before_the_time_is_up_unless_she_turns_them(school, page):
    await page.clock.install()
    await page.set_viewport_size({"width": 1280, "height": 720})
    await give(school, LONGEST)
    await page.goto(address := await open_screen(school))
    await school.say(school.teacher, "/quiz history", school.group)
    turner, shown = page.locator("#page"), set()
    await expect(turner).to_contain_text("Page 1/")
    for _ in range(int((await seen(address))["countdown"]["left"]) // 15):
        shown.add(await turner.inner_text())
        await page.clock.fast_forward(15_000)
    assert len(shown) == int(re.search(r"/(\d+)", await turner.inner_text())[1]) > 1
    await turner.click()
    chosen = await turner.inner_text()
    await page.clock.fast_forward(60_000)
    assert await turner.inner_text() == chosen
