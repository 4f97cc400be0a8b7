"""A chat's own tables, and the names in them."""

import pytest

from engine.names import likeness
from runtime import chats
from runtime.clock import DAY
from tests.handlers.hangman.test_run_and_daily import score


async def share(school, *moves, chat=None):
    school.use_words("planet")
    board = await school.say(school.teacher, "/hangman", chat or school.group)
    for person, letters in moves:
        for letter in letters:
            await school.tap(person, board, letter)
    return board


async def top(school, chat=None):
    return (await school.say(school.teacher, "/top", chat or school.group)).text


async def test_a_shared_word_counts_for_those_who_found_two_letters_and_weeks_turn(school):
    ana, ben, cleo = school.pupils
    assert "None yet" in await top(school)
    await share(school, (ana, "pla"), (ben, "ne"), (cleo, "t"))
    await share(school, (cleo, "z"), (ben, "planet"))
    assert "this week\n🥇 Ben — 2\n🥈 Ana — 1\n\n🏛 All time\n🥇 Ben — 2" in await top(school)
    assert "Cleo" not in await top(school)
    assert "None yet" in await top(school, school.channel)

    await school.restart(after=7 * DAY)
    await share(school, (ana, "planet"))
    table = await top(school)
    assert "this week\n🥇 Ana — 1\n\n👑 Last week: Ben — 2" in table
    assert "All time\n🥇 Ana — 2\n🥇 Ben — 2" in table
    await school.restart(after=14 * DAY)
    assert "Last week" not in await top(school)


async def test_races_count_and_a_duels_writer_wins_nothing(school):
    school.use_words("cat")
    race = await school.say(school.teacher, "/race", school.channel)
    await school.tap(school.ben, race, "c")
    for letter in "cat":
        await school.tap(school.ana, race, letter)
    await school.wait(200)
    assert "this week\n🥇 Ana — 1\n\n" in await top(school, school.channel)

    for letters in ("bdefgh", "cat"):
        await school.follow(
            school.ana, await school.say(school.ana, "/duel", school.group), "Write"
        )
        await school.say(school.ana, "cat")
        board = school.last(school.group)
        for letter in letters:
            await school.tap(school.ben, board, letter)
    assert "this week\n🥇 Ben — 1\n\n" in await top(school)


async def test_the_week_and_the_day_turn_by_the_classs_clock(school):
    def go_east(db):
        chats.change(db, chats.find(db, school.group.id), choices={"zone": "Asia/Tokyo"})

    await share(school, (school.ana, "planet"))
    await school.service.store.run(go_east)
    await school.restart(after=2 * DAY)  # Sunday, 17:00 in Tokyo
    await school.say(school.ana, "/daily")
    await school.say(school.ana, "planet")
    assert "Last week" not in await top(school)
    assert "Ana" in (await school.say(school.ben, "/daily", school.group)).text
    await school.restart(after=8 * 3600)
    assert "Last week: Ana" in await top(school)
    assert "Ana" not in (await school.say(school.ben, "/daily", school.group)).text
    assert "_ _ _" in (await school.say(school.ana, "/daily")).text


async def test_daily_in_a_group_lists_its_own_solvers_and_keeps_the_word(school):
    school.use_words("planet")
    table = await school.say(school.ana, "/daily", school.group)
    assert "Nobody here" in table.text
    for person, moves in zip(school.pupils, ["z q planet", "planet", "planes"], strict=True):
        await school.follow(person, table, "Play")
        for move in moves.split():
            await school.say(person, move)
    stranger = school.world.add_person("Zed")
    await school.say(stranger, "/daily")
    await school.say(stranger, "planet")
    text = (await school.say(school.ana, "/daily", school.group)).text
    assert text.endswith("Solved today: 2\n🥇 Ben — no wrong guesses\n🥈 Ana — 2 wrong guesses")
    assert "planet" not in text


async def test_a_run_outlasts_its_category_and_deals_no_word_twice(school):
    board, words = await school.say(school.ana, "/run easy music"), []
    while "Music" in board.text:
        words.append(await school.secret(school.ana, "run"))
        assert words.count(words[-1]) == 1
        await school.say(school.ana, words[-1])
    assert len(words) > 1
    assert "Easy" in board.text
    assert await school.secret(school.ana, "run") not in words


async def test_a_run_with_no_words_left_ends_with_its_score(school):
    school.use_words("cat", "dog")
    board = await school.say(school.ana, "/run easy")
    for _ in range(2):
        await school.say(school.ana, await school.secret(school.ana, "run"))
    assert "every word" in board.text
    assert "Ana — 6" in (await school.say(school.ana, "/top")).text


@pytest.mark.parametrize("name", ["ALINA", "Аlіnа", "AIina", "A1ina.", "Álina 🦊", "𝐀ʟina\u3164"])
def test_disguises_look_alike(name):
    assert likeness(name) == likeness("Alina")


def test_different_names_do_not():
    names = ["Ana", "Anna", "Анна", "Аня", "Ana (2)", "Ana K", "🦊", "🐱", "Олег", "Ольга"]
    assert len(set(map(likeness, names))) == len(names)


async def test_a_classmates_or_teachers_name_is_refused(school):
    for pupil in (school.ana, school.ben):
        await school.say(pupil, "/top", school.group)
    for name in ("аNа", "ms. reed"):
        assert "a name like that" in (await school.say(school.ben, f"/name {name}")).text
    assert "see you as Benny" in (await school.say(school.ben, "/name Benny")).text


async def test_namesakes_are_numbered_on_boards_and_tables(school):
    twin, sly = school.world.add_person("АNA"), school.world.add_person("Ms Reed")
    school.group.members |= {twin.id, sly.id}
    await share(school, (school.ana, "pl"), (twin, "an"), (sly, "et"))
    await school.say(school.teacher, "/mute", school.group)
    assert "🥇 Ana — 1\n🥇 АNA (2) — 1\n🥇 Ms Reed (2) — 1" in await top(school)
    assert "АNA (2)" in (await share(school, (twin, "p"))).text
    await score(school, school.ana, 2)
    await score(school, twin, 1)
    assert "🥇 Ana — 2\n🥈 АNA (2) — 1" in (await school.say(twin, "/top")).text


async def test_a_name_that_a_board_still_shows_is_not_free(school):
    board = await share(school, (school.ana, "p"))
    await school.say(school.ana, "/name Comet")
    await school.say(school.ben, "/name Ana")
    await school.tap(school.ben, board, "l")
    assert "Ana (2)" in board.text
