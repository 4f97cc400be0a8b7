"""A new database for each test.

It is on PostgreSQL when TEST_POSTGRES_URL names a server, and otherwise a SQLite file.
"""

import os
import secrets
import shutil
from contextlib import contextmanager

import pytest
from sqlalchemy import create_engine, make_url

from runtime.store.database import open_database
from tests.programs import NEEDS


@contextmanager
def on_server(template):
    address, name = make_url(os.environ["TEST_POSTGRES_URL"]), f"test_{secrets.token_hex(6)}"
    engine = create_engine(
        address.set(drivername="postgresql+psycopg"), isolation_level="AUTOCOMMIT"
    )
    with engine.connect() as db:
        db.exec_driver_sql(f"CREATE DATABASE {name} TEMPLATE {template}")
        yield address.set(database=name).render_as_string(hide_password=False)
        db.exec_driver_sql(f"DROP DATABASE {name} WITH (FORCE)")
    engine.dispose()


@pytest.fixture(scope="session")
def sqlite_template(tmp_path_factory):
    file = tmp_path_factory.mktemp("template") / "school.db"
    open_database(f"sqlite:///{file}").dispose()
    return file


@pytest.fixture(scope="session")
def postgres_template():
    with on_server("template1") as url:
        open_database(url).dispose()
        yield make_url(url).database


@pytest.fixture
def postgres_url(request):
    """Empty, unless it is a school's: then it is a copy of one that has been migrated."""
    if not os.environ.get("TEST_POSTGRES_URL"):
        pytest.skip(NEEDS + "PostgreSQL (in TEST_POSTGRES_URL)")
    migrated = "school" in request.fixturenames
    template = request.getfixturevalue("postgres_template") if migrated else "template1"
    with on_server(template) as url:
        yield url


@pytest.fixture
def database_url(request, tmp_path):
    """Empty, unless it is a school's: then it is a copy of one that has been migrated."""
    if os.environ.get("TEST_POSTGRES_URL"):
        return request.getfixturevalue("postgres_url")
    if "school" in request.fixturenames:
        shutil.copy(request.getfixturevalue("sqlite_template"), tmp_path / "school.db")
    return f"sqlite:///{tmp_path}/school.db"
