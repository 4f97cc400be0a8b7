"""Statements that run at every tap. On SQLite, SQLAlchemy would cost five times the query."""

import sqlite3
from collections import namedtuple
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Delete, Dialect, Insert, Select, Update
from sqlalchemy.exc import DBAPIError

from runtime.store.tables import AnyRow

Values = Mapping[str, Any]
Convert = Callable[[Any], Any]


@dataclass(frozen=True)
class _Compiled:
    sql: str
    fixed: Values
    """The values that are written in the statement."""
    names: Sequence[str]
    writers: Sequence[tuple[int, Convert]]
    readers: Sequence[tuple[int, Convert]]
    row: Convert


class Prepared:
    """Compiled once for each set of values' names. It cannot fill in a column's `default`."""

    def __init__(self, statement: Select[*tuple[Any, ...]] | Insert | Update | Delete) -> None:
        self._statement = statement
        self._compiled: dict[tuple[str, ...], _Compiled] = {}

    def all(self, db: Connection, values: Values) -> Sequence[AnyRow]:
        if db.dialect.name != "sqlite":
            return db.execute(self._statement, values).all()
        compiled, found, _ = self._run(db, values)
        return [compiled.row(_converted(list(row), compiled.readers)) for row in found]

    def first(self, db: Connection, values: Values) -> AnyRow | None:
        return next(iter(self.all(db, values)), None)

    def change(self, db: Connection, values: Values) -> int:
        """How many rows it has changed."""
        if db.dialect.name != "sqlite":
            return db.execute(self._statement, values).rowcount
        return self._run(db, values)[2]

    def _run(self, db: Connection, values: Values) -> tuple[_Compiled, list[Any], int]:
        keys = tuple(values)
        compiled = self._compiled.get(keys) or self._compile(db.dialect, keys)
        given = {**compiled.fixed, **values}
        arguments = _converted([given[name] for name in compiled.names], compiled.writers)
        driver: Any = db.connection.dbapi_connection
        try:
            cursor = driver.execute(compiled.sql, arguments)
            return compiled, cursor.fetchall(), cursor.rowcount
        except sqlite3.Error as error:
            raise DBAPIError.instance(compiled.sql, None, error, sqlite3.Error) from error

    def _compile(self, dialect: Dialect, keys: tuple[str, ...]) -> _Compiled:
        made = self._statement.compile(dialect=dialect, column_keys=keys)
        names, columns = made.positiontup or [], self._statement.exported_columns
        written = (made.binds[name].type.dialect_impl(dialect) for name in names)
        read = (column.type.dialect_impl(dialect) for column in columns)
        self._compiled[keys] = compiled = _Compiled(
            made.string,
            {name: made.binds[name].value for name in names if not made.binds[name].required},
            names,
            _needed([kind.bind_processor(dialect) for kind in written]),
            _needed([kind.result_processor(dialect, None) for kind in read]),
            namedtuple("Row", map(str, columns.keys()))._make,  # type: ignore[attr-defined]
        )
        return compiled


def _converted(values: list[Any], converters: Sequence[tuple[int, Convert]]) -> list[Any]:
    for at, convert in converters:
        values[at] = convert(values[at])
    return values


def _needed(converters: Sequence[Convert | None]) -> list[tuple[int, Convert]]:
    return [(at, convert) for at, convert in enumerate(converters) if convert]
