"""How many chose each option."""

from collections import Counter
from math import ceil

from engine.questions import Prompt
from engine.questions.prompt import Option
from engine.race import Racer
from handlers.chat.questions import prompts
from handlers.lesson.race.state import Count, Tally
from runtime.catalogue import Translator
from runtime.screen import clip

BAR = 8
LONGEST_QUESTION, LONGEST_OPTION = 100, 40


def by_option(prompt: Prompt, everyone: list[Racer]) -> list[tuple[Option, int]]:
    """Ticks that were never handed in are not counted."""
    answered = (each.question for each in everyone if prompt.options and each.finished_at)
    chosen = Counter(it.move for each in answered for it in each.prompt().options if it.chosen)
    return [(option, chosen[option.move]) for option in prompt.options]


def of(prompt: Prompt, everyone: list[Racer]) -> Tally:
    lettered = prompts.is_lettered(prompt)
    counts = (
        Count(_line(f"{it.letter}) " * lettered + it.text, LONGEST_OPTION), it.right, count)
        for it, count in by_option(prompt, everyone)
    )
    solved, question = sum(each.solved for each in everyone), _line(prompt.question)
    return Tally(question, solved, len(everyone), tuple(counts))


def bars(t: Translator, tally: Tally) -> list[str]:
    return [
        t(
            "quiz-right" if each.right else "quiz-wrong",
            bar="▇" * ceil(BAR * each.chosen_by / max(tally.answered, 1)),
            count=each.chosen_by,
            choice=each.label,
        )
        for each in tally.counts
    ]


def _line(text: str, length: int = LONGEST_QUESTION) -> str:
    return clip(" ".join(text.split()), length)
