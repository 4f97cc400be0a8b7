"""The `chalkbot` command, as an operator meets it."""

import random
import re
import signal

import aiohttp
import pytest
from playwright.async_api import expect

from runtime.practice.world import World
from tests.school import find_button
from tools.processes import chalkbot, first_line, outcome, served, until


@pytest.fixture
def world():
    return World(flood_limits=False)


@pytest.fixture
async def reach(world):
    async with served(world) as settings:
        yield settings


@pytest.mark.parametrize(
    ("settings", "advice"),
    [
        ({"BOT_TOKEN": ""}, "BOT_TOKEN is not set"),
        ({"BOT_TOKEN": "my secret"}, "BOT_TOKEN is wrong"),
        ({"BOT_TOKEN": "123:secret"}, "does not accept BOT_TOKEN"),
        ({"BOT_API_URL": "http://127.0.0.1:9"}, "cannot be reached"),
        ({"TZ": "Kyiv"}, "TZ is wrong: name a time zone"),
        ({"PORT": "eighty"}, "PORT is wrong"),
        ({"WORDS_FILE": "missing.txt"}, "WORDS_FILE is wrong"),
        ({"WORDS_FILE": "digits.txt"}, "WORDS_FILE is wrong: it holds no word"),
        ({"DATABASE_URL": "sqlite:///digits.txt"}, "Check DATABASE_URL"),
    ],
)
async def test_a_bad_start_gets_one_plain_line(tmp_path, reach, settings, advice):
    (tmp_path / "digits.txt").write_text("123 456 " * 100)
    async with chalkbot(tmp_path, "serve", **reach | settings) as bot:
        code, output = await outcome(bot)
    assert code == 1
    assert advice in output
    assert output.count("\n") == 1
    assert "secret" not in output
    assert reach["BOT_TOKEN"] not in output


async def test_a_second_poller_gets_one_plain_line(tmp_path, world, reach):
    world.fail("getUpdates", status=409, description="Conflict: terminated by other getUpdates")
    async with chalkbot(tmp_path, **reach) as bot:
        code, output = await outcome(bot)
    assert code == 1
    assert output.splitlines()[1:] == [
        "Error: Another program is polling with this BOT_TOKEN. Stop it, or use another token."
    ]


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
async def test_it_stops_cleanly(tmp_path, reach, stop):
    async with chalkbot(tmp_path, **reach) as bot:
        assert "running as @chalk_practice_bot" in await first_line(bot)
        bot.send_signal(stop)
        assert await outcome(bot) == (0, "")


async def test_without_a_token_the_practice_chat_starts(tmp_path):
    async with chalkbot(tmp_path, PORT="0") as bot, aiohttp.ClientSession() as client:
        address = re.search(r"http://127\.0\.0\.1:\d+/", await first_line(bot))[0]
        assert (await client.get(address)).status == 200
        editor = await client.get(f"{address}seeker?map=2")
        assert (editor.status, str(editor.url)) == (200, f"{address}seeker/?map=2")
        bot.terminate()
        assert await outcome(bot) == (0, "")
    assert not list(tmp_path.iterdir())


async def test_kill_9_loses_no_move_and_applies_none_twice(tmp_path, world, reach):
    (tmp_path / "words.txt").write_text("uncopyrightable")
    settings = reach | {"WORDS_FILE": "words.txt", "PACING": "off"}
    people = [world.add_person(f"Pupil {number}") for number in range(50)]
    chats = [world.private(person) for person in people]
    async with chalkbot(tmp_path, **settings):
        for person, chat in zip(people, chats, strict=True):
            world.send(person, chat, "/hangman")
        await until(lambda: all(chat.messages[-1].from_bot for chat in chats))
    boards = [chat.messages[-1] for chat in chats]

    for letter in "zuqncxopwyrigvht":
        for person, board in zip(people, boards, strict=True):
            world.tap(person, board, find_button(board, letter)["callback_data"])
    rng = random.Random(9)
    for _ in range(5):
        moment = _toasts(world) + rng.randrange(1, 60)
        async with chalkbot(tmp_path, **settings):
            await until(lambda moment=moment: _toasts(world) >= moment)

    def caught_up(chat):
        text = chat.messages[-1].text
        return "u n c o p y r i g h t _ _ _ _" in text and "❌ z q x w v\n" in text

    async with chalkbot(tmp_path, **settings):
        await until(lambda: all(map(caught_up, chats)), seconds=60)
    # A move applied twice would have been answered as a repeat.
    toasts = [call.params["text"] for call in world.calls if call.method == "answerCallbackQuery"]
    assert not [toast for toast in toasts if "already" in toast]


def _toasts(world):
    return sum(call.method == "answerCallbackQuery" for call in world.calls)


async def test_a_visitor_plays_in_the_practice_chat(tmp_path, page):
    (tmp_path / "words.txt").write_text("purples")
    async with chalkbot(tmp_path, PORT="0", WORDS_FILE="words.txt") as bot:
        await page.goto(re.search(r"http://\S+", await first_line(bot))[0])
        await expect(page.locator("#go-live")).to_contain_text("chalkbot setup")
        await page.locator("#chats").get_by_text("Chalkbot", exact=True).click()
        await page.click("#start")
        await page.get_by_role("button", name="▶️ Hangman").click()
        await expect(page.locator("#messages")).to_contain_text("_ _ _ _ _ _ _")
        await page.wait_for_timeout(500)  # Any sooner is half of a double tap.
        await page.get_by_role("button", name="p", exact=True).click()
        await expect(page.locator("#toast")).to_have_text("✅ p _ _ p _ _ _ · ❤8")
        await expect(page.locator("#messages")).to_contain_text("p _ _ p _ _ _")
        await page.goto("about:blank")
