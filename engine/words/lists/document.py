"""A Word document as rows and lines of plain text, with the numbers that Word draws."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from engine.words.lists import unpack
from engine.words.lists.questions.marks import standing_out

_EMPHASES = (unpack.BOLD, unpack.UNDERLINED, unpack.HIGHLIGHTED)
_RAISED = str.maketrans("0123456789+-−=()n", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ")
_LOWERED = str.maketrans("0123456789+-", "₀₁₂₃₄₅₆₇₈₉₊₋")
_NUMERALS = {
    "Letter": "abcdefghijklmnopqrstuvwxyz",
    "russian": "абвгдежзиклмнопрстуфхцчшщыэюя",
    "Roman": ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x"),
}
_BULLET = "• "
_OPTION = re.compile(r"(?<!\S)\(?([a-hа-з])[.)]|^[ \t]*(?:([1-8])\)|(•) )", re.I | re.M)
# Latin and Cyrillic letters that look the same get mixed.
_LABELS = ("aа1", "bбв2", "cсв3", "dг4", "eед5", "fе6", "gж7", "hз8")


class Styled(NamedTuple):
    text: str
    looks: bytes
    """For each character, its bits of emphasis."""

    def emphasis(self, start: int = 0, end: int | None = None) -> int:
        """The bits that all the letters and digits of this stretch have."""
        both = zip(self.text[start:end], self.looks[start:end], strict=True)
        looks = {look for sign, look in both if sign.isalnum()}
        return sum(bit for bit in _EMPHASES if looks and all(look & bit for look in looks))


def word_rows(blocks: list[unpack.Block]) -> unpack.Rows:
    """A row for each line of a paragraph, marked as in Markdown, and for each row of a table."""
    rows: list[list[str]] = []
    for is_table, cells in blocks:
        texts = [" ".join("".join(text for text, _ in it[2]) for it in cell) for cell in cells]
        if is_table:
            rows.append(texts)
            continue
        is_heading, listed, _ = cells[0][0]
        mark = "# " if is_heading else _BULLET if listed else ""
        rows += ([mark + line if line.strip() else ""] for line in texts[0].split("\n"))
    return [(line, row) for line, row in enumerate(rows, start=1) if any(row)]


def styled_rows(blocks: list[unpack.Block]) -> list[list[Styled]]:
    """The cells as they are seen: with their numbers, powers and indices."""
    counts: dict[str, dict[int, int]] = defaultdict(dict)
    return [
        [_joined([_styled(paragraph, counts) for paragraph in cell], "\n") for cell in cells]
        for _, cells in blocks
    ]


def starred_lines(rows: list[list[Styled]]) -> list[str]:
    """With a `*` on each option that alone in its question is bold, underlined or highlighted."""
    whole = _joined([_joined([it for it in row if it.text], "\t") for row in rows], "\n")
    stars = [star for group in _option_groups(whole.text) if (star := _star(whole, group))]
    pieces = (whole.text[a:b] for a, b in zip([0, *stars], [*stars, None], strict=True))
    return [line.removeprefix(_BULLET) for line in "*".join(pieces).split("\n")]


def _joined(parts: list[Styled], joint: str) -> Styled:
    return Styled(joint.join(it.text for it in parts), b"\0".join(it.looks for it in parts))


def _styled(paragraph: unpack.Paragraph, counts: dict[str, dict[int, int]]) -> Styled:
    _, listed, runs = paragraph
    label = _label(listed, counts[listed[0]]) if listed else ""
    if not any(text.strip() for text, _ in runs):
        return Styled("", b"")
    runs = [(label, 0), *((_shifted(text, look), look) for text, look in runs)]
    looks = b"".join(bytes([look]) * len(text) for text, look in runs)
    return Styled("".join(text for text, _ in runs), looks)


def _shifted(text: str, look: int) -> str:
    """Ten squared must not become 102."""
    if look & unpack.RAISED:
        return text if text.strip() == "nd" else text.translate(_RAISED)
    return text.translate(_LOWERED) if look & unpack.LOWERED else text


def _label(listed: unpack.Listed, counts: dict[int, int]) -> str:
    """Counts the paragraph in its list, and gives what Word draws before it."""
    _, level, start, style, template = listed
    counts[level] = count = counts.get(level, start - 1) + 1
    for deeper in [each for each in counts if each > level]:
        del counts[deeper]
    if style in ("bullet", "none"):
        return _BULLET if style == "bullet" else ""
    signs = next((signs for name, signs in _NUMERALS.items() if name in style), "")
    own = signs[count - 1] if 0 < count <= len(signs) else str(count)
    label = template.replace(f"%{level + 1}", own.upper() if "upper" in style.lower() else own)
    label = re.sub(r"%(\d)", lambda above: str(counts.get(int(above[1]) - 1, 1)), label).strip()
    return f"{label}. " if label == own else f"{label} "


def _option_groups(text: str) -> Iterator[list[re.Match[str]]]:
    """The labels of each question's options: `a)`, `b)`, `c)`, or bullets one after another."""
    group: list[re.Match[str]] = []
    for found in _OPTION.finditer(text):
        label = (found[1] or found[2] or found[3]).lower()
        if group and group[-1].lastindex == found.lastindex:
            if found[3]:
                follows = text.count("\n", group[-1].end(), found.start()) == 1
            else:
                follows = len(group) < len(_LABELS) and label in _LABELS[len(group)]
            if follows:
                group.append(found)
                continue
        # An initial inside an option, as in `b) A. Pushkin`, starts no new question.
        is_inside = found[0].endswith(".") and text[found.start() - 1 : found.start()] == " "
        if found[3] or (label in _LABELS[0] and not (is_inside and _same_line(group, found))):
            yield group
            group = [found]
    yield group


def _same_line(group: list[re.Match[str]], found: re.Match[str]) -> bool:
    return bool(group) and found.string.rfind("\n", group[-1].end(), found.start()) < 0


def _star(whole: Styled, group: list[re.Match[str]]) -> int | None:
    """Where the one option that stands out begins: at its letter, or after its bullet."""
    if len(group) < 2:
        return None
    texts, labels, starts = [], [], []
    for found, after in zip(group, [*group[1:], None], strict=True):
        limit = after.start() if after else len(whole.text)
        end = whole.text.find("\n", found.end(), limit)
        starts.append(found.end() - (0 if found[3] else len(found[0].lstrip())))
        texts.append(whole.emphasis(found.end(), limit if end < 0 else end))
        labels.append(whole.emphasis(found.start(), found.end()))
    place = standing_out(texts) if any(texts) else standing_out(labels)
    return None if place is None else starts[place]
