"""Teams, kept for a lesson. A team scores its members' mean, so its size does not matter."""

from dataclasses import dataclass
from statistics import fmean

from engine.alphabetical import alphabetical
from engine.rounding import half_up
from handlers.chat.views import some_names
from handlers.lesson.race import racers
from handlers.lesson.race.racers import Standing
from runtime.activity import Activity
from runtime.catalogue import Translator
from runtime.clock import DAY
from runtime.context import ChatContext
from runtime.screen import Screen, about, button, lines, rows

SIGNS = "🔴🔵🟢🟡🟣🟠"
NAMES_SHOWN = 12


@dataclass(frozen=True)
class Teams:
    id: str
    count: int
    chosen: bool
    """Whether pupils choose, or else are dealt."""
    set_at: float


def name(t: Translator, team: int) -> str:
    return f"{SIGNS[team]} {t.plain(f'team-{team}')}"


def board(ctx: ChatContext, teams: Teams) -> Screen:
    t, everyone = ctx.t, racers.standings(ctx, in_series=False)
    text = [t("teams-choose" if teams.chosen else "teams-dealt"), ""]
    for team in range(teams.count):
        members = alphabetical((it for it in everyone if it.team == team), lambda it: it.name)
        names = some_names(t, [about(it.id, it.name) for it in members], NAMES_SHOWN)
        text.append(t("team-line", team=name(t, team), names=names))
    keys = [button(name(t, team), TEAMS.data(teams, f"join:{team}")) for team in range(teams.count)]
    mine = [button(t("team-mine"), TEAMS.data(teams, "mine"))]
    return Screen(lines(text), rows(keys, 2) if teams.chosen else [mine])


TEAMS: Activity[Teams] = Activity("teams", Teams, board, running=lambda _: False, keeps=DAY)


def seat(ctx: ChatContext, user_id: int, called: str) -> int | None:
    """Someone's team. Whoever has none joins the smallest. None if there are no teams."""
    if not (teams := ctx.load(TEAMS)):
        return None
    if (team := racers.team_of(ctx, user_id)) is None:
        sizes = racers.team_sizes(ctx)
        team = min(range(teams.count), key=lambda each: sizes.get(each, 0))
        racers.put_in_team(ctx, user_id, called, team)
    return team


def means(everyone: list[Standing]) -> list[tuple[int, float]]:
    """Once anybody has scored: each team that has played and its score, the best first."""
    if not any(each.points for each in everyone):
        return []
    scores: dict[int, list[int]] = {}
    for each in everyone:
        if each.team is not None and each.points is not None:
            scores.setdefault(each.team, []).append(each.points)
    found = [(team, half_up(fmean(points), 1)) for team, points in scores.items()]
    return sorted(found, key=lambda each: (-each[1], each[0]))
