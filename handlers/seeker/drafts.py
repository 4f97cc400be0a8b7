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
from handlers.chat.options import languages_of
from handlers.seeker import maps, words, work
from handlers.seeker.maps import Map
from runtime.catalogue import Translator
from runtime.context import ChatContext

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
        """The ids of the messages for the author, and whether each is a warning."""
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
        """A checksum of the warnings, or 0. The Share button carries it, to show they were seen."""
        warnings = [name for name, warns in self.findings.items() if warns]
        return crc32(f"{warnings}{len(self.losers)}".encode()) % 10**8 + 1 if warnings else 0

    def said(self, t: Translator) -> list[Markup]:
        return [t(name, par=self.par or 0, pupils=len(self.losers)) for name in self.findings]

    @property
    def finished(self) -> Map:
        """The draft with its par."""
        draft = self.trial.draft
        return replace(draft, text=write_map(replace(draft.dungeon, par=self.par)))


def refusal(ctx: ChatContext, text: str, *, typed: bool = True) -> Markup | None:
    """Why a text cannot be a map."""
    try:
        dungeon = read_map(text)
    except MapError as error:
        return words.map_error(ctx.t, error, typed=typed)
    fit = all(is_fit(each, languages_of(ctx)) for each in (dungeon.title, dungeon.hint))
    return None if fit else ctx.t("map-unfit")


def blank(ctx: ChatContext, author: int, chat_id: int | None, topic: int) -> Map:
    """A map to start drawing on. The same one is given until she draws on it."""
    for draft in maps.unshared(ctx, author):
        if is_blank(draft) and (draft.chat_id, draft.topic) == (chat_id, topic):
            return draft
    return maps.add(ctx, author, BLANK, chat_id, topic)


def is_blank(draft: Map) -> bool:
    return draft.text == BLANK and not draft.revision and not draft.replaces


def of(ctx: ChatContext, made: Map) -> Map:
    """The draft in which a map is changed: itself, until it is shared."""
    if not made.shared:
        return made
    if draft := maps.replacement(ctx, made):
        return draft
    assert made.author
    best = work.load(ctx, made.author, made.key).best
    # A par that is her own chart's goes on following her chart.
    par = None if best and best.size == made.dungeon.par else made.dungeon.par
    draft = maps.add_replacement(ctx, made, write_map(replace(made.dungeon, par=par)))
    work.copy(ctx, made.author, made.key, draft.key)
    return draft


def change(ctx: ChatContext, draft: Map, text: str) -> Map:
    assert draft.author
    changed = replace(draft, text=text, revision=draft.revision + 1)
    maps.rewrite(ctx, changed)
    if _terrain(changed) != _terrain(draft):
        work.judge_again(ctx, draft.author, changed)
    return changed


def trial(ctx: ChatContext, draft: Map) -> Trial:
    assert draft.author
    done = work.load(ctx, draft.author, draft.key)
    own = tuple(filter(None, (done.best, done.chart)))
    if not (shared := draft.replaces and maps.find(ctx, draft.replaces)):
        return Trial(draft, own, {}, rebuilt=False)
    theirs = {user: work.load(ctx, user, shared.key) for user in work.players(ctx, shared.key)}
    pupils = {user: each.best for user, each in theirs.items() if each.passed}
    if earlier := pupils.pop(draft.author, None):
        own += (earlier,)
    return Trial(draft, own, pupils, _terrain(shared) != _terrain(draft))


def share(ctx: ChatContext, review: Review) -> Map:
    """Returns the map as pupils now get it."""
    draft = review.finished
    assert draft.author
    made = replace(draft, key=draft.replaces or draft.key, replaces=None, shared=True)
    maps.rewrite(ctx, made)
    maps.share(ctx, made.key)
    if draft.replaces:
        if work.load(ctx, draft.author, draft.key).passed:
            work.copy(ctx, draft.author, draft.key, made.key)
        work.delete_map(ctx, draft.key)
    for user in work.players(ctx, made.key):
        if review.trial.rebuilt:
            passes = None if user == draft.author else user not in review.losers
            work.judge_again(ctx, user, made, passes)
        work.award_star(ctx, user, made)
    return made


def delete(ctx: ChatContext, made: Map) -> None:
    for each in filter(None, (maps.replacement(ctx, made), made)):
        work.delete_map(ctx, each.key)


def _terrain(made: Map) -> Dungeon:
    return replace(made.dungeon, title="", hint="", par=None)
