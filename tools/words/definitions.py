"""Give each word one short definition that also works as a hint."""

import re

from engine.words.filter import WordFilter
from tools.words.lists import read_list, read_table
from tools.words.unfit import is_unfit_sense
from tools.words.wordnet import Sense, WordNet

LONGEST = 110
# Words that tell a player nothing: "the quality of being ____" is no hint.
FILLER = re.compile(
    "an?|the|of|or|and|to|in|on|at|by|for|with|as|from|into|is|are|be|being|been|that|who|which"
    "|not|no|it|its|you|your|one|some(one|body|thing)?|person|act|action|state|quality|property"
    "|condition|process|result|instance|trait|having|has|relat(ing|ed)|pertaining|marked|make"
    "|characteri(zed|stic)|capable|cause|become|showing|manner"
)
ASIDE = re.compile(",? (especially|usually|typically|often|such as|as in) ")


class Definitions:
    def __init__(self, wordnet: WordNet, word_filter: WordFilter) -> None:
        self._wordnet = wordnet
        self._filter = word_filter
        self._overrides = read_table("definitions.tsv")
        self._grim = read_list("grim.txt")

    def of(self, word: str) -> str | None:
        """The override, or else the first good one of the word's two main senses, if any."""
        if word in self._overrides:
            return self._overrides[word]
        senses = self._wordnet.senses(word)[:2]
        # A rare sense would mislead, so the second must be in use and near the first.
        main = [s for s in senses if s is senses[0] or 2 * s.tag_count > senses[0].tag_count]
        clauses = (clause for sense in main for clause in self._clauses(sense))
        return next((clause for clause in clauses if is_hint(word, clause)), None)

    def _clauses(self, sense: Sense) -> list[str]:
        synset = sense.synset
        if is_unfit_sense(self._wordnet, synset) or not self._filter.passes(synset.definition):
            return []
        clauses = shorten(synset.definition)
        if synset.id[0] == "v":
            clauses = [f"to {clause.removeprefix('to ')}" for clause in clauses]
        return [
            clause
            for clause in clauses
            if is_plain(clause)
            and self._filter.passes(clause)
            and self._grim.isdisjoint(re.findall("[a-z]+", clause))
        ]


def shorten(gloss: str) -> list[str]:
    """A gloss's first two clauses, without examples or brackets, and a long one without asides."""
    text = re.sub(r"\s*\([^()]*\)", "", gloss.partition('"')[0])
    clauses = [re.sub(r",? (e\.g\.|i\.e\.|etc\b).*", "", part) for part in re.split("[;:]", text)]
    cut = (ASIDE.split(clause)[0] if len(clause) > LONGEST else clause for clause in clauses[:2])
    return [" ".join(clause.split()).strip(" ,.") for clause in cut]


def is_plain(definition: str) -> bool:
    """Short, starting in lower case, with no stop or bracket, and not broken off."""
    return (
        len(definition) <= LONGEST
        and re.fullmatch("[a-z][A-Za-z0-9 ,;'-]+", definition) is not None
        and not re.match("(to )?(especially|usually|often|used|sometimes|also|as in) ", definition)
        and not re.search(r"\b(an?|the|or|and)$", definition)
    )


def is_hint(word: str, definition: str) -> bool:
    """Whether it still says something once the word and its relatives are blanked out."""
    words = re.findall("[a-z]+", definition.lower())
    kept = [other for other in words if not _are_related(word, other)]
    telling = [other for other in kept if not FILLER.fullmatch(other)]
    return len(telling) >= (1 if kept == words else 2)


def _are_related(word: str, other: str) -> bool:
    stem = max(4, min(len(word), len(other)) - 3)
    return len(other) > 3 and (word[:stem] == other[:stem] or other in word or word in other)
