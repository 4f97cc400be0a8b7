"""`====` before each option, `#` on the right one, and `++++` between questions."""

import re

from engine.words.lists.questions import by_hand
from engine.words.lists.questions.draft import Draft, begun
from engine.words.lists.reading import Trouble

_BETWEEN_QUESTIONS = re.compile(r"\+{4,}|^[ \t]*+\+{3}$", re.M)
_BETWEEN_OPTIONS = re.compile(r"={4,}|^[ \t]*+={3}$", re.M)


def read(lines: list[str]) -> list[Draft]:
    blocks = _BETWEEN_QUESTIONS.split("\n".join(lines))
    drafts: list[Draft] = []
    for block in blocks:
        parts = [part.strip() for part in _BETWEEN_OPTIONS.split(block)]
        question, *options = [part for part in parts if part] or [""]
        if not options and not (question and drafts):
            continue
        if not drafts:  # a title may come first
            question = "\n".join((by_hand.paragraphs(question.split("\n")) or [[]])[-1])
        draft = begun([question])
        draft.options = [option.removeprefix("#").strip() for option in options]
        draft.right = [option[1:].strip() for option in options if option.startswith("#")]
        # A list of words may underline its titles so, but has many lines under each.
        is_short = sum("\n" in option for option in options) <= len(options) / 2
        draft.is_certain = len(options) > 1 and is_short and (len(blocks) > 1 or bool(draft.right))
        if len(draft.right) > 1 and (len(options) > 5 or "\n" in "".join(options)):
            draft.trouble = Trouble.BAD_KEY  # likely two questions with no ++++ between them
        drafts.append(draft)
    return drafts
