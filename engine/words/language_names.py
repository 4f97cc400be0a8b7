"""Finds a language by its name, or guesses it from the letters of a list's words."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import islice

from babel import Locale

from engine.words.letters import script_of, unaccented
from engine.words.spelling import DATA, SPELLINGS, Spelling, spelling_of

UNKNOWN = "und"
_HEADER_LANGUAGES = ("en", "ru", "uk")
_SAMPLE = 300
_FOREIGN_LETTER = 3
"""A text with a letter that a language lacks outweighs this many signs in its favour."""
_HEAD_START = 0.1
"""For each text, to the commonest language of a script: one `die out` makes no list German."""
_SCRIPTS = {
    "ARABIC": "ar",
    "ARMENIAN": "hy",
    "BENGALI": "bn",
    "CJK": "zh",
    "DEVANAGARI": "hi",
    "ETHIOPIC": "am",
    "GEORGIAN": "ka",
    "HANGUL": "ko",
    "HEBREW": "he",
    "HIRAGANA": "ja",
    "KATAKANA": "ja",
    "TAMIL": "ta",
    "THAI": "th",
}
# Of languages with no keyboard. Babel has them too, but takes a megabyte to read each.
_OWN_NAMES = DATA / "own_names.tsv"
# Codes and names that in a table are far likelier to be words. Those languages have other names.
_WORDS = ("id", "no", "to", "an", "as", "is", "my", "or", "so", "am", "ewe")
_WORD_FOR_LANGUAGE = re.compile(r" (?:language|язык|мова|tili|тілі|тили)$")


def name_of(code: str, in_language: str) -> str:
    """As it stands in a sentence: German, немецкий. A code with no name is its own."""
    locale = Locale.parse(in_language, sep="-")
    language, _, script = code.partition("-")
    name: str = locale.languages.get(language) or (
        SPELLINGS[code].name if code in SPELLINGS else code
    )
    return f"{name} ({locale.scripts[script]})" if script in locale.scripts else name


def language_named(text: str) -> str | None:
    """The code for a code, or for a name in English, Russian, Ukrainian or the language itself."""
    names, name = _names(), _plain(text)
    # Without a region: en-GB, English (US).
    general = re.sub(r" ?\(.*\)$|(?<=^[a-z]{2})-(?:[a-z]{2}|han[st])$", "", name)
    return names.get(name) or names.get(general)


def propose(texts: Iterable[str]) -> list[str]:
    """The likely languages of a column, best first."""
    sample = [text[:100] for text in islice(filter(None, texts), _SAMPLE)]
    scripts = Counter[str]()
    for letter, count in Counter(filter(str.isalpha, "".join(sample))).items():
        scripts[script_of(letter)] += count
    script = max(scripts, key=scripts.__getitem__, default="LATIN")
    if script == "CJK" and scripts["HIRAGANA"] + scripts["KATAKANA"]:
        return ["ja", "zh"]
    spellings = [each for each in SPELLINGS.values() if script_of(each.alphabet[0]) == script]
    spellings.sort(key=lambda each: (-_likeness(sample, each, script), each.rank))
    return [each.code for each in spellings] or [_SCRIPTS.get(script, UNKNOWN)]


def _likeness(texts: list[str], spelling: Spelling, script: str) -> float:
    own, tells = spelling.keys.union(spelling.accented), re.compile(spelling.tells)
    score = _HEAD_START * len(texts) if spelling.rank == 1 else 0
    for text in map(spelling.fold, texts):
        score += (spelling.without_article(text) != text) + bool(tells.search(text))
        letters = set("".join(word for word in text.split() if word not in spelling.borrowed))
        if any(sign.isalpha() and script_of(sign) == script for sign in letters - own):
            score -= _FOREIGN_LETTER
    return score


def _plain(name: str) -> str:
    name = spelling_of(UNKNOWN).fold(name).strip(" .:").replace("_", "-")
    return unaccented(_WORD_FOR_LANGUAGE.sub("", name))


@cache
def _names() -> dict[str, str]:
    # Languages with longer codes are small, and have names such as Fang and Male.
    codes = [*(code for code in map(str, Locale("en").languages) if len(code) == 2), *SPELLINGS]
    names = {name_of(code, each): code for each in _HEADER_LANGUAGES for code in codes}
    for line in _OWN_NAMES.read_text("utf-8").splitlines():
        code, name = line.split("\t")
        names[name] = code
    for code, spelling in SPELLINGS.items():
        names |= dict.fromkeys([spelling.name, *spelling.names], code)
    names |= {code: code for code in (*codes, UNKNOWN)}
    return {_plain(name): code for name, code in names.items() if name.lower() not in _WORDS}
