"""A new, empty database for each test.

It is on PostgreSQL when TEST_POSTGRES_URL names a server, and otherwise a SQLite file.
"""

import os
import secrets

import pytest
from sqlalchemy import create_engine, make_url


@pytest.fixture
def postgres_url():
    if not (server := os.environ.get("TEST_POSTGRES_URL")):
        pytest.skip("TEST_POSTGRES_URL is not set.")
    address, name = make_url(server), f"test_{secrets.token_hex(6)}"
    engine = create_engine(
        address.set(drivername="postgresql+psycopg"), isolation_level="AUTOCOMMIT"
    )
    with engine.connect() as db:
        db.exec_driver_sql(f"CREATE DATABASE {name}")
        yield address.set(database=name).render_as_string(hide_password=False)
        db.exec_driver_sql(f"DROP DATABASE {name} WITH (FORCE)")
    engine.dispose()


@pytest.fixture
def database_url(request, tmp_path):
    if os.environ.get("TEST_POSTGRES_URL"):
        return request.getfixturevalue("postgres_url")
    return f"sqlite:///{tmp_path}/school.db"
