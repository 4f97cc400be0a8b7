"""An item is a thing to learn. A list holds items, and whatever runs work never asks which sort.

Each has an `id` within its list, its `list_id`, the `text` of its right answer, the `accepted`
answers, a `meaning`, a `language`, and perhaps a `picture` and a `voice`. A new sort joins the
union here, and brings the kinds of question that can ask it. Stored items are told apart by
the fields that they must have.
"""

from typing import TypeAlias

from engine.exercise import Exercise
from engine.words.word import Word

Item: TypeAlias = Word | Exercise
