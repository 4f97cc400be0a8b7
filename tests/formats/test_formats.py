"""Databases that earlier releases wrote open whole. A committed fixture is never made again."""

import json
import logging
import shutil
from contextlib import asynccontextmanager
from importlib import import_module
from pathlib import Path

import pytest
from sqlalchemy import make_url

from engine.questions import KINDS
from handlers.work.assignments import Task
from runtime.store import backup
from runtime.store.database import read_only, upgrade
from tests.formats.contents import FIXTURES, contents
from tests.formats.make import make
from tests.formats.returning import OldSchool
from tests.formats.scenes_0009 import FORGETTING, LESSON, MORE


def left_in_place(url, fixture):
    """The database as its release left it, for the bot to migrate when it starts."""
    if url.startswith("sqlite"):
        shutil.copyfile(fixture, make_url(url).database)
        return
    with read_only(fixture) as source, backup._transaction(url) as target:
        upgrade(target, fixture.name[:4])
        backup._copy(source, target)
        backup._reset_sequences(target)


each_way = pytest.mark.parametrize("bring", [left_in_place, backup.restore])
each_week = pytest.mark.parametrize("name", [it.stem for it in FIXTURES if it.stem >= "0020"])


def scenes_of(name):
    return import_module(f"tests.formats.scenes_{name}")


@pytest.fixture
def reopen(tmp_path, database_url, caplog):
    @asynccontextmanager
    async def reopened(name, bring):
        fixture = Path(__file__).with_name(f"{name}.sqlite")
        bring(database_url, fixture)
        async with OldSchool(tmp_path, database_url, fixture) as school:
            yield school
        assert not [each.message for each in caplog.records if each.levelno >= logging.ERROR]

    return reopened


async def play(school, scenes, subtests):
    for name, steps in scenes.items():
        with subtests.test(name):
            for step in steps:
                await step.check(school)


@each_way
async def test_the_lesson_goes_on(reopen, bring, subtests):
    async with reopen("0009", bring) as school:
        assert school.last(school.ana).attachment.kind == "voice", "The unsent message is sent."
        assert "b _ s _ _ _" in school.last(school.ben).text, "The pending tap is applied."
        await play(school, LESSON, subtests)


@each_way
async def test_games_go_on_from_their_other_states(reopen, bring, subtests):
    async with reopen("0009-more", bring) as school:
        await play(school, MORE, subtests)


async def test_old_data_can_be_forgotten(reopen, subtests):
    async with reopen("0009", left_in_place) as school:
        await play(school, FORGETTING, subtests)


@each_way
@each_week
async def test_the_week_goes_on(reopen, name, bring, subtests):
    async with reopen(name, bring) as school:
        assert school.last(school.ana).attachment.kind == "voice", "The unsent message is sent."
        assert "b _ s _ _ _" in school.last(school.ben).text, "The pending tap is applied."
        await play(school, scenes_of(name).WEEK, subtests)


@each_week
async def test_the_week_can_be_forgotten(reopen, name, subtests):
    async with reopen(name, left_in_place) as school:
        await play(school, scenes_of(name).FORGETTING, subtests)


async def test_the_next_fixture_will_hold_every_kind_of_data(tmp_path, school):
    await make(tmp_path / "next.sqlite")
    held, shared = contents(f"sqlite:///{tmp_path}/next.sqlite"), school.service.shared
    states = [json.loads(row["state"]) for row in held["sessions"]]
    asked = {state["question"].get("kind") for state in states if state.get("question")}
    tasks = {task.name for task in shared.parts.all(Task)}
    missing = {
        "tables": {name for name, rows in held.items() if not rows},
        "activities": set(shared.activities) - {row["activity"] for row in held["sessions"]},
        "tasks": tasks - {row["task"] for row in held["assignments"]},
        "questions": set(KINDS) - asked,
    }
    assert not any(missing.values()), f"Play these in tests/formats/make.py: {missing}"
