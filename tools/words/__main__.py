"""Write words.txt, and the English folder's unfit.txt and dictionary."""

from pathlib import Path

from engine.words.filter import WordFilter
from tools.words import scowl
from tools.words.dictionary import dictionary_lines, irregular_lines
from tools.words.lists import read_list
from tools.words.unfit import unfit_lines
from tools.words.wordnet import WordNet

ROOT = Path(__file__).parents[2]
ENGLISH = ROOT / "engine/words/data/en"


def main() -> None:
    try:
        wordnet = WordNet()
        candidates = scowl.words(up_to=55)
    except FileNotFoundError as error:
        raise SystemExit(
            f"{error.filename} is missing. "
            "Install Debian's scowl, wordnet-base and wordnet-sense-index."
        ) from error

    unfit = unfit_lines(wordnet)
    word_filter = WordFilter(unfit)
    omitted = read_list("omit.txt")
    words = {
        word
        for word in candidates
        if (wordnet.senses(word) or wordnet.bases(word))
        and omitted.isdisjoint({word} | wordnet.bases(word))
        and word_filter.passes(word)
    }

    write(ENGLISH / "unfit.txt", unfit)
    write(ROOT / "words.txt", sorted(words))
    write(ENGLISH / "clues/irregular.tsv", irregular_lines(wordnet, words))
    write(ENGLISH / "clues/dictionary.tsv", dictionary_lines(wordnet, words, word_filter))


def write(path: Path, lines: list[str]) -> None:
    path.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8", newline="\n")
    print(f"{path.relative_to(ROOT)}: {len(lines):,} lines")


if __name__ == "__main__":
    main()
