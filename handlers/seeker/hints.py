"""Help when stuck, in three steps: the idea, the place, and the next right block."""

from dataclasses import replace
from itertools import takewhile

from markupsafe import Markup

from engine.seeker import check, language
from engine.seeker.advice import FIRST_ID, Advice, Change, advise
from engine.seeker.chart import Block, Chart, Shape
from engine.seeker.dungeon import SIZE
from engine.seeker.equivalence import in_order
from engine.seeker.judge import passes
from engine.seeker.layout import lay_out
from engine.seeker.mapfile import read_map, solution
from engine.seeker.program import Do, Program
from handlers.seeker import words, work
from handlers.seeker.maps import Map
from handlers.seeker.visit import Hint
from handlers.seeker.work import MapWork
from runtime.catalogue import Translator
from runtime.context import ChatContext

IDEA, PLACE, BLOCK = 1, 2, 3
FAILURES = 3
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
    whole = lay_out(program).size == chart.size
    return advise(dungeon, program, language.parse(known), whole=whole)


def hint(t: Translator, done: MapWork, advice: Advice | None, step: int, *, drawing: bool) -> Hint:
    chart = done.chart
    if chart.blocks and (faults := check.faults(chart)):
        said = t("seeker-hint-fault", fault=words.fault(t, chart, faults[0]))
        return Hint(step, str(said), block=faults[0].block)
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

    # A block that is only added needs no other named.
    change = Change.REMOVE if advice.change is Change.SWAP and not drawing else advice.change
    said = Markup() if change is Change.ADD else t(f"seeker-mend-{change}", block=name)
    hinted = Hint(step, str(said), False, lit, advice.cell, focus=focus)
    if not advice.added:
        return hinted
    if drawing:
        return replace(hinted, text=str((said + " " + _to_draw(t, advice, blocks)).strip()))
    listing, focus = _to_write(t, advice)
    text = str((said + " " + t("seeker-mend-lines", count=advice.added)).strip())
    return replace(hinted, text=text, listing=listing, focus=focus)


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


def _to_draw(t: Translator, advice: Advice, blocks: dict[int, Block]) -> Markup:
    """The new blocks, and every link that enters or leaves them."""
    chart = lay_out(advice.program)
    new = range(advice.at, advice.at + advice.added)
    shift = advice.added if advice.change is Change.ADD else 0

    def name(block_id: int) -> Markup:
        block = chart.blocks[block_id - 1]
        if block_id in new or block.command.shape is Shape.OVAL:
            return t("seeker-mend-new", label=words.label(t, block))
        own = blocks[block_id - shift * (block_id > advice.at)]
        return t("seeker-mend-own", label=words.label(t, own), id=str(own.id))

    links = (
        Markup("{}{} → {}").format(name(block.id), answer, name(to))
        for block in chart.blocks
        for answer, to in _exits(t, block)
        if to and (block.id in new or to in new)
    )
    added = Markup(", ").join(map(name, new))
    if advice.change is Change.SWAP:
        return added + "."
    return t("seeker-mend-blocks", blocks=added, links=Markup("; ").join(links))


def _exits(t: Translator, block: Block) -> list[tuple[str, int | None]]:
    if block.command.shape is not Shape.RHOMBUS:
        return [("", block.next)]
    return [(f" {t.plain('seeker-yes')}", block.next), (f" {t.plain('seeker-no')}", block.no)]
