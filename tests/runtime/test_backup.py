import asyncio
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from click.testing import CliRunner

from bot import main
from runtime.store import backup
from runtime.store.backup import back_up, restore
from runtime.store.database import connect, formats, open_database, upgrade
from runtime.store.tables import inbox
from tests.formats.contents import FIXTURES, contents

FULL = FIXTURES[-1]


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def chalkbot(url, *arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), env={"DATABASE_URL": url})


def refusal(url, *arguments):
    result = chalkbot(url, *arguments)
    assert (result.exit_code, result.output.count("\n")) == (1, 1), result.exception
    return result.output


def sql(file, statement):
    with closing(sqlite3.connect(file)) as db, db:
        return db.execute(statement).fetchall()


def files():
    return {file.name: file.read_bytes() for file in Path().iterdir()}


def at_first_format(url):
    engine = connect(url)
    with engine.begin() as db:
        upgrade(db, "0001")
        db.exec_driver_sql("INSERT INTO dealt VALUES (1, 'ёж', 0.1)")
    engine.dispose()


def test_a_school_moves_to_postgresql_and_back_row_for_row(postgres_url):
    open_database(f"sqlite:///{shutil.copy(FULL, 'first.db')}").dispose()
    original = contents("sqlite:///first.db")
    for source, target in [("sqlite:///first.db", postgres_url), (postgres_url, "sqlite:///z.db")]:
        assert chalkbot(source, "backup", "a 100%? #1").exit_code == 0
        assert chalkbot(target, "restore", "a 100%? #1").exit_code == 0
        assert contents(target) == original


def test_new_rows_are_numbered_after_the_restored_ones(database_url):
    open_database(database_url).dispose()
    restore(database_url, FULL)
    last = contents(database_url)["inbox"][-1]["id"]
    engine = connect(database_url)
    with engine.begin() as db:
        added = db.execute(inbox.insert(), {"key": "new", "lane": 1, "received_at": 0})
    engine.dispose()
    assert added.inserted_primary_key == (last + 1,)


def test_a_backup_is_one_private_file_and_replaces_an_earlier_one(database_url, tmp_path):
    (folder := tmp_path / "backups").mkdir()
    open_database(database_url).dispose()
    back_up(database_url, folder / "school")
    restore(database_url, FULL)
    back_up(database_url, folder / "school")
    assert [(it.name, it.stat().st_mode & 0o777) for it in folder.iterdir()] == [("school", 0o600)]
    assert contents(f"sqlite:///{folder}/school") == contents(database_url)


def test_a_backup_neither_waits_for_a_move_nor_holds_half_of_it(database_url):
    restore(database_url, FULL)
    engine, before = open_database(database_url), contents(database_url)
    with engine.begin() as db:
        db.exec_driver_sql("DELETE FROM sessions")
        back_up(database_url, Path("copy"))
    engine.dispose()
    assert contents("sqlite:///copy") == before


def test_on_postgresql_all_tables_are_of_one_moment(postgres_url, monkeypatch):
    restore(postgres_url, FULL)
    engine, before, copy = connect(postgres_url), contents(postgres_url), backup._copy

    def copy_after_a_change(source, target):
        with engine.begin() as db:
            db.exec_driver_sql("DELETE FROM sessions")
        limit = source.exec_driver_sql("SHOW idle_in_transaction_session_timeout").scalar()
        assert limit == "0"
        copy(source, target)

    monkeypatch.setattr(backup, "_copy", copy_after_a_change)
    back_up(postgres_url, Path("copy"))
    engine.dispose()
    assert contents("sqlite:///copy") == before


async def test_a_backup_taken_during_play_is_played_on(school):
    school.use_words("abcdefghijklm")
    board = await school.say(school.ana, "/hangman")
    await school.tap(school.ana, board, "a")

    async def play():
        for letter in "bcdefghijkl":
            await school.tap(school.ana, board, letter)

    await asyncio.gather(
        play(), asyncio.to_thread(back_up, school.settings.database_url, Path("copy"))
    )
    assert "a b c d e f g h i j k l _" in board.text

    await school.stop()
    school.settings.database_url = "sqlite:///restored.db"
    restore(school.settings.database_url, Path("copy"))
    await school.start()
    assert "you won" in (await school.say(school.ana, "abcdefghijklm")).text


def test_an_older_format_is_backed_up_as_it_is_and_migrated_on_a_copy(database_url):
    at_first_format(database_url)
    back_up(database_url, old := Path("old"))
    assert "attempts" not in contents(database_url)
    assert sql(old, "SELECT * FROM alembic_version") == [("0001",)]
    before = old.read_bytes()
    restore("sqlite:///new.db", old)
    assert old.read_bytes() == before
    assert sql("new.db", "SELECT * FROM alembic_version") == [(formats()[-1],)]
    assert sql("new.db", "SELECT chat_id, word, dealt_at FROM dealt") == [(1, "ёж", 0.1)]


def test_a_backup_replaces_nothing_but_a_backup():
    url = "sqlite:///live.db"
    restore(url, FULL)
    restore("sqlite:///other.db", FULL)
    open_database(f"sqlite:///{shutil.copy(FULL, 'once-a-backup')}").dispose()
    Path("notes").write_text("Marks for 5B")
    Path("link").symlink_to("live.db")
    before = files()
    for name in ("live.db", "live.db-wal", "link"):
        assert "database itself" in refusal(url, "backup", name)
    for name in ("notes", "other.db", "once-a-backup", "."):
        assert "is not a backup" in refusal(url, "backup", name)
    assert "no folder" in refusal(url, "backup", "nowhere/copy")
    assert files() == before


def test_a_backup_that_fails_leaves_the_earlier_one():
    shutil.copy(FULL, "copy")
    Path("broken.db").write_bytes(FULL.read_bytes()[:20_000])
    Path("empty.db").touch()
    before = files()
    assert "no database at" in refusal("sqlite:///typo/school.db", "backup", "copy")
    assert "No backup was made" in refusal("sqlite:///broken.db", "backup", "copy")
    assert "nothing of Chalkbot's" in refusal("sqlite:///empty.db", "backup", "copy")
    assert files() == before


def test_a_postgresql_database_that_is_missing_or_unused_is_not_backed_up(postgres_url):
    assert "does not exist" in refusal(f"{postgres_url}_typo", "backup", "copy")
    assert "nothing of Chalkbot's" in refusal(postgres_url, "backup", "copy")
    assert not files()


def test_a_database_with_one_row_is_not_restored_into(database_url):
    at_first_format(database_url)
    before = contents(database_url)
    assert "not empty" in refusal(database_url, "restore", FULL)
    assert contents(database_url) == before


def test_a_wrong_file_is_refused_before_a_database_is_made():
    whole = FULL.read_bytes()
    sql(shutil.copy(FULL, "newer"), "UPDATE alembic_version SET version_num = '9999'")
    sql("foreign", "CREATE TABLE marks (mark)")
    Path("text").write_text("Marks for 5B")
    Path("half").write_bytes(whole[: len(whole) // 2])
    Path("clipped").write_bytes(whole[:-1])
    Path("holed").write_bytes(whole[:8192] + bytes(4096) + whole[12288:])
    before = files()
    for reason, names in {
        "newer Chalkbot": ["newer"],
        "not a Chalkbot backup": ["foreign", "text", "."],
        "is damaged": ["half", "clipped", "holed"],
        "no file": ["missing"],
    }.items():
        for name in names:
            assert reason in refusal("sqlite:///new.db", "restore", name)
    assert files() == before


@pytest.mark.parametrize("harm", ["UPDATE word_lists SET words = '['", "DROP TABLE word_lists"])
def test_a_restore_that_fails_part_way_leaves_nothing(database_url, harm):
    sql(shutil.copy(FULL, "harmed"), harm)
    assert "Nothing was restored" in refusal(database_url, "restore", "harmed")
    assert contents(database_url) == {}
