"""Each pupil's chart and status on each map. Whatever edits or runs a chart does it here."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from pydantic import TypeAdapter
from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ColumnElement,
    Index,
    Integer,
    Table,
    Text,
    cast,
    func,
    select,
)

from engine.seeker import check, judge, language
from engine.seeker.chart import Chart
from engine.seeker.decompiler import decompile, with_lines
from engine.seeker.equivalence import alike
from engine.seeker.judge import JudgedRun, Status
from engine.seeker.trace import RunEnding
from handlers.classes.people import members
from handlers.seeker import maps
from handlers.seeker.maps import Map
from handlers.work import pupil_work
from runtime.catalogue import FALLBACK
from runtime.context import ChatContext
from runtime.store.tables import AnyRow, metadata, put

COLUMNS = ("passed", "stars", "hinted")
FAULTY = "faulty"
"""Why a run failed that could not start. Every other reason is an `RunEnding`."""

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
    Column("best", Text),
    Column("best_text", Text),
    Column("typed", Text),
    Column("shelved", Text),
    Column("failures", Integer, nullable=False, server_default="0"),
    Column("hints", Integer, nullable=False, server_default="0"),
    Column("reasons", Text, nullable=False, server_default="{}"),
    Index("seeker_work_on_map", "map"),
)


@dataclass(frozen=True)
class HalfChecked:
    chart: Chart
    branch: bool


_CHART, _HALF_CHECKED = TypeAdapter(Chart), TypeAdapter(HalfChecked)


@dataclass(frozen=True)
class MapWork:
    chart: Chart = field(default_factory=Chart)
    """The draft."""
    text: str | None = None
    """The draft as a program. None if it is faulty, or if the language cannot say it."""
    revision: int = 0
    status: Status = Status.NOT_PASSED
    checked: bool | None = None
    """The branch of the random walls that this chart has passed. It counts towards a star too."""
    star: bool = False
    best: Chart | None = None
    """The shortest chart that has passed, and of those the latest."""
    best_text: str | None = None
    typed: str | None = None
    """The last text that was typed or built. It comes back with its chart."""
    shelved: HalfChecked | None = None
    """The last chart that was changed after one branch. The branch comes back with it."""
    failures: int = 0
    """Failed runs since the last pass."""
    hints: int = 0
    """The furthest step of the hints that was taken."""
    reasons: Mapping[str, int] = field(default_factory=dict)
    """How many runs have ever failed for each reason."""

    @property
    def drawn(self) -> bool:
        """Whether the draft can be changed only in the editor."""
        return self.text is None and bool(self.chart.blocks)

    @property
    def passed(self) -> bool:
        return self.status is Status.PASSED

    @property
    def restorable(self) -> bool:
        """Whether a chart has passed that the draft differs from."""
        return self.best is not None and not alike(self.best, self.chart)


class WorkSummary(NamedTuple):
    """A pupil's `MapWork` on a map without its charts, which are slow to read for a whole class."""

    user_id: int
    map: str
    passed: bool
    star: bool
    failures: int
    hints: int
    reasons: Mapping[str, int]


def load(ctx: ChatContext, user_id: int, key: str) -> MapWork:
    row = ctx.db.execute(works.select().filter_by(user_id=user_id, map=key)).first()
    work = _work(row) if row else MapWork()
    # Format 0009 gave drawn charts no text, and kept only the draft, even if changed since a pass.
    if work.drawn:
        work = _worded(work)
    if work.passed and not work.best and _passes(maps.find(ctx, key), work.chart):
        return replace(work, best=work.chart, best_text=work.text)
    return work


def save(
    ctx: ChatContext, user_id: int, key: str, chart: Chart, text: str | None = None
) -> MapWork:
    """Saves a drawn chart, or one compiled from `text`. Equivalent text keeps the old layout."""
    work = load(ctx, user_id, key)
    if text and alike(work.chart, chart):
        chart = with_lines(work.chart, chart)
    typed = text or work.typed or work.text
    work = replace(_redrawn(work, chart), text=text, typed=typed, revision=work.revision + 1)
    return _store(ctx, user_id, key, _worded(work) if work.drawn else work)


def bring_back(ctx: ChatContext, user_id: int, key: str) -> MapWork:
    """Makes the chart that passed the draft, if there is one."""
    work = load(ctx, user_id, key)
    if not (work.best and work.restorable):
        return work
    work = replace(_redrawn(work, work.best), text=work.best_text, revision=work.revision + 1)
    return _store(ctx, user_id, key, work)


def run(ctx: ChatContext, user_id: int, played: Map) -> JudgedRun | list[check.Fault]:
    """One press of Run. The attempt's status is this chart's; the stored one never loses a pass."""
    work = load(ctx, user_id, played.key)
    if faults := check.faults(work.chart):
        # Nearly everyone forgets an arrow. It brings the hints nearer, but is no reason to report.
        forgotten = not work.chart.blocks or faults[0].kind is check.FaultKind.NO_LINK
        failed = replace(work, failures=work.failures + 1) if forgotten else _failed(work, FAULTY)
        _store(ctx, user_id, played.key, failed)
        return faults
    attempt = judge.attempt(played.dungeon, work.chart, work.checked, ctx.rng)
    status = Status.PASSED if work.passed else attempt.status
    work = replace(work, status=status, checked=attempt.checked)
    if attempt.status is Status.PASSED:
        work = replace(work, failures=0, star=work.star or played.meets_par(work.chart))
        if not work.best or work.chart.size <= work.best.size:
            work = replace(work, best=work.chart, best_text=work.text)
    elif attempt.trace.ending is not RunEnding.REACHED:
        work = _failed(work, attempt.trace.ending)
    _store(ctx, user_id, played.key, work)
    note_homework(ctx, user_id)
    return attempt


def note_hint(ctx: ChatContext, user_id: int, key: str, step: int) -> None:
    work = load(ctx, user_id, key)
    _store(ctx, user_id, key, replace(work, hints=max(work.hints, step)))


def note_homework(ctx: ChatContext, user_id: int) -> set[str]:
    """Returns the maps that are passed."""
    passed = {key for key, (status, _) in marks(ctx, user_id).items() if status is Status.PASSED}
    pupil_work.note_numbers(ctx, "maps", user_id, passed)
    return passed


def marks(ctx: ChatContext, user_id: int) -> dict[str, tuple[Status, bool]]:
    """The status and star of each map that the pupil has worked on."""
    query = select(works.c.map, works.c.status, works.c.star).filter_by(user_id=user_id)
    return {key: (Status(status), star) for key, status, star in ctx.db.execute(query)}


def figures(ctx: ChatContext) -> Mapping[int, dict[str, int]]:
    """For the report: each member's `COLUMNS`."""
    counted = (works.c.status == Status.PASSED, works.c.star, works.c.hints > 0)
    sums = (func.sum(cast(it, Integer)) for it in counted)
    query = select(works.c.user_id, *sums).where(_in_class(ctx)).group_by(works.c.user_id)
    rows = ctx.db.execute(query)
    return {user: dict(zip(COLUMNS, totals, strict=True)) for user, *totals in rows}


def of_class(ctx: ChatContext) -> list[WorkSummary]:
    it = works.c
    query = select(
        it.user_id, it.map, it.status == Status.PASSED, it.star, it.failures, it.hints, it.reasons
    )
    rows = ctx.db.execute(query.where(_in_class(ctx)))
    return [WorkSummary._make([*row, json.loads(reasons)]) for *row, reasons in rows]


def players(ctx: ChatContext, key: str) -> list[int]:
    return list(ctx.db.scalars(select(works.c.user_id).filter_by(map=key)))


def copy(ctx: ChatContext, user_id: int, source: str, target: str) -> None:
    work, revision = load(ctx, user_id, source), load(ctx, user_id, target).revision
    if work.revision:
        _store(ctx, user_id, target, replace(work, revision=revision + 1))


def judge_again(ctx: ChatContext, user_id: int, changed: Map, passes: bool | None = None) -> None:
    """After a map has changed, keeps a pass and its star only if the chart still `passes`."""
    work = load(ctx, user_id, changed.key)
    if not work.revision:
        return
    if passes is None:
        passes = bool(work.best and _passes(changed, work.best))
    if not (work.passed and passes):
        work = replace(work, status=Status.NOT_PASSED, star=False, best=None, best_text=None)
    work = replace(work, checked=None, shelved=None, failures=0, reasons={})
    # A new revision takes a run on the old map off the pupil's board.
    _store(ctx, user_id, changed.key, replace(work, revision=work.revision + 1))


def award_star(ctx: ChatContext, user_id: int, played: Map) -> None:
    """Gives the star to an earlier pass that meets a par which was set later."""
    work = load(ctx, user_id, played.key)
    if work.best and played.meets_par(work.best):
        _store(ctx, user_id, played.key, replace(work, star=True))


def delete_map(ctx: ChatContext, key: str) -> None:
    """A teacher's map goes with everyone's work on it."""
    ctx.db.execute(works.delete().filter_by(map=key))
    maps.delete(ctx, key)


def _in_class(ctx: ChatContext) -> ColumnElement[bool]:
    """Its members' work, on the built-in maps and the class's own."""
    chat_id = ctx.chat.chat_id
    pupils = select(members.c.user_id).filter_by(chat_id=chat_id)
    keys = [*maps.NUMBERS, *(each.key for each in maps.shared(ctx, chat_id=chat_id))]
    return works.c.user_id.in_(pupils) & works.c.map.in_(keys)


def _redrawn(work: MapWork, chart: Chart) -> MapWork:
    """Sets the draft. A branch already passed still counts if the chart does the same as then."""
    shelved = work.shelved if work.checked is None else HalfChecked(work.chart, work.checked)
    if shelved and alike(shelved.chart, chart):
        status, checked, shelved = Status.ONE_BRANCH, shelved.branch, None
    else:
        status, checked = Status.NOT_PASSED, None
    status = Status.PASSED if work.passed else status
    return replace(work, chart=chart, status=status, checked=checked, shelved=shelved)


def _worded(work: MapWork) -> MapWork:
    """Adds the draft's text, if it has one. If several fit, the pupil's own is used."""
    if (program := decompile(work.chart)) is None:
        return work
    if work.typed and alike(language.compile_text(work.typed), work.chart):
        text = work.typed
    else:
        text = language.write(program, FALLBACK)
    return replace(work, chart=with_lines(work.chart, language.compile_text(text)), text=text)


def _failed(work: MapWork, reason: str) -> MapWork:
    reasons = {**work.reasons, reason: work.reasons.get(reason, 0) + 1}
    return replace(work, failures=work.failures + 1, reasons=reasons)


def _passes(played: Map | None, chart: Chart) -> bool:
    return played is not None and judge.passes(played.dungeon, chart)


def _work(row: AnyRow) -> MapWork:
    plain = {name: getattr(row, name) for name in MapWork.__dataclass_fields__}
    return replace(
        MapWork(**plain),
        chart=_CHART.validate_json(row.chart),
        status=Status(row.status),
        best=row.best and _CHART.validate_json(row.best),
        shelved=row.shelved and _HALF_CHECKED.validate_json(row.shelved),
        reasons=json.loads(row.reasons),
    )


def _store(ctx: ChatContext, user_id: int, key: str, work: MapWork) -> MapWork:
    written = {
        "chart": _CHART.dump_json(work.chart).decode(),
        "status": work.status.value,
        "best": work.best and _CHART.dump_json(work.best).decode(),
        "shelved": work.shelved and _HALF_CHECKED.dump_json(work.shelved).decode(),
        "reasons": json.dumps(work.reasons),
    }
    put(ctx.db, works, user_id=user_id, map=key, **vars(work) | written)
    return work
