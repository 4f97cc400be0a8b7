"""Finds which columns of a table hold the question, its options and its key."""

import re
import unicodedata
from collections import defaultdict
from dataclasses import dataclass
from statistics import fmean

from engine.exercise import FEWEST_OPTIONS
from engine.words.lists.cells import most
from engine.words.lists.found import Row
from engine.words.lists.questions.likeness import are_asked, is_answered, is_asked
from engine.words.lists.questions.table_keys import PLACES

GLANCE = 60
"""How many rows are looked at."""
_WIDEST, _MOST_TITLES = 40, 3

_ANSWER = (
    r"(?:answers?|ans|options?|opt|choices?|variant|alternative|ответы?|вариант(?: ответа)?"
    r"|відповід[ьі]|варіант(?: відповіді)?|javob|жавоб|antwort|respuesta|opci[oó]n|r[eé]ponse)"
)
_LABEL = "[1-9a-hа-з]"
# The first that fits a column's whole name is its role.
_ROLES = {
    "number": r"|#|№.*|n|no|nr|id|номер.*|q(?:uestion)? ?(?:#|№|no|number|id)",
    "question": r"(?:text of the |текст )?(?:questions?|q|вопрос[аы]?|(?:за)?питання|задани[ея]"
    r"|завдання|savol(?:lar)?|савол|frage|pregunta|pergunta|pytanie|soru)(?: ?text| title| matni)?",
    "wrong": r"(?:incorrect|wrong|distract[oe]r|неправильн|неверн|невірн"
    r"|noto.?g.?ri|muqobil|xato).*",
    "option": rf"(?:{_ANSWER} ?){{0,2}}[#№]? ?{_LABEL}|{_LABEL} {_ANSWER}|option|choice|вариант",
    "key": rf"(?:correct|right|правильн\w+|верн\w+|вірн\w+|to.?g.?ri|richtige?)(?: ?{_ANSWER})*"
    r"(?: ?(?:index|number|letter|text|key|#|\d))?|(?:answer ?)?key|answer ?(?:index|number)"
    r"|ключ|номер (?:правильно\w+ |верного )?(?:ответа|відповіді)|respuesta correcta",
    "packed": r"options|choices|варианты(?: ответов| ответа)?|варіанти(?: відповід\w+)?",
    "answer": rf"{_ANSWER}|solution",
    "kind": r"(?:question ?)?type|тип(?: вопроса| питання)?",
    "meaning": r"(?:answer )?explanation|feedback|rationale|(?:пояснени|объяснени|пояснення).*",
    "picture": r".*(?:image|picture|изображени|картинк|зображенн).*",
    "time": r"time.*",
}
_ROLES["number"] = f"(?!{_ROLES['key']}$)(?:{_ROLES['number']})"
_STARRED = re.compile(r"\*[^*]+|[^*]+\*")
_AMOUNT = re.compile(r"\*? ?[-−]?\d[\d.,/]* ?(?:%|s|sec\w*|сек\w*|pts?|points?|бал\w*)?\.?\*?")
_TIME_LIMIT = re.compile(r"5|10|15|20|30|45|60|90|120|240")
_POINTS = re.compile(r"\d(?:[.,](?:5|0+))?")
_NUMBER = re.compile(r"\d{1,5}[.)]?")


@dataclass(frozen=True)
class Layout:
    """Columns count from 0, and -1 is none."""

    start: int
    """The place of the first row that is no title or header."""
    question: int
    options: tuple[int, ...]
    key: int = -1
    names: tuple[str, ...] = ()
    """The options' headers, by which a key may name them."""
    key_is_option: bool = False
    """The key's column has the right option, and the others have only wrong ones."""
    key_is_place: bool = False
    """As in the quiz sites' sheets, where `2` is the second option even if another is "2"."""
    key_may_be_points: bool = False
    """No header names it, and it has one small number in each row."""
    packed: int = -1
    """All the options in one cell."""
    number: int = -1
    kind: int = -1
    meaning: int = -1
    picture: int = -1


def find_layout(rows: list[Row]) -> Layout | None:
    """None if the rows are no table of questions."""
    rows = [Row(row.line, row.cells[:_WIDEST]) for row in rows[:GLANCE]]
    headed = (_by_header(rows, place) for place in range(len(rows)))
    return next(filter(None, headed), None) or _by_content(rows)


def _name(cell: str) -> str:
    """Without the advice that templates add: `Answer 3 (optional)`, `Question - max 120`."""
    name = re.split(
        r"\(|[\s_][-–][\s_]|[\s_](?:max|choose)\b",
        unicodedata.normalize("NFKC", cell[:100]).lower(),
    )[0]
    return " ".join(name.replace("_", " ").replace("-", " ").split()).strip(" .:*)")


def _by_header(rows: list[Row], place: int) -> Layout | None:
    header, roles = rows[place], defaultdict[str, list[int]](list)
    for column, cell in enumerate(header.cells):
        name = _name(cell)
        fitting = (role for role, names in _ROLES.items() if re.fullmatch(names, name))
        roles[next(fitting, "") if cell else ""].append(column)
    body = rows[place + 1 :]
    if not roles["option"]:
        roles["option"] = _lettered(header)
    named = roles["option"]
    # A row of data may have the cells 1, 2, 3 or A, B, C too.
    is_header = roles["key"] or all(len(header.cell(at)) > 2 for at in named)
    if not roles["question"] and len(named) > FEWEST_OPTIONS and is_header and place < _MOST_TITLES:
        before = [at for at in range(named[0]) if header.cell(at) and at not in roles["number"]]
        roles["question"] = [] if any(is_asked(header.cells[at]) for at in before) else before
    is_certain = len(named) >= FEWEST_OPTIONS and bool(roles["key"])
    # Far down a word list, `question` is a word.
    above = sum(len(row.filled) >= len(header.filled) for row in rows[:place])
    if not (is_certain or (roles["question"] and body and above < _MOST_TITLES)):
        return None
    if len(named) == 1 and len(header.cell(named[0])) == 1:  # a level or an article, say
        named = []
    first = defaultdict(lambda: -1, {role: found[0] for role, found in roles.items() if found})
    # Of `Question` and `Question text`, one only counts the rows.
    question = max(roles["question"] or [-1], key=lambda at: sum(len(row.cell(at)) for row in body))
    if roles["key"] and not named and not roles["wrong"]:
        roles["wrong"] = _repeated(header, roles[""])
    # A key goes by the options' numbers, whatever the order of their columns.
    named.sort(key=lambda at: re.findall(rf"\b{_LABEL}\b|{_LABEL}$", _name(header.cells[at])))
    options, answers = roles["wrong"] or named, roles["answer"]
    if not options and len(answers) > 1:
        options, answers = answers, []
    key, *more_keys = roles["key"] or answers or [-1]
    if key < 0 and not roles["wrong"]:
        # Under an unknown name, numbers may be points or levels, but letters are a key.
        unnamed = (at for at in roles[""] if at > question and at not in options)
        worded = (at for at in unnamed if not any(row.cell(at).isdigit() for row in body))
        key = next((at for at in worded if _is_key(at, options, body)), -1)
    packed = first["packed"]
    if not options and packed < 0 and roles["key"] and answers:
        packed = answers[0]
    if roles["wrong"] and more_keys:
        return None
    if not options and packed < 0 and not roles["key"]:
        # With only `question` and `answer`, it may as well be clues and their words.
        asked = [row.cell(question) for row in body if row.cell(question)]
        if key < 0 or not are_asked(asked):
            return None
    return Layout(
        place + 1,
        question,
        tuple(options),
        key,
        names=tuple(_name(header.cells[column]) for column in options),
        key_is_option=bool(roles["wrong"]),
        key_is_place=bool(roles["time"]) and bool(roles["key"]),
        packed=-1 if options else packed,
        number=first["number"],
        kind=first["kind"],
        meaning=first["meaning"],
        picture=first["picture"],
    )


def _repeated(header: Row, columns: list[int]) -> list[int]:
    """Those that share a name but for its number. Beside a right answer, they are wrong ones."""
    names = {at: _name(header.cells[at]).strip(" 0123456789") for at in columns}
    return [at for at, name in names.items() if name and list(names.values()).count(name) > 1]


def _lettered(header: Row) -> list[int]:
    """Columns that have one name, in any language, and the letters A, B, C after it."""
    for at, cell in enumerate(header.cells):
        letters = "ABCDEFGH" if cell.endswith("A") else "abcdefgh" if cell.endswith(" a") else ""
        names = [cell[:-1] + letter for letter in letters]
        found = [at + step for step, name in enumerate(names) if header.cell(at + step) == name]
        if len(found) > FEWEST_OPTIONS:
            return found
    return []


def _by_content(rows: list[Row]) -> Layout | None:
    wide = [place for place, row in enumerate(rows) if len(row.filled) > FEWEST_OPTIONS]
    titles = wide[0] if len(wide) > max(1, wide[0] / 4 if wide else 0) else 0
    body = [row for row in rows[titles:] if len(row.filled) > 1]
    if len(body) <= len(rows[titles:]) / 2:
        return None
    width = max(len(row.cells) for row in body)
    table = {at: [row.cell(at) for row in body] for at in range(width)}
    used = [at for at, column in table.items() if any(column)]
    number = used.pop(0) if most(map(_NUMBER.fullmatch, table[used[0]])) else -1
    question = next((at for at in used if are_asked(table[at])), used[0])
    rest = [at for at in used if at > question] or (used[:-1] if len(used) > 3 else [])
    start, asked = rows.index(body[0]), table[question]
    # In a phrase book, a question is followed by its translation.
    plainly = bool(rest) and most(map(is_answered, asked, table[rest[0]]), 0.5)
    if len(rest) < FEWEST_OPTIONS:
        is_quiz = len(body) > 1 and plainly and most(map(is_answered, asked, table[rest[0]]))
        return Layout(start, question, (), rest[0], number=number) if is_quiz else None
    wordy = fmean(len(cell.split()) for cell in asked) >= 3
    stars = [tuple(at for at in rest if _STARRED.fullmatch(row.cell(at))) for row in body]
    if most(stars, 0.5) and (wordy or are_asked(asked) or len(set(stars)) > 1):
        return Layout(start, question, _without_extras(rest, table), number=number)
    for key in (*reversed(rest[FEWEST_OPTIONS:]), rest[0]):
        before = [at for at in rest if at < key] or rest[1:]
        options = list(_without_extras(before, table))
        is_quiz = plainly or (len(options) > FEWEST_OPTIONS and (wordy or are_asked(asked)))
        if is_quiz and _is_key(key, options, body):
            # A header in a language that is not known here is no question.
            has_header = not is_asked(asked[0]) and not _is_key(key, options, body[:1])
            rivals = [
                at
                for at in before[FEWEST_OPTIONS:]
                if not _are_amounts(table[options[0]])
                and _is_key(at, [each for each in options if each < at], body)
            ]
            # Points look like a key, so only letters or text tell which is which.
            if rivals or (len(body) > 1 and len(set(table[key])) == 1):
                worded = [at for at in (*rivals, key) if not _are_amounts(table[at])]
                key = worded[0] if len(worded) == 1 else -1
                options = [at for at in options if at not in rivals]
            keys = table[key][has_header:] if key >= 0 else []
            return Layout(
                start + has_header,
                question,
                tuple(options),
                key,
                key_may_be_points=key >= 0 and most(_POINTS.fullmatch(it) for it in keys if it),
                number=number,
            )
    return Layout(start, question, _without_extras(rest, table), number=number) if plainly else None


def _are_amounts(column: list[str]) -> bool:
    return most(_AMOUNT.fullmatch(cell) for cell in column if cell)


def _without_extras(columns: list[int], table: dict[int, list[str]]) -> tuple[int, ...]:
    """Leaves out time limits and points: numbers beside words, or unlike the other numbers."""
    amounts = [at for at in columns if _are_amounts(table[at])]
    extras = [at for at in amounts if not any("*" in cell for cell in table[at])]
    rows = len(table[columns[0]])
    if len(columns) - len(amounts) < FEWEST_OPTIONS or rows == 1:
        even = [
            at
            for at in columns
            if all(map(_TIME_LIMIT.fullmatch, table[at])) or (rows > 2 and len({*table[at]}) == 1)
        ]
        if amounts[:1] == columns[:1] and (rows < 3 or columns[0] in even):
            even = []  # too little tells them from the options
        extras = [at for at in extras if at in even and at in columns[FEWEST_OPTIONS:]]
    return tuple(at for at in columns if at not in extras)


def _is_key(key: int, options: list[int], body: list[Row]) -> bool:
    if len(options) < FEWEST_OPTIONS:
        return False
    if most((row.cell(key) and row.cell(key) in map(row.cell, options) for row in body), 0.6):
        return True
    # Among options that are all small numbers, one more is no key.
    stands_out = not all(PLACES.fullmatch(row.cell(options[0])) for row in body)
    return stands_out and most((PLACES.fullmatch(row.cell(key)) for row in body), 0.6)
