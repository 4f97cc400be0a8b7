"""Which word a race asks. Lists may be changed, and words banned or tested, while a series runs."""

from collections.abc import Callable, Sequence

from engine.questions import Question
from engine.words.word import Word
from handlers.common import bans, choice, deck, lists, secrecy
from handlers.common.choice import Choice
from handlers.common.secrecy import Secret
from handlers.questions import LOOKS
from handlers.race.state import Race
from runtime.desk import Desk

NEIGHBOURS = 60
"""Only so many are checked against the bans, as a pool may be a whole language."""


def secret_from(desk: Desk, race: Race) -> Secret:
    return secrecy.from_game(desk, race.starter, race.by_teacher)


def is_hidden(desk: Desk, race: Race) -> bool:
    """Whether a test has opened on its question since that was drawn."""
    return secret_from(desk, race).is_told_by(race.question)


def _allows(desk: Desk, secret: Secret) -> Callable[[Word], bool]:
    unbanned = bans.allows(desk)
    return lambda word: unbanned(word) and not secret.has(word)


def question(
    desk: Desk,
    kind: str,
    chosen: Choice,
    words: Sequence[Word],
    secret: Secret,
    asked: Sequence[str] = (),
) -> Question:
    """On one of `words`, or else of the choice's pool. One that was `asked` is the last resort."""
    look, allows = LOOKS[kind], _allows(desk, secret)
    pool = look.own_words(desk) or choice.pool(desk, chosen, look.kind)
    source, old = words or pool, set(asked)
    fresh = [word for word in source if word.id not in old]
    word = deck.deal(desk, fresh if any(map(allows, fresh)) else source, look.kind, secret)
    neighbours = list(filter(allows, desk.rng.sample(pool, min(len(pool), NEIGHBOURS))))
    started: Question = look.kind.start(word, neighbours, desk.rng)
    return started


def following(desk: Desk, race: Race, asked: Sequence[str]) -> Question | None:
    """A series' next question. None if its own words are gone, as no others may stand in."""
    last, words = race.question, still_there(desk, race, race.words)
    if race.words and not words:
        return None
    drawn = question(desk, last.kind, race.choice, words, secret_from(desk, race), asked)
    return drawn if drawn.word.list_id == last.word.list_id else None


def still_there(desk: Desk, race: Race, words: Sequence[Word]) -> list[Word]:
    """As their lists have them now, less those that were deleted or banned, or are secret."""
    found = (lists.find(desk, each) for each in {word.list_id for word in words if word.list_id})
    listed = {(it.list_id, it.id): it for each in found if each for it in lists.words(desk, each)}
    now = (listed.get((word.list_id, word.id)) if word.list_id else word for word in words)
    return list(filter(_allows(desk, secret_from(desk, race)), filter(None, now)))
