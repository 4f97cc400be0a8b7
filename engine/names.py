"""Tells which names a reader would take for one another, and which a typed name may mean."""

import re
import unicodedata
from collections import Counter
from collections.abc import Container
from functools import lru_cache
from itertools import chain, count

# Each Latin letter, and what passes for it as a small letter or as a capital.
_PASSES_FOR = {
    "a": "аαɑ",
    "b": "вβ",
    "c": "сϲ",
    "d": "ԁ",
    "e": "еε",
    "g": "ɡ",
    "h": "нһ",
    "j": "јϳ",
    "k": "кκ",
    "l": "i1|ıіӏιǀ",
    "m": "мμ",
    "n": "ηո",
    "o": "0оοօ",
    "p": "рρ",
    "q": "ԛ",
    "s": "ѕ",
    "t": "тτ",
    "u": "υս",
    "v": "νѵ",
    "w": "ԝ",
    "x": "хχ",
    "y": "уүγ",
    "z": "ζ",
    "3": "з",
    # Hangul's fillers count as letters, and cannot be seen.
    "": "\u115f\u1160",
}
_LATIN = {ord(sign): letter for letter, signs in _PASSES_FOR.items() for sign in signs}
_GREEK_CAPITALS = str.maketrans("ΗΝΥ", "HNY")
"""These look like other Latin letters than their small forms do."""
_VARIANT = re.compile(r"LATIN (?:SMALL LETTER|LETTER SMALL CAPITAL) (\w)\b")


@lru_cache(4096)
def likeness(name: str) -> str:
    """The same for names that differ only by case, accents, signs or look-alike letters."""
    folded = unicodedata.normalize("NFKD", name).translate(_GREEK_CAPITALS).casefold()
    plain = "".join(map(_plain_letter, folded)).translate(_LATIN)
    return "".join(filter(str.isalnum, plain)).replace("rn", "m") or plain


def _plain_letter(sign: str) -> str:
    variant = _VARIANT.match(unicodedata.name(sign, ""))
    return variant[1].lower() if variant else sign


def set_apart(name: str, taken: Container[str]) -> str:
    """The name, with a number if its likeness is among those that are `taken`."""
    forms = chain([name], (f"{name} ({number})" for number in count(2)))
    return next(form for form in forms if likeness(form) not in taken)


@lru_cache(4096)
def name_words(name: str) -> tuple[str, ...]:
    """The same whatever their order, case, accents or apostrophes."""
    signs = unicodedata.normalize("NFKD", name.casefold())
    bare = "".join(it for it in signs if not unicodedata.combining(it) and it not in "'’‘ʼʻ`")
    return tuple(sorted(re.findall(r"[^\W_]+", bare)))


def may_mean(typed: str, name: str) -> bool:
    """Whether each typed word is one of the name's, or its initial. A misspelling is neither."""
    given, own = name_words(typed), name_words(name)
    shared = set(given).intersection(own)
    if not any(len(word) > 1 and not word.isdigit() for word in shared):
        return bool(given) and given == own
    initials = Counter(word[0] for word in (Counter(own) - Counter(given)).elements())
    return Counter(given) - Counter(own) <= initials
