"""The teacher's names for her pupils, and what becomes of them."""

import pytest
from sqlalchemy import func, select

from handlers.classes.register.book import PAGE
from runtime.clock import DAY
from runtime.store.tables import metadata
from tests.handlers.classes.register.steps import claim, forget, leave_data, paste
from tests.handlers.classroom.teaching import add_list, home, many_words, press
from tests.school import find_button, labels


@pytest.fixture
async def post(school):
    await add_list(school, "whale - it is huge")
    await paste(school)
    return await school.say(school.teacher, "/homework week 4", school.group)


async def who_has_done_it(school):
    return (await home(school, "Marks", "Week 4")).text


def is_playing(message):
    return "it is huge" in message.text


async def count(school, *tables):
    counts = [select(func.count()).select_from(metadata.tables[each]) for each in tables]
    return await school.service.store.run(lambda db: list(map(db.scalar, counts)))


async def test_her_names_are_used_and_nobody_can_pose_as_one(school, post):
    ana, ben, _ = school.pupils
    assert is_playing(await claim(school, ana, post, "Olena"))
    await school.say(ana, "whale")
    await school.say(ben, "/name Olena Koval")
    asked = await school.follow(ben, post, "Do")
    assert labels(asked) == ["Petro Bondar", "Zoe Hart", "My name is not here"]
    assert is_playing(await press(school, "not here", person=ben))
    assert is_playing(await school.follow(ben, post, "Do"))
    assert is_playing(await school.follow(school.teacher, post, "Do"))

    page = await who_has_done_it(school)
    assert "Done: 1 · begun: 1 · not begun: 2" in page and "Reed" not in page
    assert "✅ Olena Koval · 100%" in page and "Olena Koval [not in the register]" in page
    pupils = labels(await home(school, "Marks", "Pupils"))
    assert {"100% · Olena Koval", "Petro Bondar", "Zoe Hart"} < set(pupils)


async def test_the_link_in_the_class_and_two_pupils_after_one_name(school):
    ana, ben, _ = school.pupils
    await paste(school)
    await press(school, "Post the link")
    post = school.last(school.group)
    for each in (ana, ben):
        await school.follow(each, post, "Pick")
        await press(school, "Zoe", person=each)
    yes = find_button(school.last(ana), "That's me")["callback_data"]
    assert "you are Zoe Hart" in (await press(school, "That's me", person=ana)).text
    assert (await school.tap(ben, school.last(ben), "That's me")).toast.endswith("no longer free.")
    assert "Zoe Hart" not in labels(school.last(ben))
    assert "you are Zoe Hart" in (await school.send_tap(ana, school.last(ana), yes)).toast
    assert "for your pupils" in (await school.follow(school.teacher, post, "Pick")).text


async def test_pasting_again_adds_only_the_new_and_namesakes_are_numbered(school):
    page = await paste(school, "Ana, Ben, Ana")
    assert labels(page)[:3] == ["▫️ Ana (1)", "▫️ Ana (2)", "▫️ Ben"] and "namesakes" in page.text
    page = await paste(school, "ana\nBen\n<b>Cleo</b>")
    assert "Names added: 1. There already: 2." in page.text and "▫️ <b>Cleo</b>" in labels(page)
    question = await paste(school, "Ruiz, Eva\nHart, Zoe")
    assert labels(question) == ["2: Ruiz, Eva | Hart, Zoe", "4: Ruiz | Eva | Hart | Zoe"]
    assert "▫️ Hart, Zoe" in labels(await press(school, "2: "))


async def test_limits_name_their_cause_and_a_full_register_has_pages(school):
    teacher, names = school.teacher, many_words(501)
    assert "over 50 characters" in (await paste(school, "Ana\n" + "x" * 51)).text
    assert "“12” has no letters" in (await school.say(teacher, "Ana\n12")).text
    # Telegram cuts so long a paste in two.
    assert "0 of 360" in (await school.say(teacher, "\n".join(names[:360]))).text
    assert "501 names" in (await school.say(teacher, "\n".join(names[360:]))).text
    assert "0 of 500" in (await school.say(teacher, "\n".join(names[361:]))).text
    await press(school, "Post the link")
    first = labels(await school.follow(school.ana, school.last(school.group), ""))
    second = labels(await press(school, "Next", person=school.ana))
    assert set(first) & set(second) == {"Next ›", "My name is not here"}


async def test_she_mends_a_wrong_claim(school, post):
    ana, ben, _ = school.pupils
    await claim(school, ana, post, "Petro")
    await school.say(ana, "whale")
    assert "This is Ana in Telegram" in (await home(school, "Register", "Petro")).text
    await press(school, "unlink")
    await claim(school, ana, post, "Olena")
    await home(school, "Register", "Olena", "Rename")
    await school.say(school.teacher, "Olena K.")
    await press(school, "Zoe", "Remove", "Yes")

    await school.follow(ben, post, "Do")
    await press(school, "not here", person=ben)
    await home(school, "Register", "❓ Ben", "Give a name")
    await school.say(school.teacher, "petro bondar")
    assert (await who_has_done_it(school)).endswith("\n✏️ Petro Bondar · 0/1\n✅ Olena K. · 100%")
    await home(school, "Register", "Petro", "Remove", "Yes")
    assert "Done: 1 · begun: 0 · not begun: 0" in await who_has_done_it(school)


async def test_an_erased_pupil_s_name_is_free_again(school, post):
    ana = school.ana
    await claim(school, ana, post, "Olena")
    await forget(school, ana)
    assert "▫️ Olena Koval" in await who_has_done_it(school)
    assert is_playing(await claim(school, ana, post, "Olena"))

    page = await home(school, "Register")
    seat = find_button(page, "Olena")["callback_data"]
    await school.send_tap(school.teacher, page, f"{seat}:allow:{school.ben.id}")
    assert "This is Ana" in page.text


async def test_only_its_teacher_keeps_it_and_only_its_pupils_see_it(school, post):
    page = await home(school, "Register", "Olena")
    seat = find_button(page, "Remove")["callback_data"].removesuffix(":remove")
    here, ana = school.group.id, school.ana
    own = await school.say(ana, "/start")
    for data in (
        *(f"register:{here}:{each}" for each in ("0", "add", "post")),
        *(
            seat + each
            for each in ("", ":remove", ":remove:0", ":unlink", ":name", f":allow:{ana.id}")
        ),
    ):
        assert "administrator" in (await school.send_tap(ana, own, data)).toast
    stranger = school.world.add_person("Sam")
    tap = await school.send_tap(
        stranger, await school.say(stranger, "/start"), f"me:{here}::page:0"
    )
    assert "members of its class" in tap.toast

    await home(school, "Register", "Add names")
    school.group.admins.remove(school.teacher.id)
    await school.restart()
    assert "administrator" in (await school.say(school.teacher, "Eve")).text
    assert await count(school, "register") == [3]


async def test_forget_leaves_no_id_in_it(school):
    await leave_data(school, school.teacher)
    assert "1 of 3" in (await home(school, "Register")).text
    assert await count(school, "newcomers") == [2]
    await forget(school, school.teacher)
    assert "0 of 3" in (await home(school, "Register")).text
    assert await count(school, "newcomers") == [1]


async def test_a_class_record_outlasts_a_school_year_and_then_expires(school, post):
    await claim(school, school.ana, post, "Olena")
    await school.follow(school.ben, post, "Do")
    await press(school, "not here", person=school.ben)
    tables = "assignments", "assignment_work", "attempts", "register", "newcomers"
    for days, left in ((729, [1, 2, 2, 3, 1]), (2, [0] * 5)):
        await school.restart(after=days * DAY)
        await school.wait(700)
        assert await count(school, *tables) == left


async def test_the_report_on_one_list(school, post):
    ana, teacher = school.ana, school.teacher
    await claim(school, ana, post, "Olena")
    await school.say(ana, "whale")
    await add_list(school, "shark - it bites", "Week 5")
    await school.follow(ana, await school.say(teacher, "/homework week 5", school.group), "Do")
    await press(school, *"zqxjvbnm", person=ana)
    link = await school.say(teacher, "/report week 4", school.group)
    await school.follow(teacher, link, "Open")
    for page in school.said(teacher)[-2:]:
        assert "Nothing is left unsolved in Week 4" in page.text
    await school.tap(teacher, await school.say(teacher, "/report week 9", school.group), "Every")
    assert "shark\xa0×1" in school.last(teacher).text


async def test_a_page_that_others_have_emptied_shows_the_names_that_are_left(school):
    await paste(school, "\n".join(many_words(PAGE + 1)))
    await press(school, "Post")
    post = school.last(school.group)
    await school.follow(school.ana, post, "")
    await claim(school, school.ben, post, many_words(1)[0])
    left = labels(await press(school, "Next", person=school.ana))
    assert set(left) == {*many_words(PAGE + 1)[1:], "My name is not here"}
