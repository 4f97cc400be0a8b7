"""/learn: a lesson in a private chat, by ear or by sight."""

import re
from dataclasses import replace

from engine.morse import Alphabet, koch, placement, text_to_morse, vocabulary
from engine.morse.koch import Mark, Progress, Unmarked
from engine.questions import Question
from engine.questions.by_ear import Copying
from engine.words.filter import is_fit
from engine.words.word import Word
from handlers.classes.people import enrol, join, player, require_private
from handlers.marks.sections import Section
from handlers.morse.course import learners, views
from handlers.morse.course.listening import sending_attempt
from handlers.morse.course.steps import LessonStep, Stage, shapes
from handlers.morse.course.views import LESSON, SPEED_KINDS
from handlers.morse.picture import HEARD_PICTURE
from handlers.work import assignments, pupil_work
from handlers.work.assignments import Assignment, Task
from runtime.context import ChatContext
from runtime.feature import Feature
from runtime.payload import CLASS_IF_ANY, NUMBER, member_of, one_of
from runtime.turn import Turn

LONGEST_CODE = 8


def is_sending(turn: Turn) -> bool:
    """Whether the lesson waits for a recording, and the bot has sent nothing else since."""
    step, board = turn.load(LESSON), turn.boards.find(LESSON.name)
    in_sight = bool(board and not board.buried) or turn.answered() is LESSON
    return bool(step and step.stage is Stage.SEND and in_sight)


SECTION = Section("learn", "📡", learners.COLUMNS, learners.figures)
feature = Feature(
    LESSON,
    HEARD_PICTURE,
)


LINK = "learn" + CLASS_IF_ANY
LINK_TO_LESSON = LINK + "_" + NUMBER


@feature.command("learn")
@feature.tap("learn")
def learn(turn: Turn) -> None:
    number = re.search(r"-?\d+", turn.text)
    lesson = int(number[0][:9]) if number else None
    chat_id = turn.chat.chat_id
    link = LINK_TO_LESSON(chat_id, lesson) if lesson and lesson > 0 else LINK(chat_id)
    if not require_private(turn, link, "learn-in-private"):
        join(turn, player(turn).id)
    elif lesson is None:
        _resume(turn)
    else:
        _go_to(turn, lesson)


@feature.link(LINK)
def opened(turn: Turn, chat_id: int | None) -> None:
    _enrol(turn, chat_id)
    _resume(turn)


@feature.link(LINK_TO_LESSON)
def opened_at(turn: Turn, chat_id: int | None, lesson: int) -> None:
    _enrol(turn, chat_id)
    _go_to(turn, lesson)


def _enrol(turn: Turn, chat_id: int | None) -> None:
    ctx = turn.at(chat_id) if chat_id else None
    if ctx and enrol(turn, ctx):
        turn.reply(turn.t("learn-enrolled", title=ctx.chat.title))


def _go_to(turn: Turn, lesson: int) -> None:
    if not turn.load(LESSON):
        learners.begin(turn)
    progress, sight = learners.progress(turn), learners.by_sight(turn)
    if not 1 <= lesson <= progress.last:
        turn.reply(turn.t("learn-no-such-lesson", last=progress.last))
        return
    # Asking for the lesson in hand keeps the answers that count towards it.
    if lesson != progress.place:
        learners.save(turn, progress.at(lesson), sight)
    _meet(turn, sight)


def _open_homework(turn: Turn, group: ChatContext, assignment: Assignment) -> None:
    _note_homework(turn)
    left = set(map(int, assignments.numbered(assignment.subject))) - learners.passed(turn)
    step = turn.load(LESSON)
    if not left or pupil_work.of(group, assignment, turn.person.id).done_at:
        turn.tell(turn.t("homework-all-done"))
    elif min(left) < learners.progress(turn).place:
        _go_to(turn, min(left))
    elif step and (step.question or step.part):
        _meet(turn, step.sight)
    else:
        _resume(turn)


def _note_homework(turn: Turn) -> None:
    passed = set(map(str, learners.passed(turn)))
    pupil_work.note_numbers(turn, "lessons", turn.person.id, passed)


TASK = Task("lessons", _open_homework, numbers=Progress().last)


def _resume(turn: Turn) -> None:
    if turn.load(LESSON):
        turn.show(LESSON)
    else:
        learners.begin(turn)
        _meet(turn, learners.by_sight(turn))


def _meet(turn: Turn, sight: bool, signs: str = "") -> None:
    signs = signs or learners.progress(turn).new
    turn.begin(LESSON, LessonStep(turn.new_id(), Stage.MEET, sight, signs))


@LESSON.on_tap("new")
def new_sign(turn: Turn, step: LessonStep) -> None:
    _go_on(
        turn, step, LessonStep(turn.new_id(), Stage.MEET, step.sight, learners.progress(turn).new)
    )


@LESSON.on_tap("review")
def review(turn: Turn, step: LessonStep) -> None:
    _meet(turn, step.sight, step.missed)


@LESSON.on_tap("switch")
def switch(turn: Turn, step: LessonStep) -> None:
    _change(turn, learners.progress(turn), not step.sight)


@LESSON.on_tap("alphabet" / member_of(Alphabet))
def choose_alphabet(turn: Turn, step: LessonStep, alphabet: Alphabet) -> None:
    _change(turn, learners.progress(turn, alphabet), step.sight)


@LESSON.on_tap("alphabet")
def other_alphabet(turn: Turn, step: LessonStep) -> None:
    """Old buttons name no alphabet."""
    choose_alphabet(turn, step, learners.progress(turn).alphabet.other)


@LESSON.on_tap(one_of("back", "forward", "first"))
def move(turn: Turn, step: LessonStep, where: str) -> None:
    progress = learners.progress(turn)
    place = {"back": progress.place - 1, "forward": progress.furthest, "first": 1}[where]
    _change(turn, progress.at(place), step.sight)


def _change(turn: Turn, progress: Progress, sight: bool) -> None:
    learners.save(turn, progress, sight)
    # The old board goes, as it may spell out the signs that are about to be asked.
    turn.save(LESSON, LessonStep(turn.new_id(), Stage.MEET, sight, progress.new))
    turn.show(LESSON)


@LESSON.on_tap("more")
def more(turn: Turn, step: LessonStep) -> None:
    _go_on(turn, step, LessonStep(turn.new_id(), Stage.MORE, step.sight))


@LESSON.on_tap("restart")
def restart(turn: Turn, step: LessonStep) -> None:
    turn.save(LESSON, LessonStep(turn.new_id(), Stage.RESTART, step.sight))


@LESSON.on_tap("words")
def words(turn: Turn, step: LessonStep) -> None:
    progress = learners.progress(turn)
    if vocabulary.has_words(progress):
        text = vocabulary.to_read(progress, turn.rng, is_fit)
        _go_on(turn, step, LessonStep(turn.new_id(), Stage.ASK, step.sight, text, words=True))
    else:
        turn.toast(turn.t("old-button"))


@LESSON.on_tap("send")
def send(turn: Turn, step: LessonStep) -> None:
    word = vocabulary.to_send(learners.progress(turn), turn.rng, previous=step.text)
    _go_on(turn, step, LessonStep(turn.new_id(), Stage.SEND, step.sight, word))


def _go_on(turn: Turn, step: LessonStep, following: LessonStep) -> None:
    """Shows the next step. The old board is replaced, unless it shows a result."""
    if step.marks or step.heard:
        turn.begin(LESSON, following)
    else:
        turn.save(LESSON, following)
        turn.show(LESSON)


@LESSON.on_tap("next")
def ask(turn: Turn, step: LessonStep) -> None:
    progress = learners.progress(turn)
    if step.sight:
        # In place, so that the code which the board has just shown is out of sight.
        turn.save(
            LESSON, LessonStep(turn.new_id(), Stage.ASK, True, koch.one_sign(progress, turn.rng))
        )
    else:
        text = koch.groups(progress, turn.rng, _can_be_asked)
        turn.begin(LESSON, LessonStep(turn.new_id(), Stage.ASK, False, text))


def _can_be_asked(text: str) -> bool:
    # An answer that began with a slash would be a command.
    return not text.startswith("/") and is_fit(text)


@LESSON.on_typed
def answer(turn: Turn, step: LessonStep, _: str) -> None:
    if step.stage is Stage.SEND:
        heard = sending_attempt(turn, step.text, learners.progress(turn).alphabet)
        _go_on(turn, step, replace(step, id=turn.new_id(), heard=heard))
    elif not step.wants_typing:
        turn.reply(turn.t("learn-use-buttons"))
        turn.show(LESSON)
    elif turn.replied and turn.replied.effective_attachment and not turn.answered():
        turn.reply(turn.t("learn-old-exercise"))
    elif not turn.text:
        turn.reply(turn.t("text-only"))
    elif step.question:
        _copied(turn, step, step.question)
    else:
        progress = learners.progress(turn)
        taught = progress.order if step.part else progress.signs
        marks = koch.mark(step.text, turn.text, taught)
        if isinstance(marks, Unmarked):
            turn.reply(views.unmarked(turn.t, marks, step.text, taught))
        elif step.part:
            _placement_answered(turn, step, marks)
        elif step.words:
            # Words can be guessed, and may lack the new sign, so they pass no lesson.
            turn.begin(LESSON, replace(step, id=turn.new_id(), stage=Stage.MARKED, marks=marks))
        else:
            turn.begin(LESSON, _count(turn, step, marks))


@LESSON.on_tap("place")
def place(turn: Turn, step: LessonStep) -> None:
    _go_on(turn, step, _placement_part(turn, step, 1))


def _placement_part(turn: Turn, step: LessonStep, part: int) -> LessonStep:
    text = placement.exercise(learners.progress(turn), part, turn.rng, _can_be_asked)
    return LessonStep(turn.new_id(), Stage.ASK, step.sight, text, part=part)


def _placement_answered(turn: Turn, step: LessonStep, marks: tuple[Mark, ...]) -> None:
    progress = learners.progress(turn)
    found = placement.place(progress, step.part, marks)
    if found is None:
        turn.begin(LESSON, _placement_part(turn, step, step.part + 1))
    else:
        learners.save(turn, progress.at(found), step.sight)
        turn.begin(LESSON, replace(step, id=turn.new_id(), stage=Stage.MARKED, marks=marks))


@LESSON.on_tap("speeds")
def speeds(turn: Turn, step: LessonStep) -> None:
    _go_on(turn, step, LessonStep(turn.new_id(), Stage.SPEEDS, step.sight))


@LESSON.on_tap(one_of(*SPEED_KINDS))
def ask_at_speed(turn: Turn, step: LessonStep, kind: str) -> None:
    pool = SPEED_KINDS[kind].own_words(learners.progress(turn).alphabet)
    word = turn.rng.choice([each for each in pool if each.text != step.text])
    question = Copying(Copying.name, word, wpm=learners.pace(turn, word).wpm)
    _go_on(
        turn, step, LessonStep(turn.new_id(), Stage.ASK, step.sight, word.text, question=question)
    )


def _copied(turn: Turn, step: LessonStep, question: Question) -> None:
    """An answer from the wrong keyboard is not counted, and changes no speed."""
    progress = learners.progress(turn)
    taught = (Progress() if step.text.isascii() else progress).order
    marks = koch.mark(step.text, turn.text, taught)
    if isinstance(marks, Unmarked):
        turn.reply(views.unmarked(turn.t, marks, step.text, taught))
    else:
        _change_speed(turn, step, question, marks)


def _change_speed(
    turn: Turn, step: LessonStep, question: Question, marks: tuple[Mark, ...]
) -> None:
    question, _ = question.play("".join(each.typed for each in marks))
    assert isinstance(question.item, Word)
    pace = learners.pace(turn, question.item).after(question.result.right, marks)
    learners.save_pace(turn, question.item, pace)
    marked = replace(step, id=turn.new_id(), stage=Stage.MARKED, marks=marks, question=question)
    turn.begin(LESSON, marked)


@LESSON.on_tap("unknown")
def give_up(turn: Turn, step: LessonStep) -> None:
    marks = tuple(Mark(sign, koch.BLANK) for sign in step.text.replace(" ", ""))
    if step.listening and step.question:
        _change_speed(turn, step, step.question, marks)
    elif step.listening and step.part:
        _placement_answered(turn, step, marks)


@LESSON.on_tap(one_of("dot", "dash", "erase"))
def key(turn: Turn, step: LessonStep, action: str) -> None:
    keyed = {"dot": step.keyed + ".", "dash": step.keyed + "-", "erase": step.keyed[:-1]}[action]
    if len(keyed) > LONGEST_CODE:
        turn.toast(turn.t("learn-code-long", limit=LONGEST_CODE))
        return
    turn.toast(shapes(keyed) or turn.t("learn-code-empty"))
    turn.save(LESSON, replace(step, keyed=keyed))


@LESSON.on_tap("check")
def check(turn: Turn, step: LessonStep) -> None:
    if not step.keyed:
        turn.toast(turn.t("learn-code-empty"))
        return
    right = step.keyed == text_to_morse(step.text, learners.progress(turn).alphabet)
    marked = _count(turn, step, (Mark(step.text, step.text if right else koch.BLANK),))
    turn.toast(views.verdict(turn.t, marked))
    if right and marked.stage is Stage.MARKED:
        ask(turn, marked)
    else:
        turn.save(LESSON, marked)


def _count(turn: Turn, step: LessonStep, marks: tuple[Mark, ...]) -> LessonStep:
    before = learners.progress(turn)
    after = before.after(marks)
    learners.save(turn, after, step.sight)
    _note_homework(turn)
    stage = Stage.PASSED if after.place > before.place else Stage.MARKED
    return replace(step, id=turn.new_id(), stage=stage, marks=marks)


@LESSON.on_stop
def stop(turn: Turn, _: LessonStep) -> None:
    turn.end(LESSON)
    turn.reply(views.stopped(turn.t, learners.progress(turn)))
