import pytest

from runtime.practice.world import Attachment


async def test_the_result_is_ready_to_copy(school):
    answer = await school.say(school.ana, "/oddwords whats the  matter with   kansas .")
    assert answer.text == "whats eht matter htiw kansas."
    assert answer.entities == [{"type": "code", "offset": 0, "length": len(answer.text)}]


@pytest.mark.parametrize(
    ("typed", "result"),
    [
        ("what's the matter", "what's eht matter."),
        ("it isn’t 'tis dogs'", "it t’nsi 'tis 'sgod."),
        ("a well-known будь-що п'ять", "a nwonk-llew будь-що ьтя'п."),
        ("-".join("a" * 20), "-".join("a" * 20) + "."),
    ],
)
async def test_apostrophes_and_hyphens_are_part_of_a_word(school, typed, result):
    assert (await school.say(school.ana, f"/oddwords {typed}")).text == result


async def test_alone_it_gives_a_true_example(school):
    usage = (await school.say(school.ana, "/oddwords")).text
    [example] = [line for line in usage.splitlines() if line.startswith("/oddwords")]
    assert f"gives: {(await school.say(school.ana, example)).text}\n" in usage


async def test_in_a_topic_and_in_a_channel(school):
    forum = school.world.add_group("Forum", school.pupils, [school.teacher], forum=True)
    topic = school.world.add_topic(forum, "Puzzles")
    assert (await school.say(school.ana, "/oddwords a bc", forum, topic=topic)).text == "a cb."
    assert (await school.say(school.teacher, "/oddwords я да", school.channel)).text == "я ад."


@pytest.mark.parametrize(("caption", "answer"), [("my cat. Hi!", "my tac."), ("", "has no text")])
async def test_a_reply_to_a_file_converts_its_caption(school, caption, answer):
    file = Attachment("document", b"notes", "notes.txt")
    sent = school.world.send(school.ben, school.group, caption, attachment=file)
    assert answer in (await school.say(school.ana, "/oddwords", school.group, reply_to=sent)).text


async def test_a_result_one_full_stop_too_long_is_a_file(school):
    sent = school.world.send(school.ben, school.group, "a " * 2047 + "bc")
    answer = await school.say(school.ana, "/oddwords", school.group, reply_to=sent)
    assert answer.attachment.data.decode() == "a " * 2047 + "cb."


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("Ana <3", "The character < at position 5 is not a letter."),
        ("a\u200bb", "The character U+200B at position 2 is not a letter."),
        ("so counterrevolutionaries", "Word 2, counterrevolutionari…, has more than 20 letters."),
        ("so - what", "The character - at position 4 is not a letter."),
        (". late", "Write at least one word"),
    ],
)
async def test_a_mistake_is_named(school, typed, message):
    assert (await school.say(school.ana, f"/oddwords {typed}")).text.startswith(message)
