"""The committed databases, and a way to compare one database with another."""

from pathlib import Path

from sqlalchemy import MetaData

from runtime.store.database import connect

FIXTURES = sorted(Path(__file__).parent.glob("*.sqlite"))


def contents(url):
    """Every table's rows, in an order that does not depend on the kind of database."""
    engine, found = connect(url), MetaData()
    with engine.connect() as db:
        found.reflect(db, only=lambda name, _: name != "alembic_version")
        tables = {
            name: sorted(
                (row._asdict() for row in db.execute(table.select())),
                key=lambda row, table=table: [row[key.name] for key in table.primary_key],
            )
            for name, table in found.tables.items()
        }
    engine.dispose()
    return tables
