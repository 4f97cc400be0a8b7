"""Banning words from a class, seeing the bans and lifting them."""

import re
from dataclasses import dataclass

from engine.words.flaws import LONGEST_WORD, Flaw, find_flaw
from engine.words.letters import normal
from handlers.classroom import bans, views
from handlers.classroom.bans import MOST_BANS
from handlers.classroom.rights import CLASS, for_teacher
from handlers.people import IDLE_MINUTES, own_class
from runtime.desk import Desk
from runtime.feature import Activity, Feature
from runtime.screen import clip, lines
from runtime.turn import Turn

PAGE = r"(\d{1,3})"


@dataclass(frozen=True)
class Banning:
    """The bot has asked which words to ban."""

    chat_id: int
    until: float = 0


BANNING = Activity(
    "banning", Banning, wants_word=lambda _: True, prompts=lambda _: True, due=lambda b: b.until
)
BANNING.on_due(lambda desk, _: desk.end(BANNING))
feature = Feature(BANNING)


@feature.tap(f"{CLASS}:bans:{PAGE}")
@for_teacher
def show(turn: Turn, group: Desk, page: str) -> None:
    _present(turn, group, int(page))


@feature.tap(rf"{CLASS}:lift:{PAGE}:(\w+)")
@for_teacher
def lift(turn: Turn, group: Desk, page: str, word_id: str) -> None:
    bans.lift(group, word_id)
    turn.toast(turn.t("ban-lifted"))
    _present(turn, group, int(page))


@feature.tap(f"{CLASS}:ban")
@for_teacher
def ask(turn: Turn, group: Desk) -> None:
    banning = Banning(group.chat.chat_id, turn.now + IDLE_MINUTES * 60)
    turn.prompt(BANNING, banning, turn.t("ban-which", chat=group.chat.title))


@BANNING.on_typed
def ban(turn: Turn, banning: Banning) -> None:
    words = list(filter(None, map(normal, re.split(r"[,;\n]", turn.text))))
    if not (group := own_class(turn, banning.chat_id)):
        turn.end(BANNING)
    elif objection := _objection(turn, group, words):
        turn.reply(lines([objection, turn.t("teacher-again")]))
    else:
        for word in words:
            bans.add(group, word)
        turn.end(BANNING)
        _present(turn, group, 0)


def _objection(turn: Turn, group: Desk, words: list[str]) -> str | None:
    t = turn.t
    if not words:
        return t("text-only")
    if len({*bans.of_class(group), *map(bans.word_id, words)}) > MOST_BANS:
        return t("bans-full", limit=MOST_BANS)
    for word in dict.fromkeys(words):
        if (flaw := find_flaw(word)) and flaw is not Flaw.UNFIT:
            reason = t(f"flaw-{flaw}", limit=LONGEST_WORD)
            return t("ban-refused", word=clip(word, LONGEST_WORD), reason=reason)
    return None


@BANNING.on_forget
def forget(desk: Desk, banning: Banning, who: int) -> None:
    if banning.chat_id == who:
        desk.end(BANNING)


def _present(turn: Turn, group: Desk, page: int) -> None:
    turn.present(views.ban_page(turn.t, group, bans.of_class(group), page))
