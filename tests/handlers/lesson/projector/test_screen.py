"""/screen: who gets a link, how long it lasts, and what its page is told."""

import json
import socket

import pytest

from engine.morse import morse_to_text
from engine.morse.hearing import hear
from handlers.features import CALLBACKS, FEATURES
from handlers.locales import CATALOGUE
from runtime import service
from tests.handlers.classroom.teaching import add_list, press
from tests.handlers.lesson.projector.steps import (
    address_in,
    attach,
    choose,
    get,
    give_chats,
    open_screen,
    reach,
    seen,
)
from tests.school import find_button, labels


def names(scene):
    return [each["name"] + each["note"] for each in scene["names"]]


async def test_only_a_teacher_gets_the_link_and_only_in_private(school):
    ana, teacher, group = school.ana, school.teacher, school.group
    assert not (await school.say(ana, "/screen", group)).keyboard
    assert "in your class" in (await school.say(ana, "/screen")).text
    invitation = await school.say(teacher, "/screen", group)
    assert "http" not in (await school.follow(ana, invitation, "")).text
    await school.send_tap(ana, school.last(ana), f"screen:{group.id}")
    await school.send_tap(teacher, invitation, f"screen:{group.id}")
    assert school.service.port is None

    given = await school.follow(teacher, invitation, "")
    assert address_in(given).startswith(f"http://127.0.0.1:{school.service.port}/screen/")
    assert labels(given) == ["🧑‍🏫 At the board, no phones", "Withdraw the links"]
    assert not [each for each in school.said(group) if "http" in each.text]
    # The class can read the invitation's own token.
    token = find_button(invitation, "")["url"].rpartition("-")[2]
    root = f"http://127.0.0.1:{school.service.port}"
    assert (await get(f"{root}/screen/{token}/state")).status == 404
    assert (await get(f"{root}/seeker/")).status == 404


async def test_with_a_public_address_it_is_a_button_under_class(school):
    school.settings.public_url = "https://chalk.example/bot/"
    await school.restart()
    await school.say(school.teacher, "/class", school.group)
    await school.say(school.teacher, "/class")
    url = find_button(await press(school, "Class 5B", "Projector"), "Open")["url"]
    here = url.replace("https://chalk.example/bot", f"http://127.0.0.1:{school.service.port}")
    assert (await seen(here))["title"] == "Class 5B"


async def test_links_are_withdrawn_by_a_teacher_and_for_one_class(school):
    other = await open_screen(school, school.channel)
    first, second = await open_screen(school), await open_screen(school)
    await school.send_tap(
        school.ana, await school.say(school.ana, "/start"), f"screen:{school.group.id}:end"
    )
    assert (await get(first + "state")).status == 200
    await press(school, "Withdraw")
    for route in ["state", "join", "sound/1"]:
        assert [(await get(it + route)).status for it in (first, second)] == [404, 404]
    assert (await get(other + "state")).status == 200


async def test_a_restart_serves_a_link_until_it_expires(school):
    address = await open_screen(school)
    school.settings.port = school.service.port
    await school.restart(after=11 * 3600)
    assert (await seen(address))["kind"] == "lobby"
    school.clock.move_to(school.clock.time + 3601)
    assert (await seen(address))["kind"] == "gone"
    await school.restart()
    assert school.service.port is None


async def test_a_taken_port_is_named_and_stops_nothing(school):
    await open_screen(school)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        school.settings.port = taken.getsockname()[1]
        await school.restart()
        await school.say(school.teacher, "/screen")
        menu = school.last(school.teacher)
        assert (
            f"port {school.settings.port}" in (await school.tap(school.teacher, menu, "5B")).toast
        )
    assert (await seen(await open_screen(school)))["kind"] == "lobby"


@pytest.mark.parametrize("where", ["group", "channel"])
async def test_a_race_keeps_its_word_until_it_closes(school, where):
    chat = getattr(school, where)
    address = await open_screen(school, chat)
    school.use_words("quay")
    school.ben.name = "Its Quay"
    board = await school.say(school.teacher, "/race 2", chat)
    for pupil in (school.ana, school.ben):
        for letter in "quay":
            await school.tap(pupil, board, letter)
    await school.tap(school.teacher, board, "⏸")
    scene = await seen(address)
    assert "quay" not in json.dumps(scene).lower()
    assert (scene["letters"], scene["place"], scene["paused"]) == ("____", "1 of 2", True)
    assert names(scene) == [CATALOGUE.translator("en")("someone") + "✓", "Ana✓"]
    assert not scene["countdown"]["runs"]

    await school.tap(school.teacher, board, "▶️")
    assert (await reach(school, address, "answer"))["word"] == "quay"
    await school.tap(school.teacher, board, "⏹")
    podium = (await seen(address))["pupils"]
    assert [(it["name"], it["points"]) for it in podium] == [("Ana", 13), ("Its Quay", 12)]
    school.clock.move_to(school.clock.time + 601)
    assert (await seen(address))["kind"] == "lobby"


async def test_an_open_quiz_tells_no_verdict_even_by_a_missing_name(school):
    address = await open_screen(school)
    await school.say(school.teacher, "/quiz 2 animals", school.group)
    word, choices = await school.secret(school.group, "race"), (await seen(address))["choices"]
    wrong = next(it["text"] for it in choices if it["text"] != word)
    dan = school.world.add_person(f"Not {wrong}")
    school.group.members.add(dan.id)
    school.cleo.name = f"A {word}"
    for pupil, right in [(school.ana, True), (school.ben, False), (school.cleo, True), (dan, True)]:
        await choose(school, pupil, right)
    scene = await seen(address)
    assert (sorted(names(scene)), scene["status"]) == (["Ana", "Ben"], "Answered: 4")
    assert {(it["count"], it["right"]) for it in scene["choices"]} == {(None, None)}
    assert not scene["word"] and not scene["pupils"]

    told = (await reach(school, address, "answer"))["choices"]
    assert [(it["text"], it["count"]) for it in told if it["right"]] == [(word, 3)]
    assert sum(it["count"] for it in told) == 4


@pytest.mark.parametrize(("command", "times"), [("/race morse", 1), ("/quiz morse", 3)])
async def test_morse_goes_as_a_sound_and_never_as_text(school, command, times):
    address = await open_screen(school)
    school.use_words("quay")
    await school.say(school.teacher, command, school.group)
    scene, word = await seen(address), await school.secret(school.group, "race")
    assert (scene["sound"], scene["clue"], scene["word"]) == (True, "", "")
    sound = await get(f"{address}sound/{scene['id']}")
    assert morse_to_text(hear(sound.data).code).lower().replace(" ", "") == word * times
    assert (await get(f"{address}sound/another")).status == 404


async def test_her_voice_is_not_played_where_it_would_tell_the_word(school):
    address = await open_screen(school)
    await add_list(school)
    await attach(school, "voice", b"her voice")
    await attach(school, "photo", b"her picture")
    await school.say(school.teacher, "/quiz week 4", school.group)
    scene = await seen(address)
    assert (await get(f"{address}picture/{scene['id']}")).data == b"her picture"
    assert (await get(f"{address}sound/{scene['id']}")).status == 404


async def test_a_topics_link_follows_that_topic_and_the_classes_link_any(school):
    forum = school.world.add_group("Year 5", school.pupils, [school.teacher], forum=True)
    one, two = (school.world.add_topic(forum, name) for name in "AB")
    first, whole = await open_screen(school, forum, topic=one), await open_screen(school, forum)
    await school.say(school.teacher, "/race", forum, topic=two)
    assert [(await seen(it))["kind"] for it in (first, whole)] == ["lobby", "question"]
    await school.wait(1)
    await school.say(school.ana, "/hangman", forum, topic=one)
    assert [(await seen(it))["kind"] for it in (first, whole)] == ["round", "question"]


async def test_the_shared_round_shows_what_its_board_does(school):
    address = await open_screen(school)
    school.use_words("quay")
    school.ben.name = "Quay"
    board = await school.say(school.ana, "/hangman", school.group)
    for pupil, letter in [(school.ana, "q"), (school.ben, "a"), (school.ana, "z")]:
        await school.tap(pupil, board, letter)
    scene = await seen(address)
    assert "quay" not in json.dumps(scene).lower()
    assert scene["letters"] == "q_a_"
    assert scene["drawing"] == {"name": "gallows", "stage": 1, "wrong": "z"}


@pytest.mark.parametrize(
    ("fields", "way_in"),
    [
        ({}, None),
        ({"invite_link": "https://t.me/+abc"}, "https://t.me/+abc"),
        ({"invite_link": "https://t.me/+abc", "username": "class5b"}, "https://t.me/class5b"),
    ],
)
async def test_the_way_in_is_the_classes_own(school, monkeypatch, fields, way_in):
    give_chats(monkeypatch, **fields)
    assert (await (await get(await open_screen(school) + "join")).json()).get("address") == way_in


@pytest.mark.parametrize("where", ["group", "channel"])
async def test_a_private_class_gets_its_code_once_the_bot_is_added_by_its_link(school, where):
    async def way_in():
        return (await (await get(await open_screen(school, chat) + "join")).json()).get("address")

    teacher, chat = school.teacher, getattr(school, where)
    chat.bot_admin, chat.bot_rights = True, frozenset(["manage_chat", "post_messages"])
    assert await way_in() is None
    assert "the right to invite" in school.last(teacher).text

    welcome = await school.say(teacher, "/start")
    (link,) = (it["url"] for it in welcome.entities if f"start{where}" in it.get("url", ""))
    school.world.add_by_link(teacher, link, chat)
    first = await way_in()
    assert first.startswith("https://t.me/+") and "QR" not in school.last(teacher).text
    assert await way_in() == first == chat.invite_link


async def test_a_failure_of_telegram_is_not_blamed_on_a_right(school):
    school.group.bot_admin = True
    school.world.fail("exportChatInviteLink")
    await open_screen(school)
    assert not school.group.invite_link and "QR" not in school.last(school.teacher).text


async def test_another_process_on_the_database_shows_the_game(school):
    address = await open_screen(school)
    await school.say(school.teacher, "/race", school.group)
    async with service.start(
        school.settings, FEATURES, CALLBACKS, CATALOGUE, school.clock
    ) as other:
        there = address.replace(f":{school.service.port}/", f":{other.port}/")
        assert there != address and await seen(there) == await seen(address)
