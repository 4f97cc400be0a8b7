"""The bot behind a real PgBouncer, which hands each transaction to another session."""

import asyncio
import os
import shutil
import socket
import subprocess
from contextlib import ExitStack
from pathlib import Path

import pytest
from sqlalchemy import make_url, text

from runtime.settings import StartupError
from runtime.store.backup import back_up, restore
from runtime.store.database import open_database
from tests.formats.contents import contents
from tests.programs import NEEDS
from tests.school import School
from tools.processes import until

PGBOUNCER = shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")
CONFIG = """
[databases]
school = host={server.host} port={server.port} dbname={server.database} user={server.username} {key}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = any
pool_mode = {mode}
default_pool_size = {size}
server_round_robin = 1
"""

COUNT_CHATS = "SELECT count(*) FROM chats"
FULL = Path(__file__).parents[1] / "formats" / "0009.sqlite"

pytestmark = pytest.mark.skipif(
    not PGBOUNCER and not os.environ.get("CI"), reason=NEEDS + "pgbouncer"
)


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture
def pooled(postgres_url, tmp_path):
    server = make_url(postgres_url)
    server = server.set(port=server.port or 5432)
    key = f"password={server.password}" if server.password else ""

    async def start(mode, size=3):
        with socket.create_server(("127.0.0.1", 0)) as taken:
            port = taken.getsockname()[1]
        config = tmp_path / "pgbouncer.ini"
        config.write_text(CONFIG.format(server=server, key=key, port=port, mode=mode, size=size))
        not_as_root = ["--user", "nobody"] if os.geteuid() == 0 else []
        process = stack.enter_context(subprocess.Popen([PGBOUNCER, "-q", *not_as_root, config]))
        stack.callback(process.kill)
        await until(lambda: listens(port))
        return f"postgresql://chalkbot@127.0.0.1:{port}/school"

    with ExitStack() as stack:
        yield start


@pytest.mark.parametrize(("mode", "size"), [("transaction", 3), ("session", 6)])
async def test_replicas_start_together_and_a_class_plays(pooled, mode, size, tmp_path, caplog):
    url = await pooled(mode, size)
    for engine in await asyncio.gather(*(asyncio.to_thread(open_database, url) for _ in range(3))):
        engine.dispose()
    async with School(tmp_path, url) as school:
        school.use_words("abcdefgh")
        for pupil in school.pupils:
            board = await school.say(pupil, "/hangman")
            for letter in "abcdefg":
                await school.tap(pupil, board, letter)
            assert "a b c d e f g _" in board.text
        for _ in range(10):
            chats = await school.service.store.read(lambda db: db.scalar(text(COUNT_CHATS)))
            assert chats == 3
    assert not [record.message for record in caplog.records if record.levelname != "INFO"]


async def test_limits_hold_in_each_transaction_and_reach_no_other_client(pooled):
    engine = open_database(await pooled("transaction"))
    show = "SHOW lock_timeout"
    for _ in range(4):
        with engine.begin() as db:
            assert db.exec_driver_sql(show).scalar() == "5s"
        other = engine.raw_connection()
        assert other.execute(show).fetchone() == ("0",)
        other.close()
    engine.dispose()


async def test_a_backup_is_restored_and_taken_through_it(pooled, tmp_path):
    url = await pooled("transaction")
    restore(url, FULL)
    back_up(url, tmp_path / "copy")
    assert contents(f"sqlite:///{tmp_path}/copy") == contents(url)
    assert contents(url)["sessions"]


async def test_statement_mode_is_refused_in_one_line(pooled):
    with pytest.raises(StartupError, match=r"^.*Set PgBouncer's pool_mode to transaction\.$"):
        open_database(await pooled("statement"))
