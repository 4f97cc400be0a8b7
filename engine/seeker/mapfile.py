"""Reads and writes a map's text: optional `key: value` lines, then the drawing."""

import re
from collections import defaultdict
from enum import StrEnum, auto
from pathlib import Path

from engine.seeker import typed
from engine.seeker.chart import MOST_BLOCKS
from engine.seeker.dungeon import SIZE, Cell, Dungeon, Hero, Wall
from engine.seeker.keywords import MAP_KEYS

LONGEST_MAP = 5000
LONGEST_TITLE = 60
LONGEST_HINT = 400
LARGEST_PAR = MOST_BLOCKS - 2
WIDTH = 4 * SIZE + 1
HEIGHT = 2 * SIZE + 1

_FILES = sorted(Path(__file__).with_name("maps").glob("[0-9][0-9].txt"))
MAP_COUNT = len(_FILES)

_WALLS = {"|": Wall.STONE, "I": Wall.ICE, "?": Wall.RANDOM}
_THINGS = "><*LSXF"
# Small letters, and the Cyrillic ones that look like X and I.
_SAME_SIGNS = str.maketrans("ilsxfХхІі", "ILSXFXXII")
# Smart punctuation turns two or three hyphens into a dash.
_DASHED_FLOOR = re.compile(r"(?<=\+)-?[‐-―−]{1,3}-?(?=\+)")


class MapCause(StrEnum):
    TOO_LONG = auto()
    UNKNOWN_KEY = auto()
    REPEATED_KEY = auto()
    LONG_TITLE = auto()
    LONG_HINT = auto()
    BAD_PAR = auto()
    NO_DRAWING = auto()
    TOO_FEW_LINES = auto()
    EXTRA_LINE = auto()
    TAB = auto()
    WIDTH = auto()
    BAD_FLOOR = auto()
    BAD_WALL = auto()
    BAD_THING = auto()
    OPEN_BORDER = auto()
    TWICE_IN_CELL = auto()
    NO_FLOOR = auto()
    NO_START = auto()
    SEVERAL_STARTS = auto()
    NO_LIFT = auto()
    SEVERAL_LIFTS = auto()


class MapError(ValueError):
    def __init__(self, line: int, cause: MapCause, typed: str = "") -> None:
        super().__init__(line, cause, typed)
        self.line = line
        self.cause = cause
        self.typed = typed


def built_in(number: int) -> str:
    if not 1 <= number <= MAP_COUNT:
        raise IndexError(f"There is no map {number}.")
    return _FILES[number - 1].read_text("utf-8")


def solution(number: int) -> str:
    """A program that passes a built-in map at par."""
    return _FILES[0].with_name("solutions.txt").read_text("utf-8").splitlines()[number - 1]


def read_map(text: str) -> Dungeon:
    if len(text) > LONGEST_MAP:
        raise MapError(typed.line_at(text, LONGEST_MAP), MapCause.TOO_LONG)
    lines = list(typed.lines(text))
    top = next((at for at, (_, line) in enumerate(lines) if line[0] in "+|"), None)
    if top is None:
        raise MapError(lines[-1][0] if lines else 1, MapCause.NO_DRAWING)
    header = _header(lines[:top])
    drawing = _Drawing(lines[top:])
    start = drawing.only("><", MapCause.NO_START, MapCause.SEVERAL_STARTS)
    return Dungeon(
        walls=drawing.walls,
        floors=frozenset(drawing.floors),
        hero=Hero(start, 1 if start in drawing.things[">"] else -1),
        lift=drawing.only("L", MapCause.NO_LIFT, MapCause.SEVERAL_LIFTS),
        diamonds=frozenset(drawing.things["*"]),
        snakes=frozenset(drawing.things["S"]),
        swords=frozenset(drawing.things["X"]),
        fires=frozenset(drawing.things["F"]),
        title=header.get("title", ""),
        hint=header.get("hint", ""),
        par=int(header["par"]) if "par" in header else None,
    )


def write_map(dungeon: Dungeon) -> str:
    header = {"title": dungeon.title, "hint": dungeon.hint, "par": dungeon.par}
    walls = {wall: sign for sign, wall in _WALLS.items()}
    things = {
        ">" if dungeon.hero.facing > 0 else "<": {dungeon.hero.cell},
        "*": dungeon.diamonds,
        "L": {dungeon.lift},
        "S": dungeon.snakes,
        "X": dungeon.swords,
        "F": dungeon.fires,
    }

    def drawn(cell: Cell) -> str:
        wall = walls[dungeon.walls[cell]] if cell in dungeon.walls else " "
        return wall + "".join(sign for sign, cells in things.items() if cell in cells).center(3)

    lines = [f"{key}: {value}" for key, value in header.items() if value]
    lines.append("+---" * SIZE + "+")
    for row in range(SIZE):
        cells = [(column, row) for column in range(SIZE)]
        lines.append("".join(map(drawn, cells)) + "|")
        lines.append("".join("+---" if it in dungeon.floors else "+   " for it in cells) + "+")
    return "\n".join(lines)


def _header(lines: list[tuple[int, str]]) -> dict[str, str]:
    header: dict[str, str] = {}
    for number, line in lines:
        name, colon, value = (part.strip() for part in line.partition(":"))
        key = MAP_KEYS.get(name.lower())
        if not (key and colon):
            raise MapError(number, MapCause.UNKNOWN_KEY, name or line)
        if key in header:
            raise MapError(number, MapCause.REPEATED_KEY, name)
        if key == "title" and len(value) > LONGEST_TITLE:
            raise MapError(number, MapCause.LONG_TITLE)
        if key == "hint" and len(value) > LONGEST_HINT:
            raise MapError(number, MapCause.LONG_HINT)
        if key == "par" and not (re.fullmatch(r"\d{1,3}", value) and 0 < int(value) <= LARGEST_PAR):
            raise MapError(number, MapCause.BAD_PAR, value)
        header[key] = value
    return header


class _Drawing:
    def __init__(self, lines: list[tuple[int, str]]) -> None:
        self.walls: dict[Cell, Wall] = {}
        self.floors: set[Cell] = set()
        self.things: defaultdict[str, list[Cell]] = defaultdict(list)
        self._numbers = [number for number, _ in lines]
        for index, (number, raw) in enumerate(lines):
            if index == HEIGHT:
                raise MapError(number, MapCause.EXTRA_LINE, raw)
            if "\t" in raw:
                raise MapError(number, MapCause.TAB)
            line = _DASHED_FLOOR.sub("---", raw)
            if index % 2:
                self._read_cells(number, line, row=index // 2)
            else:
                self._read_floors(number, line, row=index // 2 - 1)
        if len(lines) < HEIGHT:
            raise MapError(self._numbers[-1], MapCause.TOO_FEW_LINES)
        for sign, cells in self.things.items():
            for cell in cells:
                if cell not in self.floors:
                    raise MapError(self._line_of(cell), MapCause.NO_FLOOR, sign)

    def only(self, signs: str, none: MapCause, several: MapCause) -> Cell:
        cells = sorted((cell for sign in signs for cell in self.things[sign]), key=self._line_of)
        if not cells:
            raise MapError(self._numbers[0], none)
        if len(cells) > 1:
            raise MapError(self._line_of(cells[1]), several)
        return cells[0]

    def _read_floors(self, number: int, line: str, row: int) -> None:
        if len(line) != WIDTH:
            raise MapError(number, MapCause.WIDTH, line)
        for column in range(SIZE):
            edge = line[4 * column : 4 * column + 5]
            if edge not in ("+---+", "+   +"):
                raise MapError(number, MapCause.BAD_FLOOR, edge)
            if edge == "+   +" and row in (-1, SIZE - 1):
                raise MapError(number, MapCause.OPEN_BORDER)
            if edge == "+---+" and row >= 0:
                self.floors.add((column, row))

    def _read_cells(self, number: int, line: str, row: int) -> None:
        if line[0] == "+":
            raise MapError(number, MapCause.BAD_WALL, "+")
        if line[0] != "|" or line[-1] != "|":
            raise MapError(number, MapCause.OPEN_BORDER)
        if len(line) != WIDTH:
            raise MapError(number, MapCause.WIDTH, line)
        for position, character in enumerate(line):
            sign, cell = character.translate(_SAME_SIGNS), (position // 4, row)
            if sign == " ":
                continue
            if position % 4 == 0:
                if sign not in _WALLS:
                    raise MapError(number, MapCause.BAD_WALL, character)
                self.walls[cell] = _WALLS[sign]
            elif sign not in _THINGS:
                raise MapError(number, MapCause.BAD_THING, character)
            elif cell in self.things[sign]:
                raise MapError(number, MapCause.TWICE_IN_CELL, character)
            else:
                self.things[sign].append(cell)

    def _line_of(self, cell: Cell) -> int:
        return self._numbers[2 * cell[1] + 1]
