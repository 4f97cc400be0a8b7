"""A series on awkward lists, and one under which the list, the chat or the process gives way."""

import re
from secrets import token_hex

import pytest

from handlers.lists.lists import word_lists
from runtime.practice.model import Attachment
from runtime.practice.world import World
from tests.handlers.classroom.teaching import add_list, ban, open_words, press
from tests.handlers.lesson.race.steps import FOUR, choose, spell, wait_for
from tests.school import find_button, labels
from tools.processes import chalkbot, served, until

WORDS = {"harbour", "island", "anchor", "whale"}


async def add_media(school, field, kind, text="harbour\nisland\nanchor\nwhale"):
    """The list "Week 4", with a file for every word."""
    await add_list(school, text)

    def attach(db):
        (row,) = db.execute(word_lists.select())
        files = [Attachment(kind, word["text"].encode()) for word in row.words]
        school.world.files |= {each.file_id: each for each in files}
        words = [word | {field: it.file_id} for word, it in zip(row.words, files, strict=True)]
        db.execute(word_lists.update().values(words=words, revision=token_hex(4)))

    await school.service.store.run(attach)


async def delete_list(school):
    await open_words(school)
    await press(school, "Week 4", "Delete", "this class")


def voices(school):
    return [it.attachment.data.decode() for it in school.said(school.group) if it.attachment]


async def test_the_longest_words_clues_and_names_fit_under_a_picture(school):
    entries = (f"{it} {'very ' * 17}big - {'a long clue ' * 24}{n}" for n, it in enumerate(WORDS))
    await add_media(school, "picture", "photo", "\n".join(entries))
    await school.say(school.teacher, "/teams 6", school.group)
    board = await school.say(school.teacher, "/quiz 2 week 4", school.group)
    assert board.attachment.data.decode() == await school.secret(school.group, "race")
    for number in range(8):
        await choose(school, school.world.add_person("W" * 60), right=number < 5)
    await wait_for(school, "✅")
    await school.tap(school.teacher, board, "⏸")
    assert "Paused" in board.text and 700 < len(board.text) <= 1024
    await school.tap(school.teacher, board, "▶️")
    assert board.attachment.data.decode() == await school.secret(school.group, "race")
    await school.tap(school.teacher, board, "⏹")
    assert "That is all" in school.last(school.group).text


async def test_a_picture_that_the_chat_refuses_counts_against_nobody(school):
    await add_media(school, "picture", "photo")
    school.group.forbidden = {"photo"}
    await school.say(school.teacher, "/quiz 1 week 4", school.group)
    await choose(school, school.ana, right=False)
    await wait_for(school, "That is all")
    assert "Rounds: 0" in (await school.say(school.ana, "/stats")).text


async def test_a_quiz_says_that_it_needs_clues(school):
    await add_list(school, "harbour\nisland")
    assert "needs clues" in (await school.say(school.ana, "/quiz week 4", school.group)).text


@pytest.mark.parametrize(
    ("text", "command", "total"),
    [
        ("harbour - where ships stay", "/quiz", 1),
        ("你好 - hello\n谢谢 - thanks", "/quiz", 2),
        ("harbour", "/race 1", 1),
    ],
)
async def test_a_short_list_is_asked_once_raced_again_and_set(school, text, command, total):
    await add_list(school, text)
    await school.say(school.teacher, f"{command} week 4", school.group)
    for number in range(1, total + 1):
        board, _ = await wait_for(school, f"{number} of {total}\n\n")
        if command == "/quiz":
            await choose(school, school.ana, right=False)
        else:
            await spell(school, school.ana, board, "cdefgijk")
    board, _ = await wait_for(school, "That is all")
    homework = find_button(board, "homework")["callback_data"]
    for _ in range(2):
        assert "are set" in (await school.send_tap(school.teacher, board, homework)).toast
    post = school.last(school.group)
    assert school.said(school.group)[-2] is board
    assert "Week 4" in (await school.follow(school.ben, post, "Do")).text
    await school.tap(school.teacher, board, "missed words")
    assert f"1 of {total}" in school.last(school.group).text


async def test_a_series_repeats_no_word_and_offers_no_banned_one(school):
    await add_list(school, FOUR)
    await ban(school, "whale")
    for total in (2, 3, 2, 3, 2, 3):
        board, asked = await school.say(school.teacher, f"/quiz {total} week 4", school.group), []
        while "That is all" not in board.text:
            assert "whale" not in labels(board)
            asked.append(await school.secret(school.group, "race"))
            for _ in range(2):
                await school.tap(school.teacher, board, "⏭")
        assert len(set(asked)) == total


@pytest.mark.parametrize("remove", [delete_list, lambda school: ban(school, ", ".join(WORDS))])
async def test_a_series_ends_with_its_points_when_its_words_go(school, remove):
    await add_list(school, FOUR)
    board = await school.say(school.teacher, "/quiz week 4", school.group)
    await choose(school, school.ana)
    await choose(school, school.ben, right=False)
    await school.tap(school.teacher, board, "⏸")
    await remove(school)
    await school.tap(school.teacher, board, "▶️")
    board, _ = await wait_for(school, "deleted, banned")
    assert "🥇 Ana · 13" in board.text and labels(board) == ["👤 My place"]


async def test_a_word_banned_after_the_podium_is_not_raced_again(school):
    await add_list(school, FOUR)
    board = await school.say(school.teacher, "/quiz 2 week 4", school.group)
    for number in (1, 2):
        await wait_for(school, f"{number} of 2")
        await choose(school, school.ana, right=False)
    await wait_for(school, "That is all")
    await ban(school, await school.secret(school.group, "race"))
    await school.tap(school.teacher, board, "missed words")
    assert "1 of 1" in school.last(school.group).text


@pytest.mark.parametrize("paused_for", [1, 30])
async def test_a_pause_while_the_sound_is_on_its_way(school, paused_for):
    school.expects_trouble = True
    await add_media(school, "voice", "voice")
    board = await school.say(school.teacher, "/quiz 2 week 4", school.group)
    pause = find_button(board, "⏸")["callback_data"]
    await school.tap(school.teacher, board, "⏭")
    school.world.fail("sendVoice", retry_after=10)
    await school.wait(5)
    school.world.tap(school.teacher, board, pause)
    await school.wait(paused_for)
    await school.send_tap(school.teacher, board, pause.replace("pause", "resume"))
    word = await school.secret(school.group, "race")
    assert voices(school)[1:] == [word] * (1 if paused_for == 1 else 2)
    assert "2 of 2" in school.last(school.group).text and "20 s" in school.last(school.group).text


@pytest.mark.parametrize("refused", ["sound", "board"])
async def test_a_series_waits_for_a_chat_that_refuses_it(school, refused):
    group = school.group
    board = await school.say(school.teacher, "/quiz 2 morse", group)
    await choose(school, school.ana)
    if refused == "sound":
        group.forbidden = {"voice", "document"}
    else:
        await wait_for(school, "✅")
        school.world.remove_bot(group, school.teacher)
    await school.wait(120)
    if refused == "sound":
        assert "game is paused" in school.last(group).text
        group.forbidden = set()
    else:
        school.world.add_bot(group, school.teacher)
        await school.settle()
    await school.tap(school.teacher, board, "▶️")
    await choose(school, school.ana)
    board, _ = await wait_for(school, "That is all")
    assert "🥇 Ana · 26" in board.text


async def test_kill_9_in_mid_series_loses_no_points(tmp_path):
    """It is killed among the taps of each word, and as the first answer shows."""
    (tmp_path / "words.txt").write_text("ox")
    world = World(flood_limits=False)
    teacher, *pupils = (world.add_person(f"P{number}") for number in range(11))
    group = world.add_group("Class", pupils, [teacher], bot_admin=True)
    world.send(teacher, group, "/race 2")

    async def shown(pattern):
        await until(lambda: re.search(pattern, group.messages[-1].text, re.DOTALL))
        return group.messages[-1]

    async with served(world) as reach:
        settings = reach | {"WORDS_FILE": "words.txt", "PACING": "off"}
        for number, then in [(1, "The word was"), (2, "That is all")]:
            async with chalkbot(tmp_path, **settings):
                board = await shown(f"{number} of 2.* left")
                keys = [find_button(board, letter)["callback_data"] for letter in "zox"]
                taps = [world.tap(pupil, board, key) for key in keys for pupil in pupils]
                await until(taps[12].answered.is_set)
            async with chalkbot(tmp_path, **settings):
                board = await shown(then)
    points = [int(each) for each in re.findall(r"P\d+ · (\d+)", board.text)]
    assert points == [24, 22, 20, *[18] * 7]
