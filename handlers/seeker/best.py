"""The button that brings back the chart that passed."""

from dataclasses import replace

from handlers.seeker import work
from handlers.seeker.commands import BOARD, at_map, go_on
from handlers.seeker.maps import Map
from handlers.seeker.visit import Stage, Visit
from handlers.seeker.work import Work
from runtime.feature import Feature
from runtime.payload import one_of
from runtime.turn import Turn

feature = Feature(BOARD)


@BOARD.on_tap(one_of("best", "best-anyway"))
@at_map
def bring_back(turn: Turn, visit: Visit, played: Map, done: Work, action: str) -> None:
    """A draft that has text can be had back as the old program. For any other, it asks first."""
    agreed = action == "best-anyway" and visit.stage is Stage.BEST
    if not done.restorable:
        turn.toast(turn.t("seeker-best-back" if done.best else "report-no-chart"))
        go_on(turn, replace(visit, stage=Stage.MAP, run=None))
    elif done.drawn and not agreed:
        turn.toast(turn.t("seeker-has-drawn"))
        go_on(turn, replace(visit, stage=Stage.BEST, run=None))
    else:
        turn.toast(turn.t("seeker-best-back"))
        back = work.bring_back(turn, turn.person.id, played.key)
        go_on(turn, Visit(visit.id, played.key, revision=back.revision, replaced=done.text or ""))
