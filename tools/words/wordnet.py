"""Read WordNet 3.0's database files, as Debian installs them."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

FOLDER = Path("/usr/share/wordnet")
PARTS = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
SENSE_KEY_PARTS = {"1": "n", "2": "v", "3": "a", "4": "r", "5": "a"}
# WordNet's rules of detachment: an ending, and what replaces it in the base form.
ENDINGS = {
    "n": "s: ses:s xes:x zes:z ches:ch shes:sh men:man ies:y",
    "v": "s: ies:y es: ed:e ed: ing:e ing:",
    "a": "er: est: er:e est:e",
}


@dataclass(frozen=True)
class Synset:
    """One meaning. Its id is the part of speech and the file offset, such as `n07124340`."""

    id: str
    lemmas: tuple[str, ...]
    pointers: tuple[tuple[str, str], ...]
    gloss: str

    @property
    def definition(self) -> str:
        return self.gloss.partition('; "')[0]

    def linked(self, symbol: str) -> list[str]:
        """Ids behind a pointer: `@` is a hypernym, `;u` a usage domain."""
        return [target for kind, target in self.pointers if kind == symbol]


@dataclass(frozen=True)
class Sense:
    synset: Synset
    rank: int  # 1 is the word's first sense in this part of speech
    tag_count: int


class WordNet:
    def __init__(self) -> None:
        self.synsets = {synset.id: synset for part in PARTS for synset in _read_synsets(part)}
        self._senses: dict[str, list[Sense]] = defaultdict(list)
        for line in _lines("index.sense"):
            key, offset, rank, count = line.split()
            lemma, _, rest = key.partition("%")
            synset = self.synsets[SENSE_KEY_PARTS[rest[0]] + offset]
            # The index folds case; the synset tells "china" from "China".
            if lemma in synset.lemmas:
                self._senses[lemma].append(Sense(synset, int(rank), int(count)))
        self.lemmas = sorted(self._senses)
        self.irregular = {
            (part, form): bases
            for part, name in PARTS.items()
            for form, *bases in map(str.split, _lines(f"{name}.exc"))
        }

    def senses(self, lemma: str) -> list[Sense]:
        """The senses of a lowercase lemma, the most used first."""
        return sorted(self._senses.get(lemma, []), key=lambda s: (-s.tag_count, s.rank))

    def bases(self, word: str) -> set[str]:
        """The other lemmas that `word` can be an inflection of."""
        found = set()
        for part in PARTS:
            guesses = list(self.irregular.get((part, word), []))
            if not guesses and not word.endswith("ss"):
                rules = (rule.split(":") for rule in ENDINGS.get(part, "").split())
                guesses = [word.removesuffix(old) + new for old, new in rules if word.endswith(old)]
            found |= {g for g in guesses if any(s.synset.id[0] == part for s in self.senses(g))}
        return found - {word}

    def ancestors(self, synset: Synset) -> set[str]:
        """The ids of a synset and of everything that it is a kind of."""
        parents = (self.ancestors(self.synsets[parent]) for parent in synset.linked("@"))
        return {synset.id}.union(*parents)


def _lines(name: str) -> list[str]:
    lines = (FOLDER / name).read_text(encoding="latin-1").splitlines()
    return [line for line in lines if not line.startswith(" ")]  # the licence is indented


def _read_synsets(part: str) -> Iterator[Synset]:
    for line in _lines(f"data.{PARTS[part]}"):
        head, _, gloss = line.partition("| ")
        fields = head.split()
        end = 4 + 2 * int(fields[3], 16)
        lemmas = tuple(lemma.partition("(")[0] for lemma in fields[4:end:2])
        starts = range(end + 1, end + 1 + 4 * int(fields[end]), 4)
        pointers = tuple(
            (fields[i], fields[i + 2].replace("s", "a") + fields[i + 1]) for i in starts
        )
        yield Synset(part + fields[0], lemmas, pointers, gloss.strip())
