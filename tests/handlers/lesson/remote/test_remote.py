"""A list at the board with no pupil's phone, and the same remote with no projector."""

import json

import pytest
from sqlalchemy import func, select

from handlers.lesson.race.racers import racers
from handlers.work.attempts import attempts
from runtime.store.tables import sessions
from tests.exercises import LONGEST, NUMBER, ONE, SEVERAL, SHORT, give, tick
from tests.handlers.classroom.teaching import SEA_WORDS, add_list, ban, open_words, press
from tests.handlers.lesson.projector.steps import attach, get, seen
from tests.handlers.lesson.remote.steps import host
from tests.handlers.test_fingers import double_tap
from tests.handlers.work.testing import steps as testing
from tests.school import find_button, labels


async def asked(school, person=None):
    return await school.secret(person or school.teacher, "remote")


async def rows_in(school, table):
    query = select(func.count()).select_from(table)
    return await school.service.store.run(lambda db: db.scalar(query))


def scores(scene):
    return [(it["place"], it["name"], it["points"]) for it in scene["teams"]]


async def test_a_list_from_its_first_question_to_the_podium(school):
    await add_list(school)
    address = await host(school, "Week 4", "Questions", "3")
    school.settings.port = school.service.port
    posted, words = list(school.group.messages), set()
    scene = await seen(address)
    assert (scene["prompt"], scene["clue"], scene["choices"]) == ("Get ready!", "", [])
    await press(school, "Show the question")
    for number, team in enumerate("🔵🔴🔵", 1):
        await school.wait(300)
        words.add(word := await asked(school))
        scene = await seen(address)
        assert scene["place"] == f"{number} of 3"
        assert (scene["kind"], scene["countdown"], scene["word"]) == ("question", None, "")
        assert {it["right"] for it in scene["choices"]} == {None}
        assert f"Answer: {word}" in school.last(school.teacher).text
        await press(school, "Show the answer", team)
        scene = await seen(address)
        assert [it["text"] for it in scene["choices"] if it["right"]] == [scene["word"]] == [word]
        await school.restart()
        await press(school, "Next")
    scene = await seen(address)
    assert words == SEA_WORDS and scene["kind"] == "podium"
    assert scores(scene) == [(1, "Blue", 2), (2, "Red", 1)]
    assert "🥇 🔵 Blue · 2" in school.last(school.teacher).text
    assert school.group.messages == posted
    assert [await rows_in(school, it) for it in (attempts, racers)] == [0, 0]


async def test_points_are_taken_back_in_order_even_after_the_end(school):
    await add_list(school)
    address = await host(school, "Week 4", "Questions", "2")
    remote = school.last(school.teacher)
    assert "no point" in (await school.tap(school.teacher, remote, "Undo")).toast
    await press(school, "Show the question", "🔴", "🔵", "🔵", "End", "Back to the game", "Undo")
    assert [it["note"] for it in (await seen(address))["names"]] == ["1", "1"]
    await press(school, "Undo")
    await school.say(school.teacher, "/stop")
    assert scores(await seen(address)) == [(1, "Red", 1)]


async def test_a_second_tap_gives_no_second_point_and_skips_nothing(school):
    await add_list(school)
    address = await host(school, "Week 4", "Questions", "2")
    teacher, remote = school.teacher, school.last(school.teacher)
    for label in ("Show the question", "🔴", "Show the answer"):
        await double_tap(school, teacher, remote, label)
    assert scores(await seen(address))[0] == (1, "Red", 1)
    onward = find_button(remote, "Next")["callback_data"]
    for data in (onward, onward, onward.replace("next", "answer")):
        await school.send_tap(teacher, remote, data)
    scene = await seen(address)
    assert (scene["kind"], scene["place"]) == ("question", "2 of 3")


async def test_hangman_by_called_letters_keeps_a_lost_word_until_she_shows_it(school):
    await add_list(school, "harbour\nisland")
    address = await host(school, "Week 4", "Hangman", "No teams")
    word = await asked(school)
    await press(school, "Show the question", "a", *"cefgjkmp")
    scene = await seen(address)
    assert (scene["kind"], scene["drawing"]["stage"]) == ("round", 8)
    assert scene["letters"].replace("_", "") == "a" and word not in json.dumps(scene)
    await press(school, "Show the answer")
    assert (await seen(address))["word"] == word
    await press(school, "Next")
    await press(school, *dict.fromkeys(word := await asked(school)))
    assert (await seen(address))["word"] == word
    await press(school, "Next")
    assert "That is all" in (await seen(address))["prompt"]


async def test_a_word_with_no_clue_is_asked_by_half_of_its_letters(school):
    await add_list(school, "harbour")
    address = await host(school, "Week 4", "Questions", "2", "Show the question")
    scene = await seen(address)
    assert (scene["letters"], scene["prompt"]) == ("h_r_o_r", "")


async def test_exercises_of_every_form_come_in_her_order(school):
    exercises = [ONE, SEVERAL, SHORT, NUMBER, LONGEST]
    await give(school, *exercises)
    address = await host(school, "History", "2", "Show the question")
    for each in exercises:
        scene = await seen(address)
        assert scene["clue"] == each.question and "Type" not in scene["prompt"]
        assert each.options or each.right[0] not in json.dumps(scene)
        assert each.question in school.last(school.teacher).text
        assert len(labels(school.last(school.teacher))) == 6, "No option can be tapped."
        await press(school, "Show the answer")
        right = [it["text"] for it in (await seen(address))["choices"] if it["right"]]
        assert all(answer in "".join(right) for answer in each.right)
        await press(school, "Next")
    assert (await seen(address))["kind"] == "podium"


async def test_a_topics_projector_follows_it_and_built_in_words_need_no_list(school):
    forum = school.world.add_group("Forum", [], [school.teacher], forum=True)
    topic = school.world.add_topic(forum, "English")
    steps = ["Animals", "Questions", "2", "Show the question"]
    scene = await seen(await host(school, *steps, chat=forum, topic=topic))
    assert (scene["label"], scene["place"], len(scene["choices"])) == ("Animals", "1 of 10", 4)


async def test_a_banned_word_is_never_asked_and_leaves_the_screen(school):
    await add_list(school)
    await ban(school, "anchor")
    address = await host(school, "Week 4", "Questions", "2", "Show the question")
    remote, scene = school.last(school.teacher), await seen(address)
    assert scene["place"] == "1 of 2" and "anchor" not in json.dumps(scene)
    await ban(school, word := await asked(school))
    assert "banned" in (await school.tap(school.teacher, remote, "Show the answer")).toast
    assert word not in json.dumps(await seen(address)) + remote.text


async def test_a_deleted_list_ends_on_the_podium(school):
    await add_list(school)
    address = await host(school, "Week 4", "Questions", "2", "Show the question", "🔴")
    remote = school.last(school.teacher)
    await open_words(school)
    await press(school, "Week 4", "Delete", "Delete from this class")
    await school.tap(school.teacher, remote, "Skip")
    assert scores(await seen(address))[0] == (1, "Red", 1)


async def test_only_an_administrator_holds_a_classs_remote(school):
    await add_list(school)
    address = await host(school, "Week 4", "Questions")
    start = find_button(school.last(school.teacher), "2")["callback_data"]
    menu = await school.say(school.ana, "/start")
    for data in (start, start.replace(":0:", ":alone:", 1)):
        assert "administrator" in (await school.send_tap(school.ana, menu, data)).toast
    assert "no list" in (await school.say(school.ana, "/quiz week 4")).text
    await press(school, "2", "Show the question")
    school.group.admins.clear()
    await school.wait(600)
    await press(school, "Show the answer")
    assert (await seen(address))["kind"] == "question"


async def test_a_quiz_is_tried_alone_and_the_projector_shows_nothing(school):
    await add_list(school)
    address = await host(school)
    await attach(school, "photo", b"a picture")
    remote = await school.say(school.teacher, "/quiz 2 week 4")
    assert "1 of 2" in remote.text and "Answer:" not in remote.text and remote.attachment
    assert "Right!" in (await press(school, await asked(school))).text
    assert "That is all" in (await press(school, "Next", "Show the answer", "Next")).text
    assert (await seen(address))["kind"] == "lobby"
    assert await rows_in(school, attempts) == 0


async def test_a_bare_quiz_offers_her_classes_lists(school):
    await give(school, SEVERAL)
    await school.say(school.teacher, "/quiz")
    await press(school, "Class 5B", "History")
    await tick(school, school.teacher, *SEVERAL.right, chat=school.teacher, activity="remote")
    assert "Right!" in (await press(school, "Done")).text


@pytest.mark.parametrize("words", ["3 easy animals", "3 morse", "3 callsigns"])
async def test_anyone_can_try_built_in_words(school, words):
    assert "1 of 3" in (await school.say(school.ana, f"/quiz {words}")).text
    assert "2 of 3" in (await press(school, "Show the answer", "Next", person=school.ana)).text


async def test_a_pupil_who_is_sitting_a_test_cannot_look_its_words_up(school):
    await add_list(school)
    ana = school.ana
    await school.say(ana, "/words")
    await press(school, "New list", person=ana)
    await school.say(ana, "harbour - a port\nisland - land in the sea")
    await press(school, "✓", person=ana)
    await school.say(ana, "Crib")
    remote = await school.say(ana, "/quiz crib")
    await testing.begin(school, ana, await testing.set_test(school))
    assert "test" in (await school.tap(ana, remote, "Show the answer")).toast
    assert not SEA_WORDS & {*remote.text.split(), *labels(remote)}
    assert "test" in (await school.say(ana, "/quiz crib")).text
    await host(school, "Week 4", "Questions")
    assert "A test on this is open" in school.last(school.teacher).text


async def test_forgetting_the_teacher_takes_her_game_off_the_screen(school):
    await add_list(school)
    address = await host(school, "Week 4", "Questions", "2")
    await school.say(school.teacher, "/forget")
    await press(school, "Yes")
    assert (await seen(address))["kind"] == "lobby"
    query = select(sessions.c.activity).where(sessions.c.activity.in_(["remote", "hosted"]))
    assert not await school.service.store.run(lambda db: db.scalars(query).all())


async def test_hangman_is_tried_alone_from_the_projectors_menu(school):
    await add_list(school, "ёжик - hedgehog")
    address = await host(school, "Week 4", "Hangman", "Try it alone")
    assert "The word was ёжик" in (await press(school, *"ежик")).text
    assert (await seen(address))["kind"] == "lobby"


async def test_her_voice_is_played_by_the_projector(school):
    await add_list(school, "harbour\nisland")
    await attach(school, "voice", b"a word")
    address = await host(school, "Week 4", "Questions", "2")
    assert not (await seen(address))["sound"]
    await press(school, "Show the question")
    assert (await get(f"{address}sound/{(await seen(address))['id']}")).data == b"a word"


async def test_forgetting_the_class_puts_its_remote_away(school):
    await add_list(school)
    await host(school, "Week 4", "Questions", "2")
    remote = school.last(school.teacher)
    asking = await school.say(school.teacher, "/forget", school.group)
    await school.tap(school.teacher, asking, "Yes")
    assert "over" in (await school.tap(school.teacher, remote, "Show the question")).toast
