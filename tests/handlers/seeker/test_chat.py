"""Diamond Seeker as pupils and teachers meet it in the chat."""

import json
from dataclasses import replace
from types import SimpleNamespace

import pytest

from engine.seeker import language, search
from engine.seeker.chart import Block, Chart, Command
from engine.seeker.mapfile import MAP_COUNT, built_in
from handlers.seeker import authoring, work
from runtime.practice.world import Attachment
from runtime.store.tables import outbox
from tests.school import find_button, labels

SOLUTION = "walk 2; take; walk 3"


def corridor(row, header="title: Our cave"):
    lines = authoring.TEMPLATE.splitlines()
    return "\n".join([header, *lines[:-3], lines[-1], row, lines[-1]])


PLAIN = corridor("| >       *           L |", "title: Our cave\npar: 3")
WALLED = corridor("| >   L ?               |")


async def press(school, person, *keys):
    for key in keys:
        tap = await school.tap(person, board(school, person), key)
        assert tap.toast
    return board(school, person)


def board(school, person):
    ours = (m for m in reversed(school.said(person)) if "'seeker:" in str(m.keyboard))
    return next(ours)


async def stored(school, person, key="1"):
    return await school.service.store.run(
        lambda db: work.load(SimpleNamespace(db=db), person.id, key)
    )


async def draw(school, person, chart):
    await school.service.store.run(
        lambda db: work.save(SimpleNamespace(db=db), person.id, "1", chart)
    )


async def send_map(school, text):
    link = await school.say(school.teacher, "/map", school.group)
    await school.follow(school.teacher, link, "private")
    return await school.say(school.teacher, text)


async def test_a_run_that_format_0009_left_waiting_is_sent_as_the_gif_that_it_names(school):
    ana = school.ana
    await school.say(ana, "/start")
    block = {"column": 0, "count": 1, "no": None, "line": 0}
    start = block | {"id": 1, "command": "start", "row": 0, "next": 2}
    end = block | {"id": 2, "command": "end", "row": 1, "next": None}
    recipe = {"map_text": built_in(1), "chart": {"blocks": [start, end]}, "language": "en"}
    recipe |= {"random_walls": False, "phase": 0, "step_seconds": 1.0}
    media = {"kind": "animation", "filename": "run.gif", "maker": "seeker_run"}
    screen = json.dumps(["A run", [], media | {"content": json.dumps(recipe)}])
    waiting = outbox.insert().values(chat_id=ana.id, topic=0, owed_since=0, screen=screen)
    await school.service.store.run(lambda db: db.execute(waiting).close())
    await school.restart()
    sent = school.last(ana).attachment
    assert (sent.kind, sent.name, sent.data[:3]) == ("animation", "run.gif", b"GIF")


async def test_a_typed_program_passes_and_the_pass_is_never_lost(school):
    ana = school.ana
    menu = await school.say(ana, "/start")
    for label in ("More games", "Seeker"):
        await school.tap(ana, menu, label)
    first = school.last(ana)
    assert first.attachment.kind == "photo"
    assert "1. First steps" in first.text and "not passed" in first.text
    assert "no program yet" in (await school.tap(ana, first, "Run")).toast
    await school.say(ana, SOLUTION)
    ran = await press(school, ana, "Run")
    assert ran.attachment.kind == "animation" and ran.attachment.mime == "video/mp4"
    assert "⭐\xa0Map passed" in ran.text

    await school.say(ana, "walk; take")
    failed = await press(school, ana, "Run")
    assert "Block 3" in failed.text and "no diamond" in failed.text and "line 2" in failed.text
    assert "⭐\xa0Map passed" in failed.text and "🎉 On to the next map" not in labels(failed)
    assert (await press(school, ana, "Reset")).attachment.kind == "photo"
    assert "walk 3" in (await press(school, ana, "Old program")).text
    assert (await press(school, ana, "Run", "next map")).text.startswith("2. ")
    await school.restart()
    assert "walk 2\ntake\nwalk 3" in (await press(school, ana, "Previous")).text
    assert (await press(school, ana, "Previous")).text.startswith(f"{MAP_COUNT}. ")


async def test_over_par_passes_without_a_star_and_data_blocks_speak(school):
    await school.say(school.ana, "/seeker 1")
    await school.say(school.ana, f"speed; {SOLUTION}; result")
    asked = await press(school, school.ana, "Run")
    assert "How fast" in asked.text and "not passed" in asked.text
    ran = await press(school, school.ana, "Slow")
    assert "✅\xa0Map passed" in ran.text and "do it in 3 blocks" in ran.text
    assert "Diamonds taken: 1 of 1" in ran.text
    assert (await school.state(school.ana, "seeker"))["run"]["step_seconds"] == 2


async def test_bad_input_loses_nothing(school):
    ana = school.ana
    for number in ("0", "999", "one"):
        assert f"1 to {MAP_COUNT}" in (await school.say(ana, f"/seeker {number}")).text
    await school.say(ana, "/seeker")
    await school.say(ana, SOLUTION)
    error = await school.say(ana, "walk\njmup <b>2")
    assert "Line 2" in error.text and "walk\njmup <b>2" in error.text
    await school.say(ana, "?")
    assert (await stored(school, ana)).text == "walk 2\ntake\nwalk 3"


async def test_a_long_program_is_clipped(school):
    await school.say(school.ana, "/seeker")
    shown = await school.say(school.ana, "turn;" * 190 + "take")
    assert "191 blocks" in shown.text and shown.text.endswith("turn\n…")
    keys = await press(school, school.ana, "Build", "more…", "in / out…", "result")
    assert keys.text == "… " + "turn; " * 5 + "take; result; 👉"


async def test_the_fullest_caption_fits(school):
    header = f"title: {'💎' * 60}\nhint: {'💎' * 400}\npar: 100"
    card = await send_map(school, corridor("| >       F           L |", header))
    assert len(card.text.encode("utf-16-le")) <= 2 * 1024
    await school.tap(school.teacher, card, "Try it")
    shown = await school.say(school.teacher, "while not fire;" * 10 + "end;" * 10)
    assert len(shown.text.encode("utf-16-le")) <= 2 * 1024


async def test_building_with_buttons(school):
    ana = school.ana
    await school.say(ana, "/seeker")
    await press(school, ana, "Build")
    picture = board(school, ana).attachment
    await press(school, ana, "more…", "repeat", "3", "−", "more…", "if…", "if not wall", "walk")
    half = await press(school, ana, "more…", "else")
    assert half.text == "Fill it, then tap end.\n… walk; else; 👉"
    assert half.attachment is picture
    await press(school, ana, "turn", "end", "end", "take", "jump", "Undo", "walk", "2", "+")
    whole = (await stored(school, ana)).text
    assert whole == "repeat 2\n  if not wall\n    walk\n  else\n    turn\n  end\nend\ntake\nwalk 3"
    assert (await press(school, ana, "more…", "Clear")).text == "Tap a command.\n👉"
    await press(school, ana, "Undo", "more…")
    for key, why in [("end", "None is open"), ("else", "inside an")]:
        assert why in (await school.tap(ana, board(school, ana), key)).toast
    assert (await stored(school, ana)).text == whole
    assert "Map passed" in (await press(school, ana, "Back", "Run")).text
    await press(school, ana, "Build", *["⌫"] * 9)
    assert (await stored(school, ana)).chart == Chart()


async def test_the_builder_stops_at_the_limits(school):
    await school.say(school.ana, "/seeker")
    keys = await press(school, school.ana, "Build", *["more…", "repeat"] * 10, "more…")
    assert "10 deep" in (await school.tap(school.ana, keys, "repeat")).toast
    await press(school, school.ana, "Back", "−")
    assert "1 to 99" in (await school.tap(school.ana, keys, "−")).toast
    assert (await stored(school, school.ana)).chart.size == 10


async def test_guesses_and_programs_are_kept_apart(school):
    ana = school.ana
    school.use_words("planet")
    await school.say(ana, "/hangman")
    await school.say(ana, "/seeker")
    await school.say(ana, SOLUTION)
    for guess in ("turn", "e"):
        asked = await school.say(ana, guess)
        assert asked.text == "What is that message for?"
    await school.tap(ana, asked, "Hangman")
    game = await school.state(ana, "round")
    assert (await stored(school, ana)).chart.size == 3

    await school.tap(ana, await school.say(ana, "take"), "Diamond Seeker")
    assert (await stored(school, ana)).text == "take"
    assert await school.state(ana, "round") == game

    await school.say(ana, "/hangman")
    assert "What is" in (await school.say(ana, "walk 2")).text
    assert "you won" in (await school.say(ana, "planet")).text
    assert (await stored(school, ana)).text == "take"


async def test_a_drawn_chart_runs_and_is_overwritten_only_by_leave(school):
    ana, chart = school.ana, language.compile_text(SOLUTION)
    await draw(school, ana, Chart((replace(chart.blocks[0], next=None), *chart.blocks[1:])))
    assert "You drew" in (await school.say(ana, "/seeker")).text
    assert "no link leaves it" in (await press(school, ana, "Run")).text
    # Its last loop asks after the body, which no text can say.
    *way, walk, end = language.compile_text("walk 2; take; walk").blocks
    loop = Block(9, Command.REPEATED, 1, walk.row, 2, end.id, walk.id)
    chart = Chart((*way, replace(walk, next=loop.id), loop, end))
    await draw(school, ana, chart)
    await school.say(ana, "/seeker")
    assert not any("no link" in message.text for message in school.said(ana))
    assert "Map passed" in (await press(school, ana, "Run")).text
    await press(school, ana, "Build", "Keep my chart")
    await school.say(ana, "turn; turn")
    await draw(school, ana, chart)
    await press(school, ana, "Replace it")
    kept = await stored(school, ana)
    assert (kept.chart, kept.text, kept.revision) == (chart, None, 3)
    await school.say(ana, "turn; turn")
    await press(school, ana, "Replace it")
    assert (await stored(school, ana)).text == "turn\nturn"


async def test_random_walls_need_both_branches_with_one_chart(school):
    teacher = school.teacher
    await school.tap(teacher, await send_map(school, WALLED), "Try it")
    await school.say(teacher, "walk 1")
    assert "One branch checked" in (await press(school, teacher, "Run")).text
    assert "One branch checked" in (await school.say(teacher, "идти 1")).text
    assert "not passed" in (await school.say(teacher, "jump 1")).text
    assert "One branch checked" in (await press(school, teacher, "Run")).text
    assert "Map passed" in (await press(school, teacher, "Run")).text
    assert "Map passed" in (await press(school, teacher, "Run")).text


async def test_the_report_shows_members_charts_to_their_teacher_alone(school):
    ana, teacher, stranger = school.ana, school.teacher, school.world.add_person("Zed")
    school.group.bot_admin = True
    link = await school.say(teacher, "/seeker 1", school.group)
    for person in (ana, stranger):
        await school.follow(person, link, "private")
        await school.say(person, SOLUTION)
        await press(school, person, "Run")
    assert "teacher of Class 5B" in school.said(ana)[0].text
    page = await school.say(teacher, "/report", school.group)
    await school.follow(teacher, page, "Open")
    page = school.said(teacher)[0]
    assert "1 map passed, 1 ⭐" in (await school.say(teacher, "/marks Ana")).text
    await school.tap(teacher, page, "Diamond")
    await school.tap(teacher, school.last(teacher), "charts")
    assert labels(school.last(teacher)) == ["Ana"]
    await school.tap(teacher, school.last(teacher), "Ana")
    menu = school.last(teacher)
    await school.tap(teacher, menu, "⭐ 1. First steps")
    shown = school.last(teacher)
    assert "Ana's chart" in shown.text and shown.attachment.data.startswith(b"\x89PNG")

    data = find_button(menu, "First steps")["callback_data"]
    other = await school.send_tap(teacher, menu, data.replace(f":{ana.id}:", f":{stranger.id}:"))
    assert "no chart" in other.toast
    assert "administrator" in (await school.send_tap(ana, board(school, ana), data)).toast
    assert school.last(teacher) is shown


async def test_a_teacher_s_map_reaches_the_class_and_can_be_deleted(school):
    ana, teacher = school.ana, school.teacher
    assert "administrator" in (await school.say(ana, "/map", school.group)).text
    assert "Line 13" in (await send_map(school, corridor("| >   Q               L |"))).text
    assert "do not show" in (await school.say(teacher, PLAIN.replace("Our", "Fucking"))).text
    large = Attachment("document", b" " * (authoring.LARGEST_FILE + 1), "map.txt")
    assert "16 KB" in (await school.say(teacher, "", attachment=large)).text
    old = await school.say(teacher, corridor("| >     |             L |"))
    assert "cannot be solved" in old.text
    await school.tap(teacher, old, "Try it")
    file = Attachment("document", PLAIN.encode("utf-16"), "map.txt")
    card = await school.say(teacher, "", attachment=file)
    assert "can be solved" in card.text and card.attachment.kind == "photo"
    assert "replaced" in (await school.tap(teacher, old, "Share")).toast

    await school.tap(teacher, card, "Share")
    post = school.last(school.group)
    await school.tap(teacher, card, "Share")
    assert school.last(school.group) is post
    assert "Our cave" in (await school.follow(ana, post, "Play")).text
    await school.say(ana, SOLUTION)
    await press(school, ana, "Run")
    await school.say(teacher, "/report", school.group)
    assert "1 map passed, 1 ⭐" in (await school.say(teacher, "/marks Ana")).text

    await school.tap(teacher, await school.say(teacher, "/map"), "Our cave")
    await school.tap(teacher, school.last(teacher), "Delete")
    really = find_button(school.last(teacher), "Delete")["callback_data"]
    await school.send_tap(ana, board(school, ana), really)
    assert "Map passed" in (await press(school, ana, "Run")).text
    await school.tap(teacher, school.last(teacher), "Delete")
    assert "deleted" in (await school.tap(ana, board(school, ana), "Run")).toast
    assert "deleted" in (await school.follow(ana, post, "Play")).text
    assert "First steps" in (await school.say(ana, "/seeker")).text


async def test_the_template_is_a_good_map_and_an_author_s_maps_are_limited(school, monkeypatch):
    monkeypatch.setattr(authoring, "MOST_MAPS", 1)
    for answer in ("My map", "1 maps already"):
        asked = await school.say(school.ben, "/map")
        template = asked.text[asked.text.index("title:") : asked.text.rindex("-+") + 2]
        card = await school.say(school.ben, template)
        assert "can be solved" in card.text
        assert answer in (await school.tap(school.ben, card, "Share")).toast
    await school.tap(school.ben, card, "Try it")
    await school.say(school.ben, "jump 2; kick; walk; take; walk")
    assert "⭐\xa0Map passed" in (await press(school, school.ben, "Run")).text


@pytest.mark.parametrize(
    ("row", "way"),
    [
        ("| >   X   *   S     I L |", "found"),
        ("| >   F               L |", "likely"),
        ("| >     ?             L |", "none"),
        ("| >   SX              L |", "none"),
    ],
)
def test_the_search_for_a_way(row, way):
    assert search.find_way(corridor(row)) == way


def test_the_search_finds_a_way_through_every_built_in_map():
    assert {search.find_way(built_in(n + 1)) for n in range(MAP_COUNT)} == {"found", "likely"}


def test_the_search_admits_when_it_cannot_tell(monkeypatch):
    monkeypatch.setattr(search, "MOST_POSITIONS", 2)
    assert search.find_way(PLAIN) == "unknown"
