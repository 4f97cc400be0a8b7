"""What is kept of a pupil's work, and what the teacher sees of it."""

import json
from dataclasses import asdict, replace
from io import BytesIO
from types import SimpleNamespace

import pytest
from PIL import Image

from engine.seeker.chart import Chart
from engine.seeker.language import compile_text
from engine.seeker.trace import RunEnding
from handlers.classes.roster import Seat
from handlers.locales import CATALOGUE
from handlers.seeker import maps, overview, views, work
from handlers.seeker.pictures.overview import draw_class
from runtime.outbox.boards import thaw
from runtime.store.tables import outbox
from tests.handlers.seeker.test_chat import (
    PLAIN,
    SOLUTION,
    WALLED,
    board,
    draw,
    press,
    send_map,
    stored,
)
from tests.school import find_button, labels

LONG = "walk; walk; take; walk 3"


def drawn(text, column=3):
    blocks = compile_text(text).blocks
    return Chart(tuple(replace(block, column=column, line=0) for block in blocks))


def unlinked(chart):
    return Chart((replace(chart.blocks[0], next=None), *chart.blocks[1:]))


async def change(school, function, person, *more):
    return await school.service.store.run(
        lambda db: function(SimpleNamespace(db=db), person.id, *more)
    )


async def join(school, *pupils):
    school.group.bot_admin = True
    link = await school.say(school.teacher, "/seeker 1", school.group)
    for pupil in pupils:
        await school.follow(pupil, link, "private")


async def run(school, pupil, program, times=1):
    await school.say(pupil, program)
    return await press(school, pupil, *["Run"] * times)


async def report(school):
    await school.say(school.teacher, "/start")
    await school.say(school.teacher, "/report", school.group)
    return school.last(school.teacher)


async def charts_of(school, name):
    teacher = school.teacher
    await school.tap(teacher, await report(school), "Diamond")
    await school.tap(teacher, school.last(teacher), "charts")
    menu = school.last(teacher)
    await school.tap(teacher, menu, name)
    before = len(school.said(teacher))
    await school.tap(teacher, menu, "First steps")
    return [each.text for each in school.said(teacher)[before:]]


async def waiting_recipe(school):
    """Of the class's picture, asked for while Telegram takes nothing for the teacher."""
    page, world = await report(school), school.world
    school.expects_trouble = True
    world.fail("sendPhoto", retry_after=30)
    world.tap(school.teacher, page, find_button(page, "Diamond")["callback_data"])
    await school.wait(3)
    return await recipe(school)


async def recipe(school):
    query = outbox.select().where(outbox.c.screen.contains("seeker_class"))
    row = await school.service.store.run(lambda db: db.execute(query).one())
    return json.loads(thaw(row.screen).as_sent().media.content)


async def test_the_chart_that_passed_outlasts_a_try_for_the_star(school):
    ana = school.ana
    await join(school, ana)
    assert "My chart that passed" not in str(labels(await run(school, ana, LONG)))
    await run(school, ana, "walk; take", times=2)
    await change(school, work.note_hint, ana, "1", 2)
    await change(school, work.note_hint, ana, "1", 1)
    assert "1 map passed, 0 ⭐, hints on 1" in (await school.say(school.teacher, "/marks Ana")).text
    best, draft = await charts_of(school, "Ana")
    assert "chart that passed · 4 blocks" in best and "Map passed" in best and "step 2" in best
    assert "in progress · 2 blocks" in draft and "since the pass: 2" in draft
    assert "Map passed" not in draft

    back = await press(school, ana, "chart that passed")
    assert "walk\nwalk\ntake\nwalk 3" in back.text and "that passed" not in str(labels(back))
    assert len(await charts_of(school, "Ana")) == 1
    assert (await press(school, ana, "Old program")).text.endswith("walk\ntake")

    await run(school, ana, SOLUTION)
    await run(school, ana, LONG)
    await press(school, ana, "Build", "more…", "Clear")
    assert (await stored(school, ana)).failures == 0
    (only,) = await charts_of(school, "Ana")
    assert "chart that passed · 3 blocks" in only and "⭐" in only


async def test_a_draft_with_no_text_gives_way_only_by_leave(school):
    ana, draft = school.ana, unlinked(drawn("turn"))
    await school.say(ana, "/seeker")
    await run(school, ana, SOLUTION)
    await draw(school, ana, draft)
    await school.say(ana, "/seeker")
    sure = find_button(await press(school, ana, "that passed"), "Replace it")["callback_data"]
    await press(school, ana, "Keep my chart")
    await school.send_tap(ana, board(school, ana), sure)
    assert (await stored(school, ana)).chart == draft
    assert "walk 3" in (await press(school, ana, "Replace it")).text


@pytest.mark.parametrize(
    ("key", "program", "passes"),
    [
        ("1", SOLUTION, True),
        ("1", "walk", False),
        ("1", "", False),
        (WALLED, "walk 2; turn; walk", False),
    ],
    ids=["passes", "fails", "cleared", "passes one branch"],
)
async def test_an_old_release_s_chart_counts_as_passing_only_if_it_passes(
    school, key, program, passes
):
    ana, chart = school.ana, drawn(program) if program else Chart()
    if key == WALLED:
        key = (await change(school, maps.add, ana, key, None, 0)).key
    row = {"chart": json.dumps(asdict(chart)), "revision": 1, "status": "passed", "star": True}
    await school.service.store.run(
        lambda db: db.execute(work.works.insert().values(user_id=ana.id, map=key, **row))
    )
    assert (await stored(school, ana, key)).text == (program.replace("; ", "\n") or None)
    await change(school, work.save, ana, key, drawn("turn"))
    kept = await stored(school, ana, key)
    assert (kept.passed, kept.star, kept.restorable) == (True, True, passes)
    if key == "1":
        await join(school, ana)
        shown = "".join(await charts_of(school, "Ana"))
        assert ("Map passed" in shown, "was not kept" in shown) == (passes, not passes)


async def test_a_move_or_an_undone_change_keeps_the_text_and_the_checked_branch(school):
    teacher, program = school.teacher, "if wall\nelse\n  result\nend\nwalk"
    await school.tap(teacher, await send_map(school, WALLED), "Try it")
    assert "One branch checked" in (await run(school, teacher, program)).text
    key = (await school.state(teacher, "seeker"))["map"]
    for chart, status, text in [
        (drawn(program), "one_branch", program),
        (unlinked(drawn(program)), "not_passed", None),
        (drawn("jump"), "not_passed", "jump"),
        (drawn(program, column=5), "one_branch", program),
    ]:
        saved = await change(school, work.save, teacher, key, chart)
        assert (saved.status, saved.text) == (status, text)
    assert "Map passed" in (await press(school, teacher, "Run")).text


async def test_build_works_on_a_drawn_chart_whose_layout_lasts_until_the_text_changes(school):
    ana = school.ana
    await draw(school, ana, drawn("walk; take"))
    await school.say(ana, "/seeker")
    assert "line 2" in (await press(school, ana, "Run")).text
    assert (await press(school, ana, "Build")).text.endswith("walk; take; 👉")
    await school.say(ana, "идти 1; взять")
    assert {block.column for block in (await stored(school, ana)).chart.blocks} == {3}
    await press(school, ana, "Build", "turn")
    assert (await stored(school, ana)).chart == compile_text("walk\ntake\nturn")


async def test_the_class_at_a_glance(school):
    ana, ben, cleo, teacher = school.ana, school.ben, school.cleo, school.teacher
    await join(school, ana, ben, cleo)
    await run(school, ana, "take")
    await run(school, ana, SOLUTION)
    await run(school, ben, "walk 9", times=overview.STUCK)
    await change(school, work.note_hint, ben, "1", 1)
    await run(school, cleo, "take")
    await school.tap(teacher, await send_map(school, PLAIN), "Share")
    await school.follow(cleo, school.last(school.group), "Play")
    await run(school, cleo, LONG)
    question = await school.say(ana, "/forget")

    frame, *rows = await waiting_recipe(school)
    assert (frame["headings"], frame["reasons"]) == (["1", "A"], ["no diamond", ""])
    assert rows == [
        ["Ana", [["star", False], None]],
        ["Ben", [["stuck", True], None]],
        ["Cleo", [["begun", False], ["passed", False]]],
    ]
    school.world.tap(ana, question, find_button(question, "Yes")["callback_data"])
    await school.wait(3)
    assert (await recipe(school))[1:] == rows[1:]
    await school.settle()
    shown = school.last(teacher)
    assert shown.attachment.data.startswith(b"\x89PNG")
    assert "1. First steps: 1 stuck · no diamond" in shown.text and "A. Our cave" in shown.text

    data = find_button(await report(school), "Diamond")["callback_data"]
    assert "administrator" in (await school.send_tap(ben, board(school, ben), data)).toast


@pytest.mark.parametrize("language", ["en", "ru", "uk"])
def test_a_large_class_is_whole_in_pictures_that_a_phone_can_show(language):
    t, reasons = (
        CATALOGUE.translator(language),
        [*set(RunEnding) - {RunEnding.REACHED}, work.FAULTY],
    )
    text = PLAIN.replace("Our cave", "💎" * 60)
    tried = {str(n): maps.Map(str(n), text, author=1) for n in range(60)}
    seats = [Seat(n, "Щ" * 50, namesake=n) for n in range(1, 73)]
    progress = {
        key: {n: work.WorkSummary(n, key, False, False, 9, 1, {reasons[int(key) % 14]: 9})}
        for n, key in enumerate(tried, 1)
    }
    ctx = SimpleNamespace(chat=SimpleNamespace(title="💎" * 64, chat_id=-1), topic=0)
    found = overview.Overview(seats, tried, progress)
    screens = [overview.screen(t, ctx, found, page).as_sent() for page in range(5)]
    assert screens[4] == screens[0] and all(views.fits(each.text) for each in screens)
    rows = [row for each in screens[:4] for row in json.loads(each.media.content)[1:]]
    assert sum(len(cells) for _, cells in rows) == 72 * 60
    assert max(Image.open(BytesIO(draw_class(screens[0].media.content))).size) < 1450


def test_a_name_is_drawn_without_the_emoji_that_the_font_lacks():
    def picture(name):
        frame = {"headings": ["1"], "legend": {"hint": "hint"}, "reasons": [""], "why": ""}
        return draw_class(json.dumps([frame, [name, [None]]]))

    assert picture("🦄 Zoe 👩🏽‍🚀 Hall 🇺🇦") == picture("Zoe Hall")
    for kept in ("Zoe →", "Zoe 美", "Zoe (2)"):
        assert picture(kept) != picture("Zoe")
    assert picture("🦄") != picture("")
