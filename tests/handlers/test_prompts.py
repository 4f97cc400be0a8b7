"""Questions that wait for typed text, and people who wander off from them."""

import pytest

from runtime.clock import DAY
from tests.handlers.classroom.teaching import add_list, many_words, open_words, press
from tests.handlers.work.study.steps import answer, open_study, reach
from tests.handlers.work.testing.steps import begin, set_test
from tests.school import labels


async def ask_to_ban(school):
    await open_words(school)
    return await press(school, "🚫", "Ban a word")


async def ask_for_list(school):
    await open_words(school)
    return await press(school, "New list")


async def ask_for_name(school):
    return await school.say(school.teacher, "/name")


async def ask_for_map(school):
    return await school.say(school.teacher, "/map")


async def ask_for_secret(school):
    post = await school.say(school.teacher, "/duel", school.group)
    return await school.follow(school.teacher, post, "Write")


each_prompt = pytest.mark.parametrize(
    "ask", [ask_to_ban, ask_for_list, ask_for_name, ask_for_map, ask_for_secret]
)


@each_prompt
async def test_a_prompt_can_be_cancelled(school, ask):
    await school.tap(school.teacher, await ask(school), "Cancel")
    assert school.last(school.teacher).text == "Cancelled."
    assert "No game is running" in (await school.say(school.teacher, "/stop")).text


@each_prompt
async def test_anything_new_replaces_an_abandoned_prompt(school, ask):
    school.use_words("basket")
    await ask(school)
    await school.say(school.teacher, "/name")
    assert "see you as Reed" in (await school.say(school.teacher, "Reed")).text
    await ask(school)
    await school.say(school.teacher, "/hangman")
    assert "you won" in (await school.say(school.teacher, "basket")).text


async def open_editor(school):
    await add_list(school)
    await open_words(school)
    return await press(school, "Week 4", "Edit")


@pytest.mark.parametrize(
    ("ask", "text", "label", "outcome"),
    [
        (ask_to_ban, "otter", "Words to ban", "Banned in Class 5B: 1"),
        (ask_for_name, "Reed", "My new name", "see you as Reed"),
        (open_editor, "whale - it is huge", "Word to change", "4 words"),
    ],
)
async def test_a_late_answer_is_kept_and_one_tap_uses_it(school, ask, text, label, outcome):
    await ask(school)
    await school.restart(after=3 * DAY)
    assert "stopped waiting" in (await school.say(school.teacher, text)).text
    assert outcome in (await press(school, label)).text


async def test_a_late_paste_that_was_cut_is_kept_whole(school):
    await open_editor(school)
    await school.restart(after=DAY)
    lines = [f"{word} - clue" for word in many_words(300)]
    for piece in (lines[:200], lines[200:]):
        await school.say(school.teacher, "\n".join(piece))
    assert "300" in (await press(school, "Word to change")).text


async def test_a_lapsed_prompt_asks_once_and_takes_nothing(school):
    await ask_for_name(school)
    await school.restart(after=601)
    await school.say(school.teacher, "hello")
    await press(school, "Cancel")
    assert "No round is running" in (await school.say(school.teacher, "hello")).text
    assert "👤 Ms Reed" in (await school.say(school.teacher, "/stats")).text


async def test_a_lapsed_prompt_does_not_interrupt_a_game(school):
    school.use_words("basket")
    board = await school.say(school.ana, "/hangman")
    await school.say(school.ana, "/name")
    await school.restart(after=601)
    await school.tap(school.ana, board, "b")
    assert "you won" in (await school.say(school.ana, "basket")).text


async def test_a_guess_does_not_become_the_name(school):
    ana = school.ana
    school.use_words("basket")
    await school.say(ana, "/hangman")
    await school.say(ana, "/name")
    assert "b _ _ _ _ _" in (await school.say(ana, "b")).text
    await school.say(ana, "/name")
    question = await school.say(ana, "basket")
    assert set(labels(question)) == {"Hangman", "My new name", "Cancel"}
    await school.tap(ana, question, "Hangman")
    assert "👤 Ana" in (await school.say(ana, "/stats")).text


@pytest.mark.parametrize(("text", "sounds"), [("morse words", 0), ("Morse words morse", 1)])
async def test_a_list_called_morse_words_is_raced_by_name(school, text, sounds):
    await add_list(school, name="Morse words")
    assert "Morse words" in (await school.say(school.ana, f"/race {text}", school.group)).text
    assert sum(bool(each.attachment) for each in school.said(school.group)) == sounds


async def test_a_lesson_left_open_does_not_interrupt_a_test(school):
    await add_list(school)
    await school.say(school.ana, "/learn")
    await press(school, "▶️", person=school.ana)
    await begin(school, school.ana, await set_test(school))
    assert "What is that" not in (await school.say(school.ana, "anchor")).text


async def test_a_test_s_answer_is_not_taken_for_a_program(school):
    await add_list(school)
    await school.say(school.ana, "/seeker")
    await begin(school, school.ana, await set_test(school))
    assert "Your last answer: jump" in (await school.say(school.ana, "jump")).text


async def test_a_duel_and_a_lesson_left_open_do_not_interrupt_study(school):
    ana = school.ana
    await add_list(school)
    await school.say(ana, "/duel")
    await school.say(ana, "/learn")
    await press(school, "▶️", person=ana)
    await open_study(school, ana)
    await reach(school, ana, "typing")
    assert (await answer(school, ana)).text.startswith("Study")
