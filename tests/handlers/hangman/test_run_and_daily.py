from urllib.parse import unquote

from runtime.clock import DAY
from tests.school import find_button


async def score(school, person, points, level="easy"):
    school.use_words("abcdefghijklm")
    board = await school.say(person, f"/run {level}")
    for letter in "abcdefghijkl"[:points]:
        await school.tap(person, board, letter)
    await school.say(person, "/stop")


async def test_a_run_scores_letters_and_words_on_one_board(school):
    ana = school.ana
    school.use_words("banana")
    board = await school.say(ana, "/run easy")
    assert "6 guesses left" in board.text
    late = find_button(board, "z")["callback_data"]
    await school.tap(ana, board, "a")
    assert "Score: 1" in board.text
    school.use_words("banana", "nation")
    await school.say(ana, "banana")
    assert "Score: 3" in board.text
    assert "_ _ _ _ _ _" in board.text
    assert "You solved banana" in board.text
    await school.send_tap(ana, board, late)
    assert "6 guesses left" in board.text

    await school.restart()
    for letter in "ncdefgh":
        await school.tap(ana, board, letter)
    assert "Score: 4" in board.text
    assert "your best" in board.text
    assert school.said(ana) == [board]
    assert "🥇 Ana — 4" in (await school.say(ana, "/top easy")).text
    assert "Rounds: 2\nWins: 1\nStreak: 0" in (await school.say(ana, "/stats")).text


async def test_a_run_without_a_level_asks_and_in_a_group_leads_to_private(school):
    link = await school.say(school.ana, "/run", school.group)
    menu = await school.follow(school.ana, link, "private")
    for label in ("Hard", "Animals"):
        await school.tap(school.ana, menu, label)
    assert school.last(school.ana).text.startswith("Scored run · Hard · Animals")


async def test_the_top_five_with_ties_to_the_earlier_and_your_own_place(school):
    people = [school.world.add_person(f"P{number}", last_name="Private") for number in range(6)]
    for person, points in zip(people, [2, 3, 3, 4, 2, 2], strict=True):
        await score(school, person, points)
        await school.wait(1)
    await score(school, people[1], 3)
    await score(school, people[3], 1)
    await score(school, school.ana, 1)
    table = (await school.say(school.ana, "/top")).text
    assert "🥇 P3 — 4\n🥈 P1 — 3\n🥉 P2 — 3\n4. P0 — 2\n5. P4 — 2\nYou: 7. Ana — 1" in table
    assert "Hard\nNo runs yet." in table

    board = await school.say(school.ben, "/hangman", school.group)
    await school.tap(school.ana, board, "a")
    table = (await school.say(school.ben, "/top EASY", school.group)).text
    assert table.endswith("Easy\n🥇 Ana — 1")


async def test_a_name_is_screened_and_then_shown(school):
    ana = school.ana
    await score(school, ana, 1)
    assert "not fit" in (await school.say(ana, "/name sh1t")).text
    assert "not fit" in (await school.say(ana, "/name t.me/prizes")).text
    assert "up to 24" in (await school.say(ana, "/name " + "a" * 25)).text
    await school.say(ana, "/name")
    await school.say(ana, "<b>Star <3")
    assert "🥇 <b>Star <3 — 1" in (await school.say(ana, "/top")).text


async def test_the_daily_word_is_shared_played_once_and_keeps_a_streak(school):
    ana, words = school.ana, []
    for streak, days in [(1, 1), (2, 2), (1, 1)]:
        board = await school.say(ana, "/daily")
        await school.say(school.ben, "/daily")
        words.append(await school.secret(ana, "daily"))
        assert await school.secret(school.ben, "daily") == words[-1]
        await school.say(ana, words[-1])
        shared = unquote(find_button(board, "Share")["url"])
        assert f"Days in a row: {streak}" in shared
        assert words[-1] not in shared
        assert "A new word comes tomorrow" in (await school.say(ana, "/daily")).text
        await school.restart(after=days * DAY)
    assert len(set(words)) == 3
