"""Print, under a list."""

import io

from docx import Document
from PIL import Image

from engine.exercise import Exercise
from engine.words.word import Word
from runtime.practice.model import Attachment
from tests.exercises import NUMBER, ONE, SEVERAL, give
from tests.handlers.classroom.teaching import add_list, ban, many_words, open_words, press
from tests.school import labels


async def open_print(school, name="History"):
    await open_words(school)
    return await press(school, name, "Print")


def opened(message):
    return Document(io.BytesIO(message.attachment.data))


def parts(message):
    """The text of each part that starts on a sheet of its own."""
    return ["\n".join(map(text_of, it.iter_inner_content())) for it in opened(message).sections]


def text_of(block):
    return "\n".join(map(" ".join, cells(block))) if hasattr(block, "rows") else block.text


def cells(table):
    return [[cell.text for cell in row.cells] for row in table.rows]


async def test_a_test_has_two_versions_and_a_key_and_no_banned_word(school):
    await add_list(school)
    await ban(school, "anchor")
    menu = await open_print(school, "Week 4")
    sent = await press(school, "Test")
    assert sent.attachment.name == "Week-4-test.docx"
    *papers, key = parts(sent)
    assert len(papers) == 2 and "anchor" not in key
    document = opened(sent)
    assert round(document.sections[0].page_height.mm) == 297
    for paper, table, answers in zip(papers, document.tables, document.tables[2:], strict=False):
        assert "Name" in paper and "harbour" not in paper and "island" not in paper
        [number] = [row[0] for row in cells(table) if row[1] == "land in the sea"]
        assert f"{number} island" in cells(answers)[0]
    await school.tap(school.teacher, menu, "Test")
    assert parts(school.last(school.teacher)) == [*papers, key]


async def test_exercises_are_printed_as_text_and_their_key_has_each_versions_letters(school):
    odd = Exercise("A bell\x07 and </w:t>?", ("so",))
    await give(school, ONE, SEVERAL, NUMBER, odd)
    assert labels(await open_print(school)) == ["Test", "‹ Back"]
    *papers, key = parts(await press(school, "Test"))
    for paper, answers in zip(papers, key.split("Version")[1:], strict=True):
        assert ONE.question in paper and "A bell\\x07 and </w:t>?" in paper
        assert "3.14" not in paper and "3.14 ± 0.01" in answers and ONE.meaning not in paper
        right = [line for line in paper.splitlines() if line[3:] in ("Yes", "Nile", "Volga")]
        assert len(right) == 3 and all(line in answers for line in right)


async def test_bare_words_make_a_worksheet_but_no_test(school):
    await give(school, Word("harbour"), Word("island"))
    menu = await open_print(school)
    assert "Add clues" in (await school.tap(school.teacher, menu, "Test")).toast
    sheet, key = parts(await press(school, "Worksheet"))
    assert "Missing letters" in sheet and "Word search" in sheet and "Matching" not in sheet
    assert "harbour" in key


async def test_what_a_test_cannot_ask_is_named_and_its_title_tells_no_answer(school):
    await give(school, Word("history", "the past"), Word("island"))
    await open_print(school)
    sent = await press(school, "Test")
    first, _, key = parts(sent)
    assert "need sound: 1" in sent.text and "Left out: island" in key
    assert "history" not in first.lower()


async def test_each_cards_clue_lies_behind_its_word(school):
    await give(school, *(Word(it, f"clue {at}") for at, it in enumerate(many_words(13))))
    await open_print(school)
    pages = list(map(cells, opened(await press(school, "Cards")).tables))
    pairs = [
        pair
        for front, back in zip(pages[::2], pages[1::2], strict=True)
        for words, clues in zip(front, back, strict=True)
        for pair in zip(words, clues[::-1], strict=True)
    ]
    assert pairs == [*((it, f"clue {at}") for at, it in enumerate(many_words(13))), ("", "")]


async def test_her_pictures_are_printed_and_a_lost_one_is_named(school):
    Image.new("RGB", (80, 60), "red").save(file := io.BytesIO(), "JPEG")
    photo = Attachment("photo", file.getvalue())
    school.world.files[photo.file_id] = photo
    await give(school, Word("rose", picture=photo.file_id), Word("oak", "a tree", picture="gone"))
    await open_print(school)
    sent = await press(school, "Test")
    assert len(opened(sent).inline_shapes) == 2
    assert "could not be fetched: oak" in parts(sent)[-1]


async def test_a_clue_in_arabic_runs_from_right_to_left(school):
    await give(school, Word("pen", "قلم، مثل Parker.", clue_language="ar"))
    await open_print(school)
    [clue] = opened(await press(school, "Cards")).tables[1].cell(0, 1).paragraphs
    runs = [(run.text, bool(run.font.rtl)) for run in clue.runs]
    assert runs == [("قلم، مثل ", True), ("Parker", False), (".", True)]
    assert clue._p.xpath("w:pPr/w:bidi")


async def test_a_long_list_is_printed_in_parts(school):
    await give(school, *map(Word, many_words(203)))
    await open_print(school)
    sent = await press(school, "›", "Cards")
    assert sent.attachment.name == "History-201-203-cards.docx"
    assert cells(opened(sent).tables[0])[0][0] == many_words(201)[-1]
