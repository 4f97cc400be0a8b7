"""For those who know some Morse: any lesson, the placement, and practice for speed."""

import pytest

from engine.morse import Alphabet, morse_to_text
from engine.morse.hearing import hear
from tests.handlers.lesson.projector.steps import get, open_screen, seen
from tests.handlers.morse.course.test_learn import answer_well, asked, press
from tests.school import labels


async def go(school, *buttons):
    await school.say(school.ana, "/learn")
    for label in buttons:
        await press(school, label)
    return school.last(school.ana)


async def test_a_skipped_lesson_is_not_passed_for_homework_or_the_report(school):
    ana = school.ana
    post = await school.say(school.teacher, "/homework Morse lessons 1 to 2", school.group)
    invitation = await school.say(school.teacher, "/learn 20", school.group)
    assert "lesson 20 of 40" in (await school.follow(ana, invitation, "private")).text
    for wrong in ("0", "41", "-3", "9" * 4000):
        assert "from 1 to 40" in (await school.say(ana, f"/learn {wrong}")).text
    await answer_well(school)
    assert "lesson 20 of 40" in (await school.say(ana, "/learn 20")).text
    assert "Lesson passed" in (await answer_well(school)).text
    await school.say(school.teacher, "/start")
    await school.say(school.teacher, "/report", school.group)
    assert "1 sign learnt" in (await school.say(school.teacher, "/marks Ana")).text
    assert "lesson 1 of 40" in (await school.follow(ana, post, "Do")).text
    assert "⏩ On to lesson 21" in labels(await go(school, "More"))


async def test_the_placement_stops_where_the_signs_are_new(school):
    assert (await go(school, "sight", "More", "Find my lesson")).attachment.kind == "voice"
    assert "Nothing was counted" in (await school.say(school.ana, "кмуре снапт")).text
    assert "part 2" in (await school.say(school.ana, await asked(school))).text
    known = "".join(it if it in "LWI" else "-" for it in (await asked(school)).replace(" ", ""))
    assert "Start at lesson 13" in (await school.say(school.ana, known)).text
    assert "lesson 13 of 40" in (await go(school, "To the lesson")).text
    assert "lesson 1." in (await go(school, "More", "Find my lesson", "Don't know")).text
    await go(school, "More", "Find my lesson")
    for _ in range(4):
        result = await school.say(school.ana, await asked(school))
    assert "You know the signs" in result.text
    assert "Signs learnt: 0" in (await school.say(school.ana, "/stop")).text


async def test_the_speed_follows_the_answers_and_is_kept(school):
    board = await go(school, "More", "Speed", "Callsigns")
    assert "12 words a minute" in board.text
    assert await asked(school) not in f"{board.text} {board.keyboard}"
    assert "Nothing was counted" in (await school.say(school.ana, "дл1абц")).text
    for speed in range(12, 17):
        result = await school.say(school.ana, (await asked(school)).lower())
        assert f"Next speed: {speed + 1}\n🏆 Best: {speed} " in result.text
        await press(school, "Next")
    sound, text = school.last(school.ana).attachment, await asked(school)
    assert hear(sound.data).wpm == pytest.approx(17, abs=0.5)
    assert text not in (await school.say(school.ana, "", attachment=sound)).text
    record = f"🏆 Best: 16 words a minute\nWeakest signs: {text[-1]}"
    await school.say(school.ana, "/learn")
    assert f"Next speed: 16\n{record}" in (await school.say(school.ana, text[:-1] + "-")).text
    await school.say(school.ana, "/stop")
    assert record in (await go(school, "More", "Speed")).text
    assert (await go(school, "Numbers", "Don't know")).text.endswith("^\n\nNext speed: 11")


async def test_text_is_in_the_alphabet_of_the_course_and_callsigns_are_not(school):
    await go(school, "More", "Russian")
    for kind, is_latin in [("Text", False), ("Callsigns", True)]:
        await go(school, *(["Speed"] if is_latin else ["More", "Speed"]), kind)
        assert (await asked(school)).isascii() == is_latin
        assert "Right!" in (await school.say(school.ana, await asked(school))).text


@pytest.mark.parametrize("command", ["/race callsigns", "/quiz 1 numbers", "/race 1 текст"])
async def test_a_class_races_on_them_with_taps(school, command):
    board = await school.say(school.teacher, command, school.group)
    text, sound = (await school.secret(school.group, "race")).upper(), school.said(school.group)[0]
    assert "Tap letters" not in board.text
    assert text not in (await school.say(school.ben, "", attachment=sound.attachment)).text
    await school.tap(school.ana, board, text)
    await school.tap(school.ben, board, next(it for it in labels(board) if it != text))
    if "quiz" not in command:
        assert text not in (await school.follow(school.ben, board, "My board")).text
    await school.wait(200)
    ending = school.last(school.group).text
    assert text in ending
    assert "🥇 Ana" in ending


async def test_a_quiz_outlasts_its_sound(school):
    menu = await school.say(school.teacher, "/settings", school.group)
    for label in ("Morse speed", "5 WPM"):
        await school.tap(school.teacher, menu, label)
    board = await school.say(school.teacher, "/quiz 1 numbers", school.group)
    await school.wait(22)
    answer = await school.secret(school.group, "race")
    assert "answer is in" in (await school.tap(school.ana, board, answer)).toast


async def test_the_projector_plays_text_in_the_alphabet_of_the_class(school):
    address = await open_screen(school)
    menu = await school.say(school.teacher, "/settings", school.group)
    for label in ("Language", "Українська"):
        await school.tap(school.teacher, menu, label)
    await school.say(school.teacher, "/quiz текст", school.group)
    scene, text = await seen(address), (await school.secret(school.group, "race")).upper()
    assert text in [each["text"] for each in scene["choices"]]
    assert [each["right"] for each in scene["choices"]] == [None] * 4
    sound = await get(f"{address}sound/{scene['id']}")
    assert morse_to_text(hear(sound.data).code, Alphabet.UKRAINIAN) == text
