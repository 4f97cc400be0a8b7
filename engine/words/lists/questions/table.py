"""A question on each row: the sheets of Kahoot, Blooket and Quizizz, or her own table."""

import re
from collections.abc import Mapping

from engine.words.lists.found import Row
from engine.words.lists.questions.draft import Draft
from engine.words.lists.questions.keys import give_key
from engine.words.lists.questions.labels import unlettered
from engine.words.lists.questions.marks import standing_out, take_marks
from engine.words.lists.questions.table_keys import Keyed, read_keys
from engine.words.lists.questions.table_layout import Layout
from engine.words.lists.reading import Trouble

_TYPED = re.compile(r"fill|short", re.I)
_UNMARKED = re.compile(r"open|poll|draw|essay", re.I)
_ORDERED = re.compile(r"match|sequence|(?:re)?order", re.I)
_ADVICE = re.compile(r"Text of the question\s+\(required\)")  # Quizizz's second row


def read(rows: list[Row], layout: Layout, emphases: Mapping[int, list[int]]) -> list[Draft]:
    """`emphases` has, by line, the bits of each cell of a Word table."""
    header = rows[layout.start - 1].filled if layout.start else None
    body = [row for row in rows[layout.start :] if row.filled != header and _is_used(row, layout)]
    keyed = [Keyed(row.cell(layout.key), _options(row, layout)) for row in body]
    keys = read_keys(keyed, layout.names, layout.key_is_place)
    drafts = []
    for row, (key, cells), places in zip(body, keyed, keys, strict=True):
        draft = Draft(row.cell(layout.question), _number(row.cell(layout.number)))
        draft.meaning, kind = row.cell(layout.meaning), row.cell(layout.kind)
        options = [cell for cell in cells if cell]
        if (
            options
            and _TYPED.match(kind)
            and (not key or len(options) == 1 or len(places or ()) > 1)
        ):
            give_key(draft, options)
        elif _ORDERED.match(kind):
            draft.trouble = Trouble.MATCHING
        elif _UNMARKED.match(kind) and not key:
            draft.trouble = Trouble.ESSAY
        elif not options:
            give_key(draft, [key] if key else [])
        elif layout.key_is_option and key:
            draft.options, draft.right = [key, *options], [key]
        elif layout.key_is_option or places is None:
            draft.trouble = Trouble.BAD_KEY
        else:
            draft.options, draft.right = options, [cells[place] for place in places]
            if not key and (looks := emphases.get(row.line)):
                place = standing_out([looks[at] for at in layout.options if row.cell(at)])
                draft.right = [] if place is None else [options[place]]
        drafts.append(draft)
    take_marks(drafts)
    return drafts


def _is_used(row: Row, layout: Layout) -> bool:
    """Templates come with rows that have only a number and a time."""
    is_filled = any(map(row.cell, (layout.question, layout.packed, *layout.options)))
    is_note = len(row.cells) == 1  # a paragraph beside a table
    return is_filled and not is_note and not _ADVICE.match(row.cell(layout.question))


def _options(row: Row, layout: Layout) -> list[str]:
    cells = [row.cell(column) for column in layout.options]
    if packed := row.cell(layout.packed):
        between = next((sign for sign in "\n|;" if sign in packed), ",")
        cells = [cell.strip() for cell in packed.split(between) if cell.strip()]
    bare = iter(unlettered([cell for cell in cells if cell])[0] if any(cells) else ())
    return [cell and next(bare) for cell in cells]


def _number(cell: str) -> int | None:
    found = re.fullmatch(r"([0-9]{1,5})[.)]?", cell)
    return int(found[1]) if found else None
