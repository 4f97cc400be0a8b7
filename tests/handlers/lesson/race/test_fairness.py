"""Nothing but the pupils' own answers decides a race."""

from tests.handlers.lesson.race.steps import choose, spell, wait_for


async def two_teams(school):
    teams = await school.say(school.teacher, "/teams 2 choose", school.group)
    for pupil, team in zip(school.pupils, ("Red", "Blue", "Red"), strict=True):
        await school.tap(pupil, teams, team)
    return teams


async def test_an_administrator_joins_no_team_and_takes_no_place(school):
    teacher, colleague = school.teacher, school.world.add_person("Mr Hill")
    school.group.admins.add(colleague.id)
    teams = await two_teams(school)
    assert "no team" in (await school.tap(teacher, teams, "Blue")).toast
    await school.say(teacher, "/quiz 1 animals", school.group)
    for each in (teacher, colleague):
        assert "no points" in (await choose(school, each)).toast
    await choose(school, school.ana)
    await choose(school, school.ben)
    board, _ = await wait_for(school, "🥇 🔴 Red · 13\n🥈 🔵 Blue · 12")
    assert "Reed" not in board.text + teams.text and "Hill" not in board.text


async def test_a_teacher_can_show_how_to_play(school):
    school.use_words("ox")
    board = await school.say(school.teacher, "/race", school.group)
    assert "🎉" in (await spell(school, school.teacher, board, "ox")).toast


async def test_new_teams_leave_a_finished_podium_as_it_was(school):
    await two_teams(school)
    await school.say(school.teacher, "/quiz 1 animals", school.group)
    for pupil in school.pupils:
        await choose(school, pupil, pupil is not school.cleo)
    board, _ = await wait_for(school, "🥇 🔵 Blue · 12\n🥈 🔴 Red · 6.5")
    await school.say(school.teacher, "/teams 3", school.group)
    await school.tap(school.teacher, board, "homework")  # This has the podium drawn again.
    assert "🥇 🔵 Blue · 12\n🥈 🔴 Red · 6.5" in board.text


async def test_a_muted_pupil_is_not_waited_for_and_lowers_no_score(school):
    ana, cleo, group = school.ana, school.cleo, school.group
    school.use_words("ox")
    await two_teams(school)
    await school.say(cleo, "hello", group)
    hello = group.messages[-1]
    board = await school.say(school.teacher, "/race 3", group)
    await spell(school, ana, board, "ox")
    await spell(school, cleo, board, "ox")
    await wait_for(school, "2 of 3")
    await school.tap(cleo, board, "z")
    await spell(school, ana, board, "ox")
    await school.say(school.teacher, "/mute", group, reply_to=hello)
    board, _ = await wait_for(school, "3 of 3")
    await spell(school, ana, board, "ox")
    await wait_for(school, "That is all")
    assert "Red · 39" in board.text and "Cleo · 12" in board.text and "Missed" not in board.text
    assert "Rounds: 1" in (await school.say(cleo, "/stats")).text
