import pytest

from engine.morse import Alphabet, morse_to_text
from engine.morse.hearing import hear
from runtime.practice.world import Attachment
from tests.handlers.classroom.teaching import add_list
from tests.handlers.morse.steps import recording
from tests.school import labels

NOISE = "--.- ..- --"  # ШУМ in Ukrainian, and ЩУМ in Russian.


@pytest.fixture
def olia(school):
    for person in (school.teacher, school.ana):
        person.language, person.opened_bot = "uk", True
    return school.ana


def sounded(message):
    return hear(message.attachment.data).code


async def test_a_ukrainian_chat_uses_its_table_both_ways(school, olia):
    assert (await school.say(olia, "/morse шум")).text == NOISE
    assert (await school.say(olia, f"/morse {NOISE}")).text == "ШУМ"
    assert sounded(await school.say(olia, "/beep шум")) == NOISE
    assert "\n\nЇЖАК ШУМ\n" in (await school.say(olia, "", attachment=recording("їжак шум"))).text
    asked = [school.world.ask_inline(olia, query) for query in ("шум", NOISE)]
    await school.settle()
    offered = [it["input_message_content"]["message_text"] for one in asked for it in one.results]
    assert offered == [NOISE, "ШУМ", "QUM", "ЩУМ"]


async def test_buttons_keep_the_code_through_every_alphabet(school):
    ana = school.ana
    assert (await school.say(ana, "/morse їжак")).text == ".---. ...- .- -.-"
    await school.say(ana, f"/morse {NOISE}")
    for label, text in [("Ukrainian", "ШУМ"), ("Russian", "ЩУМ"), ("Ukrainian", "ШУМ")]:
        await school.tap(ana, school.last(ana), label)
        assert school.last(ana).text == text
    await school.tap(ana, school.last(ana), "Listen")
    assert sounded(school.last(ana)) == NOISE
    assert labels(await school.say(ana, "/morse --... ...--")) == ["🔊 Listen"]


async def test_an_old_button_under_russian_text_is_russian_in_a_ukrainian_chat(school, olia):
    await school.tap(olia, await school.say(olia, f"/morse {NOISE}"), "Російською")
    await school.send_tap(olia, school.last(olia), "listen:text")
    assert sounded(school.last(olia)) == NOISE


async def test_accents_keep_their_signs_or_are_named(school):
    ana = school.ana
    assert (await school.say(ana, "/morse año")).text == ".- --.-- ---"
    assert (await school.say(ana, "/morse .- --.-- ---")).text == "AÑO"
    for command in ("/morse", "/beep"):
        assert "no sign: ê → E" in (await school.say(ana, f"{command} être")).text
    read = await school.say(ana, "", attachment=recording("un año"))
    assert "in brackets: A[Ñ]O" in read.text


async def test_a_ukrainian_word_is_raced_in_its_own_table(school):
    await add_list(school, "шум - у лісі його чути\nїжак - має голки", "Ліс")
    await school.say(school.teacher, "/race morse ліс", school.group)
    await school.wait(5)
    codes = {"шум": NOISE, "їжак": ".---. ...- .- -.-"}
    voice = next(it for it in school.said(school.group) if it.attachment)
    assert sounded(voice) == codes[await school.secret(school.group, "race")]


async def test_the_ukrainian_course_sounds_shows_and_marks_its_own_signs(school, olia):
    first = await school.say(olia, "/learn")
    assert "К   — • —" in first.text and "🔤 Латинська абетка" in labels(first)
    lesson = Alphabet.UKRAINIAN.file.course.index("Ш")
    met = await school.say(olia, f"/learn {lesson}")
    assert "Ш   — — • —" in met.text
    assert sounded(met).replace("/ ", "") == "--.- --.- --.-"
    await school.tap(olia, met, "▶️")
    exercise, text = school.last(olia), (await school.state(olia, "learn"))["text"]
    assert "українськими літерами" in exercise.text
    assert morse_to_text(sounded(exercise), Alphabet.UKRAINIAN).replace(" ", "") == text.replace(
        " ", ""
    )
    sound = Attachment("voice", exercise.attachment.data)
    assert "you do the listening" in (await school.say(school.ben, "", attachment=sound)).text
    assert "15 з 15" in (await school.say(olia, text.lower())).text


async def test_a_quiz_in_a_ukrainian_class_asks_its_letters(school, olia):
    await school.say(school.teacher, "/quiz морзе", school.group)
    await school.wait(5)
    letter = await school.secret(school.group, "race")
    voice = next(it for it in school.said(school.group) if it.attachment)
    assert morse_to_text(sounded(voice), Alphabet.UKRAINIAN).replace(" ", "") == letter.upper() * 3
