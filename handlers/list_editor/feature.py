"""The parts of /words."""

from handlers.classes.people import NOBODY, Forgetting
from handlers.list_editor import banning, editing, sharing, upload, words
from handlers.lists.lists import word_lists
from runtime.feature import Feature
from runtime.turn import Turn


def _unsign(turn: Turn, who: int) -> None:
    """What a teacher gave to a class stays with it."""
    turn.db.execute(word_lists.update().filter_by(user_id=who).values(user_id=NOBODY))


feature = Feature(
    words.feature,
    upload.feature,
    editing.feature,
    sharing.feature,
    banning.feature,
    Forgetting(_unsign),
)
