"""Choose the familiar base forms that rounds draw, and sort them into levels."""

from tools.words.wordnet import WordNet

GUESSING_ORDER = "esiarntolcdugpmhbyfvwkzxqj"
# Children know these kinds of things even when WordNet's tagged texts never mention them.
CONCRETE_ROOTS = {
    "n00015388",  # animal
    "n00017222",  # plant
    "n00021265",  # food
    "n07555863",  # solid food
    "n00021939",  # artifact
}


def misses(word: str) -> int:
    """The misses of a player who guesses the commonest letters first."""
    return max(map(GUESSING_ORDER.index, word)) + 1 - len(set(word))


def build_pools(wordnet: WordNet, levels: dict[str, int]) -> dict[str, list[str]]:
    """`levels` maps each candidate to its SCOWL level."""
    pools: dict[str, list[str]] = {"easy": [], "medium": [], "hard": []}
    for word, level in sorted(levels.items()):
        if not _is_base_form(wordnet, word):
            continue
        if level <= 20 and 5 <= len(word) <= 10 and misses(word) <= 7:
            pools["easy"].append(word)
        elif level <= 35 and 5 <= len(word) <= 12 and misses(word) <= 11:
            if level <= 20 or _is_in_use(wordnet, word):
                pools["medium"].append(word)
        elif 35 <= level <= 50 and 4 <= len(word) <= 8 and misses(word) >= 12:
            if level == 35 or _is_in_use(wordnet, word):
                pools["hard"].append(word)
    return pools


def _is_base_form(wordnet: WordNet, word: str) -> bool:
    """A noun, verb or adjective in its own right; words that are only adverbs make dull rounds."""
    parts = {sense.synset.id[0] for sense in wordnet.senses(word)}
    return bool(parts - {"r"}) and not wordnet.bases(word)


def _is_in_use(wordnet: WordNet, word: str) -> bool:
    main = wordnet.senses(word)[0]
    return main.tag_count > 0 or bool(wordnet.ancestors(main.synset) & CONCRETE_ROOTS)
