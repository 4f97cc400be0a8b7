"""Boards on a small phone: the keys stay where they are, and what matters is in view."""

from contextlib import asynccontextmanager

import pytest
from playwright.async_api import expect

from engine.hangman import Outcome
from handlers.chat.fitting import LINE, fit, listed, width, wrap
from handlers.locales import CATALOGUE
from runtime.practice.page import page_routes
from runtime.web import listen
from tests.browser import photograph
from tests.handlers.classroom.teaching import add_list
from tests.school import find_button, labels

# Each language's long word, seven letters that it lacks, and a long clue.
WORDS = {
    "en": ("internationalization", "wmbdghq", "Making a WWW program fit many, many markets. " * 3),
    "ru": ("достопримечательность", "жшщюыфц", "Шумящие жужжащие мышцы широкой души. " * 3),
    "uk": ("найрізноманітніший", "жщюфцдб", "Шумлять ширші хмари між нашими дощами. " * 3),
}
NAMES = ["Maximilian Wolfgang Wumm", "Шушанна Жемчужникова", "WWWWWWWWWWWW", "Al", "🦄🦄🦄🦄🦄🦄"]
MEASURE = """(board) => {
  const box = (part) => board.querySelector(part)?.getBoundingClientRect();
  const view = document.querySelector("#scroller").getBoundingClientRect().height;
  const room = (part) => view - (board.getBoundingClientRect().bottom - box(part)?.top);
  return { keys: box(".keyboard").top - box(".bubble").top, drawing: room("pre") };
}"""


class Phone:
    def __init__(self, page, board):
        self.page, self.board, self.keys = page, board, {}

    async def look(self):
        """Notes how far below the board's top its keys are, once the page has caught up."""
        shown = self.page.locator("article.with-keyboard").last
        for line in filter(str.strip, self.board.text.splitlines()):
            await expect(shown).to_contain_text(line)
        sizes = await shown.evaluate(MEASURE)
        self.keys.setdefault(round(sizes["keys"]), self.board.text)
        return sizes

    def stayed_still(self):
        assert len(self.keys) == 1, "\n\n".join(f"{at}: {it}" for at, it in self.keys.items())


@asynccontextmanager
async def watching(school, page, person, chat, board):
    words = {code: t.section("practice-") for code, t in CATALOGUE.languages.items()}
    school.world.private(school.teacher)  # The page opens there.
    async with listen(page_routes(school.world, words), "127.0.0.1", 0) as port:
        await page.set_viewport_size({"width": 360, "height": 640})
        await page.route("**/practice/language", lambda route: route.fulfill(json={}))
        await page.goto(f"http://127.0.0.1:{port}/")
        await page.wait_for_function("() => JSON.parse(sessionStorage.practice || '{}').run")
        await page.evaluate(
            "(to) => sessionStorage.practice = JSON.stringify("
            "{ ...JSON.parse(sessionStorage.practice), ...to })",
            {"person": person.id, "chat": chat.id, "listing": False},
        )
        await page.reload()
        phone = Phone(page, board)
        await phone.look()
        yield phone
        await photograph(page, "board")
        await page.goto("about:blank")
    phone.stayed_still()


async def play(school, phone, people, letters):
    """Taps each letter that is still there, for as long as the round goes on."""
    for turn, letter in enumerate(letters):
        if letter in labels(phone.board):
            await school.tap(people[turn % len(people)], phone.board, letter)
        if "_" not in phone.board.text:
            return
        await phone.look()


async def big_class(school, language):
    word, _, clue = WORDS[language]
    people = [school.world.add_person(name, language) for name in NAMES]
    group = school.world.add_group("Class 7A", people, [school.teacher])
    school.group = group
    await school.say(school.teacher, "/top", group)
    await add_list(school, f"{word} - {clue}", chat=group)
    if language != "en":
        menu = await school.say(school.teacher, "/settings", group)
        for label in ("Language", {"ru": "Русский", "uk": "Українська"}[language]):
            await school.tap(school.teacher, menu, label)
    return people, group


@pytest.mark.parametrize("language", WORDS)
async def test_a_class_with_long_names_words_and_clues(school, page, language):
    (word, misses, _), (people, group) = WORDS[language], await big_class(school, language)
    first, second, *others = people
    hits = "".join(dict.fromkeys(word))

    board = await school.say(school.teacher, "/hangman week 4", group)
    async with watching(school, page, first, group, board) as phone:
        for person, typed in [(first, word[::-1]), (first, word), (second, "5"), (second, "λ")]:
            await school.say(person, f"/guess {typed}", group)
            phone.board = school.said(group)[-1]
            await phone.look()
        await school.tap(second, phone.board, "💡")
        await play(school, phone, [second, *others], hits[:-1] + misses[:6])
    await school.say(school.teacher, "/stop", group)

    board = await school.say(school.teacher, "/race week 4", group)
    async with watching(school, page, first, group, board) as phone:
        for person in people:
            for letter in hits:
                school.world.tap(person, board, find_button(board, letter)["callback_data"])
                await school.rest()
            await school.settle()
            if person is people[-2]:
                break
            await phone.look()
        assert "✓" in board.text

    post = await school.say(school.teacher, "/homework week 4", group)
    board = await school.follow(first, post, labels(post)[0])
    async with watching(school, page, first, school.world.private(first), board) as phone:
        await play(school, phone, [first], misses + hits)
        assert "🏆" in board.text


@pytest.mark.parametrize("language", WORDS)
async def test_alone_the_word_and_the_drawing_are_in_view_with_the_keys(school, page, language):
    pupil = school.world.add_person(NAMES[0], language)
    chat = school.world.private(pupil)
    for command in ("/hangman easy", "/daily"):
        board = await school.say(pupil, command)
        word = await school.secret(pupil, "daily" if command == "/daily" else "round")
        misses = [key for key in labels(board) if len(key) == 1 and key not in word + "еи"]
        async with watching(school, page, pupil, chat, board) as phone:
            assert (await phone.look())["drawing"] >= 0
            if command != "/daily":
                await school.tap(pupil, board, "💡")
            await play(school, phone, [pupil], [word[0], *misses[:8]])
            await expect(page.locator("article em").last).to_be_in_viewport(ratio=1)
            await expect(page.locator("article code").last).to_be_in_viewport(ratio=1)


async def test_a_run_keeps_the_last_word_on_the_board(school, page):
    ana = school.ana
    await school.say(ana, "/run easy")
    board = await school.say(ana, await school.secret(ana, "run"))
    word = await school.secret(ana, "run")
    async with watching(school, page, ana, school.world.private(ana), board) as phone:
        await play(school, phone, [ana], [word[0], "q"])
    assert "You solved" in board.text


async def test_a_class_duel(school, page):
    await school.follow(school.ana, await school.say(school.ana, "/duel", school.group), "Write")
    await school.say(school.ana, "a polar bear cub on the ice")
    board = school.last(school.group)
    async with watching(school, page, school.ben, school.group, board) as phone:
        await play(school, phone, [school.ben, school.cleo], "azoqewbmt")


@pytest.mark.parametrize("language", WORDS)
def test_what_a_move_did_is_never_cut_short(language):
    t = CATALOGUE.translator(language)
    said = [
        "💬 " + t.plain(f"outcome-{outcome}", sign="щ", first="а", last="я", count=30)
        for outcome in set(Outcome) - {Outcome.RIGHT_WORD}
    ]
    said += [t("board-whole-word"), t("board-hint"), t("race-status", time="3:00", count=300)]
    assert [each for each in said if width(each) > LINE] == []


def test_text_is_fitted_and_nothing_is_lost_but_to_an_ellipsis_or_a_count():
    assert wrap("a " * 20 + "W" * 20) == ["a " * 16 + "a", "a a a", "W" * 17, "WWW"]
    assert fit("Ana") == "Ana"
    assert fit("W" * 30, 85) == "WWWW…"
    assert listed("Out:", ["<Ana>", "Ben", "Cleo"], ", ", 140) == "Out: &lt;Ana&gt; +2"
