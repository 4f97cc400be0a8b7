"""Study: each word climbs from a card to being typed, and a miss brings it back.

When it is set, a word is one attempt, which holds every slip and ends once it is typed right.
"""

from collections.abc import Mapping
from dataclasses import replace

from engine.items import Item
from engine.questions import KINDS, Need, Question, Result, Use, kinds_for
from engine.questions.card import LISTEN, Card
from engine.questions.choice import MultipleChoice
from engine.questions.question import has_clue
from engine.study import Climb
from engine.words.letters import normal
from engine.words.marking import Verdict
from engine.words.word import Word
from handlers.work import secrecy
from handlers.work.attempts import OPEN, Attempt
from handlers.work.policy import Policy
from handlers.work.revising import is_same
from handlers.work.sitting import Sitting
from handlers.work.study import memories, shelves
from runtime.context import ChatContext
from runtime.turn import Turn

RIVALS = 16


class Study(Policy):
    use = Use.STUDY

    def items(self, ctx: ChatContext, sitting: Sitting) -> Mapping[str, Item]:
        if sitting.assignment_id or not sitting.drill.climbs:
            return super().items(ctx, sitting)
        place = sitting.drill.climbs[0].place
        shelf = shelves.find(ctx, place.chat_id, place.list_id)
        return shelf.words if shelf else {}

    def next_question(self, ctx: ChatContext, sitting: Sitting) -> Sitting:
        """One that was left open stays as it was, unless its item has changed."""
        secret, before = secrecy.from_pupil(ctx, ctx.chat.chat_id), sitting.question
        while not sitting.drill.over:
            (climb, *rest), items = sitting.drill.climbs, self.items(ctx, sitting)
            item, home = items.get(climb.place.word_id), ctx.at(climb.place.chat_id)
            if not (item and home) or secret.has_any(items.values()):
                sitting = _with_climbs(sitting, *rest)
                continue
            # Its class may have become a supergroup.
            climb = replace(climb, place=replace(climb.place, chat_id=home.chat.chat_id))
            # The teacher may have taken its voice or its clue away.
            kind = KINDS[climb.rungs[0]]
            kind = kind if kind.can_ask(item) else kinds_for(item, self.use)[-1]
            is_open = before and not before.finished and before.kind == kind.name
            if not (before and is_open and is_same(before.item, item)):
                before = kind.start(item, _neighbours(items, item, kind), ctx.rng)
            return replace(_with_climbs(sitting, climb, *rest), question=before)
        ended = replace(sitting, question=None, previous=None)
        return ended if sitting.assignment_id else _with_figures(ctx, ended)

    def opening(self, ctx: ChatContext, question: Question) -> None:
        return None

    def may_answer(self, turn: Turn, sitting: Sitting, given: str) -> bool:
        if not super().may_answer(turn, sitting, given) or not sitting.question:
            self.pause(turn, sitting)
            return False
        is_seen = not turn.is_typed or turn.drawn(self.activity) or sitting.question.progress
        if not is_seen or _is_sent_twice(sitting, turn.text):
            turn.tidy()
            return False
        return True

    def after_move(
        self, turn: Turn, sitting: Sitting, question: Question
    ) -> tuple[Sitting, Attempt | None]:
        before, result = sitting.drill.climbs[0], question.result
        # Slips are stored as they are made, so that starting afresh does not wipe them out.
        climb = replace(before, slips=before.slips + result.slips)
        if question.finished:
            drill, climb = sitting.drill.after(result)
            previous = None if result.kind == Card.name else result
            sitting = replace(sitting, drill=drill, previous=previous)
            if not climb.rungs or climb.missed != before.missed:
                memories.note(turn, climb)
        if climb.rungs and climb.slips == before.slips:
            return sitting, None
        so_far = Result(question.item, self.activity.name, True, climb.slips)
        verdict = OPEN if climb.rungs else Verdict.RIGHT
        return sitting, Attempt.of(turn.person.id, so_far, verdict, turn.acted_at)

    def after_refusal(
        self, ctx: ChatContext, sitting: Sitting, question: Question
    ) -> tuple[Sitting, bool] | None:
        """A word with a clue can do without its picture or voice, and one with a picture
        without its voice."""
        climb, *rest = sitting.drill.climbs
        by_ear = Need.SOUND in question.needs or question.progress == LISTEN
        word = question.item
        if not (isinstance(word, Word) and (has_clue(word) or (by_ear and word.picture))):
            return _with_climbs(sitting, *rest), True
        if Need.SOUND in question.needs:
            return _with_climbs(sitting, replace(climb, rungs=climb.rungs[1:]), *rest), False
        return None

    def shut_out(self, turn: Turn, sitting: Sitting) -> Sitting:
        """The rest is only practice."""
        return replace(sitting, assignment_id="")


def _with_climbs(sitting: Sitting, *climbs: Climb) -> Sitting:
    return replace(sitting, drill=replace(sitting.drill, climbs=climbs))


def _neighbours(items: Mapping[str, Item], item: Item, kind: type[Question]) -> list[Item]:
    """Built-in words grow harder along a shelf, so wrong choices come from those just before."""
    every = list(items.values())
    if isinstance(item, Word) and item.built_in and kind is MultipleChoice:
        return every[max(0, every.index(item) - RIVALS) :][:RIVALS]
    return every


def _with_figures(ctx: ChatContext, sitting: Sitting) -> Sitting:
    """For practice: how much of the shelf is learnt, or else how many words are still due."""
    if not sitting.shelf_id:
        return replace(sitting, done=0, total=len(memories.due_now(ctx)))
    shelf = shelves.find(ctx, sitting.chat_id, sitting.shelf_id)
    if not shelf:
        return replace(sitting, done=0, total=0)
    return replace(sitting, done=memories.learnt_on(ctx, shelf), total=len(shelf.words))


def _is_sent_twice(sitting: Sitting, typed: str) -> bool:
    """Whether it is the word that was just got right, and not the one that is asked now.

    Two exercises running may well be given the same answer.
    """
    last, question = sitting.previous, sitting.question
    answered = last.item.accepted if last and last.right and isinstance(last.item, Word) else ()
    asked = question.item.accepted if question else ()
    return normal(typed) in set(map(normal, answered)) - set(map(normal, asked))
