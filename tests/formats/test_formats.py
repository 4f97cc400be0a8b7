"""Databases that earlier releases wrote still open. A committed fixture is never made again."""

import shutil

import pytest

from handlers.features import FEATURES
from runtime import chats
from runtime.desk import Desk
from runtime.store.backup import restore
from runtime.store.database import open_database
from runtime.store.tables import metadata, sessions
from tests.formats.contents import FIXTURES, contents
from tests.formats.make import make
from tests.school import School

ACTIVITIES = {each.name: each for feature in FEATURES for each in feature.activities}
each_fixture = pytest.mark.parametrize("fixture", FIXTURES, ids=lambda file: file.stem)


def copy_of(fixture, folder):
    return f"sqlite:///{shutil.copy(fixture, folder)}"


async def test_the_next_fixture_will_hold_every_table_and_activity(tmp_path):
    await make(tmp_path / "next.sqlite")
    held = contents(f"sqlite:///{tmp_path}/next.sqlite")
    tables = {name for name, rows in held.items() if rows}
    activities = {row["activity"] for row in held["sessions"]}
    missing = (metadata.tables.keys() - tables) | (ACTIVITIES.keys() - activities)
    assert not missing, "Play these in tests/formats/make.py."


@each_fixture
def test_the_migrations_keep_every_row(fixture, tmp_path):
    url = copy_of(fixture, tmp_path)
    before = contents(url)
    open_database(url).dispose()
    after = contents(url)
    for name, rows in before.items():
        assert [{column: row[column] for column in rows[0]} for row in after[name]] == rows, name


@each_fixture
async def test_every_session_loads_and_every_board_draws(fixture, tmp_path, school):
    shared = school.service.shared
    engine = open_database(copy_of(fixture, tmp_path))
    with engine.begin() as db:
        for row in db.execute(sessions.select()).all():
            activity = ACTIVITIES[row.activity]
            desk = Desk(shared, db, chats.find(db, row.chat_id), row.topic)
            assert isinstance(desk.load(activity), activity.state_type)
            assert not activity.view or desk.draw(activity).html
    engine.dispose()


@each_fixture
async def test_the_lesson_goes_on(fixture, tmp_path, database_url):
    restore(database_url, fixture)
    school = School(tmp_path, database_url)
    ana, ben, cleo = school.pupils
    for person in [*school.pupils, school.teacher]:
        school.world.private(person)
    # The old boards are gone from this Telegram, and no new message may take their numbers.
    for chat in school.world.chats.values():
        chat.last_message_id = 1000
    saved = contents(database_url)["sessions"]
    school.clock.move_to(max(row["saved_at"] for row in saved) + 30)

    async with school:
        assert school.last(ana).attachment.kind == "voice", "The unsent message is sent."
        assert "b _ s _ _ _" in school.last(ben).text, "The pending tap is applied."
        assert "you won" in (await school.say(ben, "basket")).text
        assert "Score: 6" in (await school.say(ana, "/guess basket")).text
        assert "Ана 🦊" in (await school.say(ana, "/top easy")).text
        assert "Points: Ben 1" in (await school.say(ben, "/guess tiger", school.group)).text
        await school.tap(cleo, await school.say(cleo, "/seeker"), "Run")
        assert "Map passed" in school.last(cleo).text
