"""A course from before lessons could be skipped has passed all that lie behind its furthest."""

import json

import pytest

from runtime.store.database import connect, upgrade


@pytest.mark.parametrize(
    ("lesson", "finished", "furthest", "passed"),
    [(1, False, 0, 0), (7, False, 0, 6), (2, False, 9, 9), (40, True, 0, 40)],
)
def test_it_keeps_them(tmp_path, lesson, finished, furthest, passed):
    engine = connect(f"sqlite:///{tmp_path}/old.db")
    with engine.begin() as db:
        upgrade(db, "0020")
        db.exec_driver_sql(
            "INSERT INTO courses"
            " (user_id, alphabet, lesson, finished, furthest, recent, weak, tried, correct)"
            " VALUES (7, 'latin', ?, ?, ?, '', '{}', 0, 0)",
            (lesson, finished, furthest),
        )
        upgrade(db, "0028")
        stored = db.exec_driver_sql("SELECT passed FROM courses").scalar()
        assert json.loads(stored) == list(range(1, passed + 1))
    engine.dispose()
