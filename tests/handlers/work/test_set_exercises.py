"""A teacher's own questions as homework, study and a test, through to the marks."""

from dataclasses import replace

import pytest

from engine.exercise import Exercise
from handlers.work import assignments, revising
from runtime import chats
from runtime.context import ChatContext
from tests.exercises import LONGEST, NUMBER, ONE, SEVERAL, SHORT, give, tick
from tests.handlers.classroom.teaching import add_list, home, press
from tests.handlers.marks.test_marks import book, sheets
from tests.handlers.work.testing.steps import begin, review, set_test
from tests.school import labels

TRUE = Exercise("=1+1 is two.", ("True",), ("True", "False"))
EVERY_FORM = (ONE, TRUE, SEVERAL, SHORT, NUMBER)
SLIPS = {ONE: ["No"], SEVERAL: ["Nile", "Alps"], SHORT: ["Lisbin"], NUMBER: ["3.2"]}
BANK = [Exercise(f"What is {n} and {n}?", (str(2 * n),), tolerance=0) for n in range(12)]


async def answer(school, pupil, activity, exercises, slips=()):
    """Answers the open question, and gives its exercise."""
    asked = (await school.state(pupil, activity))["question"]["item"]["question"]
    it = next(each for each in exercises if each.question == asked)
    given = dict(slips).get(it, it.right)
    if not it.options:
        await school.say(pupil, given[0])
        return it
    await tick(school, pupil, *given, chat=pupil, activity=activity)
    if len(it.right) > 1:
        await press(school, "Done", person=pupil)
    return it


async def finish(school, pupil, activity, exercises, slips=()):
    asked = []
    while (await school.state(pupil, activity)).get("stage", "asking") == "asking":
        asked.append(await answer(school, pupil, activity, exercises, slips))
        if activity == "homework":
            if "Homework done" in school.last(pupil).text:
                break
            await press(school, "Next question", person=pupil)
    return asked


async def sit(school, pupil, post, exercises=EVERY_FORM, slips=()):
    await begin(school, pupil, post)
    return await finish(school, pupil, "test", exercises, slips)


def seen(school, person):
    return "\n".join(each.text for each in school.said(person))


@pytest.fixture
async def sat(school):
    await give(school, *EVERY_FORM)
    post = await set_test(school, "history")
    assert "5 questions" in post.text
    await sit(school, school.ana, post)
    await sit(school, school.ben, post, slips=SLIPS)


async def test_she_sees_each_paper_and_how_many_chose_each_option(school, sat):
    page = await review(school)
    assert "Ana · 5/5" in page.text and "Ben · 1/5" in page.text
    counts = (await press(school, "by question")).text
    assert f"1. {ONE.question} · right: 1 of 2" in counts
    for line in ("✅ Yes · 1", "No · 1", "<i>Maybe</i> · 0", "✅ Nile · 2", "Alps · 1", "3.2 · 1"):
        assert line in counts
    paper = await review(school, "Ben")
    assert f"❌ {SEVERAL.question}\n↳ Nile + Alps\nRight answer: Nile + Volga" in paper.text
    assert "Ben · 2/5" in (await press(school, "3 ❌")).text
    assert "Ben · 3/5" in (await review(school, "Forgive")).text
    assert ONE.question in (await press(school, "Accept")).text
    assert "Ben · 4/5" in (await press(school, "❌ No", "Back")).text


async def test_answers_and_explanations_wait_until_the_test_is_closed(school, sat):
    await review(school, "Release the", "Release only")
    await school.wait(90)
    assert "1/5" in school.last(school.ben).text
    assert not any(it in seen(school, school.ben) for it in (ONE.meaning, "Lisbon", "Right"))
    await home(school, "Marks", "Test:", "Close")
    await school.wait(90)
    assert f"{ONE.question}\n↳ No\nRight answer: Yes\n📖 Count." in school.last(school.ben).text
    await school.say(school.ben, "/study")
    assert "4 questions to go" in (await press(school, "Review", person=school.ben)).text


async def test_the_workbook_and_the_report_name_her_questions(school, sat):
    await review(school, "Release the", "Close and")
    *_, answers = sheets(await book(school)).values()
    rows = {row[2]: row[3:6] for row in answers}
    assert rows["=1+1 is two.\n✓ True"] == [2, "✓ True", "✓ True"]
    assert rows[f"{ONE.question}\n✓ Yes"][2].startswith("✗ No")
    await school.say(school.teacher, "/report", school.group)
    assert SEVERAL.question in school.last(school.teacher).text


async def test_an_open_tests_questions_are_studied_only_if_she_sets_that(school):
    await give(school, ONE)
    ana, link = school.ana, await school.say(school.ana, "/study history", school.group)
    board = await school.follow(ana, link, "")
    post = await set_test(school, "history")
    await school.tap(ana, board, "No")
    assert "in an open test" in board.text
    assert "in an open test" in (await school.follow(ana, link, "")).text
    assert ONE.meaning not in seen(school, ana)
    await home(school, "Set work", "History", "Study", "Set it")
    assert ONE.question in (await school.follow(school.ben, link, "")).text
    await begin(school, school.ben, post)
    assert "You are in a test" in (await school.follow(school.ben, link, "")).text


async def test_accepting_an_option_accepts_none_that_differs_in_capitals(school):
    cobalt = Exercise("Cobalt?", ("Co",), ("Co", "CO", "co"))
    await give(school, cobalt)
    post = await set_test(school, "history")
    await sit(school, school.ana, post, [cobalt], {cobalt: ["CO"]})
    await sit(school, school.ben, post, [cobalt], {cobalt: ["co"]})
    page = await review(school, "Accept", "❌ co", "Back")
    assert "Ana · 0/1" in page.text and "Ben · 1/1" in page.text


async def test_a_mended_key_marks_the_test_again(school, sat):
    def mend(db):
        group = ChatContext(school.service.shared, db, chats.find(db, school.group.id))
        one, *_, pi = assignments.items(group, assignments.of_class(group)[0])
        listed = [replace(one, right=("No",)), replace(pi, tolerance=0.1)]
        revising.mend(*revising.mendings(group, one.list_id, listed))

    await home(school, "Marks", "Test:", "Close")
    await school.service.store.run(mend)
    page = await review(school)
    assert "Ana · 4/5" in page.text and "Ben · 3/5" in page.text


async def test_the_longest_questions_fit_on_every_page(school):
    long = [replace(LONGEST, question=f"{n}{LONGEST.question[1:]}", id="") for n in range(4)]
    slips = {each: each.options[1:] for each in long}
    await give(school, *long)
    await sit(school, school.ana, await set_test(school, "history"), long, slips)
    for step, shown in [("Ana", "↳"), ("by question", "0 of 1"), ("Accept", "× 1")]:
        assert shown in (await review(school, step)).text
    await review(school, "Release the", "Close and")
    await school.wait(90)
    assert "So. So." in school.last(school.ana).text
    await school.say(school.ana, "/study history")
    await answer(school, school.ana, "study", long, slips)
    assert "👍" in labels(school.last(school.ana))


@pytest.mark.parametrize("task", ["Homework", "Study", "Test"])
async def test_each_pupil_draws_their_own_and_is_marked_out_of_those(school, task):
    await give(school, *BANK)
    await home(school, "Set work", "History", task, "Questions each", "Set it")
    post, drawn = school.last(school.group), []
    assert "5 questions" in post.text
    for pupil in school.pupils:
        await (begin(school, pupil, post) if task == "Test" else school.follow(pupil, post, ""))
        await school.restart()
        drawn.append(frozenset(await finish(school, pupil, task.lower(), BANK)))
    assert [len(each) for each in drawn] == [5, 5, 5] and len(set(drawn)) > 1
    assert (await home(school, "Marks", "History")).text.count("100%") == 3


async def test_handing_in_early_counts_only_those_drawn(school):
    await give(school, *BANK)
    await home(school, "Set work", "History", "Test", "Questions each", "Set it")
    await begin(school, school.ana, school.last(school.group))
    await answer(school, school.ana, "test", BANK)
    await school.say(school.ana, "/stop")
    await press(school, "Hand in", person=school.ana)
    assert "Ana · 1/5" in (await review(school)).text


async def test_study_shows_the_answer_after_a_miss_and_asks_again(school):
    await give(school, ONE)
    await school.follow(
        school.ana, await school.say(school.ana, "/study history", school.group), ""
    )
    assert ONE.meaning not in seen(school, school.ana)
    await answer(school, school.ana, "study", [ONE], SLIPS)
    assert "✅ Yes\n📖 Count." in school.last(school.ana).text
    assert "Answered right: 1" in (await press(school, "👍", "Yes", person=school.ana)).text


async def test_set_work_offers_only_what_changes_something(school):
    async def offered(*steps):
        return " ".join(labels(await home(school, "Set work", *steps)))

    await give(school, ONE, SEVERAL)
    await add_list(school)
    homework, test = await offered("History"), await offered("History", "Test")
    assert "● Homework" in homework and "Time limit" in test
    assert not any(it in homework + test for it in ("Hangman", "ear", "Forgive", "Questions"))
    assert "● Hangman" in await offered("Week 4")
    assert "Hangman" not in await offered("Week 4", "by ear")
    assert "Forgive" not in await offered("Week 4", "Test", "by ear")
