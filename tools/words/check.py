"""Name the faults of edited English word files: `python -m tools.words.check [FILE...]`."""

import re
import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from engine.words.filter import is_fit
from engine.words.grades import Grade, Level
from engine.words.hints import BLANK, without_relatives
from engine.words.languages import BY_FAMILIARITY, ENGLISH, read_rows
from engine.words.spelling import DATA, spelling_of
from tools.words.lists import read_list
from tools.words.vocabulary import Vocabulary

FILES = sorted([*DATA.glob("en/*.tsv"), *DATA.glob("en/categories/*.tsv")])
KINDS = (
    "animal body clothes colour drink family feeling food home job music nature number person "
    "place plant school sport time toy transport weather thing idea action quality"
)
LONGEST = {Level.EASY: 80, Level.MEDIUM: 80, Level.HARD: 110}
GRADES = {
    Level.EASY: (Grade.A1, Grade.A2),
    Level.MEDIUM: (Grade.A2, Grade.B1),
    Level.HARD: (Grade.B2, None),
}


class Checker:
    def __init__(self, files: Sequence[Path]) -> None:
        """No two words of `files` may share a definition."""
        self._vocabularies = {grade: Vocabulary(grade) for grade in (Grade.A2, Grade.B1)}
        self._not_drawn = read_list("not_drawn.txt")
        self._defined: dict[str, set[str]] = defaultdict(set)
        for file in files:
            for word, *rest in read_rows(file):
                for definition in rest[_is_category(file) :][:1]:
                    self._defined[definition].add(word)

    def faults(self, file: Path) -> Iterator[str]:
        seen = set()
        for number, row in enumerate(read_rows(file), 1):
            found = ["listed twice"] if row[0] in seen else self._of_line(file, row)
            yield from (f"{file.name}:{number}: {row[0]}: {fault}" for fault in found)
            seen.add(row[0])

    def _of_line(self, file: Path, row: list[str]) -> Iterator[str]:
        word, codes = row[0], ENGLISH.spelling.translations
        fields = 2 if file.stem in (Level.MEDIUM, Level.HARD) else 3 + len(codes)
        if len(row) != fields or any(it != it.strip() or not it for it in row):
            yield f"needs {fields} fields, none of them empty or padded"
        elif not _is_category(file):
            yield from self._of_word(Level(file.stem), word, *row[2:3])
            yield from self._of_definition(Level(file.stem), word, row[1])
        elif row[1] in BY_FAMILIARITY:
            level = ENGLISH.level_in_category(word, row[1])
            yield from self._of_definition(level, word, row[2], names=file.stem == "countries")
        else:
            yield "familiarity is not 1, 2 or 3"
        for code, text in zip(codes, row[3:], strict=False):
            spelling = spelling_of(code)
            if not spelling.opens(spelling.fold(text)) or not is_fit(text, [code]):
                yield f"the {code} translation is unfit or has a foreign letter: {text}"

    def _of_word(self, level: Level, word: str, kind: str = "") -> Iterator[str]:
        if not re.fullmatch("[a-z]{3,15}", word):
            yield "not 3 to 15 letters a-z"
        if (grade := ENGLISH.grades.get(word)) not in GRADES[level]:
            yield f"not {level}: its grade is {grade}"
        if word in self._not_drawn:
            yield "listed in not_drawn.txt"
        if kind and (kind not in KINDS.split() or BLANK in without_relatives(kind, word)):
            yield f"its kind is unknown or gives it away: {kind}"

    def _of_definition(
        self, level: Level, word: str, text: str, names: bool = False
    ) -> Iterator[str]:
        if not is_fit(word, ["en"]) or not is_fit(text, ["en"]):
            yield "unfit"
        if len(text) > LONGEST[level] or not re.fullmatch("[A-Za-z0-9 ,;'-]+", text):
            yield f"over {LONGEST[level]} characters, or has a sign that is not allowed"
        if BLANK in (hint := without_relatives(text, word)):
            yield f"gives itself away, so the hint would read: {hint}"
        if others := self._defined[text] - {word}:
            yield f"shares its definition with {', '.join(sorted(others))}"
        if level is not Level.HARD:
            grade = ENGLISH.grades.get(word, Grade.A2 if level is Level.EASY else Grade.B1)
            ceiling = max(grade, Grade.A2)
            plain = re.sub(r"[A-Z]\w*", "", text) if names else text
            if hard := self._vocabularies[ceiling].unknown(plain):
                yield f"harder than {ceiling.name}: {', '.join(hard)}"


def _is_category(file: Path) -> bool:
    return file.parent.name == "categories"


def main() -> None:
    files = [Path(name).resolve() for name in sys.argv[1:]] or FILES
    checker = Checker([*FILES, *files])
    faults = [fault for file in files for fault in checker.faults(file)]
    print(*faults, f"{len(faults)} faults", sep="\n")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
