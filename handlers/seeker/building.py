"""The buttons that change a program. Each tap saves it, and its toast says what changed."""

from dataclasses import replace

from engine.seeker import language
from engine.seeker.chart import LARGEST_COUNT, Command
from engine.seeker.language import ProgramError
from engine.seeker.program import Do, If, Repeat, Statement, While
from handlers.seeker import views, words, work
from handlers.seeker.builder import Builder
from handlers.seeker.commands import BOARD, at_map, go_on, keep
from handlers.seeker.maps import Map
from handlers.seeker.visit import Stage, Visit
from handlers.seeker.work import MapWork
from runtime.feature import Feature
from runtime.payload import one_of
from runtime.turn import Turn

feature = Feature(BOARD)


@BOARD.on_tap(one_of("build", "more", "while", "if", "data"))
@at_map
def show_keys(turn: Turn, visit: Visit, played: Map, done: MapWork, stage: str) -> None:
    if done.drawn:
        _ask_first(turn, visit)
    else:
        turn.toast(turn.t(f"seeker-key-{stage}"))
        go_on(turn, visit.at(Stage(stage)))


@BOARD.on_tap("do" / one_of(*language.ACTIONS))
@at_map
def add_command(turn: Turn, visit: Visit, played: Map, done: MapWork, command: str) -> None:
    _add(turn, visit, played, done, Do(Command(command)))


@BOARD.on_tap("repeat")
@at_map
def add_repeat(turn: Turn, visit: Visit, played: Map, done: MapWork) -> None:
    _add(turn, visit, played, done, Repeat(2))


@BOARD.on_tap(one_of("while", "if") / one_of("wall", "fire") / one_of("0", "1"))
@at_map
def add_question(
    turn: Turn, visit: Visit, played: Map, done: MapWork, kind: str, question: str, negated: str
) -> None:
    statement = (While if kind == "while" else If)(Command(question), negated == "1")
    _add(turn, visit, played, done, statement)


def _add(turn: Turn, visit: Visit, played: Map, done: MapWork, statement: Statement) -> None:
    turn.toast(views.wording(turn.t, statement))
    _save(turn, visit, played, done, visit.builder(done).add(statement))


@BOARD.on_tap("count" / one_of("less", "more", "[2-5]"))
@at_map
def count(turn: Turn, visit: Visit, played: Map, done: MapWork, chosen: str) -> None:
    builder = visit.builder(done)
    if not (counted := builder.counted):
        turn.tell(turn.t("seeker-no-count"))
        return
    steps = {"less": -1, "more": 1}
    number = counted.count + steps[chosen] if chosen in steps else int(chosen)
    if 1 <= number <= LARGEST_COUNT:
        turn.toast(views.wording(turn.t, replace(counted, count=number)))
        _save(turn, visit, played, done, builder.count(number))
    else:
        turn.toast(turn.t("seeker-count-limit", most=LARGEST_COUNT))


@BOARD.on_tap(one_of("else", "end", "undo"))
@at_map
def step(turn: Turn, visit: Visit, played: Map, done: MapWork, action: str) -> None:
    if action == "undo" and visit.replaced and not done.text:
        restore(turn, visit)
        return
    move = {"else": Builder.otherwise, "end": Builder.end, "undo": Builder.undo}[action]
    if changed := move(visit.builder(done)):
        turn.toast(turn.t(f"seeker-key-{action}"))
        _save(turn, visit, played, done, changed)
    else:
        turn.toast(turn.t(f"seeker-no-{action}"))


@BOARD.on_tap("clear")
@at_map
def clear(turn: Turn, visit: Visit, played: Map, done: MapWork) -> None:
    turn.toast(turn.t("seeker-cleared"))
    _save(turn, visit, played, done, Builder(), replaced=done.text or visit.replaced)


@BOARD.on_tap("restore")
@at_map
def restore(turn: Turn, visit: Visit, played: Map, done: MapWork) -> None:
    if visit.replaced:
        turn.toast(turn.t("seeker-restored"))
        saved = keep(turn, played, language.parse(visit.replaced))
        stage = Stage.BUILD if visit.stage is Stage.BUILD else Stage.MAP
        visit = Visit(visit.id, played.key, stage, saved.revision)
    else:
        turn.toast(turn.t("seeker-no-undo"))
    go_on(turn, visit)


def _save(
    turn: Turn, visit: Visit, played: Map, done: MapWork, builder: Builder, replaced: str = ""
) -> None:
    if done.drawn:
        _ask_first(turn, visit)
        return
    try:
        saved = keep(turn, played, builder.program)
    except ProgramError as error:
        turn.toast(words.program_error(turn.t, error), pop_up=True)
        return
    go_on(turn, Visit(visit.id, played.key, Stage.BUILD, saved.revision, builder.inside, replaced))


def _ask_first(turn: Turn, visit: Visit) -> None:
    turn.toast(turn.t("seeker-has-drawn"))
    go_on(turn, replace(visit, stage=Stage.OVERWRITE, offered=""))


@BOARD.on_tap(one_of("best", "best-anyway"))
@at_map
def bring_back_best(turn: Turn, visit: Visit, played: Map, done: MapWork, action: str) -> None:
    """Restores the chart that passed. It asks first if the draft has no text to go back to."""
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
