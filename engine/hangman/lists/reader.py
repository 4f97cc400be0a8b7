"""From a source to checked words."""

import re

from engine.hangman.letters import normal
from engine.hangman.lists.reading import Cause, Reading, Refusal, Skip, Skipped
from engine.hangman.words import Word, find_flaw


def read_list(source: str | bytes, filename: str = "") -> Reading:
    text = source if isinstance(source, str) else source.decode("utf-8-sig", "replace")
    words, skipped = dict[str, Word](), list[Skipped]()
    for number, line in enumerate(text.splitlines(), start=1):
        if line.strip():
            word, *clue = re.split(r"\t| [-–—] |:", line, maxsplit=1)
            word = normal(word)
            if flaw := find_flaw(word):
                skipped.append(Skipped(number, "" if flaw == "unfit" else word[:40], Skip(flaw)))
            elif word in words:
                skipped.append(Skipped(number, word, Skip.DUPLICATE))
            else:
                words[word] = Word(word, "".join(clue).strip())
    refusal = None if words else Refusal(Cause.NO_WORDS)
    return Reading(tuple(words.values()), tuple(skipped), refusal)
