"""Series, quizzes and teams, and a teacher who stays in charge."""

import pytest

from tests.handlers.classroom.teaching import add_list, press
from tests.handlers.lesson.race.steps import FOUR, choose, spell, wait_for
from tests.handlers.morse.test_sound import text_in
from tests.school import find_button, labels


@pytest.mark.parametrize("where", ["group", "channel"])
async def test_a_series_runs_itself_to_a_podium(school, where):
    ana, ben, cleo = school.pupils
    chat = getattr(school, where)
    school.use_words("ox")
    board = await school.say(school.teacher, "/race 2", chat)
    assert "1 of 2" in board.text and "1:00 left" in board.text
    await spell(school, ana, board, "ox")
    await school.wait(7)
    await spell(school, ben, board, "zox")
    _, took = await wait_for(school, "The word was ox", chat)
    assert took < 5

    await wait_for(school, "· 2 of 2", chat)
    await spell(school, ana, board, "ox")
    await school.wait(20)
    assert "left" in board.text, "Ben is waited for."
    await school.restart()
    await spell(school, ben, board, "ox")
    await wait_for(school, "That is all", chat)
    assert "🥇 Ana · 26\n🥈 Ben · 23" in board.text
    assert school.said(chat) == [board]
    assert "Your place: 2" in (await school.tap(ben, board, "My place")).toast
    assert "over" in (await school.tap(cleo, board, "My place")).toast


async def test_she_pauses_skips_and_ends_and_no_pupil_can(school):
    ana, teacher = school.ana, school.teacher
    school.use_words("ox")
    board = await school.say(teacher, "/race 5", school.group)
    await school.tap(ana, board, "o")
    for label in "⏸⏭⏹":
        assert "whoever started" in (await school.tap(ana, board, label)).toast
    await school.tap(teacher, board, "⏸")
    await school.wait(300)
    assert "paused" in (await school.tap(ana, board, "x")).toast
    await school.tap(teacher, board, "▶️")
    assert "1 of 5" in board.text and " left" in board.text
    await school.tap(teacher, board, "⏭")
    await wait_for(school, "2 of 5")
    await school.tap(teacher, board, "⏹")
    assert "That is all" in board.text
    assert "Rounds: 0" in (await school.say(ana, "/stats")).text


async def test_a_series_that_nobody_plays_stops_posting(school):
    board = await school.say(school.teacher, "/race 10", school.group)
    await school.wait(600)
    assert "1 of 10" in board.text and "Paused" in board.text
    assert "The game is paused." in (await school.follow(school.ana, board, "My board")).text
    assert "3:00 left" in (await school.say(school.teacher, "/race", school.group)).text


@pytest.mark.parametrize(
    ("text", "heading"),
    [("10 verbs", "Race · 10 verbs\n"), ("3 10 verbs", "10 verbs · 1 of 3"), ("99", "1 to 50")],
)
async def test_a_lists_name_wins_over_a_number(school, text, heading):
    await add_list(school, name="10 verbs")
    assert heading in (await school.say(school.teacher, f"/race {text}", school.group)).text


async def test_a_quiz_gives_nothing_away_and_its_missed_words_come_back(school):
    ana, ben, cleo = school.pupils
    await add_list(school, FOUR)
    board = await school.say(school.teacher, "/quiz 1 week 4", school.group)
    word = await school.secret(school.group, "race")
    toasts = [(await choose(school, it, it is not ben)).toast for it in (ben, cleo, ana)]
    assert len(set(toasts)) == 1
    assert "already" in (await choose(school, ben)).toast
    await school.wait(6)
    assert "answered: 3" in board.text and "✓" not in board.text and word not in board.text
    await wait_for(school, f"✅ {word} · 2")
    await wait_for(school, "🥇 Cleo · 13\n🥈 Ana · 12")

    assert "administrator" in (await school.tap(ana, board, "homework")).toast
    await school.tap(school.teacher, board, "homework")
    assert "0 of 1" in (await school.follow(ben, school.last(school.group), "Do")).text
    assert await school.secret(ben, "homework") == word
    await school.tap(school.teacher, board, "missed words")
    assert await school.secret(school.group, "race") == word
    assert len(labels(school.last(school.group))) == 4 + 4


async def test_a_quiz_is_called_a_quiz(school):
    board = await school.say(school.teacher, "/quiz 3 animals", school.group)
    assert "A quiz is already on" in (await school.say(school.ana, "/race any", school.group)).text
    assert "started the quiz" in (await school.tap(school.ana, board, "⏹")).toast
    assert (await school.tap(school.teacher, board, "⏹")).toast == "This quiz is over."


async def test_missed_built_in_words_become_homework(school):
    await school.say(school.teacher, "/quiz 1 animals", school.group)
    await choose(school, school.ana, right=False)
    board, _ = await wait_for(school, "That is all")
    await school.tap(school.teacher, board, "homework")
    assert "Homework: Missed" in school.last(school.group).text
    assert "0 of 1" in (await school.follow(school.ana, school.last(school.group), "Do")).text


async def test_the_clock_starts_when_the_question_is_on_show(school):
    school.expects_trouble = True
    school.world.fail("sendMessage", retry_after=30)
    await school.say(school.teacher, "/quiz 1 animals", school.group)
    await school.wait(14)
    assert "answer is in" in (await choose(school, school.ana)).toast


async def test_a_morse_quiz_asks_signs_by_sound(school):
    await school.say(school.teacher, "/quiz 2 morse", school.group)
    for number in (1, 2):
        await wait_for(school, f"{number} of 2")
        heard = text_in(school.said(school.group)[-2]).lower().replace(" ", "")
        assert heard == await school.secret(school.group, "race") * 3
        await choose(school, school.ana)
    await wait_for(school, "🥇 Ana · 26")
    assert "Rounds: 0" in (await school.say(school.ana, "/stats")).text


async def test_a_team_scores_its_members_mean_and_lasts_the_lesson(school):
    ana, ben, cleo = school.pupils
    teams = await school.say(school.teacher, "/teams 2 choose", school.group)
    for pupil, team in [(ana, "Red"), (ben, "Red"), (cleo, "Blue")]:
        await school.tap(pupil, teams, team)
    assert "Red Ana, Ben" in teams.text
    await school.say(school.teacher, "/quiz 1 animals", school.group)
    assert "stay as they are" in (await school.tap(ben, teams, "Blue")).toast
    for pupil in school.pupils:
        await choose(school, pupil, pupil is not ben)
    await wait_for(school, "🥇 🔵 Blue · 12\n🥈 🔴 Red · 6.5")
    await school.say(school.teacher, "/quiz 1", school.group)
    assert "🔵" in (await choose(school, cleo)).toast
    await wait_for(school, "That is all")
    await school.restart(after=3600)
    await school.say(school.teacher, "/quiz 1", school.group)
    assert "🔵" not in (await choose(school, cleo)).toast


async def test_teams_are_dealt_evenly(school):
    await school.tap(
        school.teacher, await school.say(school.teacher, "/teams", school.group), "🎲 3"
    )
    board = await school.say(school.teacher, "/race", school.group)
    pupils = [school.world.add_person(f"P{number}") for number in range(9)]
    signs = sorted([(await school.tap(each, board, "e")).toast[-1] for each in pupils])
    assert signs == sorted("🔴🔵🟢" * 3)


async def test_a_pupils_race_lowers_nobody_elses_record(school):
    school.use_words("ox")
    board = await school.say(school.ana, "/race", school.group)
    await school.tap(school.ben, board, "z")
    await spell(school, school.cleo, board, "ox")
    await school.tap(school.ana, board, "End")
    assert "Rounds: 0" in (await school.say(school.ben, "/stats")).text
    assert "Wins: 1" in (await school.say(school.cleo, "/stats")).text


async def test_only_an_administrator_plays_a_list_that_is_under_test(school):
    await add_list(school, FOUR)
    await school.say(school.teacher, "/test week 4", school.group)
    for command in ("/race week 4", "/quiz week 4", "/hangman week 4"):
        assert "test on this list" in (await school.say(school.ana, command, school.group)).text
    board = await school.say(school.teacher, "/race week 4", school.group)
    await school.tap(school.teacher, board, "End")
    await school.wait(40)
    assert "test on this list" in (await school.tap(school.ana, board, "Next")).toast


async def test_games_can_be_kept_for_administrators(school):
    menu = await school.say(school.teacher, "/settings", school.group)
    for label in ("Who starts", "Administrators"):
        await school.tap(school.teacher, menu, label)
    for command in ("/hangman", "/race", "/morse sos", "/duel"):
        assert "only administrators" in (await school.say(school.ana, command, school.group)).text
    board = await school.say(school.teacher, "/hangman", school.group)
    assert "❤" in (await school.tap(school.ana, board, "e")).toast
    await school.tap(school.ben, board, "Hint")
    assert "Hint taken by Ben" in board.text
    ended = await school.say(school.teacher, "/stop", school.group)
    assert "only administrators" in (await school.tap(school.ana, ended, "Play again")).toast


async def test_with_no_pupil_to_tap_the_teacher_hears_how_else_to_mute(school):
    await school.follow(
        school.teacher, await school.say(school.teacher, "/class", school.group), "private"
    )
    assert "no pupil has played yet" in (await press(school, "Mute")).text


async def test_a_muted_pupil_is_ignored_until_she_says_so(school):
    ana, teacher, group = school.ana, school.teacher, school.group
    board = await school.say(ana, "/hangman", group)
    await school.say(teacher, "/mute", group, reply_to=group.messages[0])
    said, key = school.said(group), find_button(board, "e")["callback_data"]
    assert "muted" in (await school.send_tap(ana, board, key)).toast
    await school.say(ana, "/morse sos", group)
    await school.say(ana, "e", group, reply_to=board)
    assert school.said(group) == said and "e" in labels(board)
    await school.follow(teacher, await school.say(teacher, "/class", group), "private")
    await press(school, "Mute", "🔇 Ana")
    assert "❤" in (await school.send_tap(ana, board, key)).toast


@pytest.mark.parametrize("kind", ["callsigns", "numbers", "text"])
async def test_what_is_heard_on_the_air_is_not_called_a_word(school, kind):
    board = await school.say(school.teacher, f"/race {kind}", school.group)
    await choose(school, school.ana)
    await school.tap(school.teacher, board, "End")
    told = [board.text, *labels(board), (await school.tap(school.ana, board, "My result")).toast]
    board = await school.say(school.teacher, f"/quiz 1 {kind}", school.group)
    await choose(school, school.ana, right=False)
    board, _ = await wait_for(school, "That is all")
    assert "Right answer" in told[0] and "Right answer" in board.text
    assert "word" not in " ".join([*told, board.text, *labels(board)]).lower()


async def test_a_quiz_on_verbs_asks_for_all_their_forms(school):
    await add_list(school, "go, went, gone - идти\nsee, saw, seen - видеть")
    board = await school.say(school.teacher, "/quiz 1 week 4", school.group)
    assert "all the forms" in board.text
    assert {"go, went, gone", "see, saw, seen"} <= set(labels(board))
    await choose(school, school.ana)
    board, _ = await wait_for(school, "That is all")
    assert "🥇 Ana" in board.text
