"""Which word a race asks. Lists may be changed, and words banned or tested, while a series runs."""

from collections.abc import Callable, Sequence

from engine.items import Item
from engine.questions import KINDS, Kinds, Question
from handlers.chat.voice import usual_alphabet
from handlers.lesson import deck
from handlers.lesson.race.state import Race
from handlers.lists import bans, choice, lists
from handlers.lists.choice import Choice
from handlers.work import secrecy
from handlers.work.secrecy import Secret
from runtime.context import ChatContext

NEIGHBOURS = 60
"""Only so many are checked against the bans, as a pool may be a whole language."""


def secret_from(ctx: ChatContext, race: Race) -> Secret:
    return secrecy.from_game(ctx, race.starter, race.by_teacher)


def is_hidden(ctx: ChatContext, race: Race) -> bool:
    """Whether a test has opened on its question since that was drawn."""
    return secret_from(ctx, race).is_told_by(race.question)


def allowing(ctx: ChatContext, secret: Secret) -> Callable[[Item], bool]:
    """A test of whether an item is neither banned nor secret."""
    unbanned = bans.allows(ctx)
    return lambda word: unbanned(word) and not secret.has(word)


def own_words(ctx: ChatContext, kinds: Kinds) -> Sequence[Item]:
    """What a named kind asks in place of the chat's words."""
    return KINDS[kinds.named].own_words(usual_alphabet(ctx.t)) if kinds.named else ()


def left_out(ctx: ChatContext, kinds: Kinds, chosen: Choice) -> int:
    """How many of the chosen list's exercises cannot be asked by taps."""
    found = lists.find(ctx, chosen.category)
    if not (found and lists.has_exercises(ctx, found)):
        return 0
    return found.size - len(lists.askable(ctx, found, kinds))


def question(
    ctx: ChatContext,
    kinds: Kinds,
    chosen: Choice,
    words: Sequence[Item],
    secret: Secret,
    asked: Sequence[str] = (),
) -> Question:
    """On one of `words`, or else of the choice's pool. One that was `asked` is the last resort."""
    allows = allowing(ctx, secret)
    pool = own_words(ctx, kinds) or choice.pool(ctx, chosen, kinds)
    source, old = words or pool, set(asked)
    fresh = [word for word in source if word.id not in old] if old else source
    word = deck.deal(ctx, fresh if any(map(allows, fresh)) else source, kinds, secret)
    neighbours = list(filter(allows, ctx.rng.sample(pool, min(len(pool), NEIGHBOURS))))
    return kinds.start(word, neighbours, ctx.rng)


def following(ctx: ChatContext, race: Race, asked: Sequence[str]) -> Question | None:
    """A series' next question. None if its own words are gone, as no others may stand in."""
    last, words = race.question, still_there(ctx, race, race.words)
    if race.words and not words:
        return None
    drawn = question(ctx, race.kinds, race.choice, words, secret_from(ctx, race), asked)
    return drawn if race.words or drawn.item.list_id == last.item.list_id else None


def still_there(ctx: ChatContext, race: Race, words: Sequence[Item]) -> list[Item]:
    """As their lists have them now, less those that were deleted or banned, or are secret."""
    found = (lists.find(ctx, each) for each in {word.list_id for word in words if word.list_id})
    listed = {(it.list_id, it.id): it for each in found if each for it in lists.items(ctx, each)}
    now = (listed.get((word.list_id, word.id)) if word.list_id else word for word in words)
    return list(filter(allowing(ctx, secret_from(ctx, race)), filter(None, now)))
