"""A word, as every game and question knows it."""

from dataclasses import dataclass, field

from engine.words.hints import without_examples, without_relatives, without_word
from engine.words.letters import normal
from engine.words.spelling import spelling_of


@dataclass(frozen=True, slots=True)
class Word:
    text: str
    """As its author wrote it."""
    meaning: str = ""
    """Its clue, as its author wrote it."""
    language: str = "en"
    id: str = field(default="", compare=False)
    """Its own within its list. It begins as the text, and stays when a typo is mended."""
    list_id: str = field(default="", compare=False)
    """Empty for a word that is in no teacher's list."""
    answers: tuple[str, ...] = ()
    """Empty if the text is the only one."""
    clue_language: str = ""
    """Empty if it is unknown, and then taken to be the word's own."""
    picture: str = ""
    """A Telegram file id, as is `voice`."""
    voice: str = ""
    kind: str = field(default="", compare=False)
    """What kind of thing an Easy word is, such as `animal`. Hangman tells it from the start."""
    built_in: bool = field(default=False, compare=False)
    """Whether its clue is a definition of ours, which may lean on the word's relatives."""
    forms: tuple[str, ...] = ()
    """For `be, was/were, been`: each spelling of each form. An answer then has all the forms."""

    def __post_init__(self) -> None:
        if not self.id:
            object.__setattr__(self, "id", normal(self.text))

    @property
    def accepted(self) -> tuple[str, ...]:
        return self.answers or (self.text,)

    @property
    def answer(self) -> str:
        """The one that Hangman plays."""
        return (self.forms or self.accepted)[0]

    @property
    def spellings(self) -> tuple[str, ...]:
        """Every text that is this word."""
        return (self.text, *self.answers, *self.forms)

    @property
    def hint(self) -> str:
        """The clue, with whatever would give the word away blanked out."""
        if self.built_in:
            return without_relatives(self.meaning, self.text)
        answers, spelling = self.forms or self.accepted, spelling_of(self.language)
        if self.clue_language in ("", self.language):
            return without_word(self.meaning, answers, spelling)
        return without_examples(self.meaning, answers, spelling, spelling_of(self.clue_language))
