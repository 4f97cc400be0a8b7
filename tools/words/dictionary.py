"""Work out the dictionary behind **Add clues**, and its irregular forms, from WordNet."""

import re
from collections.abc import Iterator

from engine.words import grades
from engine.words.clues.inflections import Form, Inflection, Part, regular
from engine.words.clues.offers import gives_away
from engine.words.clues.senses import key
from engine.words.filter import WordFilter
from engine.words.languages import ENGLISH, Level
from tools.words.check import LONGEST
from tools.words.unfit import is_unfit_sense
from tools.words.vocabulary import CEFRJ
from tools.words.wordnet import Sense, WordNet

PARTS = {"n": Part.NOUN, "v": Part.VERB, "a": Part.ADJECTIVE, "r": Part.ADJECTIVE}
MAIN_SENSES = 3
_PARTICIPLE = re.compile(r"(?:en|wn|rn|ne|ain|u[nm][gk]?)$")


def irregular_lines(wordnet: WordNet, words: set[str]) -> list[str]:
    pairs = [
        (part, word, base)
        for (part, word), bases in wordnet.irregular.items()
        for base in bases
        if base in words | {"be", "do", "go"} and word != base and word.isalpha()
    ]
    pasts = {base for part, word, base in pairs if part == "v" and _form(part, word) is Form.PAST}
    lines = set()
    for part, word, base in pairs:
        form = _form(part, word)
        if form is Form.PARTICIPLE and base not in pasts:  # `spun` is both
            form = Form.PAST
        if Inflection(base, form) not in regular(word):
            lines.add(f"{word}\t{base}\t{form}")
            # `leaves` is a regular form too, of another word.
            others = (it for it in regular(word) if it.base in words and word.endswith("ves"))
            lines |= {f"{word}\t{it.base}\t{it.form}" for it in others if it.form.part is Part.VERB}
    return sorted(lines)


def _form(part: str, word: str) -> Form:
    if part == "n":
        return Form.PLURAL
    if part != "v":
        return Form.SUPERLATIVE if word.endswith("st") else Form.COMPARATIVE
    if word.endswith(("ing", "s")):
        return Form.ING if word.endswith("ing") else Form.THIRD_PERSON
    return Form.PARTICIPLE if _PARTICIPLE.search(word) else Form.PAST


def dictionary_lines(wordnet: WordNet, words: set[str], word_filter: WordFilter) -> list[str]:
    """For the words, and phrases made of graded words: a part of speech and a definition, in turn.

    Each has its main senses, its first as any other part of speech, and the one that Hard uses.
    """
    graded = {word for word, _, _ in grades.entries(CEFRJ)}
    hard = {word.text: word.meaning for word in ENGLISH.pool(Level.HARD)}
    lines: dict[str, str] = {}
    for lemma in wordnet.lemmas:
        pieces = re.split("[_-]", lemma)
        known = lemma in words or (len(pieces) > 1 and graded.issuperset(pieces))
        if not known or not word_filter.passes(" ".join(pieces)):
            continue
        found: dict[str, Part] = {}
        for at, sense in enumerate(wordnet.senses(lemma)):
            part = PARTS[sense.synset.id[0]]
            if (own := hard.get(lemma)) and own.removeprefix("to ") in sense.synset.definition:
                found[own] = part
            elif at < MAIN_SENSES or (found and sense.rank == 1):
                fit = filter(word_filter.passes, _definitions(wordnet, sense, " ".join(pieces)))
                if definition := next(fit, None):
                    found[definition] = part
        if found:
            lines.setdefault(key(" ".join(pieces)), "\t".join(f"{found[it]}\t{it}" for it in found))
    return [f"{phrase}\t{senses}" for phrase, senses in sorted(lines.items())]


def _definitions(wordnet: WordNet, sense: Sense, phrase: str) -> Iterator[str]:
    """Slang is left out. What follows a semicolon is often no definition by itself."""
    synset = sense.synset
    if is_unfit_sense(wordnet, synset) or (synset.linked(";u") and not sense.tag_count):
        return
    text = re.split('[;:"]', re.sub(r"\([^()]*\)", "", synset.definition))[0]
    text = " ".join(text.replace("`", "'").split()).replace(" ,", ",").strip(" ,")
    if synset.id[0] == "v" and not text.startswith("to "):
        text = f"to {text}"
    if 3 < len(text) <= LONGEST[Level.HARD] and not gives_away(text, [phrase]):
        yield text
