"""A key that is written apart from the options: on a line after them, or in a list."""

import re
from collections import Counter
from itertools import pairwise

from engine.words.lists.questions.draft import Draft
from engine.words.lists.questions.labels import CYRILLIC, LATIN, LETTER, TICKS, latin_twin
from engine.words.lists.reading import Trouble

_RIGHT = "(?:the )?correct|right|правильн\\w+|верн\\w+|вірн\\w+|to.?g.?ri|т[ўу][ғг]ри"
_ANSWER = r"answers?(?:\(s\))?|ans|key|ответы?|відповід[ьі]|javobi?|жавоби?|ключ"
NAMED_KEY = re.compile(
    rf"(?:[{TICKS}] ?)?(?:(?:(?:{_RIGHT}) )?(?:{_ANSWER})|correct(?: option)?)"
    rf"(?: is)?(?: ?:|\.? ?[-–—=.]?(?= ?\(?(?:{LETTER}|\d)[).]?$))\s*",
    re.I,
)
_HEADING = re.compile(
    rf"[#\s]*+(?:(?:{_RIGHT}) )?(?:answer keys?|keys?|answers|ответы|ключи?|відповіді|ключі"
    r"|javoblar|жавоблар|kalit)(?: (?:to|for|к|до|на) [^:]{1,30})?(?: ?[:.]|$)",
    re.I,
)
EXPLANATION = re.compile(
    r"//|(?:explanation|feedback|пояснени[ея]|объяснение|пояснення|izoh) ?:", re.I
)
_LABEL = rf"(?:{LETTER}|[1-9])"
_BETWEEN = r"(?:[,;&+/ ]{1,3}|,? (?:and|и|і|та|va) )"
_LABELS = re.compile(
    rf"(?:option |вариант |варіант )?\(?({_LABEL}(?:\)?{_BETWEEN}\(?{_LABEL}){{0,9}})\)?[.;]?", re.I
)
_LABEL_FIRST = re.compile(rf"\(?({_LABEL})(?:\)|[.:] | [-–—] | \()\s*(.*)", re.I)
_LISTED = re.compile(
    rf"[\s,;.|]*+(\d{{1,4}})(?: ?[-–—.):=] ?|\s)?({LETTER}(?:[, ]{{0,2}}{LETTER}){{0,7}}(?![^\W\d])"
    r"|(?<=[-–— ])[1-9](?!\d))\)?",
    re.I,
)
_LISTED_TEXT = re.compile(r"(\d{1,4}) ?[-–—.):] ?(.+)")
_VALUE = r"[-−+]?(?:\d{1,3}(?:[ ,]\d{3}){1,9}|\d{1,30}|(?=\.\d))(?:[.,]\d{1,30})?"
NUMBER = re.compile(
    rf"({_VALUE}(?:[eE][-+]?\d\d?)?)"
    rf"(?: ?(?:±|\+/?-) ?(\d{{1,30}}(?:[.,]\d{{1,30}})?(?:e[-+]\d+)?))?"
)
_TRUE_OR_FALSE = (
    ("True", "False"),
    ("Верно", "Неверно"),
    ("Правда", "Неправда"),
    ("Вірно", "Невірно"),
    ("Правильно", "Неправильно"),
)
UNKNOWN = "?"
"""Stands for a key that she has yet to give."""


def key_on(line: str) -> str | None:
    """What follows `=` or `Answer:`, if the line starts so."""
    line = line.strip()
    if line.startswith("=") and not line.startswith(("==", "=>")):
        return line[1:].strip()
    named = NAMED_KEY.match(line)
    return line[named.end() :] if named and named.end() < len(line) else None


def may_be_key(line: str) -> bool:
    """Whether it is `Word: B`. That may be a key in another language, or a level."""
    name, *rest = re.split("[:：]", line.strip(), maxsplit=1)
    if not rest or not re.fullmatch(r"[^\d?.)]{2,30}", name):
        return False
    return bool(re.fullmatch(rf"{_LABELS.pattern}|{LETTER}[.)] .+", rest[0].strip(), re.I))


def with_keys_joined(lines: list[str]) -> list[str]:
    """With a letter that stands under a bare `Answer:` moved up beside it."""
    joined = list(lines)
    for place, (line, below) in enumerate(pairwise(lines)):
        if (
            NAMED_KEY.fullmatch(line.strip())
            and _LABELS.fullmatch(below.strip())
            and not _pairs(below)
        ):
            joined[place : place + 2] = f"{line} {below.strip()}", ""
    return joined


def explanation_on(line: str) -> str | None:
    found = EXPLANATION.match(line.strip())
    return line.strip()[found.end() :].strip() if found else None


def true_or_false(answer: str) -> tuple[str, str] | None:
    """The two options, if the answer is one of them."""
    return next((pair for pair in _TRUE_OR_FALSE if answer.capitalize() in pair), None)


def give_key(draft: Draft, keys: list[str]) -> None:
    """Sets the right options or the accepted answers. A key in doubt sets none."""
    keys = [key for key in keys if key not in ("", UNKNOWN)]
    if not keys:
        return
    if not draft.options:
        _give_answers(draft, keys)
        return
    named = [_options_named(draft, key) for key in keys]
    if None in named:
        draft.trouble = Trouble.BAD_KEY
    elif all(named):
        chosen = {place for places in named for place in places or ()}
        right = [draft.options[place] for place in sorted(chosen)]
        if draft.right and draft.right != right:
            draft.trouble = Trouble.BAD_KEY
        draft.right = right


def _give_answers(draft: Draft, answers: list[str]) -> None:
    draft.right = answers
    if len(answers) > 1:
        return
    if pair := true_or_false(answers[0]):
        draft.options, draft.right = list(pair), [answers[0].capitalize()]
    elif number := NUMBER.fullmatch(answers[0]):
        draft.right, draft.tolerance = [number[1]], float((number[2] or "0").replace(",", "."))
    elif "±" in answers[0]:
        draft.trouble = Trouble.BAD_KEY


def _options_named(draft: Draft, key: str) -> set[int] | None:
    """Their places. None if there is no such option, and empty if it may be one of two."""
    by_text = _with_text(draft, key)
    if found := _LABELS.fullmatch(key):
        labels = re.findall(rf"\b{_LABEL}\b", re.sub(r" (и|і) (?=\S+$)", " ", found[1]), re.I)
    elif by_text:
        return by_text
    elif found := _LABEL_FIRST.fullmatch(key):
        labels, by_text = [found[1]], _with_text(draft, found[2])
    elif re.fullmatch(f"{LETTER}{{2,8}}", key, re.I) and draft.labels and _is_rising(key):
        labels = list(key)
    else:
        return None
    each = [_with_label(draft, label) for label in labels]
    by_label = set[int]().union(*each)
    if not all(each):
        return by_text or None
    is_own_label = key.strip("().") in draft.labels
    if by_text and not is_own_label:  # "2" may be the second option, or the option that reads 2
        return by_text if by_text <= by_label else set()
    return by_label if all(len(places) == 1 for places in each) else set()


def _is_rising(letters: str) -> bool:
    return list(letters) == sorted(set(letters))


def _with_text(draft: Draft, text: str) -> set[int]:
    exact = {place for place, option in enumerate(draft.options) if option == text}
    alike = {
        place
        for place, option in enumerate(draft.options)
        if option.casefold().rstrip(".;") == text.casefold().rstrip(".;")
    }
    return exact or (alike if len(alike) == 1 else set())


def _with_label(draft: Draft, label: str) -> set[int]:
    label, labels = label.lower(), [each.lower() for each in draft.labels]
    if label in labels:
        return {place for place, each in enumerate(labels) if each == label}
    # In another alphabet, it may be meant by its look or by its place.
    found = {place for place, each in enumerate(labels) if latin_twin(each) == latin_twin(label)}
    for series in (LATIN, CYRILLIC, "123456789"):
        if label in series[: len(draft.options)] and not (labels and set(labels) <= set(series)):
            found.add(series.index(label))
    return found


def _heading(line: str) -> re.Match[str] | None:
    return _HEADING.match(line) or NAMED_KEY.match(line)


def is_heading(line: str) -> bool:
    return _heading(line) is not None


def is_list(line: str) -> bool:
    """Whether it is `Key: 1-b, 2-c`, and not the key of one question, as `Answer: 1, 3` is."""
    heading = _heading(line)
    rest = line[heading.end() :] if heading else line
    return bool(_pairs(rest)) and not _LABELS.fullmatch(rest.strip())


def list_at(lines: list[str], start: int) -> tuple[list[tuple[int, str]], int]:
    """The numbers and keys of a list that starts on this line, and the line after it."""
    heading = _heading(lines[start])
    first = lines[start][heading.end() :].strip() if heading else lines[start]
    if first and not is_list(lines[start]):
        return [], start
    listed, end = _pairs(first), start + 1
    for end in range(start + 1, len(lines) + 1):
        line = lines[end].strip() if end < len(lines) else "."
        if pairs := _pairs(line):
            listed += pairs
        elif heading and not first and (found := _LISTED_TEXT.fullmatch(line)):
            if listed and int(found[1]) != listed[-1][0] + 1:
                break
            listed.append((int(found[1]), found[2]))
        elif line:
            break
    return listed, end


def _pairs(line: str) -> list[tuple[int, str]]:
    """Empty unless the line is nothing but `1-b, 2-c`."""
    pairs, place = [], 0
    while found := _LISTED.match(line, place):
        pairs.append((int(found[1]), found[2]))
        place = found.end()
    return [] if line[place:].strip(" ,;.|") else pairs


def give_listed(drafts: list[Draft], listed: list[tuple[int, str]]) -> None:
    """A number that is used twice names no question, unless both run in the same order."""
    numbers = [draft.number for draft in drafts]
    if not any(numbers) and len(drafts) == len(listed):
        numbers = list(range(1, len(drafts) + 1))
    if numbers == [number for number, _ in listed]:
        matched = [(draft, key) for draft, (_, key) in zip(drafts, listed, strict=True)]
    else:
        keys, uses = dict(listed), Counter([*numbers, *(number for number, _ in listed)])
        matched = [
            (draft, keys[draft.number])
            for draft in drafts
            if draft.number in keys and uses[draft.number] == 2
        ]
    for draft, key in matched:
        if draft.options or not re.fullmatch(LETTER, key, re.I):
            give_key(draft, [key])
            draft.is_certain |= bool(draft.options)
