"""The word filter's CPU time on the largest list, and on a dictionary given as WORDS_FILE."""

import time
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from engine.words.languages import ENGLISH, Level
from engine.words.lists import MOST_ENTRIES, read_list
from engine.words.lists.reading import LONGEST_CLUE
from engine.words.words_file import read_words_file
from tools.bench.figures import Figure

DICTIONARY = Path(__file__).parents[2] / "words.txt"
DICTIONARY_WORDS = 55_900


async def measure() -> list[Figure]:
    upload, started = largest_list(seed=0), time.process_time()
    reading = read_list(upload, "words.txt")
    for_list = time.process_time() - started
    assert len(reading.words) > 0.99 * MOST_ENTRIES, f"The list was misread: {reading.refusal}"
    with TemporaryDirectory() as folder:
        file = Path(folder, "words.txt")
        words = Random(0).sample(DICTIONARY.read_text("utf-8").split(), DICTIONARY_WORDS)
        file.write_text("\n".join(words), "utf-8")
        started = time.process_time()
        read_words_file(file)
        for_file = time.process_time() - started
    return [
        Figure(f"Filter, CPU for {MOST_ENTRIES:,} words with long clues", for_list, "s", 3.4),
        Figure(f"Filter, CPU for a WORDS_FILE of {DICTIONARY_WORDS:,} words", for_file, "s", 1),
    ]


def largest_list(seed: int) -> bytes:
    """As many words as a list may have. Each clue is other words' meanings, up to its limit."""
    rng, known = Random(seed), [word for level in Level for word in ENGLISH.pool(level)]
    lines = []
    for word in rng.sample(known, MOST_ENTRIES):
        clue = "; ".join(other.meaning for other in rng.sample(known, 15))
        lines.append(f"{word.text}\t{clue[:LONGEST_CLUE].rpartition(' ')[0]}")
    return "\n".join(lines).encode()
