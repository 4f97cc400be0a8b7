"""A sitting as it is stored, and its board."""

from dataclasses import dataclass
from enum import StrEnum, auto
from math import ceil

from markupsafe import Markup

from engine.questions.question import clue_of
from engine.words.word import Word
from handlers.chat.menu import menu_button
from handlers.chat.views import picture_of, voice_of
from handlers.work.testing import papers
from runtime.activity import Activity
from runtime.context import TEXT_SECONDS, ChatContext
from runtime.payload import NUMBER
from runtime.screen import Screen, button, lines

IDLE_MINUTES = 15
"""Without a time limit, a sitting ends this long after its last answer."""
LOOK_SECONDS = 10
"""How often it is checked whether a clue has gone out, so that the clock can wait for it."""


class Stage(StrEnum):
    READY = auto()
    WRITING = auto()
    TIMED_OUT = auto()
    """Handed in, but an answer that was sent in time may still be on its way."""
    HANDED_IN = auto()


@dataclass(frozen=True)
class Sitting:
    id: str
    chat_id: int
    assignment_id: str
    title: str
    total: int
    minutes: int
    stage: Stage = Stage.READY
    word: Word | None = None
    done: int = 0
    until: float = 0
    last: str = ""
    owed_since: float | None = None
    """Until the clue is known to have gone out."""
    clue_id: int | None = None
    """The message that showed the clue when the time ran out."""


def board(ctx: ChatContext, it: Sitting) -> Screen:
    t = ctx.t
    title = t("test-heading", name=it.title)
    if it.stage is Stage.READY:
        clock = t("test-limit" if it.minutes else "test-idle", minutes=it.minutes or IDLE_MINUTES)
        text = lines([title, t("test-coming", count=it.total), "", clock])
        return Screen(text, [[button(t("test-begin"), SITTING.data(it, "begin"))]])
    if it.stage is not Stage.WRITING or not it.word:
        why = t("test-time-up") if it.stage is Stage.TIMED_OUT else None
        return Screen(lines([title, why, t("test-handed-in")]), [[menu_button(t)]])
    clue = clue_of(it.word)
    # Her voice says the word itself, so it is heard only where there is no other clue.
    media = picture_of(it.word) or (None if clue else voice_of(it.word))
    left = max(1, ceil((it.until - ctx.now) / 60))
    parts = [
        title,
        t("test-number", number=it.done + 1, total=it.total)
        + (" · " + t("test-left", minutes=left) if it.minutes else ""),
        t("test-last", answer=it.last) if it.last else None,
        "",
        Markup("📖 <b>{}</b>").format(clue) if clue else None,
        t("test-type-heard" if media and media.kind == "voice" else "test-type"),
    ]
    return Screen(lines(parts), [[button(t("test-pass"), SITTING.data(it, PASS(it.done)))]], media)


def _due(it: Sitting) -> float | None:
    if it.stage is not Stage.WRITING:
        return None
    return min(it.until, it.owed_since + LOOK_SECONDS) if it.owed_since else it.until


PASS = "pass" / NUMBER
SITTING: Activity[Sitting] = Activity(
    papers.TEST,
    Sitting,
    board,
    running=lambda it: it.stage in (Stage.WRITING, Stage.TIMED_OUT),
    prompts=lambda it: it.stage is Stage.TIMED_OUT,
    due=_due,
    wants_word=lambda it: it.stage is Stage.WRITING,
    wants_answer=lambda it: it.stage is Stage.WRITING,
    keeps=TEXT_SECONDS,
)
