"""Decide whether a word, phrase or name is fit for a classroom.

Every language folder in `data/` may hold an `unfit.txt`; the English one describes the format,
and the Russian one what it adds for words with many prefixes and endings.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import accumulate, chain, groupby, product
from operator import itemgetter
from pathlib import Path

from engine.words.letters import normal, script_of
from engine.words.spelling import DATA as DATA
from engine.words.spelling import USUAL
from engine.words.vocabulary import as_usually_written

_MOST_PIECES = 6  # the longest phrase, and the most pieces that a cut-up word is sought in
_WORD = re.compile(r"[^\W\d_]+")
_PAST_THREE = re.compile(r"(.)(?=\1\1\1)")
_BETWEEN_SINGLES = re.compile(r" (?<=\b\w )(?=\w\b)")
_SPACED_OUT = re.compile(r"(?<!\S)(?:\S\s+){2,}\S(?![\w'’])")
_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z][a-z])|(?<=[а-яё])(?=[А-ЯЁ][а-яё])")
_MEASURE = re.compile(
    r"\d(?<!\S\d)\d*(?:[.,]\d+)?"
    r"(?: ?°[cfkс]?| ?μ[a-zω]| (?:[kcdmn]?[mgls][23]?|[кмс]?[мгл]))(?!\w)"
)
# Short English stems that other languages' words hold by chance: hajimemashite, penisola.
_BY_CHANCE = re.compile(r"(?:shit|cunt|slut|twat|penis)(?=t?[aeiou]|su)")
_ENGLISH_ENDING = re.compile(r"(?:^t)?(?:s|e[drs]|ers|est|ie[rs]|iest|ing?|ish|ily|iness)$")
_CHOICE = re.compile(r"\{(.*?)\}")
_compiled = cache(re.compile)  # Every letter's stems at once would hold up the first name.


def is_fit(text: str, languages: Sequence[str] | None = None) -> bool:
    """Whether none of the languages' lists objects to `text`, however it is disguised."""
    return _objection(text, _filters(USUAL if languages is None else tuple(languages))) is None


def unfit_word(text: str, languages: Sequence[str]) -> str | None:
    """The word of a teacher's text that a list objects to, as written unless it is in pieces.

    Unlike `is_fit`, which meets pupils' disguises, it passes a foreign word with a stem inside.
    """
    if "en" in languages and _BY_CHANCE.search(text.lower()):
        text = _WORD.sub(lambda word: "foreign" if _is_foreign(word[0]) else word[0], text)
    found = _objection(text, _filters(tuple(languages)))
    if found is None:
        return None
    plain = (word for word in _WORD.findall(text) if _fold(word) == found)
    disguised = (word.strip(".,;:!?") for word in text.split() if not is_fit(word, languages))
    return next(chain(plain, disguised), found)


def unfit_stretches(letters: str, languages: Sequence[str]) -> Iterator[slice]:
    """Where a row of letters with no spaces, as in a word search, spells a listed word."""
    folded = list(map(_fold_letter, letters))
    for word_filter in _filters(tuple(languages)):
        yield from word_filter.stretches(folded)
        for word in filter(letters.__contains__, word_filter.accented):
            yield from (slice(*found.span()) for found in re.finditer(word, letters))


def has_list(language: str) -> bool:
    return bool(_filters((language,)))


class WordFilter:
    """The rules of one `unfit.txt`."""

    def __init__(self, lines: Iterable[str]) -> None:
        self._words: dict[str, list[str]] = {}  # by their spelling without repeated letters
        self._allowed: set[str] = set()
        self.accented: set[str] = set()  # words that are innocent without their accents
        self._stands_for: dict[str, str] = {}
        starts, insides, allowed_starts = list[str](), list[str](), list[str]()
        for entry in _entries(lines):
            if entry.startswith("="):
                letter, *signs = entry[1:].split()
                for sign in signs:
                    self._stands_for[sign] = self._stands_for.get(sign, "") + letter
            elif entry.startswith("~"):
                self.accented.add(entry[1:])
            elif entry.startswith("!") and entry.endswith("*"):
                allowed_starts.append(entry[1:-1])
            elif entry.startswith("!"):
                self._allowed.add(" ".join(_WORD.findall(entry)))
            elif word := "".join(_WORD.findall(entry)):
                self._words.setdefault(_squeeze(word), []).append(word)
                if "*" in entry:
                    stems = insides if entry.startswith("*") else starts
                    end = "" if entry.endswith("*") else "$"
                    stems.append(_stretchable(word) + end)
        self._starts = {
            letter: "|".join(stems) for letter, stems in groupby(sorted(starts), key=itemgetter(0))
        }
        self._insides = re.compile("|".join(insides) or "(?!)")
        self._allowed_starts = tuple(allowed_starts)
        self._exact = set().union(*self._words.values())
        self._beginnings = {part for word in self._exact for part in accumulate(word)}
        self._openers = {phrase.partition(" ")[0] for phrase in self._allowed}
        # A list may hold transliterations, but its signs disguise only its own script:
        # read as Cyrillic, plain English words would turn into Russian ones.
        scripts = set(map(script_of, "".join(self._stands_for.values())))
        self._alphabet = {c for c in set("".join(self._words)) if script_of(c) in scripts}

    def passes(self, text: str) -> bool:
        return _objection(text, [self]) is None

    def lists(self, word: str) -> bool:
        """Whether the folded word is an entry of its own, stretched or not."""
        alike = self._words.get(_squeeze(word))
        return alike is not None and any(re.fullmatch(_stretchable(each), word) for each in alike)

    def stretches(self, letters: list[str]) -> Iterator[slice]:
        """Each run of the folded letters that is an entry or a stem, stretched or not."""
        for start, read in enumerate(letters):
            for end in range(start + 1, len(letters)):
                if read + letters[end] in self._beginnings:
                    read += letters[end]
                elif letters[end] != letters[end - 1]:
                    break
                if read in self._exact:
                    yield slice(start, end + 1)
                    break

    def accented_word(self, text: str) -> str | None:
        return next((word for word in _WORD.findall(normal(text)) if word in self.accented), None)

    def undisguised(self, text: str) -> list[list[str]]:
        """The text's words, with each meaning of the signs that stand for letters."""
        if self._alphabet.isdisjoint(text) or self._stands_for.keys().isdisjoint(text):
            return []
        # Plain numbers and other alphabets are left alone: "455" is a number.
        ours = " ".join(
            "-" if self._alphabet.isdisjoint(chunk) else chunk.rstrip("!") for chunk in text.split()
        )
        signs = "".join(sign for sign in self._stands_for if sign in ours)
        meanings = product(*(self._stands_for[sign] for sign in signs)) if signs else ()
        return [_words(ours.translate(str.maketrans(signs, "".join(each)))) for each in meanings]

    def objection(self, words: list[str]) -> str | None:
        excepted = 0  # the words before this place belong to an exception
        for place, word in enumerate(words):
            if place >= excepted and word in self._openers:
                excepted = place + self._allowed_length(words[place : place + _MOST_PIECES])
            if place < excepted:
                continue
            # Joining neighbours finds both phrases and words cut in pieces.
            if word in self._beginnings:
                for count, joined in enumerate(accumulate(words[place : place + _MOST_PIECES]), 1):
                    if joined in self._exact:
                        return " ".join(words[place : place + count])
            if self._is_unfit(word):
                return word
        return None

    def _allowed_length(self, words: list[str]) -> int:
        """How many of the first words make up an exception."""
        phrases = enumerate(accumulate(words, "{} {}".format), start=1)
        return max((count for count, phrase in phrases if phrase in self._allowed), default=0)

    def _is_unfit(self, word: str) -> bool:
        if self._insides.search(word):
            return True
        starts = self._starts.get(word[0])
        if starts and _compiled(starts).match(word) and not word.startswith(self._allowed_starts):
            return True
        return self.lists(word)


def _is_foreign(word: str) -> bool:
    """Whether it only happens to hold an English stem, as what follows the stem is not English."""
    folded, [english] = _fold(word), _filters(("en",))
    stem = _BY_CHANCE.search(folded)
    if not stem or _CAMEL_HUMP.search(word) or english.lists(folded):
        return False
    before, after = folded[: stem.start()], folded[stem.end() :]
    root = _ENGLISH_ENDING.sub("", after)
    is_english = not root or (len(root) > 2 and as_usually_written(root, "en"))
    return not is_english and all(map(english.passes, (before, after, root)))


def _objection(text: str, filters: list[WordFilter]) -> str | None:
    """Reads the text as typed, with spaced-out letters joined, and without each disguise."""
    joined = _fold(text)
    if joined == text and text.isalpha():  # one plain word, as most of a list's are
        readings = [[_PAST_THREE.sub("", text)]]
    else:
        parted = joined = _without_units(joined)
        if (spaced := _CAMEL_HUMP.sub(" ", text)) != text:
            parted = _without_units(_fold(spaced))
        joined = _SPACED_OUT.sub(lambda run: "".join(run[0].split()), joined)
        readings = [_words(each) for each in dict.fromkeys([parted, joined])]
    for word_filter in filters:
        if word_filter.accented and (found := word_filter.accented_word(text)):
            return found
        for words in readings + word_filter.undisguised(joined):
            if found := word_filter.objection(words):
                return found
    return None


@lru_cache(256)
def _filters(languages: tuple[str, ...]) -> list[WordFilter]:
    listed = {path.parent.name: path for path in DATA.glob("*/unfit.txt")}
    if not listed.keys() >= set(USUAL):  # a broken install must not let everything through
        raise FileNotFoundError(f"An unfit.txt is missing from {DATA}")
    return [_read(listed[code]) for code in dict.fromkeys(languages) if code in listed]


@cache
def _read(path: Path) -> WordFilter:
    return WordFilter(path.read_text(encoding="utf-8").splitlines())


def _entries(lines: Iterable[str]) -> Iterator[str]:
    """The lines that are not comments, with every {this,that} written out."""
    for line in lines:
        entry = normal(line) if line.startswith("~") else _fold(line).strip()
        if entry and not entry.startswith("#"):
            pieces = enumerate(_CHOICE.split(entry))
            choices = [piece.split(",") if index % 2 else [piece] for index, piece in pieces]
            yield from map("".join, product(*choices))


def _without_units(folded: str) -> str:
    """A plain word stands in for each measure, so that its neighbours are not joined either."""
    return _MEASURE.sub(" measure ", folded)


def _fold(text: str) -> str:
    """Lowercase, without accents, invisible characters or decorative letter forms."""
    plain = unicodedata.normalize("NFKD", text).casefold()
    if plain.isascii():
        return plain
    for sign in set(plain):
        if unicodedata.category(sign) in ("Mn", "Me", "Cf"):
            plain = plain.replace(sign, "")
    return plain


_fold_letter = lru_cache(256)(_fold)


def _words(text: str) -> list[str]:
    """Runs of letters; letters that stand alone in a row are one word, so g.l.a.s.s is glass."""
    spaced = _BETWEEN_SINGLES.sub("", " ".join(_WORD.findall(text)))
    return _PAST_THREE.sub("", spaced).split()


def _squeeze(word: str) -> str:
    return "".join(dict.fromkeys(word))


def _stretchable(word: str) -> str:
    # Not "a+": `re` passes over a choice quickly only if it begins with a plain letter.
    return word[0] + word[0] + "*" + "".join(f"{letter}+" for letter in word[1:])
