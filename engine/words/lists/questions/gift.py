"""Moodle's GIFT: a question with its answers in braces, and an empty line after it."""

import re
from decimal import Decimal

from engine.words.lists import cells
from engine.words.lists.questions.draft import Draft, begun
from engine.words.lists.reading import Trouble

# Escaped signs are swapped for characters that no text has, until the question is taken apart.
_STAND_INS = {sign: chr(0xFDD0 + place) for place, sign in enumerate("\\~=#{}:n")}
_RESTORED = str.maketrans(
    {stand_in: "\n" if sign == "n" else sign for sign, stand_in in _STAND_INS.items()}
)
_ESCAPE = re.compile(r"\\([\\~=#{}:n])")
_NOTE = re.compile(r"\s*+(?://|\$CATEGORY:)")
_TITLE = re.compile(r"::(.*?)::", re.S)
_FORMAT = re.compile(r"\s*+\[(html|moodle|plain|markdown)\]")
_BRACES = re.compile(r"\{([^{}]*)\}")
_ANSWER = re.compile(r"(~=|[=~])\s*+(?:%(-?\d+(?:[.,]\d+)?)%)?([^=~]*)")
_TRUTH = re.compile(r"(T|TRUE|F|FALSE)\s*+(?:#([^#]*)(?:#([^#]*))?)?")
_VALUE = r"\s*+([-+]?\d{1,20}(?:[.,]\d{1,20})?)\s*+"
_NUMBER = re.compile(rf"{_VALUE}(?:(:|\.\.){_VALUE})?")
_CLOZE = re.compile(r"\d*:[A-Z_]+:")
_LINE_BREAK = re.compile(r"<br ?/?>|</(?:p|div|li)>", re.I)
_POWER = re.compile(r"<(sup|sub)>([^<>]*)</\1>")
_RAISED = {"sup": ("^", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻"), "sub": ("_", "₀₁₂₃₄₅₆₇₈₉₊₋")}


def read(lines: list[str]) -> list[Draft]:
    kept = [
        _ESCAPE.sub(lambda found: _STAND_INS[found[1]], line)
        for line in lines
        if not _NOTE.match(line)
    ]
    return [_draft(block) for block in _blocks(kept) if "{" in block]


def _blocks(lines: list[str]) -> list[str]:
    """She may have put an empty line inside the braces, or none between questions."""
    blocks: list[list[str]] = [[]]
    is_open = has_answers = False
    for place, line in enumerate(lines):
        text, above = line.strip(), lines[place - 1]
        is_inside = is_open and text.startswith(("=", "~", "#", "}"))
        is_parted = not above and not is_inside and not text.startswith("{")
        is_next = has_answers and not is_open and above.rstrip(".").endswith("}") and "{" in text
        if text and (is_parted or is_next or text.startswith("::")):
            blocks.append([])
            is_open = has_answers = False
        blocks[-1].append(line)
        if "{" in text or "}" in text:
            is_open, has_answers = text.rfind("{") > text.rfind("}"), True
    return ["\n".join(filter(None, block)).strip() for block in blocks]


def _draft(block: str) -> Draft:
    title = _TITLE.match(block)
    block = block[title.end() :] if title else block
    named = _FORMAT.match(block)
    is_html = not named or named[1] in ("html", "moodle")
    is_html &= bool(named) or "</" in block
    before, *rest = _BRACES.split(block)
    after = "___".join(rest[1::2])
    is_gap = after.strip() != "" and not (before.rstrip().endswith("?") and after.strip() == ".")
    question = _text(f"{before}___{after}" if is_gap else before, is_html)
    draft = begun([question or _text(title[1] if title else "", is_html)])
    draft.number = None  # Moodle counts them itself
    body, _, feedback = (rest[0] if rest else "").partition("####")
    body = body.strip()
    draft.is_certain = bool(title or body.startswith(("=", "~", "#")) or _TRUTH.fullmatch(body))
    if len(rest) != 2 or _CLOZE.match(body):
        draft.trouble = Trouble.GAPS if rest else Trouble.NO_ANSWERS
    elif "<img" in block:
        draft.trouble = Trouble.PICTURE
    elif not body:
        draft.trouble = Trouble.ESSAY
    elif truth := _TRUTH.fullmatch(body):
        is_cyrillic = re.search("[а-я]", question)
        draft.options = ["Правда", "Неправда"] if is_cyrillic else ["True", "False"]
        draft.right = [draft.options[truth[1].startswith("F")]]
        draft.meaning = _text(truth[3] or "", is_html)
    else:
        _give_answers(draft, body, is_html)
    draft.meaning = "\n".join(filter(None, (draft.meaning, _text(feedback, is_html))))
    return draft


def _give_answers(draft: Draft, body: str, is_html: bool) -> None:
    is_number = body.startswith("#")
    body = body.removeprefix("#").strip()
    body = body if body.startswith(("=", "~")) else f"={body}"
    answers: list[tuple[str, float, str, str]] = []
    for sign, weight, written in _ANSWER.findall(body):
        text, _, feedback = written.partition("#")
        credit = float(weight.replace(",", ".")) if weight else 100.0 * ("=" in sign)
        answers.append((sign, credit, text, feedback))
    is_choice = not is_number and any("~" in sign for sign, *_ in answers)
    if not is_choice and len(answers) > 1 and all("->" in text for _, _, text, _ in answers):
        draft.trouble = Trouble.MATCHING
        return
    # Beside an answer with full credit, one with part of it is not right.
    right = [each for each in answers if each[1] >= 100] or [
        each for each in answers if is_choice and each[1] > 0
    ]
    draft.right = [_text(text, is_html) for _, _, text, _ in right]
    draft.meaning = _text(right[0][3], is_html) if right else ""
    if is_number:
        _give_number(draft)
    elif is_choice:
        draft.options = [_text(text, is_html) for _, _, text, _ in answers]
        if len(right) > 1 and _has_loose_sign(body):
            draft.trouble = Trouble.BAD_KEY


def _has_loose_sign(body: str) -> bool:
    """Whether an `=` may be her text, as in `~x = 2`, and not a second right option."""
    return bool(re.search(r"[^\s~] = |[^\s~]=", body))


def _give_number(draft: Draft) -> None:
    found = _NUMBER.fullmatch(draft.right[0]) if len(draft.right) == 1 else None
    if not found:
        draft.trouble = Trouble.BAD_KEY
        return
    value, other = (Decimal((each or "0").replace(",", ".")) for each in (found[1], found[3]))
    if found[2] == "..":
        value, other = (value + other) / 2, (other - value) / 2
    draft.right, draft.tolerance = [f"{value:f}"], float(abs(other))


def _text(text: str, is_html: bool) -> str:
    named = _FORMAT.match(text)
    text = text[named.end() :] if named else text
    text = text.translate(_RESTORED)
    if not (named[1] == "html" if named else is_html):
        return text.strip()
    lines = _LINE_BREAK.split(_POWER.sub(_raised, text))
    return "\n".join(filter(None, map(cells.plain, lines)))


def _raised(found: re.Match[str]) -> str:
    """Without this, 10<sup>2</sup> would read as 102."""
    sign, small = _RAISED[found[1]]
    if re.fullmatch("[-+0-9]*", found[2]):
        return found[2].translate(str.maketrans("0123456789+-", small))
    return f"{sign}({found[2]})"
