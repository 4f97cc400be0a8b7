"""How many chose each option."""

from collections import Counter

from engine.questions import Prompt
from engine.questions.prompt import Option
from engine.race import Racer
from handlers.chat.questions import prompts
from handlers.chat.questions.tallies import LONGEST_OPTION, Count, Tally, one_line


def by_option(prompt: Prompt, everyone: list[Racer]) -> list[tuple[Option, int]]:
    """Ticks that were never handed in are not counted."""
    answered = (each.question for each in everyone if prompt.options and each.finished_at)
    chosen = Counter(it.move for each in answered for it in each.prompt().options if it.chosen)
    return [(option, chosen[option.move]) for option in prompt.options]


def of(prompt: Prompt, everyone: list[Racer]) -> Tally:
    lettered = prompts.is_lettered(prompt)
    counts = (
        Count(one_line(f"{it.letter}) " * lettered + it.text, LONGEST_OPTION), it.right, count)
        for it, count in by_option(prompt, everyone)
    )
    solved, question = sum(each.solved for each in everyone), one_line(prompt.question)
    return Tally(question, solved, len(everyone), tuple(counts))
