"""Each pupil's chart and status on each map. Whatever edits or runs a chart does it here."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from pydantic import TypeAdapter
from sqlalchemy import BigInteger, Boolean, Column, Index, Integer, Table, Text, cast, func, select

from engine.seeker import check, judge
from engine.seeker.chart import Chart
from engine.seeker.judge import Attempt, Status
from handlers.common import assignments
from handlers.common.people import members
from handlers.seeker import maps
from handlers.seeker.maps import Map
from runtime.desk import Desk
from runtime.store.tables import AnyRow, metadata, put

COLUMNS = ("passed", "stars")
_CHART = TypeAdapter(Chart)

works = Table(
    "seeker_work",
    metadata,
    Column("user_id", BigInteger, primary_key=True),
    Column("map", Text, primary_key=True),
    Column("chart", Text, nullable=False),
    Column("text", Text),
    Column("revision", Integer, nullable=False),
    Column("status", Text, nullable=False),
    Column("checked", Boolean),
    Column("star", Boolean, nullable=False),
    Index("seeker_work_on_map", "map"),
)


@dataclass(frozen=True)
class Work:
    chart: Chart = field(default_factory=Chart)
    text: str | None = None
    """What the chart was compiled from. A chart without it may be faulty."""
    revision: int = 0
    status: Status = Status.NOT_PASSED
    checked: bool | None = None
    """The branch of the random walls that this chart has passed. It counts towards a star too."""
    star: bool = False

    @property
    def drawn(self) -> bool:
        return self.text is None and bool(self.chart.blocks)

    @property
    def passed(self) -> bool:
        return self.status is Status.PASSED


def load(desk: Desk, user_id: int, key: str) -> Work:
    row = desk.db.execute(works.select().filter_by(user_id=user_id, map=key)).first()
    return _work(row) if row else Work()


def save(desk: Desk, user_id: int, key: str, chart: Chart, text: str | None = None) -> Work:
    work = load(desk, user_id, key)
    if chart != work.chart:
        status = Status.PASSED if work.passed else Status.NOT_PASSED
        work = replace(work, chart=chart, status=status, checked=None)
    return _store(desk, user_id, key, replace(work, text=text, revision=work.revision + 1))


def run(desk: Desk, user_id: int, played: Map) -> Attempt | list[check.Fault]:
    """One press of Run. The attempt's status is this chart's; the stored one never loses a pass."""
    work = load(desk, user_id, played.key)
    if faults := check.faults(work.chart):
        return faults
    attempt = judge.attempt(played.dungeon, work.chart, work.checked, desk.rng)
    at_par = attempt.status is Status.PASSED and played.meets_par(work.chart)
    status = Status.PASSED if work.passed else attempt.status
    work = replace(work, status=status, checked=attempt.checked, star=work.star or at_par)
    _store(desk, user_id, played.key, work)
    note_homework(desk, user_id)
    return attempt


def note_homework(desk: Desk, user_id: int) -> set[str]:
    """Returns the maps that are passed."""
    passed = {key for key, (status, _) in marks(desk, user_id).items() if status is Status.PASSED}
    assignments.note_numbers(desk, "maps", user_id, passed)
    return passed


def marks(desk: Desk, user_id: int) -> dict[str, tuple[Status, bool]]:
    """The status and star of each map that the pupil has worked on."""
    query = select(works.c.map, works.c.status, works.c.star).filter_by(user_id=user_id)
    return {key: (Status(status), star) for key, status, star in desk.db.execute(query)}


def figures(desk: Desk) -> Mapping[int, dict[str, int]]:
    """For the report: each member's `COLUMNS`, on the built-in maps and the class's own."""
    chat_id = desk.chat.chat_id
    pupils = select(members.c.user_id).filter_by(chat_id=chat_id)
    keys = [*maps.NUMBERS, *(each.key for each in maps.shared(desk, chat_id=chat_id))]
    sums = (func.sum(cast(it, Integer)) for it in (works.c.status == Status.PASSED, works.c.star))
    rows = desk.db.execute(
        select(works.c.user_id, *sums)
        .where(works.c.user_id.in_(pupils), works.c.map.in_(keys))
        .group_by(works.c.user_id)
    )
    return {user: dict(zip(COLUMNS, totals, strict=True)) for user, *totals in rows}


def delete_map(desk: Desk, key: str) -> None:
    """A teacher's map goes with everyone's work on it."""
    desk.db.execute(works.delete().filter_by(map=key))
    maps.delete(desk, key)


def _work(row: AnyRow) -> Work:
    chart = _CHART.validate_json(row.chart)
    return Work(chart, row.text, row.revision, Status(row.status), row.checked, row.star)


def _store(desk: Desk, user_id: int, key: str, work: Work) -> Work:
    row = vars(work) | {"chart": _CHART.dump_json(work.chart).decode(), "status": work.status.value}
    put(desk.db, works, user_id=user_id, map=key, **row)
    return work
