"""A teacher's map until it is shared: changing it, what to warn her of, and sharing it.

Pupils never see a map half drawn: a shared one is changed in a draft that `replaces` it.
"""

from dataclasses import dataclass, replace
from zlib import crc32

from markupsafe import Markup

from engine.seeker.chart import Chart
from engine.seeker.dungeon import Dungeon
from engine.seeker.mapfile import MapError, read_map, write_map
from engine.seeker.search import Survey, Way
from engine.words.filter import is_fit
from handlers.common.options import languages_of
from handlers.seeker import maps, words, work
from handlers.seeker.maps import Map
from runtime.catalogue import Translator
from runtime.desk import Desk

BLANK = "\n".join(
    [
        "+---+---+---+---+---+---+",
        *["|                       |", "+   +   +   +   +   +   +"] * 5,
        "| >                   L |",
        "+---+---+---+---+---+---+",
    ]
)


@dataclass(frozen=True)
class Trial:
    """A draft, and the charts to try on it."""

    draft: Map
    own: tuple[Chart, ...]
    """The author's."""
    pupils: dict[int, Chart | None]
    """Who has passed the map that it replaces, and with which chart, if that is known."""
    rebuilt: bool
    """Whether it differs from that map in more than title, hint and par."""

    @property
    def question(self) -> tuple[str, tuple[Chart, ...]]:
        """The arguments of `search.survey`."""
        return self.draft.text, (*self.own, *filter(None, self.pupils.values()))


@dataclass(frozen=True)
class Review:
    trial: Trial
    survey: Survey

    @property
    def par(self) -> int | None:
        sizes = (chart.size for chart in self.trial.own if chart in self.survey.passing)
        return self.trial.draft.dungeon.par or min((max(1, size) for size in sizes), default=None)

    @property
    def losers(self) -> set[int]:
        pupils = self.trial.pupils if self.trial.rebuilt else {}
        return {user for user, chart in pupils.items() if chart not in self.survey.passing}

    @property
    def findings(self) -> dict[str, bool]:
        """The ids of what there is to say, and whether each is a warning."""
        way, par = self.survey.way, self.par
        found = {f"map-way-{way}": way in (Way.NONE, Way.UNKNOWN)}
        if par and any(chart.size <= par for chart in self.survey.passing):
            found["map-par-met" if self.trial.draft.dungeon.par else "map-par-own"] = False
        elif way is not Way.NONE:
            found["map-par-unmet" if par else "map-par-none"] = True
        if self.trial.draft.replaces:
            found["map-change-loses" if self.losers else "map-change-keeps"] = bool(self.losers)
        return found

    @property
    def warned(self) -> int:
        """A number for the warnings, or 0. A button that carries it was shown under them."""
        warnings = [name for name, warns in self.findings.items() if warns]
        return crc32(f"{warnings}{len(self.losers)}".encode()) % 10**8 + 1 if warnings else 0

    def said(self, t: Translator) -> list[Markup]:
        return [t(name, par=self.par or 0, pupils=len(self.losers)) for name in self.findings]

    @property
    def finished(self) -> Map:
        """The draft with its par."""
        draft = self.trial.draft
        return replace(draft, text=write_map(replace(draft.dungeon, par=self.par)))


def refusal(desk: Desk, text: str) -> Markup | None:
    """Why a text cannot be a map."""
    try:
        dungeon = read_map(text)
    except MapError as error:
        return words.map_error(desk.t, error)
    fit = all(is_fit(each, languages_of(desk)) for each in (dungeon.title, dungeon.hint))
    return None if fit else desk.t("map-unfit")


def blank(desk: Desk, author: int, chat_id: int | None, topic: int) -> Map:
    """A map to start drawing on. The same one is given until she draws on it."""
    for draft in maps.unshared(desk, author):
        if is_blank(draft) and (draft.chat_id, draft.topic) == (chat_id, topic):
            return draft
    return maps.add(desk, author, BLANK, chat_id, topic)


def is_blank(draft: Map) -> bool:
    return draft.text == BLANK and not draft.revision and not draft.replaces


def of(desk: Desk, made: Map) -> Map:
    """The draft in which a map is changed: itself, until it is shared."""
    if not made.shared:
        return made
    if draft := maps.replacement(desk, made):
        return draft
    assert made.author
    best = work.load(desk, made.author, made.key).best
    # A par that is her own chart's goes on following her chart.
    par = None if best and best.size == made.dungeon.par else made.dungeon.par
    draft = maps.add_replacement(desk, made, write_map(replace(made.dungeon, par=par)))
    work.copy(desk, made.author, made.key, draft.key)
    return draft


def change(desk: Desk, draft: Map, text: str) -> Map:
    assert draft.author
    changed = replace(draft, text=text, revision=draft.revision + 1)
    maps.rewrite(desk, changed)
    if _cave(changed) != _cave(draft):
        work.judge_again(desk, draft.author, changed)
    return changed


def trial(desk: Desk, draft: Map) -> Trial:
    assert draft.author
    done = work.load(desk, draft.author, draft.key)
    own = tuple(filter(None, (done.best, done.chart)))
    if not (shared := draft.replaces and maps.find(desk, draft.replaces)):
        return Trial(draft, own, {}, rebuilt=False)
    theirs = {user: work.load(desk, user, shared.key) for user in work.players(desk, shared.key)}
    pupils = {user: each.best for user, each in theirs.items() if each.passed}
    if earlier := pupils.pop(draft.author, None):
        own += (earlier,)
    return Trial(draft, own, pupils, _cave(shared) != _cave(draft))


def share(desk: Desk, review: Review) -> Map:
    """Returns the map as pupils now get it."""
    draft = review.finished
    assert draft.author
    made = replace(draft, key=draft.replaces or draft.key, replaces=None, shared=True)
    maps.rewrite(desk, made)
    maps.share(desk, made.key)
    if draft.replaces:
        if work.load(desk, draft.author, draft.key).passed:
            work.copy(desk, draft.author, draft.key, made.key)
        work.delete_map(desk, draft.key)
    for user in work.players(desk, made.key):
        if review.trial.rebuilt:
            passes = None if user == draft.author else user not in review.losers
            work.judge_again(desk, user, made, passes)
        work.award_star(desk, user, made)
    return made


def delete(desk: Desk, made: Map) -> None:
    for each in filter(None, (maps.replacement(desk, made), made)):
        work.delete_map(desk, each.key)


def _cave(made: Map) -> Dungeon:
    return replace(made.dungeon, title="", hint="", par=None)
