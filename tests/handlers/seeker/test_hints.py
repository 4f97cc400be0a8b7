"""Help when stuck, for a beginner who does only what the hints say."""

import re
from dataclasses import replace

import pytest
from markupsafe import Markup

from engine.seeker import language
from engine.seeker.chart import Block, Chart, Command
from engine.seeker.mapfile import built_in
from handlers.locales import CATALOGUE
from handlers.seeker import hints
from handlers.seeker.maps import Map
from handlers.seeker.work import MapWork
from runtime.catalogue import plain
from tests.handlers.seeker.test_chat import board, corridor, draw, press, send_map, stored
from tests.school import labels


async def get_stuck(school, person, program):
    await school.say(person, program)
    for _ in range(hints.FAILURES):
        assert "💡 Hint" not in labels(board(school, person))
        await press(school, person, "Run")


async def test_three_steps_find_the_slip_before_the_failure_and_go_with_the_mend(school):
    ana = school.ana
    await school.say(ana, "/seeker 1")
    early = f"seeker:{(await school.state(ana, 'seeker'))['id']}:hint:3"
    assert "few tries" in (await school.send_tap(ana, board(school, ana), early)).toast
    await get_stuck(school, ana, "walk 3; take; walk 3")
    assert "one number" in (await press(school, ana, "Hint")).text
    assert "wrong at Block 2, Walk 3" in (await press(school, ana, "Where")).text
    assert (await stored(school, ana)).hints == 2
    await school.restart()
    assert "walk 2 👈\ntake\nwalk 3" in (await press(school, ana, "Block")).text
    assert "👈" not in (await school.say(ana, "walk 2; take; walk 3")).text
    assert "Nothing needs mending" in (await press(school, ana, "Hint")).text
    assert "💡 Hint" not in labels(await press(school, ana, "Run"))


async def test_the_builder_s_keys_and_hints_pass_a_teacher_s_map_with_fire(school):
    teacher = school.teacher
    await school.tap(
        teacher, await send_map(school, corridor("| >   F   *   L         |")), "Try it"
    )
    await get_stuck(school, teacher, "wait")
    await press(school, teacher, "Build", "Undo")
    hinted = await press(school, teacher, "💡", "💡", "💡")
    assert hinted.text.endswith("while fire 👈\n  wait 👈\nend")
    await press(school, teacher, "more…", "while…", "while fire", "more…", "wait")
    # The loop is still open, and the hint takes the pointer out of it.
    for _ in range(3):
        hinted = await press(school, teacher, "💡", "💡", "💡")
        await press(school, teacher, *re.search("(.+) 👈", hinted.text)[1].split())
    assert "Map passed" in (await press(school, teacher, "Run")).text


def drawn_hint(map_number, chart, text, tongue="en"):
    done, t = MapWork(chart, text), CATALOGUE.translator(tongue)
    played = Map(str(map_number), built_in(map_number))
    advice = hints.think(*hints.question(None, played, done))
    return advice, [hints.hint(t, done, advice, step, drawing=True) for step in (1, 2, 3)]


@pytest.mark.parametrize("number", [10, 16, 23])
def test_every_step_is_worded_in_russian_too(number):
    text = ""
    while True:
        chart = language.compile_text(text) if text else Chart()
        advice, told = drawn_hint(number, chart, text, "ru")
        assert not re.search("[a-z]", " ".join(plain(Markup(it.text)) for it in told))
        if not told[0].more:
            break
        text = language.write(advice.program, "ru")


def test_a_drawing_s_hint_names_its_own_blocks_and_every_link():
    text = "walk; walk 3"
    blocks = language.compile_text(text).blocks
    chart = Chart(
        tuple(replace(it, id=it.id + 10, next=it.next and it.next + 10, line=0) for it in blocks)
    )
    _, (_, place, block) = drawn_hint(13, chart, text)
    assert (place.block, place.cell) == (13, (1, 5))
    assert block.text == (
        "Take out “Walk 3” (block 13). Under “Walk 1” (block 12), add “Fire ahead?”, “Wait 1”. "
        "Link “Walk 1” (block 12) → “Fire ahead?”; “Fire ahead?” Yes → “Wait 1”; "
        "“Fire ahead?” No → “End” (block 14); “Wait 1” → “Fire ahead?”."
    )


@pytest.mark.parametrize(
    ("rounds", "said"), [(2, "Nothing needs"), (1, "Take out “Repeated 1?” (block 9)")]
)
def test_a_chart_with_no_text_is_judged_whole(rounds, said):
    *way, walk, end = language.compile_text("walk 2; take; walk").blocks
    loop = Block(9, Command.REPEATED, 1, walk.row, rounds, end.id, walk.id)
    _, told = drawn_hint(1, Chart((*way, replace(walk, next=loop.id), loop, end)), None)
    assert told[2].text.startswith(said)


async def test_runs_of_a_faulty_chart_bring_a_hint_in_the_chat_too(school):
    ana, walk = school.ana, Block(1, Command.WALK, 0, 0)
    await draw(school, ana, Chart((walk,)))
    await school.say(ana, "/seeker 1")
    await press(school, ana, *["Run"] * hints.FAILURES, "Hint")
    await school.restart()
    assert "Above “Walk 1” (block 1), add “Start”" in board(school, ana).text
    assert "💡 Hint" in labels(await press(school, ana, "Run"))
