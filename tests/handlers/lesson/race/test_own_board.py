import pytest

from tests.handlers.classroom.teaching import add_list
from tests.handlers.lesson.race.steps import spell, wait_for
from tests.handlers.work.testing.steps import set_test
from tests.school import find_button, labels


async def race(school, command="/race", chat=None, **options):
    school.use_words("basket")
    return await school.say(school.teacher, command, chat or school.group, **options)


@pytest.mark.parametrize("place", ["group", "channel"])
async def test_it_is_one_game_in_both_places(school, place):
    ana, board = school.ana, await race(school, chat=getattr(school, place))
    await school.tap(ana, board, "b")
    own = await school.follow(ana, board, "My board")
    assert "b _ _ _ _ _" in own.text and "b" not in labels(own)
    assert (await school.tap(ana, own, "z")).toast == "❌ b _ _ _ _ _ · ❤7 · z"
    await school.restart()
    await school.tap(ana, board, "a")
    assert "b a _ _ _ _" in own.text and not {"a", "z"} & {*labels(own)}
    own = await school.say(ana, "S")
    assert "b a s _ _ _" in own.text
    await spell(school, ana, own, "ket")
    assert "Finished: Ana ✓" in board.text and not labels(own)
    await school.tap(school.teacher, board, "End")
    assert "The word was basket." in own.text and "Your place: 1 · points: 12" in own.text


async def test_a_series_follows_by_itself_and_ends(school):
    ana, board = school.ana, await race(school, "/race 2")
    own = await school.follow(ana, board, "My board")
    old_key = find_button(own, "z")["callback_data"]
    await spell(school, ana, own, "basket")
    await wait_for(school, "The word was basket", ana)
    own, _ = await wait_for(school, "2 of 2", ana)
    assert "closed" in (await school.send_tap(ana, own, old_key)).toast
    assert "z" in labels(own) and "0 playing" in school.last(school.group).text
    await school.tap(school.teacher, board, "⏸")
    assert "paused" in own.text and not labels(own)
    await school.tap(school.teacher, board, "▶️")
    await spell(school, ana, own, "basket")
    await wait_for(school, "This race is over", ana)
    assert "points: 26" in own.text and school.said(ana) == [own]
    assert "No round" in (await school.say(ana, "b")).text


async def test_the_next_race_comes_to_those_who_played(school):
    ana, ben, board = school.ana, school.ben, await race(school)
    hers, his = [await school.follow(each, board, "My board") for each in (ana, ben)]
    await school.tap(ana, hers, "b")
    await school.tap(school.teacher, board, "End")
    await school.tap(school.teacher, board, "Next")
    assert "b" in labels(hers) and "This race is over" in his.text


async def test_losing_on_purpose_does_not_tell_the_word(school):
    own = await school.follow(school.ana, await race(school), "My board")
    await spell(school, school.ana, own, "cdfghijl")
    assert "_ _ _ _ _ _" in own.text and "basket" not in own.text and not labels(own)


async def test_what_is_no_new_letter_costs_nothing(school):
    ana = school.ana
    await school.follow(ana, await race(school), "My board")
    for text in ["z", "z", "hello", "banana", "я", "7"]:
        await school.say(ana, text)
    own = await school.say(ana, "b")
    assert "b _ _ _ _ _" in own.text and "7" in own.text
    assert any("one letter at a time" in each.text for each in school.said(ana))


async def test_a_test_hides_its_word_on_own_boards_too(school):
    await add_list(school)
    board = await school.say(school.ana, "/race week 4", school.group)
    own = await school.follow(school.ana, board, "My board")
    await set_test(school)
    await school.wait(6)
    assert "Hidden while a test" in own.text and not labels(own)
    assert await school.secret(school.group, "race") not in own.text


async def test_a_word_by_ear_can_be_heard_there(school):
    own = await school.follow(school.ana, await race(school, "/race morse"), "My board")
    await school.tap(school.ana, own, "b")
    assert own.attachment.kind == "voice" and "b _ _ _ _ _" in own.text


async def test_a_whole_class_taps_in_both_places_at_once(school):
    """On PostgreSQL, each of these takes the class's lock beside its own."""
    board = await race(school, "/race 2")
    boards = [await school.follow(each, board, "My board") for each in school.pupils]
    taps = [
        school.world.tap(pupil, message, find_button(message, letter)["callback_data"])
        for pupil, own in zip(school.pupils, boards, strict=True)
        for message, letter in zip([own, board] * 3, "basket", strict=True)
    ]
    await school.settle()
    assert sum("Solved!" in tap.toast for tap in taps) == 3
    assert all("b a s k e t" in own.text for own in boards)


async def test_the_teacher_scores_nothing_on_her_own_board(school):
    teacher, board = school.teacher, await race(school)
    own = await school.follow(teacher, board, "My board")
    assert "no points" in (await spell(school, teacher, own, "basket")).toast
    assert "b a s k e t" in own.text
    await school.tap(teacher, board, "End")
    assert "Solved by 0 of 0" in board.text


async def test_neither_a_muted_pupil_nor_a_stranger_plays(school):
    ana, board = school.ana, await race(school)
    url = (await school.tap(ana, board, "My board")).url
    own = await school.open_link(ana, url)
    assert "_ _" not in (await school.open_link(school.world.add_person("Zed"), url)).text
    talk = school.world.send(ana, school.group, "ha")
    await school.say(school.teacher, "/mute", school.group, reply_to=talk)
    assert "muted you" in (await school.tap(ana, own, "b")).toast
    assert "muted you" in (await school.open_link(ana, url)).text
    await school.wait(6)
    assert "0 playing" in board.text


async def test_a_pupil_who_has_left_the_class_plays_no_further_word(school):
    own = await school.follow(school.ana, board := await race(school), "My board")
    school.group.members.remove(school.ana.id)
    await school.tap(school.ana, own, "b")
    assert "board is closed" in own.text and "0 playing" in board.text


async def test_a_second_race_takes_the_board_over_even_from_a_topic(school):
    ana, first = school.ana, await race(school)
    forum = school.world.add_group("Club", [ana], [school.teacher], forum=True)
    second = await race(school, chat=forum, topic=school.world.add_topic(forum, "Words"))
    old = await school.follow(ana, first, "My board")
    key = find_button(old, "z")["callback_data"]
    own = await school.follow(ana, second, "My board")
    assert "board is closed" in old.text and not labels(old)
    await school.send_tap(ana, old, key)
    await school.tap(ana, first, "k")
    await school.tap(ana, own, "b")
    assert "b _ _ _ _ _" in own.text and "z" in labels(own) and "1 playing" in second.text


async def test_stop_closes_the_board_and_not_the_race(school):
    ana, board = school.ana, await race(school)
    await school.tap(ana, await school.follow(ana, board, "My board"), "b")
    assert "board is closed" in (await school.say(ana, "/stop")).text
    assert "b a _ _ _ _" in (await school.tap(ana, board, "a")).toast


async def test_forgetting_leaves_no_trace_in_the_race(school):
    ana, board = school.ana, await race(school)
    await school.follow(ana, board, "My board")
    asked = await school.say(ana, "/forget")
    await school.tap(ana, asked, labels(asked)[0])
    assert (await school.state(school.group, "race"))["followers"] == []


async def test_it_follows_a_group_that_is_upgraded_and_goes_when_that_is_forgotten(school):
    ana, teacher = school.ana, school.teacher
    old = school.world.add_group("Class 7A", [ana], [teacher], kind="group")
    own = await school.follow(ana, await race(school, chat=old), "My board")
    new = school.world.upgrade(old)
    await school.settle()
    await school.tap(ana, own, "b")
    assert "b _ _ _ _ _" in own.text
    asked = await school.say(teacher, "/forget", new)
    await school.tap(teacher, asked, labels(asked)[0])
    assert "over" in (await school.tap(ana, own, "a")).toast
    assert "No round" in (await school.say(ana, "a")).text


async def test_own_boards_wait_for_every_other_message(school):
    world = school.world
    pupils = [world.add_person(f"Pupil {number}") for number in range(40)]
    group = world.add_group("Big", pupils, [school.teacher])
    board = await race(school, chat=group)
    boards = [await school.follow(each, board, "My board") for each in pupils]
    game = await school.say(school.ana, "/hangman")
    await school.wait(4)
    world.tap(school.teacher, board, find_button(board, "End")["callback_data"])
    await school.rest()
    world.tap(school.ana, game, find_button(game, "b")["callback_data"])
    await school.rest()
    assert "The word was" in board.text and "b" not in labels(game)
    assert sum("The word was" in each.text for each in boards) < 5
    await school.wait(2)
    assert all("The word was" in each.text for each in boards)
