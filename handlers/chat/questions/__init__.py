"""Questions in a chat: `prompts` draws what they show, and `replies` answers a move."""

from typing import Annotated

from pydantic import AfterValidator

from engine.questions import KINDS, Question
from runtime.payload import field

KEY = field(r"\w", str)
"""The move that a key makes."""
Stored = Annotated[Question, AfterValidator(lambda it: KINDS[it.kind](**vars(it)))]
"""A question in an activity's state, which comes back as its own kind."""
