"""From pasted text or a file to words, or to exercises."""

import re
from collections import Counter
from dataclasses import replace
from itertools import pairwise

from engine.words.entries import entry as make_word
from engine.words.filter import unfit_word
from engine.words.language_names import propose
from engine.words.lists import cells, forms, office, questions
from engine.words.lists.capitals import without_stray_capitals
from engine.words.lists.files import decode, refuse_damage, suffix
from engine.words.lists.found import Entry, Found, Refused
from engine.words.lists.reading import (
    LARGEST_FILE,
    LONGEST_CLUE,
    LONGEST_ENTRY,
    MOST_ENTRIES,
    Cause,
    Doubt,
    Fate,
    Options,
    Reading,
    Refusal,
    Skip,
    Skipped,
    Unsure,
    Why,
)
from engine.words.lists.text import read_text
from engine.words.word import Word

LIKELIEST = Options()
_CELL_ERROR = re.compile(r"#(?:N/A|Н/Д|(?:REF|VALUE|NAME|NUM|DIV/0|ССЫЛКА|ЗНАЧ|ИМЯ)[!?])")


def read_list(source: str | bytes, filename: str = "", options: Options = LIKELIEST) -> Reading:
    """Reads pasted text, or a file's bytes. Bad input gives a refusal, never an exception."""
    try:
        found = _find(source, filename, options)
    except Refused as refused:
        return Reading(refusal=refused.refusal)
    reading = Reading(
        refusal=found.refusal,
        sheets=found.sheets,
        sheet=found.sheet,
        columns=found.columns,
        word_column=found.word_column,
        clue_column=found.clue_column,
        split=found.split,
        unsure=found.unsure,
    )
    if found.are_questions:
        return _with_exercises(reading, found, options)
    if sum(not entry.skip and entry.fate is Fate.KEEP for entry in found.entries) > MOST_ENTRIES:
        return replace(reading, refusal=Refusal(Cause.TOO_MANY))
    if not found.entries:
        return replace(reading, refusal=found.refusal or Refusal(Cause.EMPTY))
    entries = [_tidied(entry, options.swap) for entry in forms.joined(found.entries, options.forms)]
    entries, are_forms = forms.decided(entries, options.forms)
    reading = replace(reading, forms=are_forms)
    reading = _with_languages(reading, entries, found.named[:: -1 if options.swap else 1], options)
    if not options.keep_capitals and (small := _small(entries, reading.language)) != entries:
        entries, reading = small, replace(reading, unsure=(*reading.unsure, Unsure.CAPITALS))
    entries = _without_bare_repeats(entries)
    entries, doubts = _decide(entries, reading, dict(options.fates))
    words, skipped = _words(entries, reading)
    refusal = None if words else Refusal(Cause.NO_WORDS)
    return replace(reading, words=words, skipped=skipped, doubts=doubts, refusal=refusal)


def _find(source: str | bytes, filename: str, options: Options) -> Found:
    size = len(source.encode(errors="replace") if isinstance(source, str) else source)
    if size > LARGEST_FILE:
        raise Refused(Cause.TOO_LARGE)
    if isinstance(source, bytes) and source.startswith(office.SIGNATURES):
        return office.read_office(source, filename, options)
    text, guessed = (
        (source, False) if isinstance(source, str) else decode(source, filename, options)
    )
    refuse_damage(text)
    is_csv = suffix(filename) == ".csv"
    found = questions.in_text(text, options) or read_text(text, options, is_csv=is_csv)
    if guessed:
        found.unsure += (Unsure.CODE_PAGE,)
    return found


def _with_exercises(reading: Reading, found: Found, options: Options) -> Reading:
    proposed = propose(each.question for each in found.exercises)
    language, *others = dict.fromkeys(filter(None, (options.language, *proposed)))
    exercises, ids = [], Counter[str]()
    for each in found.exercises:
        ids[each.id] += 1
        own_id = each.id if ids[each.id] == 1 else f"{each.id}#{ids[each.id]}"
        exercises.append(replace(each, id=own_id, language=language))
    return replace(
        reading,
        exercises=tuple(exercises),
        unread=found.unread,
        refusal=None if exercises else Refusal(Cause.NO_QUESTIONS),
        language=language,
        clue_language=language,
        languages=tuple(others),
    )


def _tidied(entry: Entry, swap: bool) -> Entry:
    if entry.skip:
        return entry
    if _CELL_ERROR.fullmatch(entry.text) or _CELL_ERROR.fullmatch(entry.clue):
        return entry._replace(skip=Skip.CELL_ERROR)
    text, clue = entry.text, cells.without_leading_sounds(entry.clue)
    if swap and clue:
        text, clue = clue, cells.without_transcription(cells.unbulleted(text))
        entry = entry._replace(forms=None)
    elif swap and entry.fate is Fate.KEEP:
        entry = entry.doubted(Why.NO_CLUE, Fate.DROP)
    # The slices spare work on texts that are far too long anyway.
    text, clue = text[: 2 * LONGEST_CLUE], clue[: 2 * LONGEST_CLUE]
    return entry._replace(text=text, clue=clue)


def _with_languages(
    reading: Reading, entries: list[Entry], named: tuple[str, ...], options: Options
) -> Reading:
    kept = [entry for entry in entries if not entry.skip and entry.fate is Fate.KEEP]
    texts = [cells.bare_word(entry.text) for entry in kept]
    codes = cells.codes_among(texts)
    proposed = propose([text for text in texts if text not in codes])
    language, *others = dict.fromkeys(
        filter(None, (options.language, named[0], *(proposed or ["en"])))
    )
    clues = [entry.clue for entry in kept if entry.clue]
    clues += [entry.whole for entry in entries if entry.fate is Fate.JOIN]
    for_clues = (options.clue_language, named[1], *(propose(clues) if clues else ()), language)
    clue_language = next(filter(None, for_clues))
    return replace(reading, language=language, clue_language=clue_language, languages=tuple(others))


def _small(entries: list[Entry], language: str) -> list[Entry]:
    kept = [entry for entry in entries if not entry.skip and entry.fate is Fate.KEEP]
    texts = [cells.bare_word(entry.text) for entry in kept]
    small = without_stray_capitals(texts, language)
    changed = {
        entry: entry._replace(text=new)
        for entry, old, new in zip(kept, texts, small, strict=True)
        if new != old
    }
    return [changed.get(entry, entry) for entry in entries]


def _without_bare_repeats(entries: list[Entry]) -> list[Entry]:
    """A word with no clue adds nothing to the same word with one, wherever that stands."""
    kept = [entry for entry in entries if not entry.skip and entry.fate is Fate.KEEP]
    clued = {cells.bare_word(entry.text).lower() for entry in kept if entry.clue}
    # The line above one that joins it is about to get a clue.
    joined = {above for above, below in pairwise(entries) if below.fate is Fate.JOIN}
    bare = {entry for entry in kept if not entry.clue} - joined
    repeats = {entry for entry in bare if cells.bare_word(entry.text).lower() in clued}
    return [each._replace(skip=Skip.DUPLICATE) if each in repeats else each for each in entries]


def _decide(
    entries: list[Entry], reading: Reading, fates: dict[int, Fate]
) -> tuple[list[Entry], tuple[Doubt, ...]]:
    """Gives each doubtful line its fate. Returns the entries that remain."""
    remaining: list[Entry] = []
    doubts: dict[int, Doubt] = {}
    above: int | None = None  # where in `remaining` the entry is that a line may join
    for entry in entries:
        if entry.skip:
            remaining.append(entry)
            continue
        fate = fates.get(entry.line)
        cause = _unfit_word(entry, reading, as_clue=Fate.JOIN in (fate, entry.fate))
        reason = Why.UNFIT if cause else entry.doubt
        may_join = above is not None and entry.doubt is not None
        fate = (fate or (Fate.DROP if cause else entry.fate)) if reason else Fate.KEEP
        if fate is Fate.JOIN and not may_join:
            fate = Fate.DROP
        if reason:
            text = entry.whole
            if same := doubts.get(entry.line):  # words with commas share their line's fate
                text, cause = f"{same.text}, {text}", f"{same.cause}, {cause}"
            text = cells.clipped(text, LONGEST_ENTRY + LONGEST_CLUE)
            doubts[entry.line] = Doubt(entry.line, text, reason, fate, may_join, cause)
        if fate is Fate.KEEP:
            above = len(remaining)
            remaining.append(entry)
        elif fate is Fate.JOIN and above is not None:
            clue = f"{remaining[above].clue} {entry.whole}".strip()
            remaining[above] = remaining[above]._replace(clue=clue[: 2 * LONGEST_CLUE])
        elif entry.clue:
            above = None
    return remaining, tuple(doubts.values())


def _unfit_word(entry: Entry, reading: Reading, as_clue: bool) -> str:
    word = None if as_clue and entry.fate is not Fate.JOIN else entry.text
    clue = entry.whole if as_clue else entry.clue
    in_word = word and unfit_word(word, [reading.language])
    return in_word or (clue and unfit_word(clue, [reading.clue_language])) or ""


def _words(entries: list[Entry], reading: Reading) -> tuple[tuple[Word, ...], tuple[Skipped, ...]]:
    words: list[Word] = []
    skipped: list[Skipped] = []
    seen, ids = set[tuple[str, str]](), Counter[str]()
    for entry in entries:
        reason, text = entry.skip, cells.bare_word(entry.text[: 2 * LONGEST_CLUE])
        # A number is an entry if it has a meaning, as 73 and 1066 may.
        is_number = text.isdecimal() and any(map(str.isalpha, entry.clue))
        if not reason and not is_number and not any(map(str.isalpha, text)):
            reason = Skip.NO_WORD
        if not reason:
            word = make_word(
                text, entry.clue, reading.language, reading.clue_language, bool(entry.forms)
            )
            reason = Skip.DUPLICATE if (word.text, word.meaning) in seen else _find_fault(word)
        if reason:
            skipped.append(Skipped(entry.line, _quote(entry.text or entry.clue, reading), reason))
            continue
        seen |= {(word.text, word.meaning), (word.text, "")}
        ids[word.id] += 1
        words.append(word if ids[word.id] == 1 else replace(word, id=f"{word.id}#{ids[word.id]}"))
    return tuple(words), tuple(sorted(skipped, key=lambda each: each.line))


def _find_fault(word: Word) -> Skip | None:
    if len(word.text) > LONGEST_ENTRY:
        return Skip.TOO_LONG
    return Skip.LONG_CLUE if len(word.meaning) > LONGEST_CLUE else None


def _quote(text: str, reading: Reading) -> str:
    quote = cells.clipped(text)
    # The cut may hide the end of an unfit word, or make one of a harmless word.
    shown = {quote, text[: len(quote) + 20]}
    return "" if any(unfit_word(each, [reading.language]) for each in shown) else quote
