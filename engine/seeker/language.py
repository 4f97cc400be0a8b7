"""The text language: reading a program in any mix of languages, and writing one."""

import re
import unicodedata
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from enum import StrEnum, auto

from engine.seeker import typed
from engine.seeker.chart import DEEPEST, LARGEST_COUNT, MOST_BLOCKS, Chart, Command, Shape
from engine.seeker.keywords import KEYWORDS, Keyword, SyntaxWord, written_in
from engine.seeker.layout import lay_out
from engine.seeker.program import Do, If, Program, Repeat, Statement, While

LONGEST_PROGRAM = 20_000

ACTIONS = [each for each in Command if each.shape in (Shape.RECTANGLE, Shape.PARALLELOGRAM)]
QUESTIONS = [Command.WALL, Command.FIRE]
OPENERS: list[Keyword] = [SyntaxWord.IF, SyntaxWord.WHILE, Command.REPEATED]

_TOKEN = re.compile(r"[^\W\d]+|\d+|\S")
# A question's mark, a colon out of habit, and the full stop that a phone adds after two spaces.
_IDLE_MARKS = re.compile(r"[?!:]|[.,](?!\S)")


class ProgramCause(StrEnum):
    TOO_LONG = auto()
    TOO_MANY_BLOCKS = auto()
    TOO_DEEP = auto()
    UNKNOWN_COMMAND = auto()
    UNKNOWN_QUESTION = auto()
    LONE_QUESTION = auto()
    BAD_COUNT = auto()
    TAKES_NO_COUNT = auto()
    EXTRA_WORDS = auto()
    STRAY_START = auto()
    STRAY_ELSE = auto()
    STRAY_END = auto()
    MISSING_END = auto()


class ProgramError(ValueError):
    def __init__(
        self,
        line: int,
        cause: ProgramCause,
        typed: str = "",
        unread: Sequence[str] = (),
        expected: Collection[Keyword] = (),
    ) -> None:
        super().__init__(line, cause, typed, unread, expected)
        self.line = line
        self.cause = cause
        self.typed = typed
        self._letters = [word for word in unread if word.isalpha()]
        self._expected = expected

    def suggestion(self, language: str) -> str:
        """The nearest keyword, if any is near. The reader's own language is tried first."""
        own = [_fold(it) for each in KEYWORDS.get(language, {}).values() for it in each]
        for spellings in (own, _SPELLINGS):
            fitting = [each for each in spellings if _SPELLINGS[each] in self._expected]
            # Of a whole phrase only the start may be the keyword: "whiel fire".
            for length, cutoff in (2, 0.8), (1, 0.5):
                if near := get_close_matches(" ".join(self._letters[:length]), fitting, 1, cutoff):
                    return near[0]
        return ""


def compile_text(text: str) -> Chart:
    return lay_out(parse(text))


def parse(text: str) -> Program:
    if len(text) > LONGEST_PROGRAM:
        raise ProgramError(typed.line_at(text, LONGEST_PROGRAM), ProgramCause.TOO_LONG)
    return _Parser(text).program()


def write(program: Program, language: str) -> str:
    return "\n".join(_written(program, written_in(language), indent=""))


def _written(program: Program, words: dict[Keyword, str], indent: str) -> Iterator[str]:
    for statement in program:
        match statement:
            case Do(command, count):
                yield indent + words[command] + (f" {count}" if count != 1 else "")
                continue
            case Repeat(count, body):
                yield f"{indent}{words[Command.REPEATED]} {count}"
            case If(question, negated, body) | While(question, negated, body):
                opener = SyntaxWord.IF if isinstance(statement, If) else SyntaxWord.WHILE
                head: list[Keyword] = [opener, *[SyntaxWord.NOT] * negated, question]
                yield indent + " ".join(words[keyword] for keyword in head)
        yield from _written(body, words, indent + "  ")
        if isinstance(statement, If) and statement.otherwise:
            yield indent + words[SyntaxWord.ELSE]
            yield from _written(statement.otherwise, words, indent + "  ")
        yield indent + words[Command.END]


def _fold(text: str) -> str:
    return text.casefold().replace("ё", "е")


_SPELLINGS = {
    _fold(spelling): keyword
    for keywords in KEYWORDS.values()
    for keyword, spellings in keywords.items()
    for spelling in spellings
}
_LONGEST_SPELLING = max(len(spelling.split()) for spelling in _SPELLINGS)


@dataclass
class _Phrase:
    """One statement's text, and the words of it that are still to be read."""

    line: int
    text: str
    words: list[str]

    def take(self, *keywords: Keyword) -> Keyword | None:
        for length in range(_LONGEST_SPELLING, 0, -1):
            keyword = _SPELLINGS.get(" ".join(self.words[:length]))
            if keyword in keywords:
                del self.words[:length]
                return keyword
        return None

    def count(self) -> int:
        if not self.words or self.words[0] in _SPELLINGS:
            return 1
        digits = self.words.pop(0).lstrip("0")
        fraction = re.match(r"\W?\d", "".join(self.words))
        # The length comes first, because int refuses thousands of digits.
        if fraction or not (
            digits.isdecimal() and len(digits) < 9 and 0 < int(digits) <= LARGEST_COUNT
        ):
            raise self.error(ProgramCause.BAD_COUNT)
        self.take(SyntaxWord.TIMES)
        return int(digits)

    def finish(self) -> None:
        if self.words:
            numbered = self.words[0].isdecimal()
            raise self.error(ProgramCause.TAKES_NO_COUNT if numbered else ProgramCause.EXTRA_WORDS)

    def error(self, cause: ProgramCause, expected: Collection[Keyword] = ()) -> ProgramError:
        return ProgramError(self.line, cause, self.text, self.words, expected)


def _phrases(text: str) -> Iterator[_Phrase]:
    for number, line in typed.lines(text):
        for part in unicodedata.normalize("NFKC", line).split(";"):
            if words := _TOKEN.findall(_IDLE_MARKS.sub(" ", _fold(part))):
                yield _Phrase(number, part.strip(), words)


class _Parser:
    def __init__(self, text: str) -> None:
        self._phrases = list(_phrases(text))[::-1]
        self._blocks = 2  # Start and End

    def program(self) -> Program:
        # The manual's ovals may be written out: Start first, and then End last.
        framed = bool(self._phrases and self._phrases[-1].take(Command.START))
        if framed:
            self._phrases.pop().finish()
        program, closer, phrase = self._body(depth=0)
        if phrase and not (framed and closer is Command.END and not self._phrases):
            raise phrase.error(
                ProgramCause.STRAY_ELSE if closer is SyntaxWord.ELSE else ProgramCause.STRAY_END
            )
        return program

    def _body(self, depth: int) -> tuple[Program, Keyword | None, _Phrase | None]:
        """The statements up to an `else`, an `end` or the end of the text, and which it was."""
        statements: list[Statement] = []
        while self._phrases:
            phrase = self._phrases.pop()
            if closer := phrase.take(SyntaxWord.ELSE, Command.END):
                phrase.finish()
                return tuple(statements), closer, phrase
            self._blocks += 1
            if self._blocks > MOST_BLOCKS:
                raise phrase.error(ProgramCause.TOO_MANY_BLOCKS)
            statements.append(self._statement(phrase, depth))
        return tuple(statements), None, None

    def _statement(self, phrase: _Phrase, depth: int) -> Statement:
        head = _head(phrase)
        if not isinstance(head, Do):
            phrase.take(SyntaxWord.THEN)
        phrase.finish()
        if isinstance(head, Do):
            return head
        if depth == DEEPEST:
            raise phrase.error(ProgramCause.TOO_DEEP)
        body, closer, last = self._body(depth + 1)
        otherwise: Program = ()
        if isinstance(head, If) and closer is SyntaxWord.ELSE:
            otherwise, closer, last = self._body(depth + 1)
        if not last:
            raise phrase.error(ProgramCause.MISSING_END)
        if closer is SyntaxWord.ELSE:
            raise last.error(ProgramCause.STRAY_ELSE)
        if isinstance(head, If):
            return replace(head, then=body, otherwise=otherwise)
        return replace(head, body=body)


def _head(phrase: _Phrase) -> Statement:
    """The statement that a phrase begins, with nothing in it yet."""
    keyword = phrase.take(*ACTIONS, *OPENERS, *QUESTIONS, Command.START)
    if keyword is None:
        raise phrase.error(
            ProgramCause.UNKNOWN_COMMAND, [*ACTIONS, *OPENERS, SyntaxWord.ELSE, Command.END]
        )
    if keyword is Command.START:
        raise phrase.error(ProgramCause.STRAY_START)
    if keyword in QUESTIONS:
        raise phrase.error(ProgramCause.LONE_QUESTION)
    if keyword is Command.REPEATED:
        return Repeat(phrase.count(), line=phrase.line)
    if isinstance(keyword, Command):
        return Do(keyword, phrase.count() if keyword.counted else 1, phrase.line)
    negated = bool(phrase.take(SyntaxWord.NOT))
    # The manual's counted loop, read aloud: "while not repeated 3".
    if keyword is SyntaxWord.WHILE and negated and phrase.take(Command.REPEATED):
        return Repeat(phrase.count(), line=phrase.line)
    question = phrase.take(*QUESTIONS)
    if not isinstance(question, Command):
        raise phrase.error(ProgramCause.UNKNOWN_QUESTION, QUESTIONS)
    return (If if keyword is SyntaxWord.IF else While)(question, negated, line=phrase.line)
