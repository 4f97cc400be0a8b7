"""How many chose each option of a test's exercises, or typed each answer."""

from collections import Counter
from collections.abc import Sequence

from engine.exercise import Exercise
from handlers.chat.questions.tallies import LONGEST_OPTION, Count, Tally, one_line
from handlers.work import assignments
from handlers.work.assignments import Assignment
from handlers.work.attempts import Attempt
from runtime.context import ChatContext

MOST_TYPED = 5


def tally(group: ChatContext, test: Assignment, item: Exercise, tries: Sequence[Attempt]) -> Tally:
    """The options in her order, and then the commonest answers that are no option."""
    question = assignments.kinds(group, test, item)[0].start(item, (), group.rng)
    chosen, others = Counter[str](), Counter[str]()
    for given, count in Counter(each.given for each in tries if each.given).items():
        options = question.replay(given).prompt().options if item.options else ()
        ticked = {each.text: count for each in options if each.chosen}
        chosen.update(ticked)
        if not ticked:  # It was typed, or its option has been mended since.
            others[given] = count
    won = {each.given for each in tries if each.won}
    counts = [(text, text in item.right, chosen[text]) for text in item.options]
    counts += [(text, text in won, count) for text, count in others.most_common(MOST_TYPED)]
    return Tally(
        one_line(item.question),
        sum(each.won for each in tries),
        len(tries),
        tuple(Count(one_line(text, LONGEST_OPTION), right, count) for text, right, count in counts),
    )
