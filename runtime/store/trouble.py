"""What the database's errors mean, and what to tell the operator."""

from sqlalchemy.exc import DBAPIError, OperationalError

from runtime.settings import StartupError

# SQLite's codes, and the classes of PostgreSQL's, for trouble that is not the work's own fault.
SQLITE_TROUBLE = ("BUSY", "LOCKED", "FULL", "IOERR", "READONLY", "CANTOPEN", "NOMEM", "PROTOCOL")
POSTGRES_TROUBLE = ("08", "25006", "25P03", "40", "53", "55", "57", "58")
DAMAGE = ("CORRUPT", "NOTADB", "XX")
GARBLED = "Could not decode to UTF-8"
"""How sqlite3 begins to tell of damage within a text. It gives no code, and quotes the text."""


def may_pass(error: Exception) -> bool:
    """Whether the database is locked, full, damaged or away, so that the work may succeed later."""
    if code := _code(error):
        return code.startswith(SQLITE_TROUBLE + POSTGRES_TROUBLE + DAMAGE)
    lost = isinstance(error, DBAPIError) and error.connection_invalidated
    return lost or isinstance(error, OperationalError)


def is_damage(error: Exception) -> bool:
    return _code(error).startswith(DAMAGE) or cause_of(error) == GARBLED


def is_refused_write(error: Exception) -> bool:
    return _code(error) in ("READONLY", "25006")


def cause_of(error: Exception) -> str:
    """The driver's first line: the rest may quote a row."""
    line = str(getattr(error, "orig", error)).strip().partition("\n")[0]
    return GARBLED if line.startswith(GARBLED) else line


def damage_report(error: Exception) -> str:
    return (
        f"The database is damaged ({cause_of(error)}). Stop the bot, point DATABASE_URL at a new "
        "database and run `chalkbot restore FILE` with the latest backup."
    )


def cannot_open(error: Exception) -> StartupError:
    # A file that is no database at all is more often a wrong address than a damaged one.
    if is_damage(error) and _code(error) != "NOTADB":
        return StartupError(damage_report(error))
    cause, advice = cause_of(error), "Check DATABASE_URL."
    if "statement pooling" in cause:
        advice = "Set PgBouncer's pool_mode to transaction."
    return StartupError(f"The database cannot be opened ({cause}). {advice}")


def _code(error: Exception) -> str:
    cause = getattr(error, "orig", error)
    code = getattr(cause, "sqlite_errorname", None) or getattr(cause, "sqlstate", None) or ""
    return code.removeprefix("SQLITE_")
