"""A sitting: opening it, answering, leaving and coming back."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from itertools import islice

from engine.questions import Question
from engine.questions.card import Card
from engine.questions.choice import MultipleChoice
from engine.questions.question import Need, has_clue
from engine.questions.typed import Typing
from engine.study import Climb, Sitting
from engine.words.letters import normal
from engine.words.word import Word
from handlers.chat.questions import KEY, LOOKS, look_of
from handlers.work import admission, assignments, secrecy
from handlers.work.assignments import Assignment
from handlers.work.study import board, homework, memories, shelves
from handlers.work.study.board import Source, Study, Summary
from runtime.activity import Activity
from runtime.context import ChatContext
from runtime.turn import Turn

RIVALS = 16
STUDY: Activity[Study] = Activity(
    "study",
    Study,
    board.draw,
    running=lambda study: study.in_play,
    wants_answer=lambda study: bool(study.question and Need.TEXT in study.question.needs),
)


def open_due(turn: Turn) -> None:
    if sitting := _plan(due(turn)):
        _begin(turn, Source(), turn.t.plain("study-review"), sitting)
    else:
        turn.tell(turn.t("study-none-due"))


def due(turn: Turn) -> Iterator[Climb]:
    """Less those of classes that the pupil has left."""
    is_theirs = cache(lambda chat_id: _is_theirs(turn, chat_id))
    found = (each for each in memories.due(turn) if is_theirs(each.place.chat_id))
    return islice(found, memories.MOST_DUE)


def open_shelf(turn: Turn, chat_id: int, shelf_id: str) -> None:
    shelf, group = shelves.find(turn, chat_id, shelf_id), turn.at(chat_id)
    if not (shelf and group and shelf.words):
        turn.tell(turn.t("study-gone"))
    elif not _is_theirs(turn, shelf.chat_id):
        turn.tell(turn.t("members-only"))
    # Nobody should learn the list, and then find that it did not count.
    elif set_as := homework.awaiting(group, shelf.id, turn.person.id):
        admission.enter(turn, set_as.chat_id, set_as.id)
    elif not _is_locked(turn, shelf) and (sitting := _plan(memories.next_on(turn, shelf))):
        _begin(turn, Source(shelf.chat_id, shelf.id), shelf.name, sitting)


def open_homework(turn: Turn, group: ChatContext, assignment: Assignment) -> None:
    work = homework.mark(group, assignment, turn.person.id)
    if work.done_at:
        turn.tell(turn.t("study-handed-in", percent=work.percent))
    elif not (sitting := _plan(homework.left(group, assignment, turn.person.id))):
        turn.tell(turn.t("homework-gone"))
    elif not secrecy.is_locked(turn, assignments.words(group, assignment).values()):
        source = Source(assignment.chat_id, assignment.subject, assignment.id)
        _begin(turn, source, assignment.title, sitting)


def _is_locked(turn: Turn, shelf: shelves.Shelf | None) -> bool:
    return bool(shelf and secrecy.is_locked(turn, shelf.words.values()))


def _plan(wanted: Iterable[Climb]) -> Sitting | None:
    sitting = Sitting.of(wanted)
    return sitting if sitting.climbs else None


def _is_theirs(turn: Turn, chat_id: int) -> bool:
    return chat_id == turn.chat.chat_id or (chat_id < 0 and turn.is_member(chat_id))


def _begin(turn: Turn, source: Source, label: str, sitting: Sitting) -> None:
    """An unfinished sitting on the same words goes on. Any other gives up its message."""
    before = turn.load(STUDY)
    if before and before.source == source and not before.summary:
        study = _resumed(turn, before)
    else:
        study = _ask(turn, Study("", source, label, sitting))
    turn.save(STUDY, study)
    if not turn.under_finger:
        turn.show(STUDY)


def _resumed(turn: Turn, study: Study) -> Study:
    theirs = tuple(it for it in study.sitting.climbs if _is_theirs(turn, it.place.chat_id))
    sitting = replace(study.sitting, climbs=theirs)
    return _ask(turn, replace(study, sitting=sitting, paused=False, last=None), study)


def _ask(turn: ChatContext, study: Study, before: Study | None = None) -> Study:
    """The next question, on the word as it is now. One that was open `before` stays as it was."""
    sitting, secret = study.sitting, secrecy.from_pupil(turn, turn.chat.chat_id)
    while not sitting.over:
        climb = sitting.climbs[0]
        shelf = shelves.find(turn, climb.place.chat_id, climb.place.list_id)
        word = shelf.words.get(climb.place.word_id) if shelf else None
        if not (shelf and word) or secret.has_any(shelf.words.values()):
            sitting = replace(sitting, climbs=sitting.climbs[1:])
            continue
        # Its class may have become a supergroup.
        climb = replace(climb, place=shelf.place(word.id))
        sitting = replace(sitting, climbs=(climb, *sitting.climbs[1:]))
        # The teacher may have taken its voice or its clue away.
        kind = LOOKS[climb.rungs[0]].kind
        kind = kind if kind.can_ask(word) else Typing
        question = kind.start(word, _neighbours(shelf, word, kind), turn.rng)
        if before and before.question and before.sitting.climbs[0] == climb:
            question = before.question if before.question.item == question.item else question
        return replace(study, id=turn.new_id(), sitting=sitting, question=question)
    ended = replace(study, id=turn.new_id(), sitting=sitting, question=None, last=None)
    return replace(ended, summary=_summary(turn, study.source))


def _neighbours(shelf: shelves.Shelf, word: Word, kind: type[Question]) -> list[Word]:
    """Built-in words grow harder along a shelf, so wrong choices come from those just before."""
    words = list(shelf.words.values())
    if word.built_in and kind is MultipleChoice:
        return words[max(0, words.index(word) - RIVALS) :][:RIVALS]
    return words


def _summary(turn: ChatContext, source: Source) -> Summary:
    if set_as := _assignment(turn, source):
        work = homework.mark(*set_as, turn.chat.chat_id)
        return Summary(work.total - work.done, work.total, work.percent if work.done_at else None)
    if not source.shelf_id:
        return Summary(len(list(due(turn) if isinstance(turn, Turn) else memories.due(turn))))
    shelf = shelves.find(turn, source.chat_id, source.shelf_id)
    total = len(shelf.words) if shelf else 0
    return Summary(total - (memories.learnt_on(turn, shelf) if shelf else 0), total)


def _assignment(turn: ChatContext, source: Source) -> tuple[ChatContext, Assignment] | None:
    """While it is open."""
    if not source.assignment_id:
        return None
    found = assignments.locate(turn, source.chat_id, source.assignment_id)
    return found if found and found[1].is_open(turn.now) else None


def _as_it_stands(turn: Turn, study: Study) -> Study:
    """If its homework has been closed, the pupil is told, and the rest is only practice."""
    if not study.source.assignment_id or _assignment(turn, study.source):
        return study
    turn.tell(turn.t("homework-closed"))
    return replace(study, source=replace(study.source, assignment_id=""))


@STUDY.on_tap(KEY)
@STUDY.on_typed
def answer(turn: Turn, study: Study, given: str) -> None:
    if not (study.in_play and study.question):
        return
    look, place = look_of(study.question), study.sitting.climbs[0].place
    shelf = shelves.find(turn, place.chat_id, place.list_id)
    if _is_locked(turn, shelf):
        pause(turn, study)
    elif not (shelf and place.word_id in shelf.words):
        turn.advance(STUDY, _ask(turn, replace(study, last=None)))
    elif turn.is_typed and (objection := look.objection(turn.t, study.question, given)):
        turn.reply(objection)
    else:
        turn.tidy()
        seen = not turn.is_typed or turn.drawn(STUDY) or study.question.progress
        if seen and not _is_sent_twice(study, turn.text):
            question, move = study.question.play(given)
            turn.toast(look.toast(turn.t, question, move, alone=True))
            turn.advance(STUDY, _played(turn, _as_it_stands(turn, study), question))


def _is_sent_twice(study: Study, typed: str) -> bool:
    """Whether it is the word that was just got right, and not the one that is asked now."""
    answered = study.last.item.accepted if study.last and study.last.right else ()
    asked = study.question.item.accepted if study.question else ()
    return normal(typed) in set(map(normal, answered)) - set(map(normal, asked))


def _played(turn: Turn, study: Study, question: Question) -> Study:
    before, result = study.sitting.climbs[0], question.result
    if not question.finished:
        if result.slips:  # Starting afresh must not wipe them out.
            _note(turn, study.source, replace(before, slips=before.slips + result.slips))
        return replace(study, question=question)
    sitting, climb = study.sitting.after(result)
    if not climb.rungs or climb.missed != before.missed:
        memories.note(turn, climb)
    if not climb.rungs or climb.slips != before.slips:
        _note(turn, study.source, climb)
    last = None if result.kind == Card.name else result
    return _ask(turn, replace(study, sitting=sitting, last=last))


def _note(turn: Turn, source: Source, climb: Climb) -> None:
    if set_as := _assignment(turn, source):
        homework.note(*set_as, turn.person.id, climb)
        homework.mark(*set_as, turn.person.id)


@STUDY.on("no_media")
def skip_unseen(ctx: ChatContext, study: Study) -> None:
    """A word with a clue can be learnt without its picture or voice. Any other is left out."""
    question, (climb, *rest) = study.question, study.sitting.climbs
    if not question or (has_clue(question.item) and Need.SOUND not in question.needs):
        return
    if has_clue(question.item):
        rest.insert(0, replace(climb, rungs=climb.rungs[1:]))
    elif set_as := _assignment(ctx, study.source):
        homework.leave_out(*set_as, ctx.chat.chat_id, question.item.id)
    sitting = replace(study.sitting, climbs=tuple(rest))
    ctx.save(STUDY, _ask(ctx, replace(study, sitting=sitting, last=None)))


@STUDY.on_tap("pause")
@STUDY.on_stop
def pause(turn: Turn, study: Study) -> None:
    if study.in_play:
        turn.advance(STUDY, replace(study, paused=True))


@STUDY.on_tap("go")
def go_on(turn: Turn, study: Study) -> None:
    shelf = shelves.find(turn, study.source.chat_id, study.source.shelf_id)
    if not (study.summary or _is_locked(turn, shelf)):
        turn.save(STUDY, _resumed(turn, _as_it_stands(turn, study)))
        on_board = turn.tapped and turn.boards.activity_of(turn.tapped.message_id)
        turn.surface(STUDY, always=not on_board)


@STUDY.on_tap("more")
def another(turn: Turn, study: Study) -> None:
    source = study.source
    if source.shelf_id:
        open_shelf(turn, source.chat_id, source.shelf_id)
    else:
        open_due(turn)


@STUDY.on_forget
def forget(ctx: ChatContext, study: Study, who: int) -> None:
    """The id was found in the state, which so holds the class's words."""
    if who < 0:
        ctx.drop(STUDY.name)
