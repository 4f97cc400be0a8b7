import pytest

from engine.morse import text_to_morse
from runtime.practice.world import Attachment


def copyable(message):
    """What a tap copies. Entities count UTF-16 units."""
    units = message.text.encode("utf-16-le")
    return [
        units[2 * each["offset"] : 2 * (each["offset"] + each["length"])].decode("utf-16-le")
        for each in message.entities
        if each["type"] == "code"
    ]


@pytest.mark.parametrize(
    ("typed", "result"),
    [
        ("Hi Bo", ".... .. / -... ---"),
        ("… —- …", "SOS"),
        ("teste .", "- . ... - . / .-.-.-"),
        (".-   -...\n-.-.", "A B C"),
        (".-... .-..-.", '&"'),
    ],
)
async def test_the_direction_is_found_and_the_result_is_ready_to_copy(school, typed, result):
    answer = await school.say(school.ana, f"/morse {typed}")
    assert [answer.text] == copyable(answer) == [result]


async def test_alone_it_gives_examples_that_work(school):
    usage = await school.say(school.ana, "/morse")
    answers = [(await school.say(school.ana, example)).text for example in copyable(usage)]
    assert answers == ["HI THERE"]


async def test_a_reply_converts_that_message(school):
    ana, ben, group = school.ana, school.ben, school.group
    note = school.world.send(ben, group, "Hi")
    code = await school.say(ana, "/morse", group, reply_to=note)
    assert (code.text, code.reply_to.sender) == (".... ..", ana)
    assert (await school.say(ben, "/morse", group, reply_to=code)).text == "HI"
    assert (await school.say(ben, "/morse e", group, reply_to=code)).text == "."


@pytest.mark.parametrize(("caption", "answer"), [("SOS", "... --- ..."), ("", "has no text")])
async def test_a_reply_to_a_file_converts_its_caption(school, caption, answer):
    file = Attachment("document", b"notes", "notes.txt")
    sent = school.world.send(school.ben, school.group, caption, attachment=file)
    assert answer in (await school.say(school.ana, "/morse", school.group, reply_to=sent)).text


async def test_in_a_topic_and_in_a_channel(school):
    forum = school.world.add_group("Forum", school.pupils, [school.teacher], forum=True)
    topic = school.world.add_topic(forum, "Codes")
    command = f"/morse@{school.world.bot.username}"
    assert (await school.say(school.ana, f"{command} a", forum, topic=topic)).text == ".-"
    assert "Reply to this" in (await school.say(school.ana, command, forum, topic=topic)).text
    assert (await school.say(school.teacher, "/morse -...", school.channel)).text == "B"


async def test_a_bad_sign_is_named_with_what_could_be_read(school):
    answer = await school.say(school.ana, "/morse .... . .-.--. .-.. ---")
    assert answer.text.startswith(".-.--. (sign 3) is not a Morse sign.\n")
    assert copyable(answer) == [".-.--.", "HE□LO"]


async def test_code_without_spaces_gets_advice(school):
    answer = await school.say(school.ana, "/morse ......-...-..---")
    assert answer.text.endswith("Check that there is a space after each sign.")


async def test_characters_without_a_sign_are_named(school):
    answer = await school.say(school.ana, "/morse <b>\u200b😀")
    assert "no sign for > (character 3)" in answer.text
    assert copyable(answer) == ["<", ">", "U+200B", "😀", "□ -... □ □ □"]


async def test_a_long_result_is_one_file(school):
    longest = "e" * 2047 + "i"
    assert len((await school.say(school.ana, f"/morse {longest}", school.group)).text) == 4096
    answer = await school.say(school.ana, f"/morse {longest}e", school.group)
    assert answer.attachment.data.decode() == text_to_morse(f"{longest}e")
    assert len(school.said(school.group)) == 2


async def test_a_long_result_with_mistakes_keeps_both(school):
    answer = await school.say(school.ana, "/morse " + "o#" * 2000)
    assert "no sign for # (character 10).\nAnd 1,995 more." in answer.text
    assert answer.attachment.data.decode() == " ".join(["--- □"] * 2000)


async def test_the_interface_language_picks_the_alphabet(school):
    vera = school.world.add_person("Вера", "ru")
    assert (await school.say(vera, "/morse -.. .-")).text == "ДА"
    assert (await school.say(school.ana, "/morse -.. .-")).text == "DA"
