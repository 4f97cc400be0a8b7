"""`chalkbot words`: a teacher's list as the bot understands it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import BinaryIO

import click

from engine.exercise import Exercise
from engine.words.language_names import language_named
from engine.words.letters import unstressed
from engine.words.lists import LARGEST_FILE, Fate, Options, Reading, Split, Unsure, read_list
from engine.words.lists.capitals import without_capital
from engine.words.word import Word
from handlers.terminal.console import t, write_result
from runtime.screen import printable


def _language(context: click.Context, option: click.Parameter, name: str | None) -> str:
    if name is None:
        return ""
    if code := language_named(name.lower()):
        return code
    raise click.BadParameter(t("terminal-words-no-language", name=printable(name)))


def _lines(context: click.Context, option: click.Parameter, given: tuple[str, ...]) -> list[int]:
    return [click.INT(line, option, context) for lines in given for line in lines.split(",")]


@click.command("words")
@click.argument("file", type=click.File("rb"))
@click.option("--language", callback=_language, help="The words' language, such as de or German.")
@click.option("--clue-language", callback=_language, help="The clues' language.")
@click.option(
    "--sheet",
    type=click.IntRange(1),
    metavar="N",
    help="The sheet to read, from 1. Empty sheets do not count.",
)
@click.option(
    "--word-column", type=click.IntRange(1), metavar="N", help="The column of words, from 1."
)
@click.option(
    "--clue-column", type=click.IntRange(0), metavar="N", help="The column of clues, or 0 for none."
)
@click.option(
    "--swap", is_flag=True, help="Take the clues for the words, and the words for the clues."
)
@click.option(
    "--first-word/--whole-lines",
    default=None,
    help="Where lines have no separator, whether a clue follows the first word.",
)
@click.option(
    "--keep",
    multiple=True,
    callback=_lines,
    metavar="LINES",
    help="Doubtful lines to keep, such as 3,7.",
)
@click.option(
    "--join",
    multiple=True,
    callback=_lines,
    metavar="LINES",
    help="Doubtful lines to join to the clue above.",
)
@click.option(
    "--drop", multiple=True, callback=_lines, metavar="LINES", help="Doubtful lines to drop."
)
def words_command(
    file: BinaryIO,
    language: str,
    clue_language: str,
    sheet: int | None,
    word_column: int | None,
    clue_column: int | None,
    swap: bool,
    first_word: bool | None,
    **lines: list[int],
) -> None:
    """Show how a word list is understood.

    Prints a word, a tab and its clue on each line. Doubts and skipped lines go to standard error.
    FILE is text, CSV, xlsx, xls, ods or docx, or - for standard input.
    """
    options = Options(
        sheet=_from_zero(sheet),
        word_column=_from_zero(word_column),
        clue_column=_from_zero(clue_column),
        swap=swap,
        language=language,
        clue_language=clue_language,
        fates=tuple((line, fate) for fate in Fate for line in lines[fate]),
        keep_capitals=True,  # each word is looked at as it is printed
    )
    if first_word is not None:
        options = replace(options, split=Split.FIRST_WORD if first_word else Split.WHOLE_LINES)
    reading = read_list(file.read(LARGEST_FILE + 1), getattr(file, "name", ""), options)
    for warning in (*_line_warnings(reading), *_list_warnings(reading, options)):
        click.echo(printable(warning), err=True)
    if refusal := reading.refusal:
        raise click.ClickException(t(f"list-refusal-{refusal.reason}", line=str(refusal.line)))
    if unmet := next(_unmet(reading, options), None):
        raise click.UsageError(unmet)
    if keyless := [each.question for each in reading.exercises if not each.right]:
        first = printable(_one_line(keyless[0])[:60])
        raise click.ClickException(t("terminal-words-no-key", count=len(keyless), first=first))
    words = map(_line, reading.words)
    write_result("\n".join([*words, *map(_exercise_line, reading.exercises)]))


def _exercise_line(exercise: Exercise) -> str:
    wrong = (option for option in exercise.options if option not in exercise.right)
    return "\t".join(map(_one_line, (exercise.text, exercise.question, *wrong)))


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _from_zero(number: int | None) -> int | None:
    return None if number is None else number - 1


def _line(word: Word) -> str:
    return f"{without_capital(unstressed(word.text), word.language)}\t{word.meaning}"


def _line_warnings(reading: Reading) -> Iterator[str]:
    for skipped in reading.skipped:
        message = "terminal-skipped" if skipped.text else "terminal-skipped-unnamed"
        reason = t(f"list-skip-{skipped.reason}")
        yield t(message, line=str(skipped.line), reason=reason, text=skipped.text)
    for unread in reading.unread:
        reason, text = t(f"question-unread-{unread.reason}"), _one_line(unread.text)
        yield t("terminal-words-unread", number=str(unread.number), reason=reason, text=text)
    for doubt in reading.doubts:
        reason = ": ".join(filter(None, (t(f"list-doubt-{doubt.reason}"), doubt.cause)))
        message = f"terminal-words-{doubt.fate}"
        yield t(message, line=str(doubt.line), reason=reason, text=doubt.text)
    if reading.doubts:
        yield t("terminal-words-doubts")


def _list_warnings(reading: Reading, options: Options) -> Iterator[str]:
    if len(reading.sheets) > 1 and options.sheet is None:
        sheets = _numbered(reading.sheets)
        yield t("terminal-words-sheets", sheet=str(reading.sheet + 1), sheets=sheets)
    if reading.split and not options.split:
        yield t("terminal-words-split")
    for unsure in reading.unsure:
        yield t(f"list-unsure-{unsure}")
        if unsure is Unsure.COLUMNS:
            word, clue = str(reading.word_column + 1), str(reading.clue_column + 1)
            columns = _numbered(reading.columns)
            yield t("terminal-words-columns", word=word, clue=clue, columns=columns)


def _unmet(reading: Reading, options: Options) -> Iterator[str]:
    """The reader passes over an answer that fits no question, which here is a mistake."""
    if options.sheet not in (None, reading.sheet):
        yield t("terminal-words-no-sheet", count=len(reading.sheets))
    columns = (options.word_column, reading.word_column), (options.clue_column, reading.clue_column)
    if any(asked not in (None, taken) for asked, taken in columns):
        yield t("terminal-words-no-column", count=len(reading.columns))
    if options.split is Split.FIRST_WORD and not reading.split:
        yield t("terminal-words-no-split")
    fates = {doubt.line: doubt.fate for doubt in reading.doubts}
    for line, fate in options.fates:
        if fates.get(line) is not fate:
            yield t("terminal-words-no-doubt", line=str(line), option=f"--{fate}")


def _numbered(names: tuple[str, ...]) -> str:
    return ", ".join(f"{number} “{name}”" for number, name in enumerate(names, start=1) if name)
