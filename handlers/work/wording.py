"""Where work on exercises is worded otherwise than work on words."""

from engine.exercise import Exercise
from engine.items import Item
from handlers.chat.questions.tallies import one_line


def worded(message: str, on_exercises: bool) -> str:
    """The id of a message that speaks of words, or of its twin that speaks of questions."""
    return f"{message}-exercises" if on_exercises else message


def name_of(item: Item, length: int) -> str:
    """A word is known by itself, and an exercise by the start of its question."""
    return one_line(item.question, length) if isinstance(item, Exercise) else item.text
