from string import ascii_lowercase

import pytest

from engine.words.languages import ENGLISH
from runtime.practice.world import Attachment
from tests.school import find_button, labels


@pytest.fixture(autouse=True)
def purples(school):
    school.use_words("purples")


async def test_a_round_is_won_on_one_message(school):
    ana = school.ana
    board = await school.say(ana, "/hangman")
    assert "_ _ _ _ _ _ _" in board.text
    assert "8 guesses left" in board.text
    assert labels(board) == list(ascii_lowercase)

    assert (await school.tap(ana, board, "l")).toast == "✅ _ _ _ _ l _ _ · ❤8"
    miss = await school.tap(ana, board, "d")
    assert miss.toast == "❌ _ _ _ _ l _ _ · ❤7 · d"
    for letter in (" U ", "e", "s", "p"):
        await school.say(ana, letter)
    assert "p u _ p l e s" in board.text
    assert "✅ Good guess: p\n7 guesses left" in board.text
    assert set(labels(board)) == set(ascii_lowercase) - set("lduesp")

    await school.tap(ana, board, "r")
    assert "Congratulations, you won! The word was purples." in board.text
    assert school.world.private(ana).messages[1:] == [board]

    await school.tap(ana, board, "Play again")
    assert "_ _ _ _ _ _ _" in school.last(ana).text
    assert "you won" in board.text


async def test_eight_misses_lose_and_each_adds_to_the_drawing(school):
    board = await school.say(school.ana, "/hangman")
    ink = []
    for letter in "abcdfghi":
        ink.append("".join(row[:10] for row in board.text.splitlines()[1:6]).replace(" ", ""))
        await school.tap(school.ana, board, letter)
    ink.append("".join(row[:10] for row in board.text.splitlines()[1:6]).replace(" ", ""))
    assert [len(each) for each in ink] == sorted({len(each) for each in ink})
    assert "Sorry, you ran out of guesses. The word was purples." in board.text


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("p", "Already guessed: p"),
        ("@", "'@' is not a valid letter"),
        ("<", "'<' is not a valid letter"),
        ("р", "'р': other alphabet"),
        ("purplеs", "'е': other alphabet"),
        ("1234567", "'1' is not a valid letter"),
        ("house", "My word is 7 letters long"),
        ("x" * 4096, "My word is 7 letters long"),
    ],
    ids=lambda value: value[:12],
)
async def test_what_cannot_be_the_answer_costs_nothing(school, text, answer):
    board = await school.say(school.ana, "/hangman")
    await school.say(school.ana, "p")
    await school.say(school.ana, text)
    assert answer in board.text
    assert "8 guesses left" in board.text


@pytest.mark.parametrize(("word", "end"), [(" PURPLES ", "you won"), ("turtles", "bad guess")])
async def test_a_whole_word_ends_a_private_round(school, word, end):
    board = await school.say(school.ana, "/hangman")
    await school.say(school.ana, word)
    assert end in board.text
    assert "The word was purples." in board.text
    assert "No round is running" in (await school.say(school.ana, "a")).text


@pytest.mark.parametrize("kind", ["sticker", "photo"])
async def test_a_picture_is_no_guess(school, kind):
    await school.say(school.ana, "/hangman")
    answer = await school.say(school.ana, "", attachment=Attachment(kind))
    assert "I can only read text" in answer.text
    board = await school.say(school.ana, "p")
    assert "8 guesses left" in board.text
    assert "p _ _ p" in board.text


async def test_hangman_brings_the_running_round_down(school):
    old = await school.say(school.ana, "/hangman")
    await school.tap(school.ana, old, "p")
    new = await school.say(school.ana, "/hangman")
    assert school.said(school.ana) == [new] != [old]
    assert "p _ _ p" in new.text


async def test_double_old_and_forged_taps_change_nothing(school):
    ana = school.ana
    old = await school.say(ana, "/hangman")
    old_key = find_button(old, "z")["callback_data"]
    await school.say(ana, "/stop")
    assert "The round was stopped. The word was purples." in old.text
    for _ in range(2):
        school.world.tap(ana, old, find_button(old, "Play again")["callback_data"])
    await school.settle()
    assert len(school.said(ana)) == 2

    board = school.last(ana)
    key = find_button(board, "a")["callback_data"]
    await school.send_tap(ana, board, key)
    assert "🔁" in (await school.send_tap(ana, board, key, inaccessible=True)).toast
    assert "That round is over" in (await school.send_tap(ana, old, old_key)).toast
    for forged in ("x", "h:", "h:1:a", key + "b", key[:-1] + "1", key[:-1] + "я", key + "\n"):
        assert (await school.send_tap(ana, board, forged)).toast
    assert "7 guesses left" in board.text


async def test_words_do_not_repeat_while_others_remain(school):
    words = ["apple", "berry", "melon"]
    school.use_words(*words)
    dealt = []
    for _ in range(9):
        await school.say(school.ana, "/hangman")
        dealt.append((await school.state(school.ana, "round"))["round"]["secret"])
        await school.say(school.ana, "/stop")
    assert [sorted(dealt[start : start + 3]) for start in (0, 3, 6)] == [words] * 3
    assert all(dealt[at] != dealt[at + 1] for at in range(8))


async def test_rounds_draw_familiar_words(school):
    school.settings.words_file = None
    await school.say(school.ana, "/hangman")
    assert (await school.state(school.ana, "round"))["round"]["secret"] in {
        w.text for w in ENGLISH.pool()
    }
