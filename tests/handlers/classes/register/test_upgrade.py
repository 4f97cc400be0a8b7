"""A register that traced erasures opens with all its names and holders."""

from runtime.store.database import connect, upgrade


def test_names_and_holders_stay_and_the_traces_go(tmp_path):
    engine = connect(f"sqlite:///{tmp_path}/old.db")
    with engine.begin() as db:
        upgrade(db, "0020")
        sql = db.exec_driver_sql
        sql("INSERT INTO register VALUES (-1, 'a', 'Olena', 1, 7, 2, 1)")
        sql("INSERT INTO register VALUES (-1, 'b', 'Petro', 1, NULL, 2, 0)")
        sql("INSERT INTO register VALUES (-1, 'c', '', 2, NULL, 2, 0)")
        sql("INSERT INTO newcomers VALUES (-1, 8, 'b', 3, 0), (-1, 9, '', 3, 1)")
        upgrade(db, "0023")
        lines = sql("SELECT name, user_id FROM register ORDER BY id").all()
        assert lines == [("Olena", 7), ("Petro", None)]
        assert sql("SELECT user_id FROM newcomers").all() == [(9,)]
    engine.dispose()
