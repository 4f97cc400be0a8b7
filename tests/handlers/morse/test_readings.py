from dataclasses import replace

import pytest

from engine.morse import text_to_morse
from engine.morse.hearing import Handover, Trouble, hear
from engine.morse.sound import Keying
from handlers.locales import CATALOGUE
from handlers.morse.course.listening import gives_away
from handlers.morse.readings import KEPT_SECONDS
from runtime.practice.world import Attachment
from runtime.turn import Turn
from tests.engine.morse.sounds import CONTACT, contact, heard_as
from tests.handlers.morse.steps import recording
from tests.school import labels

REFUSED = "you do the listening"


@pytest.fixture
def read(school, monkeypatch):
    """Sends a recording in which the reader hears just this."""
    compute = Turn.compute

    async def read(heard, chat=None):
        def stand_in(turn, function, *arguments, **options):
            return heard if function is hear else compute(turn, function, *arguments, **options)

        monkeypatch.setattr(Turn, "compute", stand_in)
        chat = chat or school.world.private(school.ana)
        note = school.world.send(school.ana, chat, attachment=Attachment("voice", b"sound"))
        await school.settle()
        if chat.kind != "private":
            await school.say(school.ana, "/morse", chat, reply_to=note)
        return school.last(chat)

    return read


async def test_doubts_are_marked_beside_a_text_that_stays_whole(school, read):
    code = text_to_morse("GOOD DAY <SK>")
    answer = await read(heard_as(code, doubtful=[2, 8]))
    assert answer.text.startswith(f"{code}\n\nGOOD DAY <SK>\n")
    assert "in brackets: G[O]OD [<SK>]\n" in answer.text
    await school.tap(school.ana, answer, "Russian")
    assert "in brackets: Г[О]ОД [<SK>]\n" in school.last(school.ana).text
    await school.tap(school.ana, answer, "Listen")
    assert hear(school.last(school.ana).attachment.data).code == code


async def test_each_station_has_its_line_and_an_overlap_is_named(school):
    ana = school.ana
    answer = await school.say(ana, "", attachment=Attachment("voice", contact()))
    assert "\n" + "\n".join(CONTACT) + "\n" in answer.text and "⚠️" not in answer.text
    assert "600 Hz" in answer.text and "800 Hz" in answer.text
    await school.restart()
    await school.tap(ana, answer, "Russian")
    assert "\nУР 599\nТУ\n" in school.last(ana).text
    await school.tap(ana, answer, "Listen")
    assert hear(school.last(ana).attachment.data).code == text_to_morse(" ".join(CONTACT))
    answer = await school.say(ana, "", attachment=Attachment("voice", contact(pause=-0.8)))
    assert "also heard a second station" in answer.text


async def test_a_slip_is_named_and_drawn(school, read):
    answer = await read(heard_as(".... .-.--. .."))
    assert "H□I\n\n.-.--. (sign 2) is not a Morse sign." in answer.text
    assert labels(answer) == ["👀 Show me", "In Russian letters", "In Ukrainian letters"]
    await school.restart()
    await school.tap(school.ana, answer, "Show me")
    picture = school.last(school.ana)
    assert picture.attachment.data.startswith(b"\x89PNG")
    assert "Red" in picture.text and "Yellow" not in picture.text


async def test_five_doubtful_minutes_fit_in_one_message(school, read):
    code = text_to_morse("<SOS>" * 200) + " ..........................." * 20
    heard = heard_as(f"{code} / {code}", range(1000), Keying(40))
    answer = await read(replace(heard, handovers=(Handover(1, 40, 800),), unread_station=True))
    assert "second station" in answer.text
    assert (answer.attachment.name, labels(answer)) == (
        "morse.txt",
        ["👀 Show me"],
    )
    await school.tap(school.ana, answer, "Show me")
    assert "Only the first signs fit" in school.last(school.ana).text


async def test_the_other_alphabet_and_its_picture_pass_the_filter(school, read):
    answer = await read(heard_as(text_to_morse("жопа")), school.group)
    show, other = (row[0]["callback_data"] for row in answer.keyboard)
    for data in (other, show.replace("latin", "russian")):
        assert (await school.send_tap(school.ben, answer, data)).toast
        assert school.last(school.group) is answer


async def test_an_old_reading_loses_only_its_picture(school, read):
    old = await read(heard_as("-.. .-"))
    await school.wait(KEPT_SECONDS)
    await read(heard_as("..."))
    assert "no longer have" in (await school.tap(school.ana, old, "Show me")).toast
    await school.tap(school.ana, old, "Russian")
    assert school.last(school.ana).text == "ДА"


@pytest.mark.parametrize("language", CATALOGUE.languages)
def test_each_trouble_has_its_own_reason(language):
    reasons = {CATALOGUE.translator(language)(f"morse-{each}") for each in Trouble}
    assert len(reasons) == len(Trouble) and not any("morse-" in each for each in reasons)


def copy_of(message):
    """As if saved and sent again: the file's id is new."""
    return Attachment("document", message.attachment.data, "saved.ogg")


@pytest.mark.parametrize("command", ["/race morse", "/quiz morse"])
async def test_a_race_is_read_out_nowhere_until_it_is_over(school, command):
    school.use_words("planet")
    ana, other = school.ana, school.world.add_group("Friends", [school.ana], [school.ben])
    await school.say(school.teacher, command, school.group)
    note = next(it for it in school.said(school.group) if it.attachment)
    passed_on = school.world.send(ana, other, attachment=note.attachment)
    assert REFUSED in (await school.say(ana, "/morse", other, reply_to=passed_on)).text
    assert REFUSED in (await school.say(ana, "/morse", school.group, reply_to=note)).text
    assert REFUSED in (await school.say(ana, "", attachment=copy_of(note))).text
    assert "HELLO" in (await school.say(ana, "", attachment=recording("HELLO"))).text
    await school.say(school.teacher, "/stop", school.group)
    assert "WPM" in (await school.say(ana, "", attachment=copy_of(note))).text


async def test_an_exercise_is_read_out_to_nobody_until_it_is_answered(school):
    ana = school.ana
    await school.tap(ana, await school.say(ana, "/learn"), "▶️")
    note, text = school.last(ana), (await school.state(ana, "learn"))["text"]
    assert REFUSED in (await school.say(school.ben, "", attachment=copy_of(note))).text
    await school.restart(after=3 * 24 * 3600)
    assert REFUSED in (await school.say(ana, "", attachment=note.attachment)).text
    assert REFUSED in (await school.say(ana, "/morse", reply_to=note)).text
    await school.say(ana, text)
    assert text in (await school.say(ana, "/morse", reply_to=note)).text


@pytest.mark.parametrize(
    ("secret", "heard", "doubtful", "given_away"),
    [
        ("KMKKM MKMMK", "KMKKMMKMMK", [], True),
        ("KMKKM MKMMK", "MKMMK", [], True),
        ("KMKKM MKMMK", "KMKKM MKMMM", [10], True),
        ("KMKKM MKMMK", "KMKKM MKMMM", [], False),
        ("PLANET", "PLANEE", [], True),
        ("PLANET", "ET", [], False),
        ("CAT", "E CAT E", [], True),
        ("CAT", "CAR", [], False),
        ("CAT", "EDUCATION", [], False),
        ("K K K", "K", [], False),
    ],
)
def test_what_gives_a_secret_away(secret, heard, doubtful, given_away):
    assert gives_away(heard_as(text_to_morse(heard), doubtful), text_to_morse(secret)) is given_away


async def test_a_procedural_sign_survives_the_buttons_and_inline_mode(school):
    ana = school.ana
    answer = await school.say(ana, "/morse -.. .- / ...-.-")
    assert answer.text == "DA <SK>"
    await school.tap(ana, answer, "Russian")
    assert school.last(ana).text == "ДА <SK>"
    await school.tap(ana, school.last(ana), "Listen")
    assert hear(school.last(ana).attachment.data).code == "-.. .- / ...-.-"
    asked = school.world.ask_inline(ana, "...-.-")
    await school.settle()
    assert [it["input_message_content"]["message_text"] for it in asked.results] == ["<SK>"]
    await school.tap(ana, await school.say(ana, "/morse"), "All signs")
    assert "<SK>  ...-.-" in school.last(ana).text


async def test_underscores_get_a_note_that_the_buttons_pass_over(school):
    ana = school.ana
    assert "drop underscores" in (await school.say(ana, "/morse ._.__.")).text
    assert "underscores" not in (await school.say(ana, "/morse a_b")).text
    answer = await school.say(ana, "/morse _.. ._")
    assert "drop underscores" in answer.text and answer.text.endswith("\nDA")
    await school.tap(ana, answer, "Russian")
    assert school.last(ana).text == "ДА"


async def test_a_file_offers_no_button_that_cannot_work(school):
    answer = await school.say(school.ana, "/morse " + "paris " * 400)
    assert (answer.attachment.name, labels(answer)) == ("morse.txt", [])
