"""`chalkbot check`, beside a running bot."""

import time
from email.utils import formatdate

import pytest
from aiohttp import web

from runtime.operator.check import report
from runtime.store.database import connect, format_of, open_database, upgrade, writing
from runtime.web import listen
from tools.processes import chalkbot, outcome

HOOK = "https://school.example/hook"


@pytest.fixture
def check(school, capsys):
    """Gives the lines by subject, once it has seen that they agree with the verdict."""

    async def check(**changes):
        is_well = await report(school.settings.model_copy(update=changes))
        output = capsys.readouterr().out
        assert school.world.token.partition(":")[2] not in output
        assert (is_well, output.count("\n")) == ("FIX" not in output, 6)
        return {line[5:].partition(":")[0]: line for line in output.splitlines()}

    return check


async def test_the_command_exits_with_1_only_if_something_is_wrong(school, tmp_path):
    server, token = school.settings.bot_api_url, school.world.token
    async with chalkbot(tmp_path, "check", BOT_API_URL=server, BOT_TOKEN=token) as process:
        code, output = await outcome(process)
    assert code == 0 and "bot.db will be made" in output and not (tmp_path / "bot.db").exists()
    async with chalkbot(tmp_path, "check", BOT_API_URL=server) as process:
        code, output = await outcome(process)
    assert code == 1 and output.startswith("FIX  Token: BOT_TOKEN is not set. Run `chalkbot setup`")


async def test_it_disturbs_no_running_bot(school, check):
    address = await school.service.site.open_here()
    school.world.calls.clear()
    lines = await check(public_url=address)
    engine = connect(school.settings.database_url)
    with writing(engine):  # It needs no lock that the bot may hold.
        assert (await check())["Database"] == lines["Database"]
    engine.dispose()
    assert all(line.startswith("ok") for line in lines.values()), lines
    assert "t.me/chalk_practice_bot" in lines["Token"] and "is ready" in lines["Database"]
    assert {call.method for call in school.world.calls} == {"getMe", "getWebhookInfo"}


async def test_what_botfather_must_change(school, check):
    assert "does not accept" in (await check(bot_token="1:" + "x" * 35))["Token"]
    school.world.abilities |= {"supports_inline_queries": False, "can_join_groups": False}
    lines = await check()
    assert "/setinline" in lines["Inline mode"] and "/setjoingroups" in lines["Token"]


async def test_a_webhook_that_is_left_over_or_failing(school, check):
    updates = school.world.updates
    assert "will be registered" in (await check(webhook_url=HOOK))["Webhook"]
    updates.webhook = {"url": f"{HOOK}/{school.world.token}"}
    assert (await check())["Webhook"].startswith("FIX  Webhook: The bot's messages go to school.")
    updates.webhook = {"url": HOOK}
    updates.last_error = {"last_error_date": int(time.time()), "last_error_message": "Timed out"}
    assert (await check(webhook_url=HOOK))["Webhook"].startswith("ok")
    updates.undelivered = 3
    assert "cannot deliver to school.example (Timed" in (await check(webhook_url=HOOK))["Webhook"]


@pytest.mark.parametrize(("lead", "said"), [(300, "seconds behind"), (-300, "seconds ahead")])
async def test_a_wrong_clock_and_an_address_that_leads_elsewhere(check, lead, said):
    async def page(_):
        return web.Response(text="Welcome", headers={"Date": formatdate(time.time() + lead)})

    async with listen([web.get("/{path:.*}", page)], "127.0.0.1", 0) as port:
        other = f"http://127.0.0.1:{port}"
        lines = await check(bot_token="", bot_api_url=other, public_url=other)
        assert said in lines["Clock"] and "not lead to Chalkbot" in lines["Public address"]
        secure = other.replace("http", "https")
        assert "certificate" in (await check(public_url=secure))["Public address"]
    assert "does not answer" in (await check(public_url=other))["Public address"]


async def test_an_old_database_is_left_as_it_is_and_a_bad_one_is_named(check, tmp_path):
    async def said_of(file):
        return (await check(database_url=f"sqlite:///{file}"))["Database"]

    engine = connect(f"sqlite:///{tmp_path}/old.db")
    with engine.begin() as db:
        upgrade(db, "0001")
    assert "will be upgraded" in await said_of(tmp_path / "old.db")
    with engine.begin() as db:
        assert format_of(db) == "0001"
        db.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    engine.dispose()
    assert "newer Chalkbot" in await said_of(tmp_path / "old.db")
    assert "cannot write" in await said_of(tmp_path / "old.db" / "inside.db")

    open_database(f"sqlite:///{tmp_path}/torn.db").dispose()
    with (tmp_path / "torn.db").open("r+b") as file:
        file.seek(8192)
        file.write(b"\xff" * 4096)
    assert "damaged" in await said_of(tmp_path / "torn.db")
