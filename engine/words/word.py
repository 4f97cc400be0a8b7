"""A word, as every game and question knows it."""

import re
from dataclasses import dataclass, field

from engine.words.letters import keys_for, normal


@dataclass(frozen=True, slots=True)
class Word:
    text: str
    meaning: str = ""
    """Its clue, as its author wrote it."""
    language: str = "en"
    id: str = field(default="", compare=False)
    """Its own within its list. It begins as the text, and stays when a typo is mended."""
    list_id: str = field(default="", compare=False)
    """Empty for a word that is in no teacher's list."""

    def __post_init__(self) -> None:
        if not self.id:
            object.__setattr__(self, "id", normal(self.text))

    @property
    def hint(self) -> str:
        """The meaning, with the word and its relatives blanked out."""
        whole = normal(self.text)
        parts = [part for part in re.findall(r"\w+", whole) if len(part) > 2 or part == whole]
        stems = [keys_for(part)[: max(4, len(part) - 3)] or part for part in parts]

        def blank(found: re.Match[str]) -> str:
            word = keys_for(found[0].lower()) or found[0]
            telling = any(
                stem in word if len(stem) > 3 else word.startswith(stem) for stem in stems
            )
            return "…" if telling else found[0]

        return re.sub(r"\w+", blank, self.meaning)
