import re

import pytest

from tests.school import labels


async def invite(school, host):
    return re.search(r"https://\S+", (await school.say(host, "/duel")).text)[0]


async def open_link(school, person, url):
    school.world.open_link(person, url)
    await school.settle()
    return school.last(person)


def everything_in(school, chat):
    messages = school.world.chats[chat.id].messages
    return " ".join(f"{message.text} {message.keyboard}" for message in messages)


async def test_two_friends_swap_and_keep_a_tally(school):
    ana, ben = school.ana, school.ben
    link = await invite(school, ana)
    assert "Ana is writing" in (await open_link(school, ben, link)).text
    hers = await school.say(ana, "Polar Bear")
    his = school.last(ben)
    assert "The word is 9 letters long." in his.text
    await school.tap(ben, his, "a")
    assert "_ _ _ a _   _ _ a _" in his.text
    assert "_ _ _ a _   _ _ a _" in hers.text
    assert "6 guesses left" in hers.text
    assert not labels(hers)
    assert "polar" not in (everything_in(school, ana) + everything_in(school, ben)).lower()

    await school.restart()
    await school.say(ben, "polar bear")
    assert "Ben solved it" in hers.text
    assert "Ana 0 : 1 Ben" in hers.text
    assert "Type your secret word" in his.text
    await school.say(ben, "ёж")
    for letter in "абвгдз":
        await school.tap(ana, school.last(ana), letter)
    assert "Ben 2 : 0 Ana" in school.last(ben).text
    await school.say(ben, "/stop")
    assert "The duel is over." in school.last(ana).text


@pytest.mark.parametrize(
    ("word", "reason"),
    [
        ("shit", "not fit"),
        ("a", "fewer than 2"),
        ("r2d2", "'2' is not a letter"),
        ("cаt", "none of my keyboards"),
        ("a" * 31, "longer than 30"),
    ],
)
async def test_a_bad_secret_is_refused_with_the_reason(school, word, reason):
    link = await invite(school, school.ana)
    assert reason in (await school.say(school.ana, word)).text
    await school.say(school.ana, "cat")
    assert "_ _ _" in (await open_link(school, school.ben, link)).text


async def test_a_link_that_cannot_be_used_says_why(school):
    link, stale = await invite(school, school.ana), await invite(school, school.teacher)
    await open_link(school, school.ana, link)
    assert "your own invitation" in everything_in(school, school.ana)
    await open_link(school, school.ben, link)
    assert "already been used" in (await open_link(school, school.cleo, link)).text
    assert "in another duel" in (await open_link(school, school.ben, stale)).text
    await school.restart(after=25 * 3600)
    assert "expired" in (await open_link(school, school.cleo, stale)).text
    assert await invite(school, school.teacher) != stale


async def test_a_group_guesses_and_the_solver_sets_the_next(school):
    ana, ben, group = school.ana, school.ben, school.group
    post = await school.say(ana, "/duel", group)
    link = (await school.tap(ana, post, "Write")).url
    assert "someone else's" in (await school.follow(ben, post, "Write")).text
    await school.follow(ana, post, "Write")
    await school.say(ana, "tiger")
    board = school.last(group)
    assert "tiger" not in everything_in(school, group)
    assert "You wrote this word" in (await school.tap(ana, board, "t")).toast
    assert "already been used" in (await open_link(school, ana, link)).text
    await school.say(ben, "/guess tiger", group)
    assert "Points: Ben 1" in board.text
    await school.follow(ben, board, "Write")
    await school.say(ben, "lion")
    assert "Ben wrote this word" in school.last(group).text
    assert "tiger" in board.text


async def test_in_a_channel_an_administrator_sets_the_first_word(school):
    post = await school.say(school.teacher, "/duel", school.channel)
    assert "someone else's" in (await school.follow(school.ana, post, "Write")).text
    await school.follow(school.teacher, post, "Write")
    await school.say(school.teacher, "tiger")
    assert "✅" in (await school.tap(school.ana, school.last(school.channel), "t")).toast


async def test_a_secret_is_never_taken_as_a_guess_nor_the_reverse(school):
    ana = school.ana
    school.use_words("horse")
    round = await school.say(ana, "/hangman")
    await school.follow(ana, await school.say(ana, "/duel", school.group), "Write")
    await school.tap(ana, round, "h")

    question = await school.say(ana, "tiger")
    assert labels(question) == ["Hangman", "Secret word for the class", "Cancel"]
    await school.tap(ana, question, "Secret word")
    assert await school.secret(school.group, "class_duel") == "tiger"
    assert "tiger" not in everything_in(school, ana)

    # The same word again, as if it had not arrived.
    assert "What is that message for?" in (await school.say(ana, "tiger")).text
    assert "8 guesses left" in round.text
    await school.say(ana, "horse", reply_to=round)
    assert "you won" in school.last(ana).text


async def test_a_board_that_a_friend_pushes_in_makes_the_bot_ask(school):
    ana, ben = school.ana, school.ben
    await open_link(school, ben, await invite(school, ana))
    await school.say(ben, "/hangman")
    await school.say(ana, "tiger")
    question = await school.say(ben, "t")
    await school.tap(ben, question, "Duel")
    assert "t _ _ _ _" in school.last(ben).text


async def test_with_two_games_in_a_group_the_bot_asks_which(school):
    ana, group = school.ana, school.group
    round = await school.say(ana, "/hangman", group)
    await school.say(ana, "/duel", group)
    await school.follow(ana, school.last(group), "Write")
    await school.say(ana, "tiger")
    assert "Reply to the board" in (await school.say(ana, "/guess e", group)).text
    question = await school.say(ana, "/stop", group)
    assert "Only whoever" in (await school.tap(school.ben, question, "Duel")).toast
    await school.tap(ana, question, "Duel")
    assert "The duel is over." in school.last(group).text
    assert "8 guesses left" in round.text
    await school.say(ana, "/stop", group)
    again = await school.say(ana, "/hangman", group)
    await school.tap(ana, question, "Hangman")
    assert "8 guesses left" in again.text


async def test_a_guess_that_overtakes_the_ending_is_no_secret(school):
    await open_link(school, school.ben, await invite(school, school.ana))
    await school.say(school.ana, "horse")
    for text in [*"abcdfg", "tiger"]:
        school.world.send(school.ben, school.world.private(school.ben), text)
    await school.settle()
    assert await school.secret(school.ben, "duel") == "horse"


async def test_a_setter_who_skips_the_link_is_asked_and_guess_is_always_a_guess(school):
    school.use_words("horse")
    await school.say(school.ana, "/hangman")
    await school.say(school.ana, "/duel", school.group)
    assert "What is that message for?" in (await school.say(school.ana, "tiger")).text
    assert "you won" in (await school.say(school.ana, "/guess horse")).text


async def test_a_second_stop_asks_before_it_ends_another_game(school):
    daily = await school.say(school.ana, "/daily")
    for text in ("/hangman", "/stop", "/stop"):
        answer = await school.say(school.ana, text)
    assert labels(answer) == ["Daily word"]
    assert "8 guesses left" in daily.text


async def test_a_guesser_who_stops_has_lost_the_word(school):
    ana, ben = school.ana, school.ben
    await open_link(school, ben, await invite(school, ana))
    await school.say(ana, "horse")
    for letter in "abcdf":
        await school.say(ben, letter)
    await school.say(ben, "/stop")
    assert "Ana 1 : 0 Ben" in school.last(ana).text
    assert "Rounds: 1\nWins: 0" in (await school.say(ben, "/stats")).text


async def test_a_player_is_told_that_the_other_has_blocked_the_bot(school):
    await open_link(school, school.ben, await invite(school, school.ana))
    school.world.remove_bot(school.world.private(school.ana), school.ana)
    await school.settle()
    assert "Ana has blocked me" in school.last(school.ben).text
