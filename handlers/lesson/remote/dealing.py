"""Which item a remote asks. Its list may be changed, and words banned or tested, while it runs."""

from collections.abc import Container, Sequence
from itertools import islice

from engine.exercise import Exercise
from engine.items import Item
from engine.questions import Question, Use, kinds_for
from engine.words.word import Word
from handlers.lesson.race.dealing import NEIGHBOURS, allowing, own_words
from handlers.lesson.remote.state import Source
from handlers.lists import bans, choice, lists
from handlers.work import secrecy
from runtime.context import ChatContext


def pool(home: ChatContext, source: Source) -> Sequence[Item]:
    """Empty for a list that is gone, as no other words may stand in."""
    kinds = source.kinds
    if not source.is_list:
        return own_words(home, kinds) or choice.pool(home, source.choice, kinds)
    if not (found := lists.find(home, source.choice.category)):
        return ()
    return lists.askable(home, found, kinds) if kinds.named else lists.items(home, found)


def size(home: ChatContext, source: Source, holder: int) -> int:
    return sum(map(allowing(home, secrecy.from_pupil(home, holder)), pool(home, source)))


def question(
    home: ChatContext, source: Source, holder: int, asked: Container[str] = ()
) -> Question | None:
    """Exercises come in the teacher's order, and words at random. None once all were `asked`."""
    items, kinds = pool(home, source), source.kinds
    allows, rng = allowing(home, secrecy.from_pupil(home, holder)), home.rng
    shuffled = rng.sample(items, len(items))
    order = items if items and isinstance(items[0], Exercise) else shuffled
    can_ask = (it for it in order if source.is_list or kinds.can_ask(it))
    if not (item := next((it for it in can_ask if it.id not in asked and allows(it)), None)):
        return None
    neighbours = list(islice(filter(allows, shuffled), NEIGHBOURS))
    if kinds.can_ask(item):
        return kinds.start(item, neighbours, rng)
    # What study would have them type, a class says aloud.
    return kinds_for(item, Use.STUDY)[-1].start(item, neighbours, rng)


def is_hidden(home: ChatContext, question: Question, holder: int) -> bool:
    """Whether, since it was drawn, a word of it was banned or the holder began a test on one."""
    item = question.item
    options = question.prompt().options if isinstance(item, Word) else ()
    shown = [item, *(Word(each.text, language=item.language) for each in options)]
    is_banned = not all(map(bans.allows(home), shown))
    return is_banned or secrecy.from_pupil(home, holder).is_told_by(question)
