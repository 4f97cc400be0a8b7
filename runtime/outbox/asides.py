"""An aside is a message in a group that one person sees: Telegram's "ephemeral message".

It spends the group's budget, but only what nothing else needs. One that is refused or has waited
too long becomes an ordinary message. An older server shows it to all, so it holds no secret.
"""

import json
from dataclasses import asdict, dataclass

WAIT_SECONDS = 13
"""Telegram allows 15 from the tap or the command. The rest is for the wire."""


@dataclass(frozen=True)
class Aside:
    """How an outbox row is sent to its `asker` alone."""

    until: float
    query_id: str | None = None
    """The tap that it answers."""
    answers: int | None = None
    """The ephemeral message that it answers."""
    replaces: int | None = None
    """The earlier aside that it is an edit of."""
    otherwise: str | None = None
    """A frozen screen that the whole group gets in its place."""

    def freeze(self) -> str:
        return json.dumps(asdict(self))

    @classmethod
    def thaw(cls, frozen: str) -> "Aside":
        return cls(**json.loads(frozen))
