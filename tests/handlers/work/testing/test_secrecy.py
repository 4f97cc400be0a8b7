"""A test's words stay out of sight in whichever game or list they turn up."""

import pytest

from engine.words.languages import ENGLISH
from handlers.lesson.projector.watching import scene_of
from handlers.work.assignments import OPEN_WEEKS
from runtime import chats
from runtime.clock import DAY
from runtime.context import ChatContext
from runtime.rights import FACTS_SECONDS
from tests.handlers.classroom.teaching import SEA_WORDS, add_list
from tests.handlers.work.testing.steps import begin, set_test
from tests.school import find_button, labels

HIDDEN = "Hidden while a test is open"


async def on_screen(school):
    def read(db):
        return scene_of(ChatContext(school.service.shared, db, chats.find(db, school.group.id)))

    return repr(await school.service.store.run(read))


@pytest.fixture(autouse=True)
async def week_4(school):
    await add_list(school)


async def test_a_list_that_shares_a_word_is_closed_to_pupils(school):
    await add_list(school, "Island - an isle\nwhale - huge", "Other")
    await set_test(school)
    for command in ("/race other", "/quiz other", "/hangman other"):
        assert "test on this list" in (await school.say(school.ana, command, school.group)).text
    assert HIDDEN not in (await school.say(school.teacher, "/hangman week 4", school.group)).text
    assert await school.secret(school.group) in SEA_WORDS


@pytest.mark.parametrize(("command", "activity"), [("/hangman", "round"), ("/race", "race")])
async def test_a_pupil_is_dealt_no_built_in_word_that_is_tested(school, command, activity):
    school.use_words(*sorted(SEA_WORDS), "whale")
    await set_test(school)
    for _ in range(3):
        await school.say(school.ana, command, school.group)
        assert await school.secret(school.group, activity) == "whale"
        await school.say(school.ana, "/stop", school.group)


async def test_a_pupils_round_is_hidden_once_a_test_opens(school):
    board = await school.say(school.ana, "/hangman week 4", school.group)
    word = await school.secret(school.group)
    key = find_button(board, word[0])["callback_data"]
    await set_test(school)
    assert HIDDEN in (await school.send_tap(school.ana, board, key)).toast
    assert HIDDEN in board.text
    assert word not in (await school.say(school.ana, "/stop", school.group)).text
    assert word not in await on_screen(school)


async def test_private_games_lose_the_words_while_the_test_is_sat(school):
    ana = school.ana
    school.use_words("island")
    board = await school.say(ana, "/hangman")
    await begin(school, ana, await set_test(school))
    assert HIDDEN in board.text
    assert HIDDEN in (await school.say(ana, "/daily")).text
    await school.say(ana, "/hangman")
    assert await school.secret(ana) != "island"


@pytest.mark.parametrize("command", ["/quiz 3 week 4", "/race 3 week 4", "/race week 4"])
@pytest.mark.parametrize("starter", ["ana", "teacher"])
async def test_only_a_teachers_game_goes_on_once_a_test_opens(school, command, starter):
    board = await school.say(getattr(school, starter), command, school.group)
    await school.tap(school.ben, board, labels(board)[0])
    await set_test(school)
    seen = ""
    for _ in range(8):
        await school.wait(5)
        seen += repr([(it.text, labels(it)) for it in school.said(school.group)])
        seen += await on_screen(school)
    await school.say(school.teacher, "/stop", school.group)
    seen += school.last(school.group).text + await on_screen(school)
    assert any(word in seen for word in SEA_WORDS) == (starter == "teacher")


async def test_a_channels_test_is_secret_among_its_comments(school):
    school.group.bot_admin = True
    await add_list(school, chat=school.channel)
    school.world.link(school.channel, school.group)
    await school.wait(FACTS_SECONDS)
    await school.say(school.teacher, "/test week 4", school.channel)
    assert "test on this list" in (await school.say(school.ana, "/quiz week 4", school.group)).text


async def test_a_test_that_nobody_closed_frees_its_words_when_it_lapses(school):
    await set_test(school)
    await school.restart(after=OPEN_WEEKS * 7 * DAY)
    assert "1 of 3" in (await school.say(school.ana, "/quiz week 4", school.group)).text


async def test_a_sitting_closes_the_built_in_topic_that_has_its_words(school):
    ana, word = school.ana, ENGLISH.pool(None, "animals")[0].text
    await add_list(school, f"{word} - a beast", "Zoo")
    card = await school.say(ana, "/study animals")
    await begin(school, ana, await set_test(school, "zoo"))
    assert word not in card.text
    assert "in a test" in (await school.say(ana, "/study animals")).text
    await school.say(ana, word)
    assert "Animals" in (await school.say(ana, "/study animals")).text
