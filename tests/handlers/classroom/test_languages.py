"""Lists in other languages, and the questions that a preview asks."""

import io

from openpyxl import Workbook

from tests.handlers.classroom.teaching import add_list, ban, deal, open_words, press, send_file
from tests.school import labels


async def paste(school, text):
    await open_words(school)
    await press(school, "New list")
    return await school.say(school.teacher, text)


async def test_german_is_proposed_and_played_as_written(school):
    assert "Words: German" in labels(await paste(school, "die Straße - street"))
    await press(school, "✓")
    await school.say(school.teacher, "Woche 1")
    board = await school.say(school.ana, "/hangman woche 1", school.group)
    assert {"ß", "ä"} < set(labels(board))
    await school.tap(school.ana, board, "s")
    assert "ß" not in board.text
    assert "die Straße" in (await school.say(school.ana, "/guess die strasse", school.group)).text


async def test_the_teacher_changes_the_language_and_the_filter_follows(school):
    preview = await paste(school, "dick - fat\nalt - old\nneu - new")
    await press(school, "Words:", "English")
    assert "2 words" in preview.text
    await press(school, "Words:", "German")
    assert "3 words" in preview.text and "⚠️" not in preview.text


async def test_a_flagged_line_reaches_the_class_only_by_her_tap(school):
    preview = await paste(school, "sperm - a male cell\novum - a female cell")
    assert "1 word" in preview.text and "sperm" in preview.text
    await press(school, "doubtful", "Keep")
    assert "2 words" in preview.text


async def test_a_paste_that_lost_its_tabs_is_asked_about(school):
    preview = await paste(school, "cat\ta small pet\ndog\tit barks at night\nhen\tit lays eggs")
    assert "send a file" in preview.text
    await press(school, "Whole lines")
    assert "cat a small pet" in preview.text
    await press(school, "First word")
    assert "cat – a small pet" in preview.text
    await press(school, "Swap")
    assert "a small pet – cat" in preview.text


async def test_the_sheet_and_the_columns_can_be_chosen(school):
    book, file = Workbook(), io.BytesIO()
    book.active.append(["kettle", "it boils"])
    second = book.create_sheet("Tiere")
    for row in [["Hund", "dog", "chien"], ["Katze", "cat", "chat"]]:
        second.append(row)
    book.save(file)
    await open_words(school)
    await press(school, "New list")
    await send_file(school, file.getvalue(), "words.xlsx")
    await school.restart()
    preview = await press(school, "Sheet", "Tiere", "Columns", "chien", "Hund")
    assert "chien – Hund" in preview.text
    assert "Hund – chien" in (await press(school, "Swap")).text
    assert "kettle – it boils" in (await press(school, "Sheet", "1. ")).text


async def test_a_script_with_no_keyboard_is_kept_and_not_dealt(school):
    assert "Not for Hangman" in (await paste(school, "猫咪 - cat\n小狗 - dog")).text
    await press(school, "✓")
    await school.say(school.teacher, "HSK 1")
    for command in ("/hangman", "/race"):
        answer = await school.say(school.teacher, f"{command} hsk 1", school.group)
        assert "No word of “HSK 1”" in answer.text


async def test_duels_and_bans_use_the_classs_languages(school):
    await add_list(school, "їжак - hedgehog\nґанок - porch")
    assert "⚠️" not in (await ban(school, "Їжак, tiger")).text
    assert "none of this class's lists or built-in words" in (await ban(school, "tigre")).text
    await school.follow(school.ana, await school.say(school.ana, "/duel", school.group), "Write")
    assert "banned" in (await school.say(school.ana, "їжак")).text
    await school.say(school.ana, "єнот")
    assert "є" in labels(school.last(school.group))


async def test_a_phones_capitals_go_unless_she_keeps_them(school):
    preview = await paste(
        school,
        "Paris - a city\nKettle - it boils\nLadder - to climb\nPillow - for sleep\nWindow - glass",
    )
    assert "Paris" in preview.text
    assert "kettle" in preview.text
    assert "Kettle" in (await press(school, "Keep the capitals")).text


async def test_the_guessed_language_is_named_before_she_agrees_and_on_the_list(school):
    preview = await paste(school, "casa - house\nmesa - table")
    assert "The words are in English" in preview.text
    await press(school, "Words:", "Spanish")
    assert "The words are in Spanish" in preview.text
    await press(school, "✓")
    await school.say(school.teacher, "Semana 1")
    assert "Words: Spanish" in (await press(school, "All lists", "Semana")).text


async def test_the_file_that_was_asked_for_takes_the_place_of_the_paste(school):
    table = "cat\ta small pet\ndog\tit barks at night\nhen\tit lays eggs"
    await paste(school, table)
    preview = await send_file(school, table.encode())
    assert "3 words" in preview.text and "⚠️" not in preview.text


async def test_a_ban_ignores_the_article_but_not_a_letter_of_the_language(school):
    await add_list(school, "la casa - house\nel año - year")
    await ban(school, "casa, ano")
    assert {await deal(school, "week 4") for _ in range(3)} == {"el año"}
