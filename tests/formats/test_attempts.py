"""The answers and marks of released formats become attempts, and add up to the same marks."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from handlers.work import assignments, attempts, scoring
from runtime import chats
from runtime.context import ChatContext
from tests.formats.contents import contents
from tests.formats.returning import OldSchool
from tests.formats.test_formats import left_in_place

HERE = Path(__file__).parent
CLASS, WEEK_2, WEEK_4_TEST = -1000000001005, "c1818380", "57591b71"


def changed_fixture(tmp_path, *statements):
    fixture = shutil.copy(HERE / "0020.sqlite", tmp_path / "0020.sqlite")
    with closing(sqlite3.connect(fixture)) as db, db:
        for statement in statements:
            db.execute(*statement)
    return fixture


async def in_class(school, work):
    def run(db):
        return work(ChatContext(school.service.shared, db, chats.find(db, CLASS)))

    return await school.service.store.run(run)


def marks(url):
    rows = contents(url)["assignment_work"]
    return {
        (it["assignment_id"], it["user_id"]): (it["done"], it["total"], round(it["points"], 6))
        for it in rows
    }


@pytest.mark.parametrize("name", ["0009", "0009-more", "0020"])
async def test_marking_again_changes_no_mark(tmp_path, database_url, name):
    left_in_place(database_url, fixture := HERE / f"{name}.sqlite")
    async with OldSchool(tmp_path, database_url, fixture) as school:

        def mark_all(db):
            for chat_id in db.scalars(assignments.assignments.select()).unique().all():
                group = ChatContext(school.service.shared, db, chats.find(db, chat_id))
                for each in assignments.of_class(group):
                    if assignments.items(group, each):
                        scoring.mark_again(group, each)

        given = marks(database_url)
        await school.service.store.run(mark_all)
        assert given and marks(database_url) == given


async def test_a_ruling_a_half_done_word_and_capitals_are_kept(tmp_path, database_url):
    ruled = "UPDATE test_answers SET ruling = 1 WHERE typed = 'culler'"
    raced = (
        "INSERT INTO results (chat_id, user_id, activity, word, won, misses, ended_at, language,"
        f" word_id, list_id) SELECT {CLASS}, 1002, 'race', 'die straße', 0, 8, 1, 'de',"
        " 'die straße', list_id FROM word_lists WHERE name = 'Wörter'"
    )
    left_in_place(database_url, changed_fixture(tmp_path, [ruled], [raced]))
    async with OldSchool(tmp_path, database_url, HERE / "0020.sqlite") as school:
        test = await in_class(school, lambda group: assignments.find(group, WEEK_2))
        work = await in_class(school, lambda group: scoring.mark(group, test, school.ben.id))
        paper = await in_class(school, lambda it: attempts.at(it, test, user_id=school.ben.id))
    assert (work.points, work.total) == (1, 2)
    assert {(it.given, it.ruling) for it in paper} == {("culler", True), ("", None)}
    stored = contents(database_url)["attempts"]
    assert ("anchor", "z") in {(it["text"], it["progress"]) for it in stored}
    assert [it["text"] for it in stored if it["ended_at"] == 1] == ["die Straße"]


@pytest.mark.parametrize("fate", ["replaced", "deleted"])
async def test_work_takes_its_copy_from_what_it_was_set_on(tmp_path, database_url, fate):
    kept = json.dumps([{"text": "island", "meaning": "land in the sea", "id": "island"}])
    replaced = "UPDATE word_lists SET earlier = json_array('en', 'en', json(words)), words = ?"
    change = {
        "replaced": [f"{replaced} WHERE name = 'Week 4'", [kept]],
        "deleted": ["DELETE FROM word_lists WHERE name = 'Week 4'"],
    }
    left_in_place(database_url, changed_fixture(tmp_path, change[fate]))
    async with OldSchool(tmp_path, database_url, HERE / "0020.sqlite") as school:
        items = await in_class(
            school, lambda group: assignments.items(group, assignments.find(group, WEEK_4_TEST))
        )
    assert [it.text for it in items] == ["harbour", "island", "anchor"]
    assert items[0].meaning == ("where ships stay" if fate == "replaced" else "")
