"""`chalkbot seeker`: whether a program passes a map, in every branch and phase."""

from pathlib import Path

import click

from engine.seeker import judge, language, mapfile
from engine.seeker.chart import Chart
from engine.seeker.trace import RunEnding, StepEvent, Trace
from engine.text import decode
from handlers.locales import CATALOGUE
from handlers.seeker import words
from handlers.terminal.console import t, write_result
from runtime.catalogue import plain
from runtime.screen import printable

# At four bytes a character this is still past both limits, so the engine names the line.
MOST_BYTES = 4 * (max(language.LONGEST_PROGRAM, mapfile.LONGEST_MAP) + 2)

_ENGLISH = CATALOGUE.translator("en")


class Unusable(click.ClickException):
    """Exit code 1 is kept for a program that was run and did not pass."""

    exit_code = 2

    def __init__(self, file: str, reason: object) -> None:
        super().__init__(f"{printable(file)}: {reason}")


@click.command("seeker")
@click.argument("map_name", metavar="MAP")
@click.argument("program_name", metavar="PROGRAM")
@click.option(
    "--gif",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="OUT",
    help="Write the run as an animation to this file.",
)
def seeker_command(map_name: str, program_name: str, gif: Path | None) -> None:
    """Try a Diamond Seeker program on a map.

    MAP is a file or a built-in map's number. PROGRAM is a file, or - for standard input.
    Exits with 0 if it passes, 1 if it does not, and 2 if a file cannot be read.
    """
    if map_name == program_name == "-":
        raise click.UsageError(t("terminal-one-input"))
    if gif and gif.resolve() in (Path(map_name).resolve(), Path(program_name).resolve()):
        raise click.UsageError(t("terminal-gif-is-input"))
    map_text = _built_in(map_name) if map_name.isdecimal() else _read(map_name)
    try:
        dungeon = mapfile.read_map(map_text)
        chart = language.compile_text(_read(program_name))
    except mapfile.MapError as error:
        raise Unusable(map_name, plain(words.map_error(_ENGLISH, error))) from None
    except language.ProgramError as error:
        raise Unusable(program_name, plain(words.program_error(_ENGLISH, error))) from None

    trace = judge.verdict(dungeon, chart)
    if gif:
        _write_gif(gif, map_text, chart, trace)
    for step in trace.steps:
        if step.event is StepEvent.RESULT:
            write_result(plain(words.result(_ENGLISH, dungeon, step.world)))
    if trace.ending is RunEnding.REACHED:
        write_result(t("terminal-passed"))
        return
    if not chart.size:
        write_result(t("terminal-empty-program"))
    elif len(judge.branches(dungeon)) > 1:
        appeared = trace.steps[0].world.random_walls
        write_result(t("terminal-with-walls" if appeared else "terminal-without-walls"))
    write_result(t("terminal-not-passed", reason=words.ending(_ENGLISH, chart, trace)))
    raise SystemExit(1)


def _built_in(number: str) -> str:
    try:
        return mapfile.built_in(int(number))
    except (IndexError, ValueError):
        raise Unusable(number, t("terminal-no-such-map", count=mapfile.MAP_COUNT)) from None


def _read(name: str) -> str:
    try:
        with click.open_file(name, "rb") as file:
            data: bytes = file.read(MOST_BYTES)
    except OSError as error:
        raise Unusable(name, error.strerror) from None
    if (text := decode(data)) is None:
        raise Unusable(name, t("terminal-not-text"))
    return text


def _write_gif(path: Path, map_text: str, chart: Chart, trace: Trace) -> None:
    from handlers.seeker.pictures.makers import make_run
    from handlers.seeker.pictures.scene import MapScene

    scene = MapScene(map_text, chart, "en", trace.steps[0].world.random_walls, trace.phase)
    try:
        path.write_bytes(make_run(scene.recipe))
    except OSError as error:
        raise Unusable(str(path), error.strerror) from None
