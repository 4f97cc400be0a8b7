"""Banning words from a class, seeing the bans and lifting them."""

import re
from dataclasses import dataclass

from engine.words.flaws import LONGEST_WORD, Flaw, find_flaw
from engine.words.languages import Level
from engine.words.letters import normal
from engine.words.word import Word
from handlers.chat import inputs
from handlers.chat.options import languages_of
from handlers.chat.views import some_names
from handlers.classes.people import own_class
from handlers.list_editor import views
from handlers.list_editor.rights import WORDS, for_teacher
from handlers.lists import bans, choice, lists
from handlers.lists.bans import MOST_BANS
from handlers.lists.choice import ANY, Choice
from handlers.work import assignments, revising
from runtime.context import ChatContext
from runtime.feature import Feature
from runtime.payload import NAME, NUMBER
from runtime.screen import clip, lines
from runtime.turn import Turn

Phrases = dict[tuple[str, ...], str]
"""Entries that have commas of their own, by their parts."""


@dataclass(frozen=True)
class Banning(inputs.ClassInput):
    """The bot has asked which words to ban."""


BANNING = inputs.activity("banning", Banning)
feature = Feature(BANNING)


@feature.tap(WORDS / "bans" / NUMBER)
@for_teacher
def show(turn: Turn, group: ChatContext, page: int) -> None:
    _present(turn, group, page)


@feature.tap(WORDS / "lift" / NUMBER / NAME)
@for_teacher
def lift(turn: Turn, group: ChatContext, page: int, word_id: str) -> None:
    with revising.changing_bans(group):
        bans.lift(group, word_id)
    turn.toast(turn.t("ban-lifted"))
    _present(turn, group, page)


@feature.tap(WORDS / "ban")
@for_teacher
def ask(turn: Turn, group: ChatContext) -> None:
    question = turn.t("ban-which", chat=group.chat.title)
    inputs.ask(turn, BANNING, Banning(group.chat.chat_id), question)


@BANNING.on_typed
def ban(turn: Turn, banning: Banning, text: str) -> None:
    if not (group := own_class(turn, banning.chat_id)):
        turn.end(BANNING)
        return
    known, phrases = turn.read(_dealable, group)
    words = _split(text, phrases)
    if objection := _objection(turn, group, words, known):
        turn.reply(lines([objection, turn.t("teacher-again")]))
    else:
        with revising.changing_bans(group):
            for word in words:
                bans.add(group, word)
        turn.end(BANNING)
        unknown = [word for word in dict.fromkeys(words) if bans.word_id(word) not in known]
        names = some_names(turn.t, [clip(word, LONGEST_WORD) for word in unknown])
        _present(turn, group, 0, turn.t("ban-unknown", words=names) if unknown else "")


def _parts(text: str) -> tuple[str, ...]:
    return tuple(filter(None, map(normal, re.split(r"[,;\n]", text))))


def _split(text: str, phrases: Phrases) -> list[str]:
    """Commas part words, unless they are an entry's own, as in `der Hund, -e`."""
    words, longest = [], max(map(len, phrases), default=1)
    for left in map(_parts, text.splitlines()):
        while left:
            size = next((n for n in range(longest, 1, -1) if left[:n] in phrases), 1)
            words.append(phrases.get(left[:size], left[0]))
            left = left[size:]
    return words


def _dealable(group: ChatContext) -> tuple[set[str], Phrases]:
    """The ban ids of every word that the class could be given, and the phrases among them."""
    language = choice.word_language(group)
    built_in = (Choice(level, name) for level in Level for name in (ANY, *language.categories))
    pools = {id(pool): pool for pool in (choice.pool(group, each) for each in built_in)}
    own: list[Word] = list(lists.by_text(group).values())
    in_work = (it for each in assignments.open_in(group) for it in assignments.items(group, each))
    own += [each for each in in_work if isinstance(each, Word)]
    ids = {each for word in set(own).union(*pools.values()) for each in bans.ids_of(word)}
    return ids, {parts: normal(word.text) for word in own if (parts := _parts(word.text))[1:]}


def _objection(turn: Turn, group: ChatContext, words: list[str], known: set[str]) -> str | None:
    t = turn.t
    if not words:
        return t("text-only")
    if len({*bans.of_class(group), *map(bans.word_id, words)}) > MOST_BANS:
        return t("bans-full", limit=MOST_BANS)
    for word in dict.fromkeys(words):
        flaw = None if bans.word_id(word) in known else find_flaw(word, languages_of(group))
        if flaw and flaw is not Flaw.UNFIT:
            reason = t(f"flaw-{flaw}", limit=LONGEST_WORD)
            return t("ban-refused", word=clip(word, LONGEST_WORD), reason=reason)
    return None


def _present(turn: Turn, group: ChatContext, page: int, news: str = "") -> None:
    turn.present(views.ban_page(turn.t, group, bans.of_class(group), page, news))
