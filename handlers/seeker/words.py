"""The engine's blocks, outcomes and errors in words, for the chat, pictures and terminal."""

from markupsafe import Markup

from engine.seeker import language, mapfile
from engine.seeker.chart import DEEPEST, LARGEST_COUNT, MOST_BLOCKS, Block, Chart
from engine.seeker.check import Fault
from engine.seeker.dungeon import Dungeon, World
from engine.seeker.interpreter import LONGEST_RUN, goal_reached
from engine.seeker.keywords import written_in
from engine.seeker.trace import RunEnding, Trace
from runtime.catalogue import Translator
from runtime.screen import clip, printable

LONGEST_QUOTE = 40


def label(t: Translator, block: Block) -> str:
    return t.plain(f"seeker-block-{block.command}", count=block.count)


def ending(t: Translator, chart: Chart, trace: Trace) -> Markup:
    """What happened, and at which block."""
    last = trace.steps[-1]
    block = _find(chart, last.block)
    what = t(
        f"seeker-ending-{trace.ending}",
        command=block.command,
        posture=last.world.hero.posture,
        left=len(last.world.diamonds),
        limit=str(LONGEST_RUN),
    )
    if trace.ending is RunEnding.REACHED:
        return what
    return t("seeker-at-block", block=name(t, block), what=what)


def fault(t: Translator, chart: Chart, fault: Fault) -> Markup:
    what = t(f"seeker-fault-{fault.kind}", blocks=MOST_BLOCKS, largest=LARGEST_COUNT)
    if fault.block is None:
        return what
    return t("seeker-at-block", block=name(t, _find(chart, fault.block)), what=what)


def program_error(t: Translator, error: language.ProgramError) -> Markup:
    what = t(
        f"seeker-syntax-{error.cause}",
        typed=_quote(error.typed),
        characters=language.LONGEST_PROGRAM,
        blocks=MOST_BLOCKS,
        deepest=DEEPEST,
        largest=LARGEST_COUNT,
    )
    if suggestion := error.suggestion(t.language):
        what += " " + t("seeker-suggestion", suggestion=suggestion)
    elif error.cause is language.ProgramCause.UNKNOWN_COMMAND:
        keywords = written_in(t.language)
        known = [keywords[keyword] for keyword in [*language.ACTIONS, *language.OPENERS]]
        what += " " + t("seeker-known-commands", commands=", ".join(known))
    return t("seeker-at-line", line=str(error.line), what=what)


def map_error(t: Translator, error: mapfile.MapError, *, typed: bool = True) -> Markup:
    """A map that was not `typed` but filled into a form has no lines to name."""
    what = t(
        f"seeker-mapfile-{error.cause}",
        typed=_quote(error.typed),
        length=len(error.typed),
        width=mapfile.WIDTH,
        height=mapfile.HEIGHT,
        characters=mapfile.LONGEST_MAP,
        title=mapfile.LONGEST_TITLE,
        hint=mapfile.LONGEST_HINT,
        par=mapfile.LARGEST_PAR,
    )
    if not typed:
        return what[:1].upper() + what[1:]
    return t("seeker-at-line", line=str(error.line), what=what)


def result(t: Translator, dungeon: Dungeon, world: World) -> Markup:
    """The message of a result block."""
    total = len(dungeon.diamonds)
    message = "seeker-output-goal" if goal_reached(dungeon, world) else "seeker-output-no-goal"
    return t(message, taken=total - len(world.diamonds), total=total)


def _find(chart: Chart, block_id: int) -> Block:
    return next(block for block in chart.blocks if block.id == block_id)


def name(t: Translator, block: Block) -> Markup:
    message = "seeker-name-with-line" if block.line else "seeker-name"
    return t(message, id=str(block.id), label=label(t, block), line=str(block.line))


def _quote(typed: str) -> str:
    return printable(clip(typed, LONGEST_QUOTE))
