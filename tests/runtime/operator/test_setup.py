"""`chalkbot setup`, as a real process at a real terminal."""

import asyncio
import os
import stat
from asyncio.subprocess import DEVNULL, PIPE
from contextlib import asynccontextmanager

import pytest
import segno

from runtime.practice.world import World
from runtime.settings import StartupError, read_settings
from tools.processes import chalkbot, first_line, outcome, served, settings_in

OTHER = "7000000002:" + "x" * 35
LINK = "https://t.me/chalk_practice_bot"


def botfathers_message(token):
    return f"Done! Your bot is at t.me/a_bot.\n\nIts token:\n{token}\nKeep it safe.\n\nSee the API"


@pytest.fixture
def world():
    return World(flood_limits=False)


@pytest.fixture
async def server(world):
    async with served(world) as settings:
        yield {"BOT_API_URL": settings["BOT_API_URL"]}


@pytest.fixture
def saved(tmp_path):
    file = tmp_path / "chalkbot" / "settings.env"
    file.parent.mkdir()
    return file


@pytest.fixture
def run(tmp_path, world, server):
    async def run(*arguments, **settings):
        async with chalkbot(tmp_path, *arguments, stdin=DEVNULL, **server | settings) as process:
            code, output = await outcome(process)
        assert world.token.partition(":")[2] not in output and OTHER not in output
        return code, output

    return run


@pytest.fixture
def at_a_terminal(tmp_path, world, server):
    """Gives `answer(question, keys)`. At the end, setup has succeeded and echoed no token."""
    pty = pytest.importorskip("pty")

    @asynccontextmanager
    async def start():
        keyboard, terminal = pty.openpty()
        async with chalkbot(tmp_path, "setup", stdin=terminal, **server) as process:

            async def answer(question, keys):
                said = await asyncio.wait_for(process.stdout.readuntil(question.encode()), 60)
                os.write(keyboard, keys.encode())
                return said.decode()

            yield answer
            code, output = await outcome(process)
        assert (code, output.splitlines()[-1]) == (0, LINK)
        assert world.token.partition(":")[2] not in os.read(keyboard, 10_000).decode()
        os.close(keyboard)
        os.close(terminal)

    return start


async def test_a_teacher_pastes_the_whole_message_and_starts_from_another_folder(
    tmp_path, world, server, saved, at_a_terminal
):
    async with at_a_terminal() as answer:
        assert "/newbot" in await answer("hidden): ", "my_bot\r")
        assert "holds no token" in await answer("hidden): ", f"{OTHER}\r")
        message = botfathers_message(world.token)
        assert "does not accept" in await answer("hidden): ", f"{message}\r")
        assert "@chalk_practice_bot" in await answer("its city", "Narnia\r")
        await answer("not known", "Київ\r")
    assert saved.read_text() == f"BOT_TOKEN={world.token}\nTZ=Europe/Kyiv\n"
    assert stat.S_IMODE(saved.stat().st_mode) == 0o600
    (elsewhere := tmp_path / "elsewhere").mkdir()
    async with chalkbot(elsewhere, **server | settings_in(tmp_path)) as bot:
        assert "running as @chalk_practice_bot" in await first_line(bot)
    async with chalkbot(elsewhere, "practice", PORT="0", **settings_in(tmp_path)) as bot:
        assert "The practice chat is at" in await first_line(bot)


@pytest.mark.parametrize(("reply", "zone"), [("", "Asia/Tokyo"), ("y", "Europe/Paris")])
async def test_it_asks_before_replacing_a_setting_or_removing_a_webhook(
    world, saved, at_a_terminal, reply, zone
):
    saved.write_text(f"PORT=9000\nBOT_TOKEN={world.token}\nTZ=Asia/Tokyo\n")
    world.updates.webhook = {"url": "https://old.example/hook"}
    async with at_a_terminal() as answer:
        await answer("A token is already saved", "\r")
        await answer("[Asia/Tokyo]", "paris\r")
        await answer("Another time zone is already saved", f"{reply}\r")
        await answer("Remove it?", f"{reply}\r")
    assert saved.read_text() == f"PORT=9000\nBOT_TOKEN={world.token}\nTZ={zone}\n"
    assert bool(world.updates.webhook) != bool(reply)


async def test_piped_lines_of_the_message_answer_no_question(tmp_path, world, server, saved):
    async with chalkbot(tmp_path, "setup", stdin=PIPE, **server) as process:
        process.stdin.write(f"{botfathers_message(world.token)}\nKyiv\n".encode())
        assert (await outcome(process))[0] == 0
    assert saved.read_text().endswith("TZ=Europe/Kyiv\n")


async def test_with_options_it_asks_nothing_and_replaces_only_when_told(world, saved, run):
    saved.write_text(before := "BOT_TOKEN=broken\nTZ=Nowhere\n")
    options = "setup", "--token", botfathers_message(world.token), "--time-zone", "UTC"
    refusal = "Error: Another token is already saved. Add --replace to replace it.\n"
    assert (await run(*options), saved.read_text()) == ((1, refusal), before)

    code, output = await run(*options, "--replace", BOT_TOKEN=OTHER, PYTHONIOENCODING="cp1252")
    assert (code, saved.read_text()) == (0, f"BOT_TOKEN={world.token}\nTZ=UTC\n")
    assert "BOT_TOKEN in the environment comes first" in output
    rows = [row for row in output.splitlines() if "▀" in row or "█" in row]
    dark = [[each not in light for each in row] for row in rows for light in ("█▀", "█▄")]
    assert dark[:-1] == [list(map(bool, row)) for row in segno.make_qr(LINK).matrix_iter()]


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        (f"setup --token {OTHER} --time-zone UTC", "does not accept"),
        (f"setup --token {OTHER},TOKEN --time-zone UTC", "several tokens"),
        ("setup --token TOKEN --time-zone TOKEN", "time zone is not known"),
        ("setup TOKEN", "unexpected extra argument"),
        ("TOKEN", "No such command"),
    ],
)
async def test_a_slip_saves_nothing_and_shows_no_token(world, saved, run, line, advice):
    code, output = await run(*line.replace("TOKEN", world.token).split())
    assert code and advice in output and not saved.exists()


def test_the_environment_and_dot_env_come_before_saved_settings(tmp_path, saved, monkeypatch):
    monkeypatch.chdir(tmp_path)
    unset = dict.fromkeys(["BOT_TOKEN", "TZ"], "")
    for name, value in (settings_in(tmp_path) | unset | {"PORT": "3"}).items():
        monkeypatch.setenv(name, value)
    saved.write_text(f"BOT_TOKEN={OTHER}\nTZ=Asia/Tokyo\nPORT=1\n")
    (tmp_path / ".env").write_text("BOT_TOKEN=\nTZ=UTC\nPORT=2\n")
    settings = read_settings()
    assert (settings.bot_token, settings.zone.key, settings.port) == (OTHER, "UTC", 3)
    saved.write_text("TZ=UTC", "utf-16")
    with pytest.raises(StartupError, match=r"settings\.env.*UTF-8"):
        read_settings()
