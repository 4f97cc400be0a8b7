"""A teacher's own questions in the chat and on the projector."""

from dataclasses import replace

from runtime.practice.model import Attachment
from tests.exercises import LONGEST, NUMBER, ONE, SEVERAL, SHORT, give, tick
from tests.handlers.lesson.projector.steps import open_screen, seen
from tests.handlers.lesson.race.steps import wait_for
from tests.handlers.work.testing import steps as testing
from tests.school import labels


def with_files(school, exercise):
    files = [Attachment(kind, kind.encode()) for kind in ("photo", "voice")]
    school.world.files.update({each.file_id: each for each in files})
    return replace(exercise, picture=files[0].file_id, voice=files[1].file_id)


async def test_a_quiz_counts_each_option_and_says_what_it_left_out(school):
    await give(school, ONE, SHORT, NUMBER)
    address = await open_screen(school)
    board = await school.say(school.teacher, "/quiz history", school.group)
    assert ONE.question in board.text and "typed: 2" in board.text
    assert "Count." not in board.text + str(await seen(address))
    await tick(school, school.ana, "Yes")
    await tick(school, school.ben, "<i>Maybe</i>")
    board, _ = await wait_for(school, "Right answer: Yes\n📖 Count.")
    assert "<i>Maybe</i> · 1" in board.text and "No · 0" in board.text
    tiles = {it["text"]: it["count"] for it in (await seen(address))["choices"]}
    assert tiles == {"Yes": 1, "No": 0, "<i>Maybe</i>": 1}

    podium, _ = await wait_for(school, "Questions asked: 1")
    assert not (await school.tap(school.ana, podium, "📊")).url
    page = await school.follow(school.teacher, podium, "📊")
    assert f"1. {ONE.question} · right: 1 of 2" in page.text and "✅ Yes · 1" in page.text
    await school.tap(school.teacher, podium, "homework")
    assert "_ _" in (await school.say(school.ana, "/hangman", school.group)).text


async def test_ticks_are_told_by_toast_and_count_only_after_done(school):
    await give(school, SEVERAL, chat=school.channel)
    board = await school.say(school.teacher, "/quiz history", school.channel)
    assert labels(board)[:5] == ["A", "B", "C", "D", "Done"]
    assert (await school.tap(school.ben, board, "Done")).toast == "Nothing is ticked yet."
    assert (await school.tap(school.ben, board, "B")).toast == "☑️ B · then Done"
    await tick(school, school.ana, "Nile", "Volga", chat=school.channel)
    await school.restart()
    assert (await school.tap(school.ana, board, "Done")).toast == "📨 Your answer is in."
    board, _ = await wait_for(school, "Right answer", school.channel)
    assert all(it in board.text for it in ("Nile · 1", "Volga · 1", "Alps · 0", "Gobi · 0"))


async def test_games_say_when_a_list_has_nothing_for_them(school):
    await give(school, SHORT)
    for game, why in [("hangman", "no words"), ("race", "no words"), ("quiz", "is typed")]:
        assert why in (await school.say(school.teacher, f"/{game} history", school.group)).text


async def test_the_longest_question_is_shown_whole_with_its_picture_and_voice(school):
    await give(school, with_files(school, LONGEST))
    await school.say(school.teacher, "/quiz history", school.group)
    picture, voice, board = school.said(school.group)[-3:]
    assert (picture.attachment.kind, voice.attachment.kind) == ("photo", "voice")
    assert all(it in board.text for it in (LONGEST.question, *LONGEST.options))
    await school.tap(school.ana, board, "A")
    await school.tap(school.ana, board, "Done")
    await wait_for(school, "Right answer")
    await wait_for(school, "That is all", at_most=100)

    await testing.begin(school, school.ana, await testing.set_test(school, "history"))
    board, picture, voice = school.said(school.ana)[-3:]
    assert (picture.attachment.kind, voice.attachment.kind) == ("photo", "voice")
    assert all(it in board.text for it in (LONGEST.question, *LONGEST.options))


async def test_words_in_place_of_a_number_cost_nothing(school):
    await give(school, NUMBER)
    await testing.begin(school, school.ana, await testing.set_test(school, "history"))
    assert "only a number" in (await school.say(school.ana, "about three")).text
    await school.say(school.ana, "3,14")
    assert (await school.state(school.ana, "test"))["mark"] == "100%"


async def test_alone_a_pupil_sees_their_ticks_and_then_the_explanation(school):
    ana = school.ana
    await give(school, replace(SEVERAL, meaning="The rest are dry."))
    post = await school.say(school.teacher, "/homework history", school.group)
    await school.follow(ana, post, "Do")
    await tick(school, ana, "Nile", "Volga", chat=ana, activity="homework")
    board = school.last(ana)
    assert sum("☑️" in each for each in labels(board)) == 2 and "dry" not in board.text
    assert (await school.tap(ana, board, "Done")).toast == "✅ Right!"
    assert "The rest are dry." in school.last(ana).text
