"""A teacher brings in her own questions, gives their keys and edits them."""

import pytest

from handlers.lists import lists
from runtime import chats
from runtime.context import ChatContext
from runtime.practice.model import Attachment, Poll
from tests.handlers.classroom.teaching import add_list, many_words, open_words, press, send_file
from tests.school import labels

PERU = "What is the capital of Peru?\nQuito\n*Lima\nBogotá"
PRIMES = "Which are prime?\n*2\n4\n*5"
QUIZ = f"{PERU}\n\n{PRIMES}"
KEYLESS = (
    "1. Capital of Peru?\na) Quito\nb) Lima\n\n"
    "2. Which are prime?\na) two\nb) four\nc) five\n\n"
    "3. Capital of Chad?\na) N'Djamena\nb) Niamey"
)


def bank(count, start=0):
    return "\n\n".join(f"What follows {n}?\n{n - 1}\n*{n + 1}" for n in range(start, start + count))


async def stored(school):
    def read(db):
        shared = school.service.shared
        group = ChatContext(shared, db, chats.find(db, school.group.id))
        return [item for each in lists.of_class(group) for item in lists.items(group, each)]

    return await school.service.store.run(read)


async def keys(school):
    return [each.right for each in await stored(school)]


async def new_list(school, text=None):
    await open_words(school)
    board = await press(school, "New list")
    return await school.say(school.teacher, text) if text else board


async def save(school):
    await press(school, "✓")
    return await school.say(school.teacher, "Quiz 1")


async def open_list(school, *steps):
    await open_words(school)
    return await press(school, "Quiz 1", *steps)


async def send_poll(school, *arguments, **options):
    poll = Poll(*arguments, **options)
    school.world.send_poll(school.teacher, school.world.private(school.teacher), poll)
    await school.settle()
    return school.last(school.teacher)


async def test_the_preview_ticks_the_right_answers(school):
    preview = await new_list(school, QUIZ.replace("Peru", "<b>Peru</b>"))
    assert "2 questions" in preview.text
    assert "<b>Peru</b>?\n▫️ Quito\n✅ Lima\n▫️ Bogotá" in preview.text
    assert "/quiz Quiz 1" in (await save(school)).text
    assert await keys(school) == [("Lima",), ("2", "5")]
    page = await open_list(school)
    assert "2 questions" in page.text
    assert "word" not in (page.text + str(labels(page))).lower()


async def test_a_question_that_cannot_be_read_is_named_and_the_rest_are_kept(school):
    text = "Peru?\nA) Quito\nB) Lima\nANSWER: B\n\nChad?\nA) Niamey\nB) Bamako\nANSWER: D"
    preview = await new_list(school, text)
    assert "1 question:" in preview.text
    assert "Question 2: Chad?" in preview.text


async def test_she_taps_each_missing_key(school):
    preview = await new_list(school, KEYLESS)
    assert "No right answer is marked in 3 questions" in preview.text
    assert not any("✓" in each for each in labels(preview))
    # The button of an earlier preview saves nothing either.
    draft = await school.state(school.teacher, "draft")
    await school.send_tap(school.teacher, preview, f"draft:{draft['id']}:accept")
    assert "1 of 3" in school.last(school.teacher).text
    await press(school, "A", "Previous", "B", "Several")
    assert (await school.tap(school.teacher, school.last(school.teacher), "Done")).toast
    await press(school, "C", "B", "A", "● B", "Done")
    await school.restart()
    assert "✅ Lima" in (await press(school, "A")).text
    await save(school)
    assert await keys(school) == [("Lima",), ("two", "five"), ("N'Djamena",)]


async def test_a_late_second_tap_is_no_key_for_the_next_question(school):
    await new_list(school, KEYLESS)
    asked = await press(school, "Choose the right")
    data = asked.keyboard[0][1]["callback_data"]
    for _ in range(2):
        await school.send_tap(school.teacher, asked, data)
    assert "marked in 2 questions" in (await press(school, "Back")).text


async def test_the_first_is_right_only_where_she_has_said_so(school):
    await new_list(school, KEYLESS)
    await press(school, "Choose the right", "B", "Back", "The first is always right")
    more = await school.say(
        school.teacher, "1. Mali?\na) Niamey\nb) Bamako\n2. Togo?\na) Accra\nb) Lomé"
    )
    assert "marked in 2 questions" in more.text
    await press(school, "Choose the right", "B", "B")
    await save(school)
    assert await keys(school) == [("Lima",), ("two",), ("N'Djamena",), ("Bamako",), ("Lomé",)]


@pytest.mark.parametrize("cut", ["What follows 90?", "*91"])
async def test_a_paste_that_was_cut_is_read_whole(school, cut):
    text = bank(100)
    await new_list(school, text[: text.index(cut)])
    assert "100 questions" in (await school.say(school.teacher, text[text.index(cut) :])).text
    await save(school)
    assert await keys(school) == [(str(n + 1),) for n in range(100)]


async def test_polls_become_questions_and_a_hidden_key_is_asked_for(school):
    await new_list(school)
    assert (
        "✅ Lima" in (await send_poll(school, "Peru?", ["Quito", "Lima"], [1], "On the coast")).text
    )
    await send_poll(school, "Mali?", ["Bamako", "Accra"], [0], forwarded=True, closed=True)
    asked = await send_poll(school, "Togo?", ["Accra", "Lomé"], [1], forwarded=True)
    assert "Tap the right option" in asked.text
    assert "2 to 8 options" in (await send_poll(school, "Which?", list("abcdefghi"), [0])).text
    await school.tap(school.teacher, asked, "B")
    await save(school)
    assert await keys(school) == [("Lima",), ("Bamako",), ("Lomé",)]
    assert (await stored(school))[0].meaning == "On the coast"


async def test_a_poll_out_of_the_blue_begins_a_list(school):
    assert "✅ Lima" in (await send_poll(school, "Peru?", ["Quito", "Lima"], [1])).text
    assert "saved in your own lists" in (await save(school)).text


async def test_a_flagged_question_needs_her_tap(school):
    preview = await new_list(school, f"{QUIZ}\n\nWhich is rude?\n*shit\nshirt")
    assert "2 questions" in preview.text
    assert "may be unfit" in preview.text
    assert "3 questions" in (await press(school, "doubtful", "Keep")).text
    await save(school)
    file = (await open_list(school, "Download")).attachment
    await open_list(school, "Replace")
    again = await send_file(school, file.data, file.name)
    assert "3 questions" in again.text
    assert "removes" not in again.text


@pytest.mark.parametrize(
    ("first", "second", "kept"),
    [
        (QUIZ, "cat - a pet\ndog - it barks", "2 questions"),
        ("cat - a pet", QUIZ, "1 word"),
        ("\n".join(many_words(250)), QUIZ, "250 words"),
    ],
    ids=["words after questions", "questions after words", "after a paste that may be cut"],
)
async def test_words_and_questions_never_share_a_list(school, first, second, kept):
    await new_list(school, first)
    preview = school.last(school.teacher)
    assert "cannot hold both" in (await school.say(school.teacher, second)).text
    await school.tap(school.teacher, preview, "✓")
    await school.say(school.teacher, "Quiz 1")
    for step in ("Edit", "Replace"):
        await open_list(school, step)
        await school.say(school.teacher, second)
        assert any("cannot hold both" in it.text for it in school.said(school.teacher)[-2:])
        await school.say(school.teacher, "/stop")
    assert kept in (await open_list(school)).text


async def test_a_question_is_mended_in_place_and_a_download_changes_nothing(school):
    await add_list(school, QUIZ, "Quiz 1")
    ids = [each.id for each in await stored(school)]
    await open_list(school, "Edit")
    assert "Lima" in (await school.say(school.teacher, "capital")).text
    await school.say(school.teacher, "", attachment=Attachment("photo", b"map"))
    await school.say(school.teacher, "", attachment=Attachment("voice", b"sound"))
    await press(school, "💡")
    await school.say(school.teacher, "Quito is in Ecuador.")
    await school.say(school.teacher, "What is the capital of Ecuador?\n*Quito\nLima\nBogotá")
    await school.say(school.teacher, "Is ice cold?\n*Yes\nNo")
    before = await stored(school)
    first = before[0]
    assert (first.right, first.meaning) == (("Quito",), "Quito is in Ecuador.")
    assert all([first.picture, first.voice])
    assert [each.id for each in before[:2]] == ids
    assert before[2].question == "Is ice cold?"

    file = (await open_list(school, "Download")).attachment
    await open_list(school, "Replace")
    await send_file(school, file.data, file.name)
    await press(school, "✓")
    assert [(it, it.id) for it in await stored(school)] == [(it, it.id) for it in before]


async def test_ids_survive_a_replacement_that_mends(school):
    await add_list(school, f"{QUIZ}\n\nWhich are prime?\n*7\n8\n9", "Quiz 1")
    ids = [each.id for each in await stored(school)]
    await open_list(school, "Replace")
    text = (
        f"{PERU.replace('What', 'Which')}\n\n{PRIMES.replace('4', '6')}\n\nWhich are prime?\n*3\n10"
    )
    assert "removes 1" in (await school.say(school.teacher, text)).text
    await press(school, "✓")
    after = [each.id for each in await stored(school)]
    assert after[:2] == ids[:2]
    assert after[2] not in ids


async def test_the_limit_is_named_and_the_draft_stays(school):
    await new_list(school)
    preview = await send_file(school, bank(2000).encode())
    assert "2,000 questions" in preview.text
    assert "at most 2,000 questions" in (await school.say(school.teacher, PERU)).text
    await school.tap(school.teacher, preview, "✓")
    await school.say(school.teacher, "Quiz 1")
    await open_list(school, "Edit")
    await school.say(school.teacher, PERU)
    assert any("at most 2,000" in it.text for it in school.said(school.teacher)[-2:])
    assert len(await stored(school)) == 2000


async def test_a_wrong_key_is_mended_in_work_that_is_set(school):
    await add_list(school, "What is the capital of Peru?\n*Quito\nLima\nBogotá", "Quiz 1")
    await school.say(school.teacher, "/homework Quiz 1", school.group)
    await open_list(school, "Edit", "Peru")
    offer = await school.say(school.teacher, PERU)
    assert "Changed in the list: What is the capital" in offer.text
    assert "Mend" not in str(labels(await press(school, "Mend it there too")))


async def test_many_unread_questions_are_all_named_in_a_file(school):
    options = "".join(f"{letter}) {letter * 200}\n" for letter in "ABCDEFGH")
    good = f"{'Why so? ' * 120}\n{options}ANSWER: B\n\n"
    bad = "".join(f"What is {n}?\nA) odd\nB) even\nANSWER: D\n\n" for n in range(20))
    await new_list(school)
    preview = await send_file(school, (good + bad).encode())
    assert preview.attachment.data.decode().count("Question") == 20
    await save(school)
    assert "H" * 200 in (await open_list(school, "Edit", "Why")).text


async def test_typed_questions_keep_their_form_through_a_language_and_a_link(school):
    await add_list(school, "1. She ___ home.\n= goes\n\n2. What is pi?\n= 3.14 ± 0.01", "Quiz 1")
    await open_list(school, "Name and", "Language", "French")
    assert [(it.language, it.right, it.tolerance) for it in await stored(school)] == [
        ("fr", ("goes",), None),
        ("fr", ("3.14",), 0.01),
    ]
    link = await open_list(school, "Share", "colleague")
    colleague = school.world.add_person("Mr Ash")
    assert "2 questions" in (await school.open_link(colleague, link.text.split()[-1])).text
