"""Deals words so that a chat meets each word of a pool before it meets any again."""

from collections.abc import Iterable, Sequence

from sqlalchemy import BigInteger, Column, Double, Table, Text, bindparam, select

from engine.questions import Question
from engine.words.word import Word
from handlers.common import bans
from handlers.common.choice import word_language
from handlers.common.lists import OnDeletion
from handlers.common.options import WORD_LANGUAGE
from runtime.desk import IDLE_SECONDS, Desk
from runtime.expiry import Expiry
from runtime.parts import Parts
from runtime.store.tables import metadata

dealt = Table(
    "dealt",
    metadata,
    Column("chat_id", BigInteger, primary_key=True),
    Column("word", Text, primary_key=True),
    Column("dealt_at", Double, nullable=False),
)


def deal(desk: Desk, words: Sequence[Word], kind: type[Question] = Question) -> Word:
    """Never a banned word: if all of `words` are, one of the language's familiar words."""
    unbanned = bans.allows(desk)

    def allows(word: Word) -> bool:
        return unbanned(word) and kind.can_ask(word)

    if not any(map(allows, words)):
        words = word_language(desk).pool()
    # A list is dealt apart from others that have its words.
    lists = {word.list_id for word in words}
    prefix = f"{words[0].list_id}/" if len(lists) == 1 and words[0].list_id else ""
    cards = {prefix + (word.id if prefix else word.text): word for word in words}
    here = dealt.c.chat_id == desk.chat.chat_id
    in_order = select(dealt.c.word).where(here, dealt.c.word.startswith(prefix))
    met = [card for card in desk.db.scalars(in_order.order_by(dealt.c.dealt_at)) if card in cards]

    def draw(but: Iterable[str]) -> str | None:
        left_out = set(but)
        left = [card for card in cards if card not in left_out]
        while left:
            card = left.pop(desk.rng.randrange(len(left)))
            if allows(cards[card]):
                return card
        return None

    card = draw(but=met)
    if not card:
        again = dealt.delete().where(here, dealt.c.word == bindparam("old"))
        desk.db.execute(again, [{"old": each} for each in met])
        card = draw(but=met[-1:]) or met[-1]
    row = {"chat_id": desk.chat.chat_id, "word": card, "dealt_at": desk.now}
    desk.db.execute(dealt.insert(), row)
    return cards[card]


def _clear(desk: Desk, list_id: str) -> None:
    of_list = dealt.c.word.startswith(f"{list_id}/")
    desk.db.execute(dealt.delete().where(dealt.c.chat_id == desk.chat.chat_id, of_list))


DECK = Parts(
    WORD_LANGUAGE,
    OnDeletion(_clear),
    Expiry(dealt, lambda now: dealt.c.dealt_at < now - IDLE_SECONDS),
)
"""For a feature that calls `deal` to declare."""
