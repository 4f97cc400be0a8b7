import pytest

from engine.morse import text_to_morse
from runtime.practice.model import Attachment
from tests.engine.morse.hands import whistle
from tests.handlers.morse.course.test_learn import asked, press, reach
from tests.school import labels


async def word_to_send(school):
    await school.say(school.ana, "/learn")
    await press(school, "Send")
    return await asked(school)


async def send(school, text, kind="voice", reply_to=None, **timing):
    sound = Attachment(kind, whistle(text_to_morse(text), **timing))
    return await school.say(school.ana, "", attachment=sound, reply_to=reply_to)


async def test_a_word_is_sent_judged_and_tried_again(school):
    word = await word_to_send(school)
    assert "K   — • —" in school.last(school.ana).text
    wrong = await send(school, "PARK")
    assert f"I read PARK, not {word}.\n{word[0]}   —" in wrong.text
    assert "follow the code" in wrong.text
    await school.restart()
    right = await send(school, word, "video_note")
    assert f"I read {word}. Right!" in right.text
    assert "🟩 dashes 9" in right.text
    assert "steady rhythm" in right.text
    assert right.attachment.kind == "photo"
    await press(school, "Next word")
    assert await asked(school) != word


async def test_what_cannot_be_judged_gets_its_reason_and_the_word_again(school):
    word = await word_to_send(school)
    clip = (await school.say(school.ana, f"/beep {word}")).attachment
    await school.say(school.ana, "/learn")
    for text, attachment, reason in [
        ("", clip, "a program must have made it"),
        ("", Attachment("voice", b"broken"), "cannot open"),
        ("", Attachment("voice", whistle(".- " * 21)), "more than 20 signs"),
        (word, None, "into a voice note"),
    ]:
        answer = await school.say(school.ana, text, attachment=attachment)
        assert reason in answer.text
        board = school.said(school.ana)[-2]
        assert f"Send {word}" in board.text
    assert "Right!" in (await send(school, word)).text


@pytest.mark.parametrize("leave", ["To the lesson", "/stop", "/morse", "/start", "/hangman"])
async def test_after_moving_on_a_recording_is_just_read(school, leave):
    await word_to_send(school)
    await (school.say(school.ana, leave) if leave[0] == "/" else press(school, leave))
    reading = (await send(school, "PARK")).text
    assert "PARK" in reading
    assert "I read" not in reading


async def test_later_lessons_send_real_words_with_the_code_hidden(school):
    await reach(school, 12)
    assert len(await word_to_send(school)) > 1
    board = school.last(school.ana)
    assert "Tap the code" in board.text
    assert labels(board) == ["🎙 Next word", "📡 To the lesson"]


async def test_open_words_are_read_out_neither_to_their_pupil_nor_to_a_sender(school):
    await reach(school, 7)
    await school.say(school.ana, "/learn")
    await press(school, "Words")
    words, clip = await asked(school), school.last(school.ana).attachment
    refusal = (await school.say(school.ana, "", attachment=clip)).text
    assert words not in refusal
    await school.tap(school.ben, await school.say(school.ben, "/learn"), "Send")
    copy = Attachment("voice", whistle(text_to_morse(words.replace(" ", ""))))
    assert (await school.say(school.ben, "", attachment=copy)).text == refusal
