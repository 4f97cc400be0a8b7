"""/teams: making them, and joining one."""

from handlers.classes.people import player, require_admin, require_class
from handlers.lesson.race import flow, racers, staff, teams
from handlers.lesson.race.flow import RACE
from handlers.lesson.race.teams import SIGNS, TEAMS, Teams
from runtime.feature import Feature
from runtime.payload import NUMBER, one_of
from runtime.screen import Screen, button
from runtime.turn import Turn

COUNTS = range(2, len(SIGNS) + 1)

feature = Feature(TEAMS)


@feature.command("teams")
@feature.tap("teams")
def command(turn: Turn) -> None:
    if not (require_class(turn) and require_admin(turn)):
        return
    t, (number, _, how) = turn.t, turn.text.casefold().partition(" ")
    if number in map(str, [0, *COUNTS]) and how in ("", "choose", t.plain("teams-choose-word")):
        make(turn, "chosen" if how else "dealt", int(number))
        return
    keyboard = [
        [button(f"{sign} {count}", f"teams:{how}:{count}") for count in COUNTS]
        for sign, how in [("🎲", "dealt"), ("✋", "chosen")]
    ]
    turn.reply(Screen(t("teams-how"), [*keyboard, [button(t("teams-off"), "teams:dealt:0")]]))


@feature.tap("teams" / one_of("dealt", "chosen") / NUMBER)
def make(turn: Turn, how: str, count: int) -> None:
    if not (require_class(turn) and require_admin(turn)) or count not in (0, *COUNTS):
        return
    flow.keep_lesson(turn)
    turn.end(TEAMS)
    everyone = racers.standings(turn, in_series=False)
    turn.rng.shuffle(everyone)
    for at, each in enumerate(everyone):
        racers.put_in_team(
            turn, each.id, each.name, at % count if count and how == "dealt" else None
        )
    if count:
        turn.save(TEAMS, Teams(turn.new_id(), count, how == "chosen", turn.now))
        turn.show(TEAMS)
    else:
        turn.present(Screen(turn.t("teams-none")))


@TEAMS.on_tap("mine")
def mine(turn: Turn, _: Teams) -> None:
    if staff.is_staff(turn):
        turn.toast(turn.t("race-staff"))
        return
    had = racers.team_of(turn, turn.person.id)
    team = teams.seat(turn, turn.person.id, player(turn).name)
    _tell(turn, team, changed=had is None)


@TEAMS.on_tap("join" / NUMBER)
def join(turn: Turn, made: Teams, team: int) -> None:
    race, had = turn.load(RACE), racers.team_of(turn, turn.person.id)
    if not made.chosen or team >= made.count:
        turn.toast(turn.t("old-button"))
    elif staff.is_staff(turn):
        turn.toast(turn.t("race-staff"))
    elif had not in (None, team) and race and (not race.over or race.ends_at > made.set_at):
        turn.toast(turn.t("teams-fixed"))
    else:
        racers.put_in_team(turn, turn.person.id, player(turn).name, team)
        _tell(turn, team, changed=had != team)


def _tell(turn: Turn, team: int | None, changed: bool) -> None:
    turn.toast(turn.t("team-yours", team=teams.name(turn.t, team or 0)))
    race = turn.load(RACE)
    # A running race needs all of the chat's budget.
    if changed and (not race or race.over):
        turn.touch(TEAMS)
