"""Tells text that looks like questions from a list of words or phrases."""

import re
from collections import Counter
from itertools import pairwise

from engine.words.lists.cells import is_cyrillic, most

_SAMPLE, _LONGEST = 300, 1000
_ASKED = re.compile(r"[?？؟]\W{0,3}$|___")
_OPTION = re.compile(r"\W{0,3}[a-eа-д][.)]", re.I)
_KEY = re.compile(
    r"\W*(?:correct|right|answer|ans|solution|правильн\w+|ответ|відповідь)[\w ]{0,12}:", re.I
)
_FIELD = re.compile(r"""["']question\w{0,9}["'] ?:|<question\b""", re.I)


def is_asked(text: str) -> bool:
    return bool(_ASKED.search(text))


def are_asked(texts: list[str]) -> bool:
    return most(map(is_asked, texts), 0.5)


def is_answered(question: str, answer: str) -> bool:
    """Whether the second is likelier the answer to the first than its translation."""
    translated = any(map(str.isalpha, answer)) and is_cyrillic(question) != is_cyrillic(answer)
    is_sentence = len(question.split()) > 2 or any(map(str.isdigit, question))
    return bool(answer) and is_sentence and is_asked(question) > (translated or is_asked(answer))


def is_for_programs(lines: list[str]) -> bool:
    """Whether they are questions in JSON or XML, which have the signs of other forms by chance."""
    head = "".join(line[:_LONGEST] for line in lines[:_SAMPLE]).lstrip()
    return head.startswith(("[", "{", "<")) and bool(_FIELD.search(head))


def look_like_questions(lines: list[str]) -> bool:
    """For lines in which no known form was found."""
    lines = [line.strip()[:_LONGEST] for line in lines if line.strip()][:_SAMPLE]
    halves = (line.partition("?") for line in lines)
    if len(lines) > 1 and most(is_answered(head + mark, rest) for head, mark, rest in halves):
        return True
    asked = [place for place, line in enumerate(lines) if is_asked(line)]
    if len(asked) < 2:
        return False
    options, keys = (sum(bool(sign.match(line)) for line in lines) for sign in (_OPTION, _KEY))
    if keys >= max(2, len(asked) / 2) or options >= 2 * len(asked):
        return True
    # Each question has as many lines under it as the others, which phrases have only by chance.
    steps = Counter(after - before for before, after in pairwise([*asked, len(lines)]))
    [(step, count)] = steps.most_common(1)
    answered = most(is_answered(lines[at], lines[at + 1]) for at in asked if at + 1 < len(lines))
    return answered and step > 1 and count >= max(2 if step > 3 else 3, 0.6 * len(asked))
