"""Cards to cut out. A page of words is followed by their clues, mirrored to lie behind them."""

import textwrap
import unicodedata
from collections.abc import Sequence
from itertools import zip_longest

from docx.enum.table import WD_ROW_HEIGHT_RULE
from docx.shared import Cm, Pt
from docx.table import _Cell

from engine.questions.question import clue_of
from engine.words.word import Word
from handlers.list_editor.printing.document import WIDTH, Paper, add_row, write
from runtime.screen import rows

ACROSS, DOWN = 2, 5
CARD_WIDTH, CARD_HEIGHT = WIDTH / ACROSS, 5.1
MARGIN = 0.5
LONG_CLUE = 100
PICTURE_OVER_A_CLUE, PICTURE_OVER_A_LONG_CLUE = 2.4, 1.6
SIZES = (28, 22, 18, 14, 12, 10, 8, 6, 5)
LARGEST_CLUE = 18
SIGN_WIDTH, LINE_HEIGHT = 0.62, 1.25
"""Of the text's size, and on the large side."""


def write_cards(paper: Paper, words: Sequence[Word]) -> None:
    for number, page in enumerate(rows(rows(words, ACROSS), DOWN)):
        for is_back in (False, True):
            # Every page starts with this line, so that all the tables start at the same height.
            top = write(paper.paragraph(), "", paper.style("Page top", 1))
            top.paragraph_format.page_break_before = bool(number or is_back)
            # Lines on the back would show how far the printer has shifted it.
            table = paper.table([CARD_WIDTH] * ACROSS, ruled=not is_back)
            for in_row in page:
                cells = list(add_row(table))
                for cell, word in zip_longest(cells[::-1] if is_back else cells, in_row):
                    if word and is_back:
                        _write_side(paper, cell, clue_of(word), word.picture, LARGEST_CLUE)
                    elif word:
                        _write_side(paper, cell, word.text, "", SIZES[0])
            for row in table.rows:
                row.height, row.height_rule = Cm(CARD_HEIGHT), WD_ROW_HEIGHT_RULE.EXACTLY
    write(paper.paragraph(), "", paper.style("Page top", 1))  # Word wants one after a table.


def _write_side(paper: Paper, cell: _Cell, text: str, picture: str, largest: int) -> None:
    paragraph, room = cell.paragraphs[0], CARD_HEIGHT - MARGIN
    if picture:
        height = PICTURE_OVER_A_CLUE if len(text) < LONG_CLUE else PICTURE_OVER_A_LONG_CLUE
        height = height if text else room - MARGIN
        write(paragraph, "", paper.style("Card picture", 1, centred=True))
        paper.draw(paragraph, picture, CARD_WIDTH - 2 * MARGIN, height)
        if not text:
            return
        paragraph, room = cell.add_paragraph(), room - height
    size = next((it for it in SIZES if it <= largest and _fits(text, it, room)), SIZES[-1])
    write(paragraph, text, paper.style(f"Card {size}", size, centred=True, indent=MARGIN / 2))


def _fits(text: str, size: int, height: float) -> bool:
    """Without breaking a word, unless the text is small already."""
    is_wide = any(unicodedata.east_asian_width(sign) in "WF" for sign in text)
    in_a_line = int((CARD_WIDTH - 2 * MARGIN) / Pt(size).cm / (1 if is_wide else SIGN_WIDTH))
    breaks = size > 14 and not is_wide and any(len(it) > in_a_line for it in text.split())
    return not breaks and len(textwrap.wrap(text, in_a_line)) * Pt(size).cm * LINE_HEIGHT <= height
