"""Pastes that arrive as rich messages."""

import pytest

from runtime.rich import text_of
from tests.handlers.classroom.teaching import home, open_words, press


def paragraph(text):
    return {"type": "paragraph", "text": text}


def numbered(*texts):
    items = [{"label": f"{n}.", "blocks": [paragraph(it)]} for n, it in enumerate(texts, start=1)]
    return {"type": "list", "items": items}


def table(*rows):
    cells = [[it if isinstance(it, dict) else {"text": it} for it in row] for row in rows]
    return {"type": "table", "cells": cells}


HEADING = {"type": "heading", "size": 2, "text": "Week four"}
BOLD = [{"type": "bold", "text": "harbour"}, " - where ships stay"]
ROWS = [["Word", "Clue"], ["harbour", "where ships stay"], ["island", "land, in the sea"]]


async def paste(school, *blocks):
    school.world.send_rich(school.teacher, school.world.private(school.teacher), list(blocks))
    await school.settle()
    return school.last(school.teacher)


@pytest.mark.parametrize("title", [[], [HEADING]])
@pytest.mark.parametrize("block", [numbered(BOLD, "island - land, in the sea"), table(*ROWS)])
async def test_a_list_is_read(school, title, block):
    await open_words(school)
    await press(school, "➕")
    text = (await paste(school, *title, block)).text
    assert "2 words" in text
    assert "harbour – where ships stay" in text and "island – land, in the sea" in text


async def test_a_register_is_read(school):
    await home(school, "Register", "Add")
    page = await paste(school, HEADING, table(["1", "Ana", "Lee"], ["2", "Ben", "Ray"]))
    assert "Names added: 2" in page.text


async def test_a_command_is_read(school):
    assert "... --- ..." in (await paste(school, paragraph("/morse sos"))).text


def test_merged_cells_keep_the_others_in_their_columns():
    tall, wide = {"text": "sea", "rowspan": 2}, {"text": "end", "colspan": 2}
    merged = table([tall, "ship", "a"], ["sail", "b"], [wide, "c"], [{}, "oar", "d"])
    assert text_of({"blocks": [merged]}) == "sea\tship\ta\n\tsail\tb\nend\t\tc\n\toar\td"


def test_text_is_found_in_every_kind_of_block():
    blocks = [
        {"type": "details", "summary": "one", "blocks": [paragraph("two")]},
        {"type": "blockquote", "blocks": [numbered("three")]},
        {"type": "divider"},
        {"type": "photo", "photo": [], "caption": {"text": "four"}},
        {"type": "mathematical_expression", "expression": "5"},
        paragraph({"type": "custom_emoji", "custom_emoji_id": "1", "alternative_text": "🐱"}),
    ]
    assert text_of({"blocks": blocks}).split("\n") == ["one", "two", "three", "four", "5", "🐱"]


@pytest.mark.parametrize(
    "command", ["/morse", "/name", "/hangman", "/race", "/study", "/seeker", "/map", "/duel"]
)
async def test_the_longest_rich_message_is_answered(school, command):
    """It holds eight times what a plain one can, and too long an answer would be refused."""
    await school.say(school.teacher, "/start")
    for text in (f"{command} {'tiger ' * 5400}", "x" * 32_768):
        before = list(school.said(school.teacher))
        await paste(school, paragraph(text))
        assert school.said(school.teacher) != before
