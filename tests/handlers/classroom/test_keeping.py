"""Changing, sharing and owning lists."""

import re

from runtime.practice.world import Attachment
from tests.handlers.classroom.teaching import add_list, deal, many_words, open_words, press
from tests.handlers.work.testing.steps import begin, set_test
from tests.school import labels


async def open_list(school, *more):
    await open_words(school)
    return await press(school, "Week 4", *more)


async def test_a_mended_typo_keeps_the_pupils_progress(school):
    await add_list(school, "recieve - to get")
    post = await school.say(school.teacher, "/homework week 4", school.group)
    await school.follow(school.ana, post, "Do")
    await school.say(school.ana, "recieve")
    await open_list(school, "Edit", "recieve")
    assert "receive – to get" in (await school.say(school.teacher, "receive")).text
    assert "solved 1 of 1" in (await school.follow(school.ana, post, "Do")).text


async def test_a_word_is_added_found_and_removed_and_that_is_undone(school):
    await add_list(school)
    await open_list(school, "Edit")
    assert "4 words" in (await school.say(school.teacher, "whale - it is huge")).text
    assert "island - land" in (await school.say(school.teacher, "Island")).text
    assert "3 words" in (await press(school, "Remove")).text
    assert "island" in (await press(school, "Undo")).text


async def test_a_flagged_word_is_not_added_without_a_tap(school):
    await add_list(school)
    await open_list(school, "Edit")
    await school.say(school.teacher, "sperm - a male cell")
    await press(school, "doubtful", "Keep", "✓")
    assert "sperm" in (await open_list(school)).text


async def test_replacing_says_what_goes_and_where_and_is_undone(school):
    await add_list(school)
    await open_words(school, school.channel)
    await open_list(school, "Share", "5B News", "Back", "Replace")
    preview = await school.say(school.teacher, "island - land in the sea")
    assert "removes 2 (harbour, anchor)" in preview.text
    assert "Class 5B" in preview.text and "5B News" in preview.text
    saved = await press(school, "✓")
    assert {await deal(school, "week 4", school.channel) for _ in range(2)} == {"island"}
    await school.tap(school.teacher, saved, "Undo")
    assert len({await deal(school, "week 4", school.channel) for _ in range(3)}) > 1
    assert "changed since" in (await school.tap(school.teacher, saved, "Undo")).toast


async def test_a_picture_and_a_voice_stay_at_telegram(school):
    await add_list(school)
    await open_list(school, "Edit", "anchor")
    sent = {kind: Attachment(kind, b"bytes of " + kind.encode()) for kind in ("photo", "voice")}
    for each in sent.values():
        page = await school.say(school.teacher, "", attachment=each)
    await school.restart()
    for label, kind in [("See", "photo"), ("Hear", "voice")]:
        await school.tap(school.teacher, page, label)
        assert school.last(school.teacher).attachment.data == sent[kind].data
    await school.tap(school.teacher, page, "✕ Picture")
    assert "🖼 See the picture" not in labels(page)


async def test_a_list_is_renamed_and_given_a_language(school):
    await add_list(school, "schön - nice")
    await open_list(school, "Name and", "Words:", "English")
    board = await school.say(school.ana, "/hangman week 4", school.group)
    assert "ö" not in labels(board)
    await school.say(school.ana, "/stop", school.group)
    await open_list(school, "Name and", "Words:", "German", "Name and", "Rename")
    await school.say(school.teacher, "Woche 4")
    assert "ö" in labels(await school.say(school.ana, "/hangman woche 4", school.group))


async def test_one_tap_shares_with_all_the_classes_that_she_still_runs(school):
    old = school.world.add_group("Old", [], [school.teacher, school.ana])
    for chat in (school.channel, old):
        await open_words(school, chat)
    old.admins.remove(school.teacher.id)
    await add_list(school, "whale")
    page = await open_list(school, "Share", "All 2")
    assert "✅ 5B News" in page.text and "⚠️ Old" in page.text
    assert await deal(school, "week 4", school.channel) == "whale"


async def test_a_link_gives_a_colleague_one_copy_of_their_own(school):
    await add_list(school, "whale")
    link = re.search(r"https://\S+", (await open_list(school, "Share", "colleague")).text)[0]
    for _ in range(2):
        school.world.open_link(school.ben, link)
        await school.settle()
    await press(school, "Edit", "whale", person=school.ben)
    await school.say(school.ben, "shark")
    assert labels(await school.say(school.ben, "/words")) == ["➕ New list", "Week 4 · 1"]
    assert await deal(school, "week 4") == "whale"


async def test_anyone_has_lists_of_their_own_but_no_high_score_from_them(school):
    ana = school.ana
    await school.say(ana, "/words")
    await press(school, "New list", person=ana)
    await school.say(ana, "whale")
    await press(school, "✓", person=ana)
    await school.say(ana, "Mine")
    assert "built-in words" in (await school.say(ana, "/run easy mine")).text
    await school.say(ana, "/hangman mine")
    assert await school.secret(ana) == "whale"
    menu = await school.say(school.ben, "/words")
    assert "administrator" in (await school.send_tap(school.ben, menu, f"words:{ana.id}")).toast


async def test_stray_talk_changes_no_word_until_she_agrees(school):
    await add_list(school)
    await open_list(school, "Edit")
    assert "I read 1 word" in (await school.say(school.teacher, "thanks")).text
    await press(school, "Cancel")
    await open_list(school, "Edit", "harbour")
    await school.say(school.teacher, "/class")
    assert "place of harbour" in (await school.say(school.teacher, "port")).text
    await press(school, "Cancel")
    assert "3 words" in (page := await open_list(school)).text and "harbour" in page.text
    await press(school, "Edit", "harbour")
    await school.say(school.teacher, "port")
    await press(school, "✓")
    assert "port – where ships stay" in (await open_list(school)).text


async def test_a_known_word_with_a_new_clue_mends_it_or_is_a_second_meaning(school):
    await add_list(school, "bank - by a river")
    for line, answer in [("bank - of a river", "✓"), ("bank - keeps money", "instead")]:
        await open_list(school, "Edit")
        assert "place of bank" in (await school.say(school.teacher, line)).text
        await press(school, answer)
    assert "\nbank – of a river\nbank – keeps money\n" in (await open_list(school)).text


async def test_she_records_word_after_word_and_sees_which_have_a_voice(school):
    await add_list(school)
    await open_list(school, "Edit", "harbour", "Next")
    await school.say(school.teacher, "", attachment=Attachment("voice", b"island"))
    assert labels(await press(school, "Back"))[:3] == ["harbour", "🔊 island", "anchor"]


async def test_a_full_list_says_so_and_editing_goes_on_at_the_same_page(school, monkeypatch):
    words = many_words(22)
    await add_list(school, "\n".join(words))
    monkeypatch.setattr("handlers.list_editor.upload.MOST_ENTRIES", 22)
    await open_list(school, "Edit")
    await school.say(school.teacher, "whale - it is huge")
    assert "at most 22 words" in school.said(school.teacher)[-2].text
    await school.say(school.teacher, words[20])
    assert labels(await press(school, "Remove"))[0] == words[21]


async def test_a_phones_capital_is_taken_off_one_line_unless_it_is_all_that_changes(school):
    await add_list(school, "el año - year\nla csaa - house")
    await open_list(school, "Edit", "csaa")
    assert "la casa – house" in (await school.say(school.teacher, "La casa")).text
    assert "Roma – Rome" in (await school.say(school.teacher, "Roma - Rome")).text
    await press(school, "la casa")
    assert "La casa – house" in (await school.say(school.teacher, "La casa")).text


async def test_deleting_an_own_list_speaks_of_no_class(school):
    await school.say(school.teacher, "/words")
    await press(school, "New list")
    await school.say(school.teacher, "whale")
    await press(school, "✓")
    await school.say(school.teacher, "Mine")
    question = await press(school, "All lists", "Mine", "Delete")
    assert question.text == "Delete Mine from your own lists?"
    assert labels(await press(school, "Yes")) == ["➕ New list"]


async def test_ones_own_copy_is_hidden_during_a_test_on_its_words(school):
    await add_list(school)
    link = re.search(r"https://\S+", (await open_list(school, "Share", "colleague")).text)[0]
    school.world.open_link(school.ana, link)
    await begin(school, school.ana, await set_test(school))
    menu = await school.say(school.ana, "/words")
    assert "in a test" in (await school.tap(school.ana, menu, "Week 4")).toast
