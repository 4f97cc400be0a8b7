"""Name the faults of edited English word files: `python -m tools.words.check [FILE...]`."""

import re
import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from engine.words.filter import is_fit
from engine.words.grades import Grade, read_grades
from engine.words.hints import BLANK, without_relatives
from engine.words.spelling import DATA
from tools.words.lists import read_list
from tools.words.vocabulary import CEFRJ, Vocabulary

FILES = [*sorted(Path(__file__).parent.glob("graded/*.tsv")), *sorted(DATA.glob("en/*/*.tsv"))]
KINDS = (
    "animal body clothes colour drink family feeling food home job music nature number person "
    "place plant school sport time toy transport weather thing idea action quality"
)
LONGEST = 80
TRANSLATED = ("ru", "uk")
BY_FAMILIARITY = {"1": Grade.A2, "2": Grade.B1, "3": Grade.B2}


class Checker:
    def __init__(self, files: Sequence[Path]) -> None:
        """No two words of `files` may share a definition."""
        self._grades = read_grades(CEFRJ)
        self._vocabularies = {grade: Vocabulary(grade) for grade in (Grade.A2, Grade.B1)}
        self._not_drawn = read_list("not_drawn.txt")
        self._defined: dict[str, set[str]] = defaultdict(set)
        for file in files:
            for word, *rest in _rows(file):
                for definition in rest[_is_category(file) :][:1]:
                    self._defined[definition].add(word.lower())

    def faults(self, file: Path) -> Iterator[str]:
        seen = set()
        for number, row in enumerate(_rows(file), 1):
            found = ["listed twice"] if row[0] in seen else self._faults(file, row)
            yield from (f"{file.name}:{number}: {row[0]}: {fault}" for fault in found)
            seen.add(row[0])

    def _faults(self, file: Path, row: list[str]) -> Iterator[str]:
        is_category = _is_category(file)
        if len(row) not in (2 + is_category, 5) or any(it != it.strip() or not it for it in row):
            yield "wrong number of fields, or an empty or padded one"
            return
        word, grade = row[0], self._grades.get(row[0].lower())
        if is_category:
            definition = row[2]
            if row[1] not in BY_FAMILIARITY:
                yield "familiarity is not 1, 2 or 3"
            grade = grade or BY_FAMILIARITY.get(row[1])
        else:
            definition = row[1]
            if not re.fullmatch("[a-z]{3,15}", word):
                yield "not 3 to 15 letters a-z"
            if not grade:
                yield "not a noun, verb or adjective of CEFR-J"
            if word in self._not_drawn:
                yield "listed in not_drawn.txt"
            if row[2:] and row[2] not in KINDS.split():
                yield f"unknown kind: {row[2]}"
        if not is_fit(word, ["en"]) or not is_fit(definition, ["en"]):
            yield "unfit"
        if len(definition) > LONGEST or not re.fullmatch("[A-Za-z0-9 ,;'-]+", definition):
            yield f"the definition is over {LONGEST} characters or has a sign that is not allowed"
        if BLANK in (hint := without_relatives(definition, word)):
            yield f"gives itself away, so the hint would read: {hint}"
        if others := self._defined[definition] - {word.lower()}:
            yield f"shares its definition with {', '.join(sorted(others))}"
        if grade and grade <= Grade.B1:
            ceiling = max(grade, Grade.A2)
            text = re.sub(r"[A-Z]\w*", "", definition) if file.stem == "countries" else definition
            if hard := self._vocabularies[ceiling].unknown(text):
                yield f"harder than {ceiling.name}: {', '.join(hard)}"
        for code, text in zip(TRANSLATED, row[3:], strict=False):
            if not _is_written_in(code, text) or not is_fit(text, [code]):
                yield f"the {code} translation is unfit or has a foreign sign: {text}"


def _is_written_in(code: str, text: str) -> bool:
    letters = {"ru": "а-яё", "uk": "а-щьюяґєії’"}[code]
    return bool(re.fullmatch(f"[{letters} ,-]+", text.lower()))


def _is_category(file: Path) -> bool:
    return file.parent.name == "categories"


def _rows(file: Path) -> list[list[str]]:
    return [line.split("\t") for line in file.read_text("utf-8").splitlines()]


def main() -> None:
    files = [Path(name).resolve() for name in sys.argv[1:]] or FILES
    checker = Checker([*FILES, *files])
    faults = [fault for file in files for fault in checker.faults(file)]
    print(*faults, f"{len(faults)} faults", sep="\n")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
