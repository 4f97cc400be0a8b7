import pytest

from engine.morse import morse_to_text
from engine.morse.hearing import hear
from engine.morse.sound import Keying, make_ogg
from runtime.practice.world import Attachment
from tests.engine.morse.sounds import filmed
from tests.handlers.morse.steps import recording
from tests.school import find_button, labels
from tools.processes import until


def text_in(message):
    return morse_to_text(hear(message.attachment.data).code)


@pytest.mark.parametrize("source", ["Hi Bo", ".... .. / -... ---", "···· ·· / —··· ———"])
async def test_listen_and_beep_send_a_voice_note(school, source):
    await school.tap(school.ana, await school.say(school.ana, f"/morse {source}"), "Listen")
    for note in (school.last(school.ana), await school.say(school.ana, f"/beep {source}")):
        assert (note.attachment.kind, note.text) == ("voice", "15 WPM, 600 Hz")
        assert text_in(note) == "HI BO"


async def test_settings_change_the_sound(school):
    menu = await school.say(school.ana, "/settings")
    for label in ("Morse speed", "25 WPM", "pitch", "800 Hz"):
        await school.tap(school.ana, menu, label)
    heard = hear((await school.say(school.ana, "/beep paris paris")).attachment.data)
    assert (heard.wpm, heard.pitch) == (25, pytest.approx(800, abs=5))


async def test_where_voice_notes_are_forbidden_it_is_a_file_or_else_a_word(school):
    school.group.forbidden.add("voice")
    file = await school.say(school.ana, "/beep sos", school.group)
    assert (file.attachment.kind, text_in(file)) == ("document", "SOS")
    school.group.forbidden.add("document")
    assert (
        "not allowed to send files" in (await school.say(school.ana, "/beep e", school.group)).text
    )


async def test_too_much_sound_is_refused_with_what_fits(school):
    assert "first 623 signs fit" in (await school.say(school.ana, "/beep " + "t" * 700)).text


@pytest.mark.parametrize(
    "options",
    [
        *({"kind": kind} for kind in ("voice", "audio", "video_note", "video")),
        *({"kind": "document", "name": name} for name in ("a.ogg", "a.M4A")),
        {"kind": "document", "name": "a.mp4", "mime": "video/mp4"},
    ],
    ids=str,
)
async def test_a_recording_in_private_is_read_even_during_a_game(school, options):
    await school.say(school.ana, "/hangman")
    answer = await school.say(school.ana, "", attachment=recording("SOS", **options))
    assert answer.text.startswith("... --- ...\n\nSOS\n\n20 WPM, ")
    await school.tap(school.ana, answer, "Russian")
    assert school.last(school.ana).text.startswith("... --- ...\n\nСОС\n")


async def test_in_a_group_a_recording_is_read_when_asked(school):
    group = school.group
    group.bot_admin = True
    note = school.world.send(school.ana, group, attachment=recording("HELLO"))
    await school.settle()
    assert not school.said(group)
    assert "HELLO" in (await school.say(school.ben, "/morse", group, reply_to=note)).text


async def test_the_class_plays_on_while_a_recording_is_read(school):
    world, group = school.world, school.group
    race = await school.say(school.teacher, "/race", group)
    note = world.send(school.ana, group, attachment=recording("HELLO"))
    download = world.fail("getFile", hang=60)
    world.send(school.ben, group, "/morse", reply_to=note)
    await until(lambda: download.times == 0)
    tap = world.tap(school.cleo, race, find_button(race, "e")["callback_data"])
    await until(tap.answered.is_set)
    assert "❤" in tap.toast


@pytest.mark.parametrize(
    ("data", "answer"),
    [
        (make_ogg("", Keying()), "No Morse found"),
        (filmed(), "video has no sound"),
        (b"OggS but broken", "cannot open"),
        (bytes(21_000_000), "over 20 MB"),
    ],
    ids=["silence", "mute video", "broken", "large"],
)
async def test_a_bad_recording_gets_a_clear_answer(school, data, answer):
    assert answer in (await school.say(school.ana, "", attachment=Attachment("voice", data))).text


async def test_a_race_by_ear(school):
    school.use_words("café")
    group = school.group
    board = await school.say(school.teacher, "/race MORSE", group)
    for _ in range(2):
        note = school.said(group)[-2]
        assert text_in(note) == "CAFE"
        assert (
            "you do the listening"
            in (await school.say(school.ben, "/morse", group, reply_to=note)).text
        )
        taps = [await school.tap(school.ana, board, letter) for letter in "cafe"]
        assert "Solved!" in taps[-1].toast
        await school.say(school.teacher, "/stop", group)
        await school.wait(30)
        await school.tap(school.teacher, school.last(group), "Next word")
        board = school.last(group)


@pytest.mark.parametrize(
    ("query", "texts"), [("sos", ["... --- ..."]), ("-.. .-", ["DA", "ДА"]), ("", [])]
)
async def test_inline_mode_offers_the_conversion(school, query, texts):
    asked = school.world.ask_inline(school.ana, query)
    await school.settle()
    assert asked.answered.is_set()
    assert [each["input_message_content"]["message_text"] for each in asked.results] == texts


async def test_morse_alone_shows_the_table_and_code_reads_in_either_alphabet(school):
    assert "A .-" in (await school.say(school.ana, "/morse")).text
    assert labels(await school.say(school.ana, "/morse -.. .-")) == [
        "🔊 Listen",
        "In Russian letters",
    ]
    assert "it reads:\nШАР" in (await school.say(school.ana, "/morse ---- .- .-.")).text
