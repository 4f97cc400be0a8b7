"""/seeker: going from map to map, typing a program and running it."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVarTuple

from markupsafe import Markup

from engine.seeker import check, language
from engine.seeker.advice import FIRST_ID
from engine.seeker.chart import Chart, Command
from engine.seeker.judge import JudgedRun, Status
from engine.seeker.language import ProgramError
from engine.seeker.program import Program
from engine.seeker.trace import RunEnding, StepEvent
from handlers.chat import held
from handlers.classes.people import enrol, join, player, require_private
from handlers.seeker import hints, maps, views, words, work
from handlers.seeker.maps import Map
from handlers.seeker.visit import SKETCH, ShownRun, Stage, Visit
from handlers.seeker.work import MapWork
from runtime.activity import Activity, running
from runtime.context import ChatContext
from runtime.feature import Feature
from runtime.payload import CLASS_IF_ANY, field, one_of
from runtime.screen import clip, lines
from runtime.turn import Turn

Ts = TypeVarTuple("Ts")
MOST_RESULTS = 3
LONGEST_ECHO = 1500


def is_program(text: str) -> bool:
    try:
        return bool(language.parse(text))
    except ProgramError:
        return ";" in text


BOARD = Activity("seeker", Visit, views.board)
feature = Feature(BOARD)


def at_map(
    handler: Callable[[Turn, Visit, Map, MapWork, *Ts], None],
) -> Callable[[Turn, Visit, *Ts], None]:
    """Gives a handler of the board its map and the pupil's work, after the state."""

    def found(turn: Turn, visit: Visit, *groups: *Ts) -> None:
        if played := maps.find(turn, visit.map):
            done = work.load(turn, turn.person.id, played.key)
            handler(turn, visit.about(done), played, done, *groups)
        else:
            turn.tell(turn.t("map-gone"))

    return found


def go_on(turn: Turn, visit: Visit) -> None:
    before = turn.load(BOARD)
    turn.effects.shifted |= not before or before.stage is not visit.stage
    turn.save(BOARD, visit)
    if turn.is_typed:
        turn.show(BOARD)


@feature.command("seeker")
@feature.tap("seeker")
def seeker(turn: Turn) -> None:
    key = turn.text.lstrip("0") or turn.text
    payload = f"seeker{turn.chat.chat_id}" + (key and f"_{key}")
    if key and key not in maps.NUMBERS:
        turn.reply(turn.t("seeker-no-such-map", last=len(maps.NUMBERS)))
    elif require_private(turn, payload, "seeker-in-private"):
        open_map(turn, key)
    else:
        join(turn, player(turn).id)


@feature.link("seeker" + CLASS_IF_ANY + field(f"(?:_(?:{maps.KEY}))?", lambda text: text[1:]))
def opened(turn: Turn, chat_id: int | None, key: str) -> None:
    if not require_private(turn, turn.text):
        return
    ctx = turn.at(chat_id) if chat_id else None
    if ctx and enrol(turn, ctx):
        turn.reply(turn.t("seeker-enrolled", title=ctx.chat.title))
    if key and not maps.find(turn, key):
        turn.reply(turn.t("map-gone"))
    else:
        open_map(turn, key)


def open_map(turn: Turn, key: str) -> None:
    """Shows a map on a new board. An empty key means the map that the pupil had last."""
    visit = turn.load(BOARD)
    _turn_to(turn, visit.id if visit else turn.new_id(), key or left_off(turn))
    turn.show(BOARD)


def _turn_to(turn: Turn, visit_id: str, key: str) -> None:
    played = maps.find(turn, key)
    assert played
    turn.toast(played.title(turn.t))
    revision = work.load(turn, turn.person.id, key).revision
    turn.save(BOARD, Visit(visit_id, key, revision=revision))


def make_current(ctx: ChatContext, key: str, *, ran: bool = False) -> None:
    """Moves the chat's board to the editor's map. If it `ran`, clears the old run and hint."""
    visit = ctx.load(BOARD)
    if not visit or visit.map != key:
        ctx.save(BOARD, Visit(visit.id if visit else ctx.new_id(), key))
    elif ran and (visit.run or visit.hint):
        ctx.save(BOARD, replace(visit.at(Stage.MAP), hint=None), redraw=False)


def left_off(ctx: ChatContext) -> str:
    visit = ctx.load(BOARD)
    return visit.map if visit and maps.find(ctx, visit.map) else _first_unpassed(ctx)


def _first_unpassed(ctx: ChatContext) -> str:
    marks = work.marks(ctx, ctx.chat.chat_id)
    # Once all are passed, a map that still lacks its star.
    done = {key: (status is Status.PASSED) + star for key, (status, star) in marks.items()}
    return min(maps.NUMBERS, key=lambda key: done.get(key, 0))


@BOARD.on_tap(one_of("previous", "next", "onward", "unpassed"))
def change_map(turn: Turn, visit: Visit, way: str) -> None:
    key = way != "unpassed" and maps.neighbour(visit.map, -1 if way == "previous" else 1)
    _turn_to(turn, visit.id, key or _first_unpassed(turn))


@BOARD.on_tap(one_of("reset", "back", "keep"))
def to_the_map(turn: Turn, visit: Visit, action: str) -> None:
    turn.toast(turn.t("seeker-was-reset" if action == "reset" else "seeker-kept"))
    go_on(turn, replace(visit.at(Stage.MAP), offered="", hint=None))


@BOARD.on_typed
@at_map
def typed(turn: Turn, visit: Visit, played: Map, done: MapWork, _: str) -> None:
    t = turn.t
    if _meant_otherwise(turn):
        return
    try:
        program = language.parse(turn.text)
    except ProgramError as error:
        echo = Markup("<pre>{}</pre>").format(clip(turn.text, LONGEST_ECHO))
        turn.reply(lines([words.program_error(t, error), echo, t("seeker-mend")]))
        return
    if not program:
        turn.reply(t("seeker-how" if turn.text else "text-only"))
        turn.show(BOARD)
    elif done.drawn:
        go_on(turn, replace(visit, stage=Stage.OVERWRITE, offered=turn.text))
    else:
        saved = keep(turn, played, program)
        replaced = (done.text or "") if saved.chart != done.chart else visit.replaced
        go_on(turn, Visit(visit.id, played.key, revision=saved.revision, replaced=replaced))


def _meant_otherwise(turn: Turn) -> bool:
    """Deals with a map, and with a lone word that may be a guess in another game."""
    sketch, document = turn.load(SKETCH), turn.message and turn.message.document
    listening = [each.name for each, _ in running(turn) if each.typed and each is not SKETCH]
    drawing = "+---" in turn.text
    if sketch and SKETCH.typed and (drawing or document):
        turn.focus(SKETCH)
        SKETCH.typed(turn, sketch, turn.text)
    elif drawing:
        turn.reply(turn.t("seeker-that-is-a-map"))
    elif len(listening) > 1 and turn.text.isalpha() and turn.message and not turn.answered():
        held.ask_which(turn, listening)
    else:
        return False
    return True


def keep(turn: Turn, played: Map, program: Program) -> MapWork:
    """Stores a statement a line, so that a block's line is the one that the board shows."""
    text = language.write(program, turn.t.language) if program else ""
    chart = language.compile_text(text) if program else Chart()
    return work.save(turn, turn.person.id, played.key, chart, text)


@BOARD.on_tap("overwrite")
@at_map
def overwrite(turn: Turn, visit: Visit, played: Map, done: MapWork) -> None:
    if visit.stage is Stage.OVERWRITE:
        saved = keep(turn, played, language.parse(visit.offered) if visit.offered else ())
        stage = Stage.MAP if visit.offered else Stage.BUILD
        visit = Visit(visit.id, played.key, stage, saved.revision)
        turn.toast(turn.t("seeker-overwritten"))
    else:
        turn.tell(turn.t("seeker-changed"))
    go_on(turn, visit)


@BOARD.on_tap(one_of("run", *views.SPEEDS))
@at_map
def run(turn: Turn, visit: Visit, played: Map, done: MapWork, speed: str) -> None:
    t, chart = turn.t, done.chart
    if not chart.blocks:
        turn.toast(t("seeker-nothing-to-run"), pop_up=True)
        return
    asks = any(block.command is Command.SPEED for block in chart.blocks)
    if asks and speed == "run" and not check.faults(chart):
        turn.toast(t("seeker-ask-speed"))
        go_on(turn, replace(visit, stage=Stage.SPEED))
        return
    attempt = work.run(turn, turn.person.id, played)
    if isinstance(attempt, list):
        turn.toast(t("seeker-faulty"))
        # On the board, so that it goes when the chart is mended.
        fault = str(lines([t("seeker-faulty"), words.fault(t, chart, attempt[0])]))
        go_on(turn, replace(visit.at(Stage.MAP), fault=fault, hint=None))
        return
    turn.toast(t("seeker-running"))
    shown = _shown_run(turn, played, done, attempt, views.SPEEDS.get(speed, 1.0))
    go_on(turn, replace(visit, stage=Stage.RUN, run=shown, hint=None))


def _shown_run(
    turn: Turn, played: Map, done: MapWork, attempt: JudgedRun, step_seconds: float
) -> ShownRun:
    t, trace = turn.t, attempt.trace
    worlds = dict.fromkeys(step.world for step in trace.steps if step.event is StepEvent.RESULT)
    results = dict.fromkeys(words.result(t, played.dungeon, world) for world in worlds)
    said = [Markup("💬 {}").format(each) for each in list(results)[-MOST_RESULTS:]]
    story = str(lines([*said, words.ending(t, done.chart, trace)]))
    reached = trace.ending is RunEnding.REACHED
    return ShownRun(
        attempt.status, attempt.random_walls, attempt.phase, step_seconds, story, reached
    )


@BOARD.on_tap("hint" / one_of("[1-3]"))
@at_map
def hint(turn: Turn, visit: Visit, played: Map, done: MapWork, step: str) -> None:
    if not hints.offered(done):
        turn.toast(turn.t("seeker-hint-early"))
        go_on(turn, visit)
        return
    advice = turn.compute(hints.think, *hints.question(turn, played, done))
    work.note_hint(turn, turn.person.id, played.key, int(step))
    turn.toast(turn.t("seeker-hint-given", step=step))
    told = hints.hint(turn.t, done, advice, int(step), drawing=done.drawn)
    visit = replace(visit.at(Stage.BUILD if visit.stage is Stage.BUILD else Stage.MAP), hint=told)
    # The builder's pointer goes where the new line belongs.
    if advice and told.listing and advice.at - FIRST_ID == done.chart.size:
        visit = replace(visit, inside=advice.inside)
    go_on(turn, visit)


@BOARD.on_stop
def stop(turn: Turn, _: Visit) -> None:
    turn.end(BOARD)
    turn.reply(views.stopped(turn.t))
