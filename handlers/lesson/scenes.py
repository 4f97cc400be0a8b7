"""What a game puts on the classroom's big screen. All of it is plain text, for all to see."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Generic, Literal

from engine.hangman import Round
from engine.questions import Prompt
from engine.questions.prompt import Option
from handlers.chat.questions import prompts
from handlers.chat.questions.drawings import LAST_STAGE
from handlers.chat.questions.gallows import DRAWING, wrong_letters
from handlers.chat.views import photo, tag
from runtime.catalogue import plain
from runtime.context import ChatContext, S, Slot
from runtime.screen import Media


@dataclass(frozen=True)
class Countdown:
    left: float
    runs: bool


@dataclass(frozen=True)
class Tile:
    """One of a question's choices. The rest is None while the question is open."""

    text: str
    count: int | None = None
    right: bool | None = None


@dataclass(frozen=True)
class Name:
    name: str
    note: str = ""


@dataclass(frozen=True)
class Place:
    place: int
    name: str
    points: float
    team: int | None


@dataclass(frozen=True)
class Lineup:
    name: str
    members: str


@dataclass(frozen=True)
class Drawing:
    name: str
    stage: int
    """From 0 to 8, when the round is lost."""
    wrong: str


@dataclass(frozen=True)
class Scene:
    kind: Literal["lobby", "teams", "question", "answer", "podium", "round", "gone"]
    id: str = ""
    """It changes with the word."""
    title: str = ""
    label: str = ""
    place: str = ""
    """In a series, such as "3 of 10"."""
    clue: str = ""
    prompt: str = ""
    letters: str = ""
    """With `_` for each hidden one."""
    word: str = ""
    """The answer, once the question is closed."""
    question: str = ""
    """Beside the answer to a teacher's own."""
    choices: Sequence[Tile] = ()
    countdown: Countdown | None = None
    paused: bool = False
    status: str = ""
    names: Sequence[Name] = ()
    pupils: Sequence[Place] = ()
    teams: Sequence[Place] = ()
    lineups: Sequence[Lineup] = ()
    drawing: Drawing | None = None
    picture: Media | None = None
    sound: Media | None = None
    """The page is told only that there is a picture or sound: a recipe may hold the answer."""


def drawing_of(ctx: ChatContext, round: Round) -> Drawing:
    return Drawing(DRAWING.of(ctx.chat), LAST_STAGE - round.guesses_left, wrong_letters(round))


def tile_text(prompt: Prompt, option: Option) -> str:
    """With its letter, if that is all that its button shows."""
    return f"{option.letter}) {option.text}" if prompts.is_lettered(prompt) else option.text


def with_question(ctx: ChatContext, scene: Scene, prompt: Prompt, hint: bool) -> Scene:
    """Draws an open question. Nothing of its answer goes in."""
    clues = [
        prompt.question,
        prompt.text,
        prompt.meaning,
        prompt.clue or (prompt.hint if hint else ""),
    ]
    said = [tag(ctx.t, prompt.tag), *(plain(prompts.say(ctx.t, it)) for it in prompt.instructions)]
    return replace(
        scene,
        clue=" ".join(filter(None, clues)),
        prompt=" ".join(filter(None, said)),
        letters=prompt.blanks,
        choices=[Tile(tile_text(prompt, each)) for each in prompt.options],
        picture=photo(prompt.picture),
        sound=prompts.sound(ctx, prompt),
    )


def with_answer(scene: Scene, prompt: Prompt) -> Scene:
    return replace(
        scene,
        word=prompt.answer,
        clue=prompt.explanation,
        question=prompt.question,
        picture=photo(prompt.picture),
    )


@dataclass(frozen=True)
class OnScreen(Generic[S]):
    """Puts an activity on the screen while it is the last that was played."""

    activity: Slot[S]
    scene: Callable[[ChatContext, S], Scene | None]
    """It may only read."""
    holds: Callable[[S], bool] = lambda state: False
    """Whether it keeps the screen even if another is played meanwhile."""
