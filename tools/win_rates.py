"""Print how often a simulated pupil wins at each level: `python -m tools.win_rates`.

The pupil is never told the level.
"""

from collections import defaultdict
from collections.abc import Mapping
from random import Random
from statistics import mean

from engine.hangman import Round, Rules
from engine.hangman.round import Ending
from engine.words.languages import LANGUAGES, Level
from engine.words.letters import key_for, normal
from engine.words.word import Word

ROUNDS = 2800  # for each figure
LEARNER = {Level.EASY: 0.8, Level.MEDIUM: 0.6, Level.HARD: 0.4}  # the share of words known
EVEN = dict.fromkeys(Level, 0.6)  # to show what letters and kinds alone do
FEW = 10  # words that a pupil can keep in mind at once
ORDER_NOISE = 4  # the standard deviation of a letter's place in the pupil's order


class Pupil:
    """Tries common letters first, roughly. Follows a known word once half the letters show, or
    as soon as only a few fit. Told the word's kind, thinks only of words of that kind.
    """

    def __init__(self, code: str, known: Mapping[Word, float], rng: Random) -> None:
        self._language = LANGUAGES[code]
        self._rng = rng
        kinds = {self._as_keys(normal(word.text)): word.kind for word in known}
        self._chance = {self._as_keys(normal(word.text)): it for word, it in known.items()}
        self._words: dict[tuple[str, int], list[str]] = defaultdict(list)  # by kind and length
        for text in sorted(kinds):
            for kind in {"", kinds[text]}:
                self._words[kind, len(text)].append(text)

    def wins(self, secret: Word, misses: int) -> bool:
        letters = self._language.by_frequency
        order = sorted(letters, key=lambda key: self._rng.gauss(letters.index(key), ORDER_NOISE))
        game = Round(normal(secret.text), Rules(misses), self._language.alphabet)
        # Drawn for each round, or the figures would show which words one pupil happens to know.
        alike = self._words[secret.kind, len(game.shown)]
        fitting = [text for text in alike if self._rng.random() < self._chance[text]]
        while not game.ending:
            shown, hide = self._as_keys(game.shown), dict.fromkeys(map(ord, game.available), "_")
            fitting = [text for text in fitting if text.translate(hide) == shown]
            in_mind = len(fitting) <= FEW or 2 * shown.count("_") <= len(game.keys)
            hopes = self._rng.choice(fitting) if fitting and in_mind else game.available
            game, _ = game.guess(next(k for k in order if k in hopes and k not in game.guessed))
        return game.ending is Ending.WON

    def _as_keys(self, text: str) -> str:
        return "".join(key_for(sign, self._language.alphabet) for sign in text)


def win_rate(
    code: str,
    level: Level,
    misses: int,
    category: str | None = None,
    rounds: int = ROUNDS,
    knows: Mapping[Level, float] = LEARNER,
) -> float:
    """The share of rounds won. In a category, the pupil thinks only of that category's words."""
    rng = Random(f"{code} {category}")  # the same pupil at every level
    pools = {each: LANGUAGES[code].pool(each, category) for each in Level}
    pupil = Pupil(code, {word: knows[each] for each, pool in pools.items() for word in pool}, rng)
    return mean(pupil.wins(secret, misses) for secret in rng.choices(pools[level], k=rounds))


def category_win_rate(code: str, level: Level, misses: int, rounds: int = ROUNDS) -> float:
    """The average over the language's categories, which share the rounds."""
    names = LANGUAGES[code].categories
    return mean(win_rate(code, level, misses, name, rounds // len(names)) for name in names)


def main() -> None:
    print("| Words |", " | ".join(level.name.title() for level in Level), "|")
    print("|---" * (len(Level) + 1) + "|")
    for code in (code for code, language in LANGUAGES.items() if language.categories):
        for label, rate in (("no category", win_rate), ("in a category", category_win_rate)):
            cells = (f"{rate(code, level, 8):.0%} / {rate(code, level, 6):.0%}" for level in Level)
            print(f"| `{code}`, {label} |", " | ".join(cells), "|")
    even = ([win_rate("en", level, misses, knows=EVEN) for misses in (8, 6)] for level in Level)
    cells = (f"{eight:.0%} / {six:.0%}" for eight, six in even)
    print("| `en`, no category, knowing 60% of every level |", " | ".join(cells), "|")


if __name__ == "__main__":
    main()
