"""Choose the familiar base forms that rounds draw, and sort them into levels."""

from tools.words.lists import read_list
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
    not_drawn, familiar = read_list("not_drawn.txt"), read_list("familiar.txt")
    pools: dict[str, list[str]] = {"easy": [], "medium": [], "hard": []}
    for word, level in sorted(levels.items()):
        if word in not_drawn or not _is_base_form(wordnet, word):
            continue
        size, missed = len(word), misses(word)
        known = level <= 20 or word in familiar or _is_in_use(wordnet, word)
        if level <= 20 and 5 <= size <= 10 and missed <= 7:
            pools["easy"].append(word)
        elif level <= 35 and 5 <= size <= 12 and missed <= 11 and known:
            pools["medium"].append(word)
        elif 35 <= level <= 50 and 4 <= size <= 8 and missed >= 12 and (known or level == 35):
            pools["hard"].append(word)
    return pools


def _is_base_form(wordnet: WordNet, word: str) -> bool:
    """A noun, verb or adjective in its own right; words that are only adverbs make dull rounds."""
    parts = {sense.synset.id[0] for sense in wordnet.senses(word)}
    return bool(parts - {"r"}) and not wordnet.bases(word)


def _is_in_use(wordnet: WordNet, word: str) -> bool:
    main = wordnet.senses(word)[0]
    return main.tag_count > 0 or bool(wordnet.ancestors(main.synset) & CONCRETE_ROOTS)
