"""Work out the English `unfit.txt` from block.txt, allow.txt and WordNet."""

from engine.words.filter import WordFilter
from tools.words import scowl
from tools.words.lists import read_list
from tools.words.wordnet import Synset, WordNet

HEAD = """\
# What the word filter refuses. Written by `python -m tools.words`: edit its block.txt and
# allow.txt instead. Another language needs only a file like this in its own folder.
#
# One entry a line, in UTF-8. Case and accents do not matter.
#   word         this whole word; list each inflection
#   two words    this phrase, with or without the space
#   stem*        any word that starts so; *stem ends so, and *stem* holds it anywhere
#   !word        an innocent word or phrase that an entry of this file would catch
#   = a 4 @      signs that people type for the letter a, in words that use this alphabet
# A word also matches when it is stretched (wooord) or cut in pieces (w o r d, wo-rd).

= a 4 @ * а α
= b 8 в ь
= c ( ¢ с
= d đ
= e 3 € * е ε
= g 9 6
= h # н
= i 1 ! | * і ı ι
= k к κ
= l 1 | ł
= m м
= o 0 * о ο ø
= p р ρ
= s 5 $ ѕ
= t 7 + т τ
= u * µ υ
= x х
= y у
"""
UNFIT_USAGE = {
    "n07124340",  # obscenity
    "n06718862",  # ethnic slur
    "n06717170",  # disparagement
}
UNFIT_ROOTS = {
    "n00844254",  # sexual activity
    "n00774107",  # sex crime
    "n07487955",  # sexual desire
    "n14037619",  # sexual arousal
    "n10485440",  # prostitute
    "n10433737",  # procurer
    "n04581595",  # brothel
    "n05514081",  # genitalia
    "n00747215",  # pornography
    "n10419047",  # pervert
    "n10257647",  # libertine
    "n03096593",  # contraceptive
    "v01428871",  # copulate
    "n03248958",  # drug of abuse
    "n03479647",  # hallucinogen
    "n10035952",  # drug addict
    "n00222485",  # suicide
}
# WordNet files these under drugs of abuse. They are legal, so only the pools leave them out.
LEGAL_DRUGS = {
    "n07884567",  # alcohol
    "n04442831",  # tobacco
}
LITTLE_WORDS = {"a", "an", "as", "at", "be", "do", "go", "he", "in", "is", "it", "on", "to", "us"}


def is_unfit_sense(wordnet: WordNet, synset: Synset) -> bool:
    if UNFIT_USAGE.intersection(synset.linked(";u")):
        return True
    kinds = wordnet.ancestors(synset)
    return bool(kinds & UNFIT_ROOTS) and not kinds & LEGAL_DRUGS


def unfit_lines(wordnet: WordNet) -> list[str]:
    dictionary = scowl.words(up_to=70).keys()
    block, allow = read_list("block.txt"), read_list("allow.txt")
    stems = {entry for entry in block if "*" in entry}
    by_stem = WordFilter(stems)

    flagged = {
        word
        for word in dictionary
        if any(is_unfit_sense(wordnet, sense.synset) for sense in wordnet.senses(word)[:1])
    }
    roots = (block - stems | flagged) - allow
    allowed = allow | {word for word in dictionary - block if wordnet.bases(word) & allow}
    unfit = roots | {form for root in roots for form in _plurals(root)}
    unfit |= {word for word in dictionary if wordnet.bases(word) & roots}
    # Stems look inside single words only, so their words are listed to be found in pieces too.
    unfit |= {word for word in scowl.words(up_to=55) if not by_stem.passes(word)}
    unfit -= allowed

    entries = sorted(unfit | stems)
    word_filter = WordFilter(entries)
    # Real words that only look stretched ("assess") or cut in pieces ("pen is") are innocent.
    real = {word for word in (dictionary | scowl.names(up_to=70)) - unfit if by_stem.passes(word)}
    innocent = allowed | real | _chance_meetings(entries) - unfit
    exceptions = sorted(f"!{word}" for word in innocent if not word_filter.passes(word))
    return [*HEAD.splitlines(), "", *entries, "", *exceptions]


def _chance_meetings(entries: list[str]) -> set[str]:
    """Pairs of an everyday word and a little one that spell an entry: "hero in", "fell at"."""
    everyday = scowl.words(up_to=20).keys() - set(entries) | LITTLE_WORDS
    words = {entry.strip("*") for entry in entries}
    pairs = {(word[:cut], word[cut:]) for word in words for cut in range(1, len(word))}
    return {" ".join(pair) for pair in pairs if everyday >= set(pair) and LITTLE_WORDS & set(pair)}


def _plurals(word: str) -> set[str]:
    """The plural, which the dictionary lacks for most slang."""
    return set() if word.endswith("s") or len(word) < 4 else {word + "s"}
