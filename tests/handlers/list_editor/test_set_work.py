"""What changing a list, or banning a word, does to work that has been set."""

from itertools import permutations

import pytest

from handlers.work.pupil_work import work
from runtime.clock import DAY
from runtime.practice.model import Attachment
from tests.handlers.classroom.teaching import SEA, add_list, ban, home, open_words, press
from tests.handlers.work.testing.steps import asked, begin, review, set_test, sit
from tests.school import find_button, labels

TYPO = SEA.replace("harbour", "harbuor")
MEND = "Mend it there too"


async def edit(school, *steps):
    await open_words(school)
    return await press(school, "Week 4", *steps)


async def retype(school, old, new):
    await edit(school, "Edit words", old)
    return await school.say(school.teacher, new)


async def replace_list(school, text):
    await edit(school, "Replace")
    await school.say(school.teacher, text)
    return await press(school, "Yes, replace")


async def delete_list(school):
    question = await edit(school, "Delete")
    assert "every mark stays" in question.text
    await press(school, "this class")


async def lift(school, word):
    await open_words(school)
    await press(school, "🚫", word)


async def marks(school):
    """Each pupil's points and total, and whether they are done, in the only assignment."""
    rows = await school.service.store.run(lambda db: db.execute(work.select()).all())
    names = {pupil.id: pupil.name for pupil in school.pupils}
    return {names[it.user_id]: (it.points, it.total, bool(it.done_at)) for it in rows}


async def set_homework(school, chat=None):
    return await school.say(school.teacher, "/homework week 4", chat or school.group)


async def solve(school, pupil, post):
    await school.follow(pupil, post, "Do")
    word = await school.secret(pupil, "homework")
    await school.say(pupil, word)
    return word


def offers(page):
    return any(MEND in label for label in labels(page))


@pytest.mark.parametrize("order", [*permutations(["Ana", "replace", "delete"])], ids="-".join)
async def test_a_latecomer_sits_the_same_test_whatever_becomes_of_the_list(school, order):
    await add_list(school, SEA + "\nlantern - a light to carry")
    post, passed = await set_test(school), dict.fromkeys(["island", "anchor", "lantern"])
    for step in order:
        if step == "Ana":
            await sit(school, school.ana, post, **passed)
        elif step == "delete":
            await delete_list(school)
        elif order.index("delete") < order.index("replace"):
            await add_list(school, "harbour - where ships stay")
        else:
            assert not offers(await replace_list(school, "harbour - where ships stay"))
    await sit(school, school.ben, post, **passed)
    assert await marks(school) == {"Ana": (1, 4, True), "Ben": (1, 4, True)}


@pytest.mark.parametrize("keeps", ["the solved word", "the open word", "neither", "no list"])
async def test_half_done_homework_is_finished_on_its_own_words(school, keeps):
    await add_list(school)
    ana, post = school.ana, await set_homework(school)
    solved = await solve(school, ana, post)
    await press(school, "Next word", person=ana)
    kept = {"the solved word": solved, "the open word": await school.secret(ana, "homework")}
    await (
        delete_list(school) if keeps == "no list" else replace_list(school, kept.get(keeps, "cat"))
    )
    assert await marks(school) == {"Ana": (1, 3, False)}
    for _ in range(2):
        await solve(school, ana, post)
    assert "Your mark: 100%" in school.last(ana).text
    assert await marks(school) == {"Ana": (3, 3, True)}


async def test_study_goes_on_when_its_list_is_deleted(school):
    await add_list(school)
    await edit(school, "Set as homework", "Study", "Set it")
    post = school.last(school.group)
    await delete_list(school)
    await school.follow(school.ana, post, "Do")
    for _ in range(20):
        if not (question := (await school.state(school.ana, "study"))["question"]):
            break
        word, keys = question["item"]["text"], labels(school.last(school.ana))
        key = next((each for each in ("👍", word) if each in keys), None)
        await (press(school, key, person=school.ana) if key else school.say(school.ana, word))
    assert await marks(school) == {"Ana": (3, 3, True)}


async def test_a_pupil_sees_her_mark_after_the_list_is_deleted(school):
    await add_list(school)
    post = await set_test(school)
    await sit(school, school.ana, post, island="iland")
    await review(school, "Release the marks", "Release only")
    await delete_list(school)
    assert "Your mark: 2/3" in (await school.follow(school.ana, post, "")).text


@pytest.mark.parametrize("release", ["Close and release", "Release only"])
@pytest.mark.parametrize("way", ["Edit words", "Replace"])
async def test_a_typo_is_mended_in_a_test_by_one_tap_and_not_before(school, way, release):
    await add_list(school, TYPO)
    post = await set_test(school)
    await sit(school, school.ana, post, harbuor="harbour")
    await sit(school, school.ben, post, harbuor="port")
    await sit(school, school.cleo, post, harbuor="haven")
    await review(school, "Ben", "1 ❌")
    await review(school, "Release the marks", release)
    await school.wait(400)
    told = [len(school.said(pupil)) for pupil in school.pupils]

    mending = (
        replace_list(school, SEA) if way == "Replace" else retype(school, "harbuor", "harbour")
    )
    offer = await mending
    assert "harbuor → harbour" in offer.text and "Test: Week 4 (Class 5B)" in offer.text
    assert "❌ harbuor · harbour" in (await review(school, "Ana")).text

    await school.tap(school.teacher, offer, MEND)
    assert not offers(offer)
    assert "✅ harbour · harbour" in (await review(school, "Ana")).text
    assert "✅ harbour · port" in (await review(school, "Ben")).text
    await school.wait(400)
    assert "Your mark: 3/3" in school.last(school.ana).text
    assert [len(school.said(pupil)) for pupil in school.pupils] == [told[0] + 1, *told[1:]]


async def test_undoing_a_mended_word_is_offered_too(school):
    await add_list(school)
    await sit(school, school.ana, await set_test(school))
    page = await retype(school, "harbour", "harbor")
    undo = find_button(page, "Undo")
    await press(school, MEND)
    assert await marks(school) == {"Ana": (2, 3, True)}
    await school.send_tap(school.teacher, page, undo["callback_data"])
    assert "harbor → harbour" in page.text
    await press(school, MEND)
    assert await marks(school) == {"Ana": (3, 3, True)}


async def test_an_old_offer_mends_nothing_that_it_did_not_name(school):
    await add_list(school)
    await sit(school, school.ana, await set_test(school))
    offer = await retype(school, "island", "island - land with water round it")
    await retype(school, "harbour", "harbor")
    await school.tap(school.teacher, offer, MEND)
    assert "harbour → harbor" in offer.text and await marks(school) == {"Ana": (3, 3, True)}


async def test_a_clue_and_a_picture_are_mended_in_every_class(school):
    other = school.world.add_group("Class 6A", school.pupils, [school.teacher])
    await open_words(school, other)
    await add_list(school, "harbour - were ships stay")
    await edit(school, "Share", "6A")
    posts = [await set_homework(school, chat) for chat in (school.group, other)]
    await retype(school, "harbour", "harbour - where ships stay")
    await press(school, "harbour")
    offer = await school.say(school.teacher, "", attachment=Attachment("photo", b"ships"))
    assert "Week 4 (Class 5B)" in offer.text and "Week 4 (Class 6A)" in offer.text
    assert "were ships" in (await school.follow(school.cleo, posts[0], "Do")).text
    await press(school, MEND)
    for pupil, post in zip(school.pupils, posts, strict=False):
        board = await school.follow(pupil, post, "Do")
        assert "where ships" in board.text
        assert (await school.state(pupil, "homework"))["question"]["item"]["picture"]


async def test_a_lists_language_is_mended_in_a_test(school):
    await add_list(school, "schön - beautiful")
    await edit(school, "Name and languages", "Words", "French")
    await sit(school, school.ana, await set_test(school), schön="schoen")
    assert await marks(school) == {"Ana": (0, 1, True)}
    await edit(school, "Name and languages", "Words", "German", MEND)
    assert await marks(school) == {"Ana": (1, 1, True)}


async def test_no_offer_is_made_that_would_spoil_a_test(school):
    await add_list(school)
    await set_test(school)
    await retype(school, "island", "volcano - a hot mountain")
    assert not offers(await press(school, "✓"))
    assert not offers(await replace_list(school, "harbour\nanchor"))


async def test_a_closed_test_is_offered_only_a_new_spelling_and_only_for_eight_weeks(school):
    await add_list(school, TYPO)
    await set_test(school)
    await home(school, "Marks", "Test:", "Close")
    assert not offers(await retype(school, "island", "island - land with water round it"))
    assert offers(await retype(school, "harbuor", "harbour"))
    await school.restart(after=57 * DAY)
    assert not offers(await edit(school))


async def test_letters_that_spell_the_mended_word_do_not_leave_a_pupil_stuck(school):
    await add_list(school, "harbours - where ships stay")
    post = await set_homework(school)
    await school.follow(school.ana, post, "Do")
    await press(school, *"harbou", person=school.ana)
    await retype(school, "harbours", "harbour")
    await press(school, MEND)
    await press(school, "s", person=school.ana)
    assert "Your mark: 100%" in (await school.say(school.ana, "harbour")).text


async def test_a_ban_is_the_same_for_those_before_during_and_after_it(school):
    await add_list(school)
    post = await set_test(school)
    await begin(school, school.ben, post)
    word = await asked(school, school.ben)
    await sit(school, school.ana, post, **{word: "wrong"})
    await ban(school, word)
    await school.say(school.ben, word)
    for _ in range(2):
        await school.say(school.ben, await asked(school, school.ben))
    await sit(school, school.cleo, post)
    assert await marks(school) == dict.fromkeys(["Ana", "Ben", "Cleo"], (2, 2, True))
    await lift(school, word)
    assert await marks(school) == {"Ana": (2, 3, True), "Ben": (2, 2, True), "Cleo": (2, 2, True)}


async def test_lifting_a_ban_gives_back_the_homework_that_it_ended(school):
    await add_list(school)
    post = await set_homework(school)
    first, second = {"harbour", "island", "anchor"} - {await solve(school, school.ana, post)}
    await ban(school, f"{first}, {second}")
    assert await marks(school) == {"Ana": (1, 1, True)}
    await lift(school, first)
    assert await marks(school) == {"Ana": (1, 2, False)}
    assert await solve(school, school.ana, post) == first
    assert await marks(school) == {"Ana": (2, 2, True)}


async def test_a_ban_leaves_a_closed_test_alone(school):
    await add_list(school)
    await sit(school, school.ana, await set_test(school), island=None)
    await home(school, "Marks", "Test:", "Close")
    await ban(school, "island")
    assert await marks(school) == {"Ana": (2, 3, True)}


@pytest.mark.parametrize("deleted", [False, True])
async def test_an_entry_with_a_comma_is_banned_as_written(school, deleted):
    await add_list(school, "der Hund, -e = dog\ndie Katze, -n = cat\ndas Pferd, -e = horse")
    post = await set_homework(school)
    if deleted:
        await delete_list(school)
    page = await ban(school, "der Hund, -e, die Katze")
    assert labels(page)[:2] == ["✕ der hund, -e", "✕ die katze"]
    assert "0 of 1" in (await school.follow(school.ana, post, "Do")).text
