"""Add clues, in the preview and under a saved list."""

import pytest

from tests.handlers.classroom.teaching import add_list, many_words, open_words, press
from tests.handlers.work.testing.steps import home
from tests.school import find_button, labels


async def paste(school, text):
    await open_words(school)
    await press(school, "New list")
    return await school.say(school.teacher, text)


async def open_list(school, *steps):
    await open_words(school)
    return await press(school, "Week 4", *steps)


async def saved(school):
    text = (await open_list(school, "Download")).attachment.data.decode()
    return dict(line.partition("\t")[::2] for line in text.splitlines())


async def name_it(school):
    await press(school, "✓")
    await school.say(school.teacher, "Week 4")


async def test_a_list_that_is_just_saved_offers_clues_and_printing(school):
    await add_list(school, "apple\nriver\nwhale - huge")
    await press(school, "Add clues (2)")
    page = await press(school, "Use these clues")
    assert "Add clues" not in str(labels(page))
    assert "Worksheet" in labels(await press(school, "Print"))


@pytest.mark.parametrize("case", [str.lower, str.title])
async def test_an_added_clue_settles_the_doubt_about_its_line(school, case):
    preview = await paste(school, case("1. whale - huge\n2. island\n3. ant - tiny\n4. owl - wise"))
    assert "has no clue" in preview.text
    preview = await press(school, "Add clues (1)", "Use these clues")
    assert "has no clue" not in preview.text and "doubtful" not in str(labels(preview))


async def test_she_takes_a_clue_another_sense_her_own_or_none(school):
    await paste(school, "apple\nbank\nzzyzx\nriver\nwent")
    page = await press(school, "Add clues (5)")
    assert "apple 🤖 a round, hard" in page.text and "zzyzx – no clue" in page.text
    assert "written by an AI model" in page.text
    senses = (await press(school, "2")).text
    assert "from the WordNet dictionary" in senses
    await press(school, "2", "3")
    await school.say(school.teacher, "a <road> in the desert")
    await press(school, "4", "Leave it empty")
    await school.restart()
    assert "Add clues (1)" in labels(await press(school, "Use these clues (4)"))[1]
    await name_it(school)
    clues = await saved(school)
    assert f"2. 📖 {clues['bank']}\n" in senses and clues["went"].endswith("(past form)")
    assert (clues["zzyzx"], clues["river"]) == ("a <road> in the desert", "")


async def test_only_clues_that_she_was_shown_are_saved(school):
    await add_list(school, "\n".join(["apple", *many_words(9), "river"]))
    await open_list(school, "Add clues (11)", "Stop here")
    clues = await saved(school)
    assert clues["apple"] and not clues["river"]


async def test_pages_keep_her_choices_and_cancel_drops_them(school):
    await paste(school, "\n".join(["apple", *many_words(9), "river"]))
    await press(school, "Add clues", "1", "Leave it empty")
    assert "11. river 🤖" in (await press(school, "Next")).text
    assert "apple – no clue" in (await press(school, "Previous")).text
    assert "💡 Add clues (11)" in labels(await press(school, "Cancel"))


async def test_a_saved_list_gets_them_in_the_language_of_her_own_which_stay(school):
    await add_list(school, "apple - фрукт с дерева\nriver - она течёт в море\nhouse - здание")
    await open_list(school, "Edit")
    await school.say(school.teacher, "dog")
    await press(school, "✓")
    assert "dog 🤖 собака" in (await open_list(school, "Add clues (1)")).text
    await press(school, "Use these")
    assert {"apple": "фрукт с дерева", "dog": "собака"}.items() <= (await saved(school)).items()
    assert not any("Add clues" in label for label in labels(await open_list(school)))


async def test_adding_a_word_that_she_has_with_a_clue_leaves_hers_alone(school):
    await add_list(school, "apple - my own\nriver - water")
    await open_list(school, "Replace")
    await school.say(school.teacher, "apple\ndog")
    await press(school, "Add clues", "Ukrainian", "Use these", "Add to the old")
    assert await saved(school) == {"apple": "my own", "river": "water", "dog": "собака"}


@pytest.mark.parametrize(
    ("typed", "why"),
    [("two apples", "gives away"), ("a shit fruit", "filter objects"), ("o" * 301, "at most 300")],
)
async def test_a_bad_clue_is_refused_and_she_can_type_another(school, typed, why):
    await paste(school, "apple\nriver")
    await press(school, "Add clues")
    page = school.last(school.teacher)
    assert "number first" in (await school.say(school.teacher, "a fruit")).text
    await school.tap(school.teacher, page, "1")
    assert why in (await school.say(school.teacher, typed)).text
    assert "apple ✏️ a fruit" in (await school.say(school.teacher, "a fruit")).text


async def test_work_that_is_set_gets_them_only_by_mending(school):
    await add_list(school, "apple\nriver")
    await home(school, "Time zone")
    await school.say(school.teacher, "UTC")
    await school.say(school.teacher, "/homework week 4 tomorrow", school.group)
    offer = await open_list(school, "Add clues", "Use these")
    assert "apple, river" in offer.text
    assert "Mended" in (await school.tap(school.teacher, offer, "Mend it there too")).toast


async def test_old_buttons_change_nothing(school):
    await add_list(school, "apple\nriver")
    page = await open_list(school, "Add clues")
    old = [find_button(page, label)["callback_data"] for label in ("1", "Use these", "Russian")]
    await press(school, "Cancel")
    for data in old:
        await school.send_tap(school.teacher, page, data)
    assert await saved(school) == {"apple": "", "river": ""}
