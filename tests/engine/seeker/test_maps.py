"""The built-in maps. Line N of solutions.txt solves map N."""

import re

import pytest

from engine.seeker import mapfile
from engine.seeker.chart import Command
from engine.seeker.dungeon import SIZE
from engine.seeker.interpreter import BURNING, run
from engine.seeker.judge import branches, verdict
from engine.seeker.keywords import KEYWORDS
from engine.seeker.language import compile_text, parse, write
from engine.seeker.layout import lay_out
from engine.seeker.mapfile import MAP_COUNT, built_in, read_map
from engine.seeker.program import Do
from engine.seeker.trace import RunEnding
from handlers.locales import CATALOGUE

SOLUTIONS = {number: mapfile.solution(number) for number in range(1, MAP_COUNT + 1)}
MAPS = {number: read_map(built_in(number)) for number in range(1, MAP_COUNT + 1)}
FIRE_MAPS = [number for number, dungeon in MAPS.items() if dungeon.fires]
RANDOM_MAPS = [number for number, dungeon in MAPS.items() if len(branches(dungeon)) > 1]
LIT, OUT = BURNING.index(True), BURNING.index(False)
ALIVE = (RunEnding.REACHED, RunEnding.DIAMONDS_LEFT, RunEnding.NOT_IN_LIFT)
# Every move but `wait`. A jump of 6 is as good as any longer one.
MOVES = [
    Do(command, count)
    for command in map(Command, ["walk", "crawl", "jump", "kick", "take", "lie", "stand", "turn"])
    for count in (range(1, SIZE + 1) if command.counted else [1])
]


def shortest_straight(dungeon, cases, longest=100):
    """The shortest program with no question that passes each (random walls, phase), if any does."""
    programs, seen = [()], set()
    for _ in range(longest):
        longer = []
        for program in ((*start, move) for start in programs for move in MOVES):
            chart = lay_out(program)
            traces = [run(dungeon, chart, *case) for case in cases]
            if all(trace.ending is RunEnding.REACHED for trace in traces):
                return program
            worlds = tuple(trace.steps[-1].world for trace in traces)
            if all(trace.ending in ALIVE for trace in traces) and worlds not in seen:
                seen.add(worlds)
                longer.append(program)
        programs = longer
    return None


def messages(language, drawing=0):
    t = CATALOGUE.translator(language)
    names = (f"{number}-{part}" for number in MAPS for part in ("title", "hint"))
    return {name: t.plain(f"seeker-map-{name}", drawing=drawing) for name in names}


def test_there_are_24_different_maps_and_a_solution_for_each():
    assert len({built_in(number) for number in MAPS}) == len(SOLUTIONS) == 24


@pytest.mark.parametrize("number", MAPS)
def test_the_solution_passes_every_branch_and_phase_at_exactly_par(number):
    chart = compile_text(SOLUTIONS[number])
    assert verdict(MAPS[number], chart).ending is RunEnding.REACHED
    assert chart.size == MAPS[number].par


@pytest.mark.parametrize("number", sorted(MAPS.keys() - {*FIRE_MAPS, *RANDOM_MAPS}))
def test_no_straight_program_beats_par_or_meets_it_where_a_loop_is_taught(number):
    dungeon = MAPS[number]
    found = shortest_straight(dungeon, [(False, OUT)], dungeon.par)
    if "repeat" in SOLUTIONS[number]:
        assert found is None
    else:
        assert len(found) == dungeon.par


@pytest.mark.parametrize("number", FIRE_MAPS)
def test_there_is_no_way_round_the_fire(number):
    assert shortest_straight(MAPS[number], [(False, LIT)]) is None


@pytest.mark.parametrize("seconds", range(6))
@pytest.mark.parametrize("number", FIRE_MAPS)
def test_a_fixed_wait_burns_at_some_phase(number, seconds):
    wait = f"wait {seconds}; " if seconds else ""
    chart = compile_text(SOLUTIONS[number].replace("while fire; wait; end; ", wait))
    assert verdict(MAPS[number], chart).ending is RunEnding.FIRE


@pytest.mark.parametrize("number", RANDOM_MAPS)
def test_each_branch_has_a_straight_program_but_none_suits_both(number):
    cases = [(False, OUT), (True, OUT)]
    assert all(shortest_straight(MAPS[number], [case]) for case in cases)
    assert shortest_straight(MAPS[number], cases) is None


@pytest.mark.parametrize("language", KEYWORDS)
def test_each_map_has_its_own_title_and_a_short_hint(language):
    words = messages(language)
    assert len({words[f"{number}-title"] for number in MAPS}) == MAP_COUNT
    drawn = messages(language, drawing=1).values()
    assert max(map(len, [*words.values(), *drawn])) <= 90
    # The editor quotes only its blocks, which begin with a capital.
    assert not [quote for quote in re.findall("[“«](.)", " ".join(drawn)) if quote.islower()]


@pytest.mark.parametrize("language", KEYWORDS)
def test_the_hint_quotes_each_word_that_its_map_is_the_first_to_need(language):
    known, hints = set(), messages(language)
    for number, solution in SOLUTIONS.items():
        needed = set(re.findall(r"[^\W\d]+", write(parse(solution), language).lower()))
        quoted = " ".join(re.findall("[“«](.+?)[”»]", hints[f"{number}-hint"].lower())).split()
        assert needed - known <= set(quoted), f"map {number}"
        known |= needed
