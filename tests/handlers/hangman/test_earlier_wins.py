"""What was won in a chat before it had a table counts, in the week that it was won."""

from datetime import UTC, date, datetime

from runtime.store.database import connect, upgrade


def test_games_count_by_the_classs_clock_and_homework_does_not(tmp_path):
    engine = connect(f"sqlite:///{tmp_path}/old.db")
    sunday_night = datetime(2026, 3, 1, 20, tzinfo=UTC).timestamp()
    won = [(-1, it, True) for it in ("round", "race", "class_duel", "homework")]
    with engine.begin() as db:
        upgrade(db, "0020")
        sql = db.exec_driver_sql
        sql(
            "INSERT INTO chats (chat_id, kind, title, language, choices, focus, spent_until)"
            """ VALUES (-1, 'group', '', '', '{"zone": "Asia/Tokyo"}', '', 0)"""
        )
        sql(
            "INSERT INTO results (chat_id, activity, won, user_id, word, misses, ended_at)"
            f" VALUES (?, ?, ?, 7, 'cat', 0, {sunday_night})",
            [*won, (-1, "round", False), (7, "round", True)],
        )
        upgrade(db, "0026")
        assert sql("SELECT * FROM wins").all() == [(-1, date(2026, 3, 2).toordinal(), 7, 3)]
    engine.dispose()
