from string import ascii_lowercase

import pytest

from tests.handlers.lesson.race.steps import spell
from tests.school import find_button, labels


@pytest.fixture(params=["group", "channel"])
async def board(school, request):
    school.use_words("basket")
    return await school.say(school.teacher, "/race", getattr(school, request.param))


async def test_each_pupil_plays_a_copy_and_the_board_gives_nothing_away(school, board):
    ana, ben = school.ana, school.ben
    tap = await spell(school, ana, board, "bakz")
    assert tap.toast == "❌ b a _ k _ _ · ❤7 · z"
    assert "_ _ s _ _ _ · ❤8" in (await school.tap(ben, board, "s")).toast
    assert "🔁 b a _ k _ _ · ❤7 · z" in (await school.tap(ana, board, "z")).toast
    my_word = find_button(board, "My board")["callback_data"].replace("board", "mine")
    mine = await school.send_tap(ana, board, my_word)  # Earlier releases had this button.
    assert (mine.alert, mine.toast) == (
        True,
        "b a _ k _ _\nYou have 7 guesses left.\nWrong letters: z",
    )

    assert "Solved!" in (await spell(school, ana, board, "set")).toast
    school.cleo.name = "basket!"
    out = await spell(school, school.cleo, board, "cdfghijlb")
    assert "_ _ _ _ _ _ · No guesses left" in out.toast
    assert "_ _ _ _ _ _" in board.text
    assert "3 playing" in board.text
    assert "Finished: Ana ✓, Player" in board.text
    assert "basket" not in board.text.lower()
    assert labels(board)[:26] == list(ascii_lowercase)


async def test_the_podium_and_points_over_a_lesson(school, board):
    teacher, chat = school.teacher, board.chat
    for pupil, letters in zip(school.pupils, ["zbasket", "basket", "basket"], strict=True):
        await spell(school, pupil, board, letters)
        await school.wait(1)
    assert "That is for whoever started" in (await school.tap(school.ana, board, "End")).toast
    await school.tap(teacher, board, "End")
    assert "The word was basket." in board.text
    assert "🥇 Ben · 0 misses · +13\n🥈 Cleo · 0 misses · +12\n🥉 Ana · 1 miss · +10" in board.text
    assert "That is for whoever started" in (await school.tap(school.ana, board, "Next")).toast

    await school.tap(teacher, board, "Next word")
    second = school.last(chat)
    await spell(school, school.ana, second, "basket")
    await school.say(teacher, "/stop", chat)
    assert "Solved by 1 of 1." in second.text
    assert "Points this lesson: Ana 23 · Ben 13 · Cleo 12" in second.text

    await school.restart(after=3600)
    third = await school.say(teacher, "/race", chat)
    await school.tap(teacher, third, "End")
    assert "Points this lesson" not in third.text


async def test_the_board_is_redrawn_with_time_to_spare_in_every_five_seconds(school, board):
    await school.wait(15)
    ages = []
    for _ in range(300):
        await school.wait(0.1)
        ages.append(school.clock.time - board.edited_at)
    assert 4 < max(ages) <= 4.7


async def test_a_restart_keeps_the_race_and_its_deadline(school, board):
    late = find_button(board, "s")["callback_data"]
    await school.tap(school.ana, board, "b")
    await school.restart(after=100)
    assert "b a _ _ _ _" in (await school.tap(school.ana, board, "a")).toast
    await school.wait(1_800_000_176 - school.clock.time)
    assert "0:05 left" in board.text
    await school.wait(5)
    assert "The word was basket." in board.text
    assert "over" in (await school.send_tap(school.ana, board, late)).toast


async def test_the_time_is_a_setting_and_a_deadline_passed_while_down_fires(school):
    menu = await school.say(school.teacher, "/settings", school.group)
    for label in ("Race time", "1 min"):
        await school.tap(school.teacher, menu, label)
    board = await school.say(school.ana, "/race easy animals", school.group)
    assert board.text.startswith("Race · Easy · Animals")
    assert "1:00 left" in board.text
    await school.restart(after=61)
    assert "The word was" in board.text


async def test_300_players_fit_in_the_message(school):
    school.use_words("ox")
    world = school.world
    board = await school.say(school.teacher, "/race", school.group)
    pupils = [world.add_person(f"{number} " + "W" * 60) for number in range(300)]
    keys = [find_button(board, letter)["callback_data"] for letter in "ox"]
    taps = [world.tap(pupil, board, key) for key in keys for pupil in pupils]
    await school.settle()
    assert all(tap.toast for tap in taps)
    assert "300 playing" in board.text
    assert "✓ +299" in board.text
    await school.tap(school.teacher, board, "End")
    assert "Solved by 300 of 300." in board.text


async def test_the_race_is_offered_and_the_bot_introduces_itself(school):
    world, group = school.world, school.group
    world.remove_bot(group, school.teacher)
    world.add_bot(group, school.teacher)
    await school.settle()
    assert len(school.last(group).text.splitlines()) == 3
    round = await school.say(school.ana, "/hangman", group)
    await school.say(school.ana, "/stop", group)
    await school.tap(school.ben, round, "🏁 Race")
    assert "3:00 left" in school.last(group).text
    assert "Add me to a group" in (await school.say(school.ana, "/race")).text


async def test_a_class_tapping_the_teachers_button_costs_few_questions_to_telegram(school, board):
    end = find_button(board, "End")["callback_data"]
    school.world.calls.clear()
    taps = [school.world.tap(pupil, board, end) for pupil in school.pupils * 10]
    await school.settle()
    assert all("That is for whoever" in tap.toast for tap in taps)
    assert sum(call.method.startswith("getChat") for call in school.world.calls) <= 5


async def test_a_board_that_missed_its_end_catches_up_when_the_bot_is_let_back(school, board):
    school.world.remove_bot(board.chat, school.teacher)
    await school.restart(after=200)
    school.world.add_bot(board.chat, school.teacher)
    await school.settle()
    await school.wait(10)
    # If the greeting comes first, the board moves below it.
    (shown,) = (each for each in school.said(board.chat) if each.text.startswith("Race"))
    assert "The word was basket." in shown.text
