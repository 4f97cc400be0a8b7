"""Aiken and the numbered test: a question, then options with letters, then perhaps its key.

Whatever lies between such questions is read as written by hand.
"""

import re
from collections import Counter

from engine.words.lists.questions import by_hand, keys
from engine.words.lists.questions.draft import (
    RULE,
    Draft,
    are_entries,
    asks,
    begun,
    number_of,
    reads_as_question,
)
from engine.words.lists.questions.labels import INLINE, Option, option_on, parted
from engine.words.lists.questions.marks import take_marks
from engine.words.lists.reading import Trouble

_LONGEST_WRAP = 8
"""How many more lines an option may run on to."""
_BOLD = re.compile(r"\*\*([^*]+)\*\*(.*)")
_UNKNOWN_SIGN = re.compile(r"[%#>^@!~]|[A-Z]+:")
KEY_AT_END = re.compile(rf"(?<=\s){keys.NAMED_KEY.pattern}(?=\w\)?\.?$)", re.I)


def read(lines: list[str]) -> list[Draft]:
    lines = keys.with_keys_joined(lines)
    lines = [part for line in lines for part in _unfolded(line)]
    drafts: list[Draft] = []
    loose: list[str] = []  # the lines since the last question
    unlisted = place = no_list_until = 0  # `unlisted` is the first draft after the last key list
    while place < len(lines):
        options, end = _options_at(lines, place)
        if options and (drafts or loose):
            start = _question_start(loose, is_first=not drafts)
            drafts += by_hand.read(loose[:start])
            draft, place = _closed(begun(loose[start:]), options, lines, end)
            drafts.append(draft)
            loose = []
            continue
        if place >= no_list_until and lines[place] and (drafts or loose):
            listed, no_list_until = keys.list_at(lines, place)
            if listed and _is_key_list(lines, place, no_list_until):
                drafts += by_hand.read(loose)
                keys.give_listed(drafts[unlisted:], listed)
                unlisted, place, loose = len(drafts), no_list_until, []
                continue
        if loose or lines[place]:
            loose.append(lines[place])
        place += 1
    drafts += by_hand.read(loose)
    take_marks([draft for draft in drafts if draft.labels and not draft.is_certain])
    take_marks([draft for draft in drafts if not draft.labels])
    return _judged(drafts)


def _unfolded(line: str) -> list[str]:
    """A line that holds a question with its options, or options with their key, as several."""
    bold = _BOLD.fullmatch(line)
    if bold and (number_of(bold[1]) or keys.is_heading(bold[1]) or keys.EXPLANATION.match(bold[1])):
        line = bold[1] + bold[2]
    own = option_on(line)
    if own and not own.label.isdigit():
        key = KEY_AT_END.search(line)
        return [line[: key.start()].rstrip(), line[key.start() :]] if key else [line]
    first = next((found for found in INLINE.finditer(line) if found[2] in "aAаА"), None)
    if first and not by_hand.is_closing(line):
        question, rest = line[: first.start()].rstrip(), line[first.start() :]
        option = option_on(rest)
        is_clear = first[3] == ")" or question.endswith(("?", ":"))
        if option and is_clear and len(parted([option])) > 1 and not keys.is_list(line):
            return [question, *_unfolded(rest)]
    return [line]


def _options_at(lines: list[str], start: int) -> tuple[list[Option], int]:
    """The options that start on this line, if any do, and the line after them."""
    first = option_on(lines[start])
    if not first or not first.is_first:
        return [], start
    options, end = [first], start + 1
    for place in range(start + 1, len(lines)):
        line, between = lines[place], lines[end:place]
        option = option_on(line)
        if option and _continues(options, option, between):
            if first.label.isdigit() and (any(between) or _starts_options(lines, place + 1)):
                break  # that one is a question
            options[-1] = _with_more(options[-1], between)
            options.append(option)
            end = place + 1
        elif (
            (option and option.is_first)
            or number_of(line)
            or by_hand.is_closing(line)
            or len(between) > _LONGEST_WRAP
        ):
            break
    options = parted(options)
    if len(options) < 2 or _starts_options(lines, end):
        return [], start  # statements that come before the options are part of the question
    wrap = _wrap_at(lines, end)
    return [*options[:-1], _with_more(options[-1], wrap)], end + len(wrap)


def _continues(options: list[Option], option: Option, between: list[str]) -> bool:
    if option.label.isdigit() != options[0].label.isdigit() or option.is_first:
        return False
    is_next = option.follows(options[-1]) or (option.is_like(options[0]) and not between)
    return is_next or (option.is_like(options[0]) and option.closer == ")" and not any(between))


def _starts_options(lines: list[str], place: int) -> bool:
    line = next(filter(None, lines[place : place + 3]), "")
    return bool((option := option_on(line)) and option.is_first)


def _with_more(option: Option, lines: list[str]) -> Option:
    return option._replace(text="\n".join([option.text, *filter(None, lines)]).strip())


def _wrap_at(lines: list[str], start: int) -> list[str]:
    """The rest of the last option: lines before a key, or that start with a small letter."""
    wrap: list[str] = []
    for line in lines[start : start + _LONGEST_WRAP]:
        if keys.key_on(line) is not None and not any(map(asks, wrap)):
            return wrap
        if option_on(line):
            return []
        if not line or number_of(line) or by_hand.is_closing(line) or keys.may_be_key(line):
            break
        wrap.append(line)
    return wrap if wrap and wrap[0].lstrip()[0].islower() else []


def _question_start(loose: list[str], is_first: bool) -> int:
    """Where the question begins, among the lines that come before its options."""
    start = opening = 0
    is_done = False  # whether a question by hand lies in this paragraph
    for place, line in enumerate(loose):
        if (
            (RULE.fullmatch(line) and "`" not in line and any(loose[place + 1 : place + 4]))
            or keys.key_on(line) is not None
            or (is_done and not line)
        ):
            start = place + 1
        elif start == place and start and keys.explanation_on(line) is not None:
            start += 1
        is_done = bool(line) and (is_done or (by_hand.is_starred(line) and place > opening))
        opening = opening if line else place + 1
    if not any(loose[start:]):
        start = 0
    numbers = [(place, number_of(loose[place])) for place in range(start, len(loose))]
    numbered = [(place, number) for place, number in numbers if number is not None]
    if numbered:
        return _own_number(numbered, loose)
    if is_first:  # a title comes before the first question
        starts = [p for p in range(start + 1, len(loose)) if loose[p] and not loose[p - 1]]
        return max([start, *(p for p in starts[:5] if not any(map(asks, loose[start:p])))])
    return start


def _own_number(numbered: list[tuple[int, int]], loose: list[str]) -> int:
    """The line with the question's number. Statements inside it are numbered again from 1."""
    place, last = numbered[-1]
    statements = numbered[-last:] if last > 1 else []
    if not statements or [number for _, number in statements] != list(range(1, last + 1)):
        return place
    if len(numbered) > last:
        return numbered[-last - 1][0]
    first = statements[0][0]
    return first - 1 if first and loose[first - 1].endswith((":", "?")) else place


def _closed(draft: Draft, options: list[Option], lines: list[str], end: int) -> tuple[Draft, int]:
    """The draft with its options, key and explanation, and the line after them all."""
    draft.options = [option.text for option in options]
    draft.labels = [option.label for option in options]
    draft.right = [option.text for option in options if option.is_marked]
    given, meaning = [], []
    for place in range(end, len(lines)):
        line = lines[place]
        if (key := keys.key_on(line)) is not None and not keys.is_list(line):
            given.append(key)
        elif (explanation := keys.explanation_on(line)) is not None:
            meaning.append(explanation)
        elif keys.may_be_key(line) and not _starts_options(lines, place + 1):
            given.append(keys.UNKNOWN)  # she is asked
        elif line and meaning and place == end and not _opens_question(lines, place):
            meaning.append(line)
        elif line:
            break
        end = place + 1 if line else end
    draft.meaning = "\n".join(meaning).strip()
    is_listed = len(draft.right) == len(options) and draft.number is None  # stars as bullets
    if is_listed:
        draft.right = []
    draft.is_certain = bool(given) or bool(
        draft.right and (draft.number or asks(draft.question) or not are_entries(draft.options))
    )
    keys.give_key(draft, given)
    if draft.number is None and (own := option_on(draft.question)) and len(parted([own])) > 2:
        draft.trouble = Trouble.NO_QUESTION  # only other options come before these
    return draft, end


def _opens_question(lines: list[str], place: int) -> bool:
    return bool(number_of(lines[place]) or asks(lines[place])) or _starts_options(lines, place + 1)


def _is_key_list(lines: list[str], start: int, end: int) -> bool:
    """A list with no heading must end the text, and none is followed by a key of its own."""
    rest = lines[end : end + 1]
    if keys.is_heading(lines[start]):
        return not (rest and by_hand.is_closing(rest[0]))
    return not rest


def _is_plain(draft: Draft) -> bool:
    """Whether it asks, and has options with no sign that may be the key of an unknown form."""
    is_odd = any(asks(option) or _UNKNOWN_SIGN.match(option) for option in draft.options)
    return (
        len(draft.options) > 1
        and asks(draft.question)
        and not (is_odd or are_entries(draft.options))
    )


def _judged(drafts: list[Draft]) -> list[Draft]:
    """Says which drafts are certain, and drops paragraphs that are no questions."""
    # With no letters and no key, only an even run of plain questions can be told from prose.
    sizes = Counter(len(draft.options) for draft in drafts if _is_plain(draft))
    is_even = max(sizes.values(), default=0) >= max(2, 0.7 * len(drafts))
    for draft in drafts:
        if draft.right and not draft.options:
            draft.is_certain |= draft.number is not None or reads_as_question(draft)
        elif draft.right or draft.labels:
            is_bulleted = 2 * len(draft.right) > len(draft.options) and not asks(draft.question)
            is_titled = draft.labels[:1] == ["1"] and not draft.right and draft.number is None
            is_chosen = bool(draft.right) and draft.question.endswith(":") and " " in draft.question
            is_question = reads_as_question(draft) or (is_chosen and not are_entries(draft.options))
            draft.is_certain |= is_question and not (is_bulleted or is_titled)
        else:
            draft.is_certain = is_even and _is_plain(draft)
    return [
        draft
        for draft in drafts
        if draft.right or draft.labels or draft.number or draft.trouble or asks(draft.question)
    ]
