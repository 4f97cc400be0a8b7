"""Help when stuck, in three steps: the idea, the place, and the next right block."""

from dataclasses import replace
from itertools import takewhile

from markupsafe import Markup

from engine.seeker import check, language, redrawing
from engine.seeker.advice import FIRST_ID, Advice, Change, advise
from engine.seeker.chart import Block, Chart, Command, Shape
from engine.seeker.dungeon import SIZE
from engine.seeker.equivalence import in_order
from engine.seeker.judge import passes
from engine.seeker.layout import lay_out
from engine.seeker.mapfile import read_map, solution
from engine.seeker.program import Do, Program
from engine.seeker.redrawing import NEW, Link, Redrawing
from handlers.seeker import words, work
from handlers.seeker.maps import Map
from handlers.seeker.visit import Hint
from handlers.seeker.work import MapWork
from runtime.catalogue import Translator
from runtime.context import ChatContext

IDEA, PLACE, BLOCK = 1, 2, 3
FAILURES = 3
MOST_NAMED = 20
"""Blocks to take out. The next hint names more."""
Question = tuple[str, Chart, Program, str]


def offered(done: MapWork) -> bool:
    return done.failures >= FAILURES


def question(ctx: ChatContext, played: Map, done: MapWork) -> Question:
    """The arguments for `think`. On a teacher's map, the known solution is her own."""
    if played.author:
        known = work.load(ctx, played.author, played.key).best_text or ""
    else:
        known = solution(int(played.key))
    return played.text, done.chart, _readable(done)[0], known


def think(map_text: str, chart: Chart, program: Program, known: str) -> Advice | None:
    """Runs in a worker. `program` is as much of the chart as text can say."""
    dungeon = read_map(map_text)
    if passes(dungeon, chart):
        return Advice(Change.NOTHING, program)
    if chart.blocks and check.faults(chart):
        return None  # `hint` mends the faults first.
    whole = lay_out(program).size == chart.size
    return advise(dungeon, program, language.parse(known), whole=whole)


def hint(t: Translator, done: MapWork, advice: Advice | None, step: int, *, drawing: bool) -> Hint:
    chart = done.chart
    if chart.blocks and (faults := check.faults(chart)):
        fault, mending = redrawing.for_faults(chart, faults)
        said = (
            t("seeker-hint-fault", fault=words.fault(t, chart, fault)) + " " + _to_draw(t, mending)
        )
        return Hint(step, str(said.strip()), block=fault.block, room=redrawing.room(chart, mending))
    if not advice:
        return Hint(step, str(t("seeker-hint-unknown")))
    program, blocks = _readable(done)
    if advice.change is Change.NOTHING:
        return Hint(step, str(t("seeker-hint-nothing")))
    if step == IDEA:
        return Hint(step, str(t(f"seeker-idea-{advice.idea}")), more=True)

    # The block that must change or make room, or else the last of all.
    goes_on = advice.at not in blocks
    block = blocks.get(advice.at - goes_on)
    name, lit = (words.name(t, block), block.id) if block else (Markup(), None)
    focus = _line(t, program, advice.at - goes_on)
    if step == PLACE:
        place = ("end" if block else "start") if goes_on else "wrong"
        place = "missing" if place == "wrong" and advice.change is Change.ADD else place
        said = t(f"seeker-place-{place}", block=name)
        if advice.cell and place != "start":
            said += " " + t(
                "seeker-place-cell", column=advice.cell[0] + 1, row=SIZE - advice.cell[1]
            )
        return Hint(step, str(said), True, lit, advice.cell, focus=focus)

    hinted = Hint(step, "", False, lit, advice.cell, focus=focus)
    if drawing:
        mending = redrawing.for_advice(chart, blocks, advice)
        return replace(hinted, text=str(_to_draw(t, mending)), room=redrawing.room(chart, mending))
    told = [] if advice.change is Change.ADD else [t(f"seeker-mend-{advice.change}", block=name)]
    if advice.change in (Change.ADD, Change.CUT) and advice.added:
        told.append(t("seeker-mend-lines", count=advice.added))
    listing, focus = _to_write(t, advice) if advice.added else ((), focus)
    return replace(hinted, text=str(Markup(" ").join(told)), listing=listing, focus=focus)


def _readable(done: MapWork) -> tuple[Program, dict[int, Block]]:
    """The program, and the pupil's own block for each id that `lay_out` gives its statements.

    A chart with no text is read as far as its first question, which ends the blocks.
    """
    if not done.chart.blocks or check.faults(done.chart):
        return (), {}
    blocks = in_order(done.chart)[1:]
    if done.text is None:
        plain = list(takewhile(lambda it: it.command.shape is not Shape.RHOMBUS, blocks))
        program: Program = tuple(Do(it.command, it.count) for it in plain)
        return program, dict(enumerate(blocks[: len(plain) + 1], FIRST_ID))
    program = language.parse(done.text)
    ids = (block.id for block in in_order(lay_out(program))[1:])
    return program, dict(zip(ids, blocks, strict=True))


def _to_write(t: Translator, advice: Advice) -> tuple[tuple[str, ...], int]:
    """The mended program's lines with the new ones marked, and the index of the middle one."""
    new = [_line(t, advice.program, advice.at + each) for each in range(advice.added)]
    written = language.write(advice.program, t.language).splitlines()
    return tuple(line + " 👈" * (at in new) for at, line in enumerate(written)), new[len(new) // 2]


def _line(t: Translator, program: Program, block_id: int) -> int:
    """The index of a block's line in the program's text; 0 for Start and End."""
    blocks = language.compile_text(language.write(program, t.language)).blocks
    return max(0, blocks[block_id - 1].line - 1)


def _to_draw(t: Translator, mending: Redrawing) -> Markup:
    """All that is to be done, in the order to do it."""

    def names(*blocks: Block) -> Markup:
        return Markup(", ").join(_name(t, block) for block in blocks)

    told, beside = [], mending.beside
    if mending.swap:
        told.append(t("seeker-draw-swap", old=names(mending.swap[0]), new=names(mending.swap[1])))
    if mending.remove:
        told.append(t("seeker-draw-remove", blocks=names(*mending.remove[:MOST_NAMED])))
    if mending.add and beside:
        side = "above" if mending.add[0].command is Command.START else "under"
        told.append(t(f"seeker-draw-{side}", blocks=names(*mending.add), block=names(beside)))
    elif mending.add:
        told.append(t("seeker-draw-first", blocks=names(*mending.add)))
    if mending.links:
        links = Markup("; ").join(_link(t, link) for link in mending.links)
        told.append(t("seeker-draw-links", links=links))
    return Markup(" ").join(told)


def _name(t: Translator, block: Block) -> Markup:
    message = "seeker-draw-new" if block.id == NEW else "seeker-draw-own"
    return t(message, label=words.label(t, block), id=str(block.id))


def _link(t: Translator, link: Link) -> Markup:
    source = _name(t, link.source)
    if link.source.command.shape is Shape.RHOMBUS:
        source += " " + t("seeker-no" if link.by_no else "seeker-yes")
    return source + " → " + _name(t, link.target)
