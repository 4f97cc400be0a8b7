"""Writes a test or a worksheet, and then its key. This runs in a worker process."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from random import Random
from string import ascii_uppercase

from docx.enum.text import WD_TAB_ALIGNMENT
from docx.shared import Cm

from engine.paper import versions, word_search, worksheet
from engine.questions import Prompt
from engine.questions.question import clue_of
from engine.questions.typed import GAP
from engine.words.word import Word
from handlers.list_editor.printing import document
from handlers.list_editor.printing.cards import write_cards
from handlers.list_editor.printing.document import WIDTH, Paper, add_row, runs_leftward
from handlers.list_editor.printing.order import Order, Sheet
from runtime.screen import clip, rows

PICTURE, EXERCISE_PICTURE = (3.0, 2.2), (10, 5)
"""The most width and height."""
PIXELS, EXERCISE_PIXELS = 200, 450
"""The fewest on a picture's shorter side."""
NUMBER_WIDTH = 1.3
ANSWER_LINE = "_" * 28
LONGEST_IN_A_NARROW_KEY, LONGEST_NARROW_BLANKS = 30, 26


def write(order: Order, pictures: dict[str, bytes]) -> bytes:
    are_small = all(isinstance(item, Word) for item in order.items)
    paper = Paper(pictures, PIXELS if are_small else EXERCISE_PIXELS)
    Writer(paper, order).write()
    return paper.saved()


class Writer:
    def __init__(self, paper: Paper, order: Order) -> None:
        self.paper, self.order, self.rng = paper, order, Random(order.seed)
        self.lost = [it for it in order.items if it.picture and it.picture not in paper.pictures]
        self.items = [replace(it, picture="") if it in self.lost else it for it in order.items]
        self.words = [it for it in self.items if isinstance(it, Word)]

    def write(self) -> None:
        if self.order.sheet is Sheet.TEST:
            self._test()
        elif self.order.sheet is Sheet.WORKSHEET:
            self._worksheet()
        else:
            write_cards(self.paper, self.words)
        if self.lost and self.order.sheet is Sheet.CARDS:
            self.paper.begin_part("")
        self._note("lost", (getattr(it, "question", it.text) for it in self.lost))

    def _test(self) -> None:
        asked = list(filter(versions.can_be_asked, self.items))
        names = [self._label("version-a"), self._label("version-b")]
        both = dict(zip(names, versions.two_versions(asked, self.rng), strict=True))
        # A list is often named after one of its words.
        is_telling = any(versions.shows(self.order.title, item) for item in asked)
        title = self._label("test") if is_telling else self.order.title
        for name, prompts in both.items():
            self._begin(f"{title} · {name}", with_name=True)
            if self.words:
                refers = any(re.search(r"\[\d+]", it.clue) for it in prompts)
                self._instruct("write", *["brackets"] * refers)
                self._clues(prompts)
            else:
                self._exercises(prompts)
        self._begin(f"{self.order.title} · {self._label('key')}")
        for name, prompts in both.items():
            self._heading(name)
            self._key(list(map(_answer, prompts)))
        left_out = versions.left_out(self.items)
        self._note("left-out", (getattr(it, "question", it.text) for it in left_out))

    def _worksheet(self) -> None:
        words, order, rng = self.words, self.order, self.rng
        matchings = worksheet.matchings(words, rng)
        gaps = worksheet.missing_letters(words, order.languages, rng)
        searches = word_search.searches(words, order.languages, order.banned, rng)
        self._begin(order.title, with_name=True)
        letters: list[str] = []
        if matchings:
            self._heading(self._label("matching"))
            self._instruct("matching-how")
        for each in matchings:
            self._matching(each, first=len(letters) + 1)
            letters += [ascii_uppercase[each.clues.index(word)] for word in each.words]
        if gaps:
            self._heading(self._label("gaps"))
            self._instruct("gaps-how")
            self._clues(gaps)
        for number, search in enumerate(searches, 1):
            self._heading(self._label("search") + f" {number}" * (len(searches) > 1))
            self._instruct("search-how")
            self._grid(search.rows, "Word search", 14, 0.7)
            listed = self.paper.style("Words to find", 12, before=8, centred=True)
            document.write(self.paper.paragraph(), "  ·  ".join(search.words), listed)

        self._begin(f"{order.title} · {self._label('key')}")
        for name, answers in {"matching": letters, "gaps": [it.answer for it in gaps]}.items():
            if answers:
                self._heading(self._label(name))
                self._key(answers)
        for number, search in enumerate(searches, 1):
            self._heading(self._label("search") + f" {number}" * (len(searches) > 1))
            used = {cell for place in search.places for cell in place}
            solved = [
                [letter if (y, x) in used else "·" for x, letter in enumerate(row)]
                for y, row in enumerate(search.rows)
            ]
            self._grid(solved, "Word search key", 9, 0.5, with_next=False)

    def _label(self, name: str) -> str:
        return self.order.labels[f"paper-{name}"]

    def _begin(self, title: str, with_name: bool = False) -> None:
        paper = self.paper
        paper.begin_part(title)
        document.write(paper.paragraph(), title, paper.style("Sheet title", 18, bold=True))
        if with_name:
            line = f"{self._label('name')} {'_' * 40}    {self._label('date')} {'_' * 14}"
            document.write(paper.paragraph(), line, paper.style("Name line", 11, before=16))

    def _heading(self, text: str) -> None:
        style = self.paper.style("Part", 14, before=16, bold=True)
        document.write(self.paper.paragraph(), text, style, with_next=True)

    def _instruct(self, *labels: str) -> None:
        text, style = " ".join(map(self._label, labels)), self.paper.style("Task", 11, before=8)
        document.write(self.paper.paragraph(), text, style, with_next=True)

    def _note(self, label: str, texts: Iterable[str]) -> None:
        if listed := "; ".join(texts):
            style = self.paper.style("Note", 10, before=12)
            document.write(self.paper.paragraph(), f"{self._label(label)} {listed}", style)

    def _clues(self, prompts: Sequence[Prompt]) -> None:
        """A row for each: its number, picture and clue, and its blanks or a line to write on."""
        paper, leftward = self.paper, runs_leftward(*(it.clue or it.blanks for it in prompts))
        pictures = [PICTURE[0] + 0.4] * any(it.picture for it in prompts)
        rest = WIDTH - NUMBER_WIDTH - sum(pictures)
        longest = max((len(it.blanks) for it in prompts), default=0)
        clues = [rest - (9 if longest > LONGEST_NARROW_BLANKS else 7)] * any(
            it.clue for it in prompts
        )
        table = paper.table([NUMBER_WIDTH, *pictures, *clues, rest - sum(clues)], leftward)
        plain, large = paper.style("Clue", 11, before=10), paper.style("Blanks", 13, before=10)
        for number, prompt in enumerate(prompts, 1):
            first, *middle, last = (cell.paragraphs[0] for cell in add_row(table))
            document.write(first, f"{number}.", plain, leftward=leftward)
            if prompt.picture:
                paper.draw(middle[0], prompt.picture, *PICTURE)
            if prompt.clue:
                document.write(middle[-1], prompt.clue, plain)
            # With room for a handwritten letter.
            blanks = prompt.blanks.replace(GAP, f"{GAP * 2}\N{NARROW NO-BREAK SPACE}")
            document.write(last, blanks or ANSWER_LINE, large if blanks else plain)

    def _exercises(self, prompts: Sequence[Prompt]) -> None:
        """Each of an exercise's paragraphs but the last is kept with the next."""
        paper = self.paper
        question = paper.style("Question", 11, before=14, bold=True)
        option = paper.style("Option", 11, indent=0.8)
        line = paper.style("Answer line", 11, before=12, indent=0.8)
        if any(it.options for it in prompts):
            self._instruct("circle")
        for number, prompt in enumerate(prompts, 1):
            text, leftward = f"{number}. {prompt.question}", runs_leftward(prompt.question)
            document.write(paper.paragraph(), text, question, leftward=leftward, with_next=True)
            if prompt.picture:
                place = paper.paragraph()
                document.write(place, "", option, leftward=leftward, with_next=True)
                paper.draw(place, prompt.picture, *EXERCISE_PICTURE)
            if sum(it.right for it in prompt.options) > 1:
                document.write(paper.paragraph(), self._label("several"), option, with_next=True)
            # Without the mark, a Latin letter and a Latin option would be read as one phrase.
            after = "\N{RIGHT-TO-LEFT MARK})" if leftward else ")"
            below = [f"{it.letter}{after} {it.text}" for it in prompt.options] or [ANSWER_LINE * 2]
            for at, text in enumerate(below, 1):
                style, goes_on = option if prompt.options else line, at < len(below)
                document.write(paper.paragraph(), text, style, leftward=leftward, with_next=goes_on)

    def _matching(self, matching: worksheet.Matching, first: int) -> None:
        """The whole set stays on one page."""
        paper, clues = self.paper, list(map(clue_of, matching.clues))
        leftward = runs_leftward(*(word.text for word in matching.words))
        pictures = [PICTURE[0] + 0.4] * any(it.picture for it in matching.clues)
        widths = [NUMBER_WIDTH, 4.5, 1.2, 0.9, *pictures]
        table = paper.table([*widths, WIDTH - sum(widths)], leftward, ruled=True)
        style = paper.style("Pair", 11, before=4)
        for at, (word, other) in enumerate(zip(matching.words, matching.clues, strict=True)):
            places = [cell.paragraphs[0] for cell in add_row(table)]
            texts = [f"{first + at}.", word.text, "", ascii_uppercase[at], *[""] * len(pictures)]
            for place, text in zip(places, [*texts, clues[at]], strict=True):
                document.write(place, text, style if text else None, with_next=at < len(clues) - 1)
            if other.picture:
                paper.draw(places[-2], other.picture, *PICTURE)
        paper.paragraph()  # Word would join two tables that touch.

    def _grid(
        self, letters: list[list[str]], name: str, size: int, step: float, with_next: bool = True
    ) -> None:
        """Letters stand at tab stops, as a table of so many cells is slow to make and to open."""
        style = self.paper.style(f"{name} {len(letters)}", size, before=0)
        if not (stops := style.paragraph_format.tab_stops):
            style.paragraph_format.line_spacing = Cm(step)
            style.paragraph_format.space_after = 0
            for at in range(len(letters)):
                place = WIDTH / 2 + (at - (len(letters) - 1) / 2) * step
                stops.add_tab_stop(Cm(place), WD_TAB_ALIGNMENT.CENTER)
        text = "\n".join("\t" + "\t".join(row) for row in letters)
        document.write(self.paper.paragraph(), text, style, with_next=with_next)

    def _key(self, answers: Sequence[str]) -> None:
        longest, leftward = max(map(len, answers), default=0), runs_leftward(*answers)
        across = 8 if longest == 1 else 4 if longest <= LONGEST_IN_A_NARROW_KEY else 2
        table = self.paper.table([WIDTH / across] * across, leftward)
        for in_row in rows([f"{n}. {it}" for n, it in enumerate(answers, 1)], across):
            for cell, text in zip(add_row(table, centred=False), in_row, strict=False):
                document.write(cell.paragraphs[0], text, leftward=leftward)


def _answer(prompt: Prompt) -> str:
    right = [
        f"{it.letter}) {clip(it.text, LONGEST_IN_A_NARROW_KEY)}"
        for it in prompt.options
        if it.right
    ]
    return "; ".join(right) or prompt.answer
