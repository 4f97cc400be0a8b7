"""Children double-tap, and their phones show one line of a toast and ring at every message."""

import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import handlers
from engine.questions.hangman import Hangman
from engine.words.languages import LANGUAGES
from engine.words.word import Word
from handlers.chat.questions import replies
from handlers.chat.questions.gallows import wrong_letters
from handlers.locales import CATALOGUE
from tests.handlers.classroom.teaching import add_list, open_words, press
from tests.school import find_button


def place_of(message, label):
    key = find_button(message, label)
    return next((y, row.index(key)) for y, row in enumerate(message.keyboard) if key in row)


async def tap_at(school, person, message, place):
    """At once, on whatever lies there now."""
    tap = school.world.tap(person, message, message.keyboard[place[0]][place[1]]["callback_data"])
    await school.rest()
    assert tap.answered.is_set()
    return tap


async def double_tap(school, person, message, label):
    await school.wait(20)
    place = place_of(message, label)
    await tap_at(school, person, message, place)
    await school.wait(0.3)
    return await tap_at(school, person, message, place)


@pytest.mark.parametrize("letter", "ahpz")
async def test_a_double_tap_plays_one_letter_and_no_key_moves(school, letter):
    board = await school.say(school.ana, "/hangman")
    before = [[key["callback_data"] for key in row] for row in board.keyboard]
    await double_tap(school, school.ana, board, letter)
    await school.tap(school.ana, board, "Hint")
    assert (await school.state(school.ana, "round"))["round"]["guessed"] == letter
    assert [[key["callback_data"] for key in row] for row in board.keyboard] == before


async def test_a_runs_last_letter_is_not_played_on_the_next_word(school):
    school.use_words("tiger", "horse")
    board = await school.say(school.ana, "/run easy")
    word = await school.secret(school.ana, "run")
    for letter in word[1:]:
        await school.tap(school.ana, board, letter)
    assert not (await double_tap(school, school.ana, board, word[0])).toast
    assert "6 guesses left" in board.text
    assert board.text.index(f"You solved {word}.\n📖") < board.text.index("_ _ _")
    await school.wait(0.2)
    assert "❌" in (await tap_at(school, school.ana, board, place_of(board, "z"))).toast


async def test_next_word_guards_its_tapper_alone(school):
    teacher = school.teacher
    race = await school.say(teacher, "/race", school.group)
    await school.tap(teacher, race, "End")
    await school.wait(20)
    await tap_at(school, teacher, race, place_of(race, "Next word"))
    board = school.last(school.group)
    assert not (await tap_at(school, teacher, board, (0, 0))).toast
    assert (await tap_at(school, school.ana, board, (0, 0))).toast


async def test_a_double_tap_does_not_go_through_two_menus(school):
    await add_list(school)
    await open_words(school)
    menu = await press(school, "Week 4")
    await school.wait(20)
    await tap_at(school, school.teacher, menu, place_of(menu, "Delete"))
    await tap_at(school, school.teacher, menu, place_of(menu, "Delete from this class"))
    assert "Week 4" in (await school.say(school.ana, "/race week 4", school.group)).text


@pytest.mark.parametrize("t", CATALOGUE.languages.values(), ids=CATALOGUE.languages)
@given(data=st.data())
def test_every_toast_of_a_round_fits_one_line_and_keeps_the_wrong_letters(t, data):
    language = data.draw(st.sampled_from(list(LANGUAGES.values())))
    word = Word(data.draw(st.text(language.alphabet, min_size=2, max_size=30)), "", language.code)
    question = Hangman.start(word, [], None)
    for letter in data.draw(st.text(language.alphabet, max_size=40)):
        question, move = question.play(letter)
        for alone in (True, False):
            toast = replies.toast(t, question, move, alone)
            assert len(toast) <= 45 and "\n" not in toast
            assert question.finished or toast.endswith(wrong_letters(question.round))


@pytest.mark.parametrize("t", CATALOGUE.languages.values(), ids=CATALOGUE.languages)
def test_no_fixed_toast_has_to_pop_up(t):
    source = "".join(file.read_text() for file in Path(handlers.__file__).parent.rglob("*.py"))
    ids = re.findall(r'\.toast\((?:turn\.)?t\("([\w-]+)"\)\)', source)
    assert len(ids) > 20
    assert not {text for each in ["old-round", *ids] if len(text := t.plain(each)) > 45}


async def test_only_a_new_game_or_homework_rings(school):
    ana, group = school.ana, school.group
    await add_list(school)
    for text in ("/start", "/hangman", "/morse sos", "/hangman", "/stop", "/top", "/race"):
        await school.say(school.teacher, text, group)
        await school.say(ana, text)
    await school.say(school.teacher, "/homework week 4", group)
    sends = [call for call in school.world.calls if call.method in ("sendMessage", "sendVoice")]
    rang = [call for call in sends if not call.params.get("disable_notification")]
    assert {call.chat_id for call in rang} == {group.id}
    assert [re.search("Hangman|Race|Homework", call.params["text"])[0] for call in rang] == [
        "Hangman",
        "Race",
        "Homework",
    ]


async def chatter(school):
    for _ in range(8):
        school.world.send(school.cleo, school.group, "blah")


async def test_a_typed_guess_far_below_the_board_brings_it_down(school):
    school.use_words("basket")
    await school.say(school.ana, "/hangman", school.group)
    await chatter(school)
    board = await school.say(school.ben, "/guess b", school.group)
    assert school.group.messages[-1] is board and board.silent
    assert "Ben · Good guess: b" in board.text
    assert school.said(school.group) == [board]


async def test_a_round_that_a_tap_ends_comes_down(school):
    school.use_words("ox")
    board = await school.say(school.ana, "/hangman", school.group)
    await chatter(school)
    for letter in "ox":
        await school.tap(school.ana, board, letter)
    assert "you won" in school.group.messages[-1].text


@pytest.mark.parametrize("remark", ["this is so hard", "is it e?", "😂", "hard!"])
async def test_a_remark_is_no_guess(school, remark):
    school.use_words("grandmothers")
    board = await school.say(school.ana, "/hangman", school.group)
    before = board.text
    await school.say(school.ben, remark, school.group, reply_to=board)
    assert (school.said(school.group), board.text) == ([board], before)
    own = await school.say(school.ben, "/hangman")
    assert "costs you nothing" in (await school.say(school.ben, remark)).text
    assert "8 guesses left" in own.text
