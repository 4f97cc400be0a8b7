"""Talk never ends a round, and a round in which everyone is out does end."""

from bisect import insort

import pytest

from handlers.front.own_words import PREFIX, meaning_of
from handlers.locales import CATALOGUE
from runtime.feature import Command
from tests.handlers.classroom.teaching import add_list
from tests.handlers.hangman.test_duels import invite
from tests.school import find_button, labels


@pytest.fixture(autouse=True)
def goat(school):
    school.use_words("goat")


async def begin(school, game):
    """Ana's board, with the word "goat" on it."""
    ana = school.ana
    if game == "duel":
        await school.open_link(ana, await invite(school, school.ben))
        await school.say(school.ben, "goat")
    elif game == "homework":
        await add_list(school, "goat - it bleats")
        post = await school.say(school.teacher, "/homework week 4", school.group)
        await school.follow(ana, post, labels(post)[0])
    else:
        await school.say(ana, {"round": "/hangman", "run": "/run easy", "daily": "/daily"}[game])
    return school.last(ana)


async def duel_in_class(school):
    await school.follow(school.ana, await school.say(school.ana, "/duel", school.group), "Write")
    await school.say(school.ana, "goat")
    return school.last(school.group)


async def round_in_class(school):
    return await school.say(school.ana, "/hangman", school.group)


def all_said(school, chat):
    return "\n".join(each.text for each in school.said(chat))


@pytest.mark.parametrize("game", ["round", "run", "daily", "duel", "homework"])
async def test_talk_costs_nothing_and_a_real_wrong_word_does(school, game):
    ana = school.ana
    board = await begin(school, game)
    await school.tap(ana, board, "z")
    page = await school.say(ana, "Help!")
    assert "/hangman" in page.text
    assert labels(await school.say(ana, "menu")) == labels(await school.say(ana, "/start"))
    for text in ("okay", "what", "aaaa"):
        assert "costs you nothing" in (await school.say(ana, text)).text
    for text in ("nice", "k"):
        assert "is no guess" in (await school.say(ana, text, reply_to=page)).text
    await school.say(ana, "hint")
    board = await school.say(ana, "zero")
    assert "does not fit" in board.text
    assert "k" in labels(board)
    board = await school.say(ana, "boat")
    assert "goat" in board.text and "k" not in labels(board)


@pytest.mark.parametrize(("word", "typed"), [("help", "Help"), ("stop", "stop"), ("меню", "меню")])
async def test_an_own_word_that_is_the_answer_wins(school, word, typed):
    await school.open_link(school.ana, await invite(school, school.ben))
    await school.say(school.ben, word)
    await school.say(school.ana, typed)
    assert "Ana 1 : 0 Ben" in school.last(school.ana).text


@pytest.mark.parametrize("typed", ["hint", "Подсказка", "підказка 🙏"])
async def test_a_typed_hint_is_taken(school, typed):
    await school.say(school.ana, "/hangman")
    await school.say(school.ana, typed)
    round = (await school.state(school.ana, "round"))["round"]
    assert round["hinted"] and not round["ending"]


async def test_stop_asks_only_when_it_could_be_a_guess(school):
    school.use_words("shop")
    board = await school.say(school.ana, "/hangman")
    await school.say(school.ana, "сдаюсь")
    assert "stopped" in board.text
    await school.tap(school.ana, await school.say(school.ana, "play"), "s")
    assert labels(await school.say(school.ana, "stop")) == ["Yes, stop", "Keep playing"]


async def test_every_own_word_has_one_meaning_that_the_bot_knows(school):
    known = {"hint", "talk", *(it.name for it in school.service.shared.parts.all(Command))}
    for t in CATALOGUE.languages.values():
        for message, words in t.section(PREFIX).items():
            assert message.removeprefix(PREFIX) in known
            assert {meaning_of(it) for it in words.split(",")} == {message.removeprefix(PREFIX)}
            assert min(len(it.strip()) for it in words.split(",")) > 1


async def test_a_test_is_given_an_own_word_as_its_answer(school):
    await add_list(school, "goat - it bleats")
    await school.say(school.ana, "/hangman")
    post = await school.say(school.teacher, "/test week 4", school.group)
    await school.tap(school.ana, await school.follow(school.ana, post, labels(post)[0]), "Begin")
    await school.say(school.ana, "help")
    assert (await school.state(school.ana, "test"))["stage"] == "over"


async def test_a_racers_own_board_knows_the_own_words(school):
    ana = school.ana
    board = await school.follow(ana, await school.say(ana, "/race", school.group), "My board")
    page = await school.say(ana, "help")
    assert "/hangman" in page.text
    await school.say(ana, "k", reply_to=page)
    assert "k" in labels(board)
    await school.tap(ana, await school.say(ana, "stop"), "Yes, stop")
    assert not any("k" in labels(each) for each in school.said(ana))


async def test_a_button_asks_before_it_ends_a_duel(school):
    ana, ben = school.ana, school.ben
    await begin(school, "duel")
    assert not labels(await school.say(ana, "goat"))
    board = school.last(ben)
    end = find_button(board, "End the duel")["callback_data"]
    for answer, stage in (("Keep playing", "writing"), ("Yes, stop", "over")):
        await school.send_tap(ben, board, end)
        assert (await school.state(ana, "duel"))["stage"] == "writing"
        await school.tap(ben, school.last(ben), answer)
        assert (await school.state(ana, "duel"))["stage"] == stage


async def test_a_late_tap_on_a_finished_board_does_not_draw_typing_away(school):
    ana = school.ana
    old = await school.say(ana, "/hangman")
    key = find_button(old, "z")["callback_data"]
    await school.say(ana, "goat")
    await school.say(ana, "/daily")
    await school.send_tap(ana, old, key)
    await school.say(ana, "goat")
    assert (await school.state(ana, "daily"))["game"]["round"]["ending"] == "won"


async def test_a_word_sent_twice_does_not_end_a_run(school):
    school.use_words("goat", "lion")
    await school.say(school.ana, "/run easy")
    word = await school.secret(school.ana, "run")
    for _ in range(2):
        await school.say(school.ana, word)
    assert await school.secret(school.ana, "run") != word
    assert not (await school.state(school.ana, "run"))["game"]["round"]["ending"]


async def test_a_button_asks_before_it_ends_a_run(school):
    for text in ("/run easy", "/hangman", "/stop", "/stop"):
        question = await school.say(school.ana, text)
    await school.tap(school.ana, question, "Scored run")
    assert not (await school.state(school.ana, "run"))["game"]["round"]["ending"]
    await school.tap(school.ana, question, "Yes, stop")
    assert "The run is over" in school.last(school.ana).text


@pytest.mark.parametrize("start", [round_in_class, duel_in_class])
@pytest.mark.parametrize("as_reply", [False, True])
async def test_only_the_right_word_is_taken_from_a_groups_talk(school, start, as_reply):
    group = school.group
    group.bot_admin = True
    board = await start(school)
    before = all_said(school, group)
    talk = school.world.send(school.cleo, group, "boat")
    for text in ("coat", "g", "stop", "hint", "is it a boat"):
        await school.say(school.ben, text, group, reply_to=talk if as_reply else None)
    await school.say(school.ben, "okay", group, reply_to=board)
    assert all_said(school, group) == before
    board = await school.say(school.ben, "Goat!", group, reply_to=talk if as_reply else None)
    assert "Ben" in board.text and "goat" in board.text


async def test_the_word_is_not_taken_from_its_writer_nor_from_one_who_is_out(school):
    group = school.group
    group.bot_admin = True
    await duel_in_class(school)
    await school.say(school.ben, "/guess boat", group)
    before = all_said(school, group)
    for person in (school.ana, school.ben):
        await school.say(person, "goat", group)
    assert all_said(school, group) == before


async def test_a_reply_to_a_board_that_has_come_down_is_a_guess(school):
    old = await round_in_class(school)
    page = await school.say(school.ana, "/top", school.group)
    board = await round_in_class(school)
    await school.say(school.ben, "o", school.group, reply_to=page)
    # Ben's reply left his phone before the old board was deleted.
    insort(school.group.messages, old, key=lambda message: message.id)
    await school.say(school.ben, "g", school.group, reply_to=old)
    assert "g _ _ _" in board.text


@pytest.mark.parametrize("start", [round_in_class, duel_in_class])
async def test_a_round_ends_a_minute_after_everyone_is_out(school, start):
    group = school.group
    board = await start(school)
    await school.say(school.ben, "/guess boat", group)
    assert "1 minute" in board.text
    await school.wait(50)
    await school.tap(school.cleo, board, "g")
    await school.wait(300)
    assert "1 minute" not in board.text
    assert "goat" not in all_said(school, group)
    await school.say(school.cleo, "/guess gnat", group)
    await school.restart(after=40)
    await school.say(school.cleo, "/guess goal", group)
    assert "goat" not in all_said(school, group)
    await school.wait(25)
    assert "The word was goat" in school.last(group).text
    assert "Rounds: 1\nWins: 0" in (await school.say(school.ben, "/stats")).text
    if start is duel_in_class:
        await school.follow(school.ana, school.last(group), "Write")
        assert "on the board" in (await school.say(school.ana, "tiger")).text
