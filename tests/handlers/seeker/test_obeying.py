"""A beginner who reads the hints' words, does just what they say, and so passes every map."""

import re
from dataclasses import replace
from random import Random

import pytest
from markupsafe import Markup

from engine.seeker import language
from engine.seeker.chart import Block, Chart, Command
from engine.seeker.decompiler import decompile
from engine.seeker.judge import passes
from engine.seeker.mapfile import built_in, solution
from handlers.locales import CATALOGUE
from handlers.seeker import hints, maps
from handlers.seeker.work import MapWork
from runtime.catalogue import plain

T = CATALOGUE.translator("en")
SLIPS = ["walk", "walk 2", "jump 2", "jump 4", "turn", "take", "lie", "kick", "wait"]
MOST_HINTS = 80
NAME = r"“([^”]+)”(?: \(block (\d+)\))?"
LABELS = {
    T.plain(f"seeker-block-{command}", count=count): {"command": command, "count": count}
    for command in Command
    for count in range(20, 0, -1)
}


def last_hint(played, done, drawing):
    advice = hints.think(*hints.question(None, played, done))
    return hints.hint(T, done, advice, hints.BLOCK, drawing=drawing)


def redraw(chart, hint):
    """The chart after the hint is obeyed in the editor. A block goes only into a free cell."""
    said, blocks, new = plain(Markup(hint.text)), {it.id: it for it in chart.blocks}, {}

    def own(label, number):
        return blocks[int(number) if number else new[label]]

    def told(pattern):
        found = re.search(pattern + r"([^.]+)\.", said)
        return found[1] if found else ""

    if hint.room:
        for it in chart.blocks:
            blocks[it.id] = replace(it, row=it.row + hint.room.down * (it.row >= hint.room.row))
    if swap := re.findall(NAME, told("Change ")):
        blocks[own(*swap[0]).id] = replace(own(*swap[0]), **LABELS[swap[1][0]])
    for name in re.findall(NAME, told("Take out ")):
        del blocks[own(*name).id]
    for it in blocks.values():
        blocks[it.id] = replace(
            it, **{k: None for k in ("next", "no") if vars(it)[k] not in blocks}
        )
    if beside := re.search("(Under|Above) " + NAME, said):
        it = own(beside[2], beside[3])
        assert hint.room[:2] == (it.column, it.row + (1 if beside[1] == "Under" else -1))
    for down, (label, _) in enumerate(re.findall(NAME, told(", add "))):
        cell = {"column": hint.room.column, "row": hint.room.row + down}
        assert all((it.column, it.row) != tuple(cell.values()) for it in blocks.values()), said
        new[label] = max(blocks, default=0) + 1
        blocks[new[label]] = Block(new[label], **cell, **LABELS[label])
    for link in re.findall(f"{NAME}( Yes| No)? → {NAME}", told("Link ")):
        source, way_out = own(*link[:2]), "no" if link[2] == " No" else "next"
        blocks[source.id] = replace(source, **{way_out: own(*link[3:]).id})
    return Chart(tuple(blocks.values()))


def obey_in_the_editor(played, chart):
    for _ in range(MOST_HINTS):
        if passes(played.dungeon, chart):
            return chart
        program = decompile(chart)
        text = None if program is None else language.write(program, "en")
        chart = redraw(chart, last_hint(played, MapWork(chart, text), drawing=True))
    raise AssertionError(f"The hints go round in circles at {chart}")


def muddled(number, rng):
    lines = solution(number).split("; ")
    for _ in range(2):
        lines.insert(rng.randrange(len(lines) + 1), rng.choice(SLIPS))
    text = re.sub(r"\d", lambda it: rng.choice([it[0], it[0], "1", "3"]), ";".join(lines))
    return language.write(language.parse(text), "en")


def broken(chart, rng):
    """It lacks a block, and some links are missing or lead astray."""
    kept = rng.sample(chart.blocks, len(chart.blocks) - 1)
    ids = [it.id for it in kept if it.command is not Command.START]

    def link(to):
        return rng.choice([*[to] * 6, None, rng.choice(ids)]) if to in ids else None

    return Chart(tuple(replace(it, next=link(it.next), no=link(it.no)) for it in kept))


@pytest.fixture(params=maps.NUMBERS)
def played(request):
    return maps.Map(request.param, built_in(int(request.param)))


def test_from_an_empty_chart_they_earn_the_star_with_start_on_top_and_end_below(played):
    chart = obey_in_the_editor(played, Chart())
    first, *_, last = sorted(chart.blocks, key=lambda it: it.row)
    assert (first.command, last.command) == (Command.START, Command.END)
    assert played.meets_par(chart)


def test_they_mend_a_wrong_chart_with_faults(played):
    rng = Random(played.key)
    obey_in_the_editor(played, broken(language.compile_text(muddled(int(played.key), rng)), rng))


@pytest.mark.parametrize("onward", [None, 3])
def test_a_block_that_was_added_but_not_linked_in_is_kept(onward):
    start, walk, *rest = language.compile_text("walk 2; walk 3").blocks
    take = Block(9, Command.TAKE, 0, 2, next=onward)
    chart = Chart((start, walk, take, *(replace(it, row=it.row + 1) for it in rest)))
    played = maps.Map("1", built_in(1))
    assert passes(played.dungeon, redraw(chart, last_hint(played, MapWork(chart), drawing=True)))


def test_they_mend_a_wrong_program_in_the_chat(played):
    text = muddled(int(played.key), Random(-int(played.key)))
    for _ in range(MOST_HINTS):
        chart = language.compile_text(text)
        if passes(played.dungeon, chart):
            return
        hint = last_hint(played, MapWork(chart, text), drawing=False)
        lines = [line.removesuffix(" 👈") for line in hint.listing]
        if not lines:
            lines, at = text.splitlines(), int(re.search(r"\(line (\d+)\)", hint.text)[1])
            del lines[at - 1 : None if "all that follows" in hint.text else at]
        text = "\n".join(lines)
    raise AssertionError(f"The hints go round in circles at {text}")
