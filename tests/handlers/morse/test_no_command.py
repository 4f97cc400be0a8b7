"""Morse with no command, beside everything else that takes text."""

import pytest

from runtime.practice.world import Attachment
from tests.handlers.classroom.teaching import add_list
from tests.handlers.work.testing.steps import asked, begin, set_test
from tests.school import labels

SOS = "... --- ..."
TALK = [".", "...", "…", "-", "--", "—", "-_-", "._."]


async def reply(school, text, **options):
    return (await school.say(school.ana, text, **options)).text


async def choose_morse(school):
    await school.tap(school.ana, await school.say(school.ana, "/start"), "Morse")
    return school.last(school.ana)


async def test_code_is_read_and_text_follows_but_talk_is_not_code(school):
    for talk in TALK:
        assert "did not understand" in await reply(school, talk)
    assert await reply(school, "… —- …") == "SOS"
    assert await reply(school, "Hi") == ".... .."


@pytest.mark.parametrize("command", ["/hangman", "/daily", "/seeker 1"])
async def test_code_and_talk_cost_a_game_nothing(school, command):
    name = {"/hangman": "round", "/seeker 1": "seeker"}.get(command, command[1:])
    board = await school.say(school.ana, command)
    before = await school.state(school.ana, name)
    assert await reply(school, SOS) == "SOS"
    assert await reply(school, ".-", reply_to=board) == "A"
    assert "is not a Morse sign" in await reply(school, ".-.--. .")
    assert await school.state(school.ana, name) == before


async def test_a_round_outlives_code_and_talk_and_keeps_the_typing(school):
    school.use_words("cat")
    await school.say(school.ana, "/hangman")
    before = (await school.state(school.ana, "round"))["round"]
    for typed in [*TALK, SOS, "/morse hi"]:
        await school.say(school.ana, typed)
    assert (await school.state(school.ana, "round"))["round"] == before
    await school.say(school.ana, "cat")
    assert "No game is running" in await reply(school, "/stop")


async def test_once_chosen_everything_is_converted(school):
    school.use_words("cat")
    board = await school.say(school.ana, "/hangman")
    await choose_morse(school)
    await school.restart()
    for typed, result in [("e", "."), (".", "E"), ("stop", "... - --- .--."), ("/morse t", "-")]:
        assert await reply(school, typed) == result
    await school.tap(school.ana, school.last(school.ana), "Listen")
    assert await reply(school, "cat") == "-.-. .- -"
    assert "Morse is off" in await reply(school, "/stop")
    await school.say(school.ana, "/morse")
    await school.say(school.ana, "c", reply_to=board)
    assert await reply(school, "a") != ".-"


@pytest.mark.parametrize("other", ["/help", "/start", "/start help", "/hangman", "/stop", "Menu"])
async def test_anything_else_ends_it(school, other):
    screen = await choose_morse(school)
    if other == "Menu":
        await school.tap(school.ana, screen, other)
    else:
        await school.say(school.ana, other)
    assert await reply(school, "q") != "--.-"


async def test_a_file_is_not_taken_for_a_guess(school):
    await choose_morse(school)
    file = Attachment("document", b"notes", "notes.txt")
    assert "did not understand" in await reply(school, "", attachment=file)


@pytest.mark.parametrize("source", ["sos", SOS, "#"])
async def test_a_reply_to_a_conversion_starts_it(school, source):
    await school.say(school.ana, "/hangman")
    conversion = await school.say(school.ana, f"/morse {source}")
    assert await reply(school, "a", reply_to=conversion) == ".-"
    assert await reply(school, "b") == "-..."


async def test_in_a_class_only_replies_are_converted_and_its_rules_hold(school):
    group = school.group
    group.bot_admin = True
    screen = await school.say(school.ben, "/morse", group)
    code = await school.say(school.ana, "sos", group, reply_to=screen)
    assert code.text == SOS
    assert await reply(school, ".-", chat=group, reply_to=code) == "A"
    assert await reply(school, SOS, chat=group) == "A"
    await school.tap(school.teacher, await school.say(school.teacher, "/settings", group), "start")
    await school.tap(school.teacher, school.last(group), "dmin")
    assert await reply(school, "b", chat=group, reply_to=code) != "-..."


async def test_a_test_is_never_answered_or_passed_over_by_accident(school):
    await add_list(school)
    await begin(school, school.ana, await set_test(school))
    word = await asked(school, school.ana)
    which = await school.say(school.ana, SOS)
    assert labels(which)[:2] == ["The test", "Morse code"]
    await school.tap(school.ana, which, "Morse")
    assert (school.last(school.ana).text, await asked(school, school.ana)) == ("SOS", word)
    await school.say(school.ana, "/morse")
    await school.tap(school.ana, await school.say(school.ana, word), "The test")
    assert await asked(school, school.ana) != word


async def test_an_exercise_and_a_map_get_their_dots(school):
    await school.tap(school.ana, await school.say(school.ana, "/learn"), "▶️")
    assert "Type the letters" in await reply(school, "-.- --")
    await school.say(school.ana, "/stop")
    await school.say(school.ana, "/map")
    assert await reply(school, "...\n...") != "S S"


async def test_a_list_gets_its_dots(school):
    await school.tap(school.ana, await school.say(school.ana, "/words"), "New")
    assert await reply(school, SOS) != "SOS"
