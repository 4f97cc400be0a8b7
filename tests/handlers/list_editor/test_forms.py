"""Forms of a word, from the preview to a pupil's answer."""

from sqlalchemy import select

from handlers.work.attempts import attempt
from tests.handlers.classroom.teaching import add_list, deal, open_words, press, send_file
from tests.handlers.work.testing.steps import asked, begin, home, set_test

VERBS = "go, went, gone - идти\nsee, saw, seen - видеть\nbe, was/were, been - быть"


async def download(school):
    await open_words(school)
    return (await press(school, "Week 4", "Download")).attachment.data


async def test_one_tap_makes_synonyms_and_they_stay_so(school):
    await open_words(school)
    await press(school, "New list")
    assert "must give all" in (await school.say(school.teacher, VERBS)).text
    assert "any one of them" in (await press(school, "They are synonyms")).text
    await press(school, "✓")
    await school.say(school.teacher, "Week 4")
    await press(school, "All lists", "Week 4", "Edit", "go, went")
    await school.say(school.teacher, "go, went, goes - идти")
    data = await download(school)
    assert data.decode().startswith("#synonyms\t\ngo, went, goes\tидти\nsee")
    await open_words(school)
    await press(school, "New list")
    assert "any one of them" in (await send_file(school, data)).text
    assert "must give all" in (await press(school, "They are forms")).text


async def test_forms_stay_through_an_edit_and_hangman_plays_the_first(school):
    await add_list(school, VERBS)
    await press(school, "All lists", "Week 4", "Edit", "go, went")
    await school.say(school.teacher, "go, went - идти")
    assert (await download(school)).decode() == "#forms\t\n" + (
        VERBS.replace(", gone", "").replace(" - ", "\t") + "\n"
    )
    first = (await deal(school, "week 4")).split(",")[0]
    assert (await school.state(school.group, "round"))["round"]["secret"] == first


async def test_a_test_asks_for_all_forms_and_gives_the_first_if_there_is_no_clue(school):
    await add_list(school, "sing, sang, sung\ntake, took, taken")
    await home(school, "Time zone")
    await school.say(school.teacher, "UTC")
    board = await begin(school, school.ana, await set_test(school))
    forms = (await asked(school, school.ana)).split(", ")
    assert f"{forms[0]}, …" in board.text and "all the forms" in board.text
    assert forms[2] not in board.text
    await school.say(school.ana, " ".join(forms))
    await school.say(school.ana, (await asked(school, school.ana)).split(", ")[2])
    query = select(attempt.verdict).order_by(attempt.id)
    assert await school.service.store.run(lambda db: db.scalars(query).all()) == ["right", "wrong"]
