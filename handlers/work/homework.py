"""The task of being asked every word of a list once, in private."""

from dataclasses import dataclass, replace

from markupsafe import Markup
from sqlalchemy import select

from engine.questions import Move
from handlers.chat import old_states
from handlers.chat.menu import menu_button
from handlers.chat.questions import DEFAULT, KEY, LOOKS, QUESTIONS, Stored, look_of
from handlers.chat.views import heading
from handlers.classes.people import Forgetting
from handlers.work import admission, assignments, progress, results, secrecy
from handlers.work.assignments import Assignment, Task
from runtime import links
from runtime.activity import Activity
from runtime.catalogue import Translator
from runtime.context import ChatContext, Json
from runtime.feature import Feature
from runtime.screen import Screen, button, lines
from runtime.turn import Turn


@dataclass(frozen=True)
class Homework:
    id: str
    chat_id: int
    assignment_id: str
    label: str
    question: Stored
    total: int
    done: int
    solved: int
    last: Move | None = None
    paused: bool = False
    percent: int | None = None
    link: str = ""
    """Only from format 0009, which knew its class by this and not by `chat_id`."""

    @property
    def in_play(self) -> bool:
        return not self.paused and not self.question.finished


def _from_0009(old: Json) -> Json:
    game, round = old["game"], old["game"]["round"]
    word = old_states.word(game["word"]) | {"list_id": old["list_id"]}
    played = round["guessed"] + "!" * (round["ending"] == "wrong_word")
    question = {"kind": "hangman", "word": word, "progress": played}
    last = game["last"] and game["last"] | {"counts": True}
    new = {"id": game["id"], "label": game["label"], "question": question, "last": last}
    return old | new | {"chat_id": 0, "assignment_id": old["list_id"]}


def board(ctx: ChatContext, work: Homework) -> Screen:
    t, title, look = ctx.t, ctx.t("activity-homework"), look_of(work.question)
    status = t("homework-progress", done=work.done, total=work.total)
    onward = HOMEWORK.data(work, "next")
    if work.paused:
        text = lines([heading(title, work.label), status, t("homework-paused")])
        return Screen(text, [[button(t("homework-continue"), onward)]])
    if work.in_play:
        keyboard = look.keys(work.question, HOMEWORK.data(work))
    elif work.done < work.total:
        keyboard = [[button(t("race-next"), onward)]]
    else:
        status = _handed_in(t, work.solved, work.total, work.percent)
        keyboard = [[menu_button(t)]]
    return Screen(look.for_one(ctx, title, work.label, work.question, work.last, status), keyboard)


def _handed_in(t: Translator, solved: int, total: int, percent: int | None) -> Markup:
    mark = None if percent is None else t("homework-mark", percent=percent)
    return lines([t("homework-done", solved=solved, total=total), mark])


def _class_id(ctx: ChatContext, work: Homework) -> int:
    origin = None if work.chat_id else links.origin(ctx, work.link)
    return origin.chat.chat_id if origin else work.chat_id


def _end_boards(turn: Turn, class_id: int) -> None:
    """A pupil's board holds the list's name and a word."""
    pupils = select(progress.homework.c.user_id).filter_by(chat_id=class_id).distinct()
    for ctx in map(turn.at, turn.db.scalars(pupils).all()):
        if ctx and (state := ctx.load(HOMEWORK)):
            group = turn.at(_class_id(ctx, state))
            if not group or group.chat.chat_id == class_id:
                ctx.drop(HOMEWORK.name)


def _open(turn: Turn, group: ChatContext, assignment: Assignment) -> None:
    if work := _next_word(turn, group, assignment):
        turn.save(HOMEWORK, work)
        turn.show(HOMEWORK)


HOMEWORK: Activity[Homework] = Activity(
    "homework",
    Homework,
    board,
    running=lambda work: work.in_play,
    upgrades=[_from_0009, old_states.with_item],
)
TASK = Task(DEFAULT, 1, _open, LOOKS[DEFAULT].kind)
feature = Feature(
    HOMEWORK,
    TASK,
    assignments.goes_with_assignment(progress.homework),
    QUESTIONS,
    results.section("homework", 2, "🏠", "homework"),
    Forgetting(_end_boards),
)


@HOMEWORK.on_tap("next")
def go_on(turn: Turn, work: Homework) -> None:
    admitted = admission.admit(turn, _class_id(turn, work), work.assignment_id)
    if admitted and (after := _next_word(turn, *admitted)):
        turn.advance(HOMEWORK, after)


def _next_word(turn: Turn, group: ChatContext, assignment: Assignment) -> Homework | None:
    """The word that the pupil has begun, or else a new one. If there is none, they are told why."""
    t, pupil, words = turn.t, turn.person.id, assignments.words(group, assignment)
    if not words:
        turn.tell(t("homework-gone"))
        return None
    tried = progress.attempts(group, assignment.id, pupil)
    had = assignments.work_of(group, assignment, pupil)
    done = {key: each.won for key, each in tried.items() if each.won is not None}
    left = [] if had.done_at else [key for key in words if key not in done]
    total, solved = len(done) + len(left), sum(done.values())
    percent = assignments.note(group, assignment, pupil, len(done), total, had.points).percent
    if not left:
        turn.tell(_handed_in(t, solved, total, percent))
    if not left or secrecy.is_locked(turn, words.values()):
        return None
    word_id = next((each for each in tried if each in words and each not in done), None)
    question = LOOKS[assignment.task].kind.start(
        words[word_id or turn.rng.choice(left)], list(words.values()), turn.rng
    )
    if word_id:
        question = question.resume(tried[word_id].progress)
    progress.note(group, assignment.id, pupil, question)
    return Homework(
        turn.new_id(),
        assignment.chat_id,
        assignment.id,
        assignment.title,
        question,
        total,
        len(done),
        solved,
    )


@HOMEWORK.on_tap(KEY)
@HOMEWORK.on_typed
def answer(turn: Turn, work: Homework, given: str) -> None:
    look, pupil = look_of(work.question), turn.person.id
    if work.paused or secrecy.is_locked(turn, [work.question.item]):
        return
    if turn.is_typed and (objection := look.objection(turn.t, work.question, given)):
        turn.reply(objection)
        return
    question, move = work.question.play(given)
    turn.toast(look.toast(turn.t, question, move, alone=True))
    if len(turn.text) == 1 or question.result.right:
        turn.tidy()
    if not (move.counts or turn.is_typed):
        return
    class_id = _class_id(turn, work)
    found = assignments.locate(turn, class_id, work.assignment_id)
    # Telegram is asked about the pupil when a word is dealt and counted, not at every letter.
    in_doubt = question.finished or not (found and found[1].is_open(turn.now))
    if in_doubt and not admission.admit(turn, class_id, work.assignment_id):
        pause(turn, work)
        return
    assert found
    group, assignment = found
    progress.note(group, assignment.id, pupil, question)
    if question.finished:
        result, points = question.result, assignments.work_of(group, assignment, pupil).points
        results.record(group, HOMEWORK.name, assignment.id, [(pupil, result)])
        theirs = assignments.note(
            group, assignment, pupil, work.done + 1, work.total, points + result.credit
        )
        work = replace(
            work, done=theirs.done, solved=work.solved + result.right, percent=theirs.percent
        )
    turn.advance(HOMEWORK, replace(work, question=question, last=move))


@HOMEWORK.on_stop
def pause(turn: Turn, work: Homework) -> None:
    turn.advance(HOMEWORK, replace(work, paused=True))
