"""The buttons of whoever leads a race: its starter, or an administrator."""

from dataclasses import replace

from engine.items import Item
from engine.questions import Kinds, Use
from handlers.classes import discipline
from handlers.classes.people import IDLE_MINUTES, require_admin
from handlers.lesson.picker import can_play
from handlers.lesson.race import dealing, flow, views
from handlers.lesson.race.flow import RACE
from handlers.lesson.race.state import ASKING, Race, Series, Stage
from handlers.lists import lists
from handlers.lists.choice import Choice
from handlers.work import posting
from runtime.feature import Feature
from runtime.payload import NAME, one_of
from runtime.turn import Turn

PODIUM_SECONDS = 30
"""How long only the starter may go on: Next word appears under fingers that are still tapping."""

feature = Feature()


def leads(turn: Turn, race: Race) -> bool:
    """Whether the sender may steer it. One who may not is told so."""
    if turn.person.id == race.starter or turn.is_admin():
        return True
    turn.refuse(views.notice(turn.t, race, "not-yours"))
    return False


def may_replace(turn: Turn, race: Race) -> bool:
    """For one that is over or paused. After a while, anyone may."""
    kept = PODIUM_SECONDS if race.over else IDLE_MINUTES * 60
    return turn.now - race.ends_at > kept or leads(turn, race)


def may_ask(turn: Turn, kinds: Kinds, chosen: Choice) -> bool:
    found = lists.find(turn, chosen.category)
    if dealing.own_words(turn, kinds):
        return True
    if kinds.uses is Use.QUIZ and found and not lists.askable(turn, found, kinds):
        why = "quiz-all-typed" if lists.has_exercises(turn, found) else "quiz-no-clues"
        turn.tell(turn.t(why, name=found.name))
        return False
    return can_play(turn, chosen, kinds)


def _may_go_on(turn: Turn, race: Race) -> bool:
    """A test may have been set on its list since a pupil began it."""
    return leads(turn, race) and (race.by_teacher or may_ask(turn, race.kinds, race.choice))


@RACE.on_tap("end")
@RACE.on_stop
def stop(turn: Turn, race: Race) -> None:
    if race.over:
        turn.toast(views.notice(turn.t, race, "is-over"))
    elif may_replace(turn, race) if race.waits else leads(turn, race):
        turn.toast(views.notice(turn.t, race, "is-over"))
        turn.effects.shifted = True
        flow.end(turn, race, cut_short=bool(race.series) or not turn.is_admin())


@RACE.on_tap("skip")
def skip(turn: Turn, race: Race) -> None:
    if race.over or not race.series:
        turn.toast(views.notice(turn.t, race, "is-over"))
    elif _may_go_on(turn, race):
        turn.effects.shifted = True
        turn.toast(views.closed(turn.t, race))
        if race.stage in ASKING:
            flow.close(turn, race, cut_short=True)
        # A second tap, made because the board is slow, must not take the answer from the class.
        elif race.stage is not Stage.REVEALING:
            flow.go_on(turn, race)


@RACE.on_tap("next")
def next_word(turn: Turn, race: Race) -> None:
    may = leads if race.words else may_replace
    if not race.over:
        turn.toast(views.notice(turn.t, race, "is-on"), pop_up=True)
    elif (
        discipline.allows(turn, RACE.name)
        and may(turn, race)
        and may_ask(turn, race.kinds, race.choice)
    ):
        race = flow.start(
            turn, turn.person.id, race.kinds, race.choice, race.words, by_teacher=turn.is_admin()
        )
        turn.toast(views.how_to_begin(turn.t, race))


@feature.tap("series" / NAME / one_of("pause", "resume", "end", "again", "homework"), anyone=True)
def steer(turn: Turn, series_id: str, action: str) -> None:
    race = turn.load(RACE)
    series = race.series if race and race.series and race.series.id == series_id else None
    if not race or not series:
        turn.toast(turn.t("race-is-over"))
    elif race.over != (action in ("again", "homework")):
        turn.toast(views.notice(turn.t, race, "is-over"))
    elif action == "end":
        stop(turn, race)
    elif action == "pause" and leads(turn, race):
        turn.effects.shifted = True
        turn.toast(turn.t("series-waits"))
        flow.pause(turn, race)
    elif action == "resume" and _may_go_on(turn, race):
        turn.effects.shifted = True
        turn.toast(turn.t("series-goes-on"))
        flow.resume(turn, race)
    elif action == "again" and discipline.allows(turn, RACE.name) and leads(turn, race):
        _race_missed(turn, race, series)
    elif action == "homework" and require_admin(turn):
        _set_missed(turn, race, series)


def _missed(turn: Turn, race: Race, series: Series) -> list[Item]:
    if not (words := dealing.still_there(turn, race, series.missed)):
        turn.tell(turn.t("series-words-gone"))
    return words


def _race_missed(turn: Turn, race: Race, series: Series) -> None:
    kinds, me = race.kinds, turn.person.id
    if (words := _missed(turn, race, series)) and may_ask(turn, kinds, race.choice):
        flow.start(
            turn, me, kinds, race.choice, words, by_teacher=turn.is_admin(), total=len(words)
        )
        turn.toast(turn.t("series-goes-on"))


def _set_missed(turn: Turn, race: Race, series: Series) -> None:
    if series.is_set:
        turn.toast(turn.t("series-is-set"))
        return
    if not (words := _missed(turn, race, series)):
        return
    found = lists.find(turn, words[0].list_id)
    order = posting.order_again(turn, words, found.name if found else "")
    if why := posting.post(turn, turn, order):
        turn.tell(why)
    else:
        turn.save(RACE, replace(race, series=replace(series, is_set=True)))
        turn.toast(turn.t("series-is-set"))
