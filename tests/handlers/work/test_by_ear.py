import pytest

from engine.morse import morse_to_text
from engine.morse.hearing import hear
from runtime.practice.world import Attachment
from tests.handlers.classroom.teaching import add_list, home, press
from tests.handlers.work.testing.steps import begin
from tests.school import labels

RADIO = "DL1ABC\nQTH - location\n73 - best regards\nC# - a language"


@pytest.fixture(autouse=True)
async def radio(school):
    await add_list(school, RADIO, "Radio")


def heard(board):
    sound = hear(board.attachment.data)
    return morse_to_text(sound.code), sound.wpm


async def forwarded(school, person, sound):
    return (await school.say(person, "", attachment=Attachment("voice", sound))).text


async def test_homework_by_ear_is_heard_at_her_speed_and_marked(school):
    ana, texts = school.ana, set()
    post = await school.say(school.teacher, "/homework radio morse 25 friday", school.group)
    assert "3 words" in post.text and "as Morse code cannot send them: 1." in post.text
    assert "by ear: 25 WPM" in post.text and "Friday" in post.text
    await school.follow(ana, post, "")
    for last in (False, False, True):
        text, wpm = heard(school.last(ana))
        assert wpm == 25 and text not in school.last(ana).text
        texts.add(text)
        await school.say(ana, "wrong" if last else text.lower())
        if not last:
            await school.tap(ana, school.last(ana), "Next")
            await school.restart()
    assert texts == {"DL1ABC", "QTH", "73"}
    assert "67%" in school.last(ana).text


async def test_the_bot_reads_no_recording_of_what_work_is_asking(school):
    ana, ben = school.ana, school.ben
    post = await school.say(school.teacher, "/homework radio morse", school.group)
    board = await school.follow(ana, post, "")
    sound, (text, _) = board.attachment.data, heard(board)
    await school.say(ana, "/stop")
    assert "you do the listening" in await forwarded(school, ben, sound)
    # Other homework takes its place in her chat, but the question stays open.
    await add_list(school, "kettle - it boils\nladder - you climb it", "House")
    await school.follow(ana, await school.say(school.teacher, "/homework house", school.group), "")
    await school.say(ana, "/stop")
    assert "you do the listening" in await forwarded(school, ana, sound)
    await school.follow(ana, post, "")
    await school.say(ana, text)
    assert text in await forwarded(school, ana, sound)


async def test_a_test_by_ear_needs_no_clues(school):
    ana = school.ana
    post = await school.say(school.teacher, "/test radio morse 20 10 min", school.group)
    assert "10 min" in post.text and "20 WPM" in post.text
    board = await begin(school, ana, post)
    assert "you do the listening" in await forwarded(school, school.ben, board.attachment.data)
    text, wpm = heard(board)
    assert wpm == 20
    await school.say(ana, text)
    await school.tap(ana, await school.say(ana, "/stop"), "Hand")
    assert "33%" in (await home(school, "Marks", "Test:")).text


async def test_a_button_in_set_work_cycles_the_speeds(school):
    plan = await home(school, "Set work", "Radio", "Hangman")
    assert "🎧 Morse by ear: off" in labels(plan)
    await press(school, "by ear", "by ear", "Set it", person=school.teacher)
    assert "by ear: 10 WPM" in school.last(school.group).text


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("/homework radio morse 99", "from 5 to 40"),
        ("/homework radio tomorrow morse 9:00", "15 WPM"),
        ("/homework radio morse 20 March", "20 March"),
        ("/homework radio morse 20 March", "15 WPM"),
        ("/homework radio morse 20 3 March", "20 WPM"),
        ("/test radio morse 10 min", "15 WPM"),
        ("/homework signs morse", "cannot send any word"),
    ],
)
async def test_a_speed_is_told_from_a_date(school, command, said):
    await add_list(school, "猫 - a cat\n狗 - a dog", "Signs")
    assert said in (await school.say(school.teacher, command, school.group)).text


async def test_a_ukrainian_list_is_sent_in_its_own_table(school):
    await add_list(school, "шум - його чути в лісі\nї# - ні", "Ліс")
    post = await school.say(school.teacher, "/homework ліс морзе", school.group)
    board = await school.follow(school.ana, post, "")
    assert hear(board.attachment.data).code == "--.- ..- --"
    await school.say(school.ana, "шум")
    assert "100%" in school.last(school.ana).text
