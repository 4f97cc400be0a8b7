"""/learn: a lesson in a private chat, by ear or by sight."""

from dataclasses import replace

from engine.morse import koch, text_to_morse, vocabulary
from engine.morse.koch import Mark, Progress, Unmarked
from engine.words.filter import is_fit
from handlers.classes.people import enrol, join, player, require_private
from handlers.marks.sections import Section
from handlers.morse.course import learners, views
from handlers.morse.course.listening import sending_attempt
from handlers.morse.course.steps import LessonStep, Stage, shapes
from handlers.morse.course.views import LESSON
from handlers.morse.picture import HEARD_PICTURE
from handlers.work import assignments
from handlers.work.assignments import Assignment, Task
from runtime.context import ChatContext
from runtime.feature import Feature
from runtime.payload import CLASS_IF_ANY, one_of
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


@feature.command("learn")
@feature.tap("learn")
def learn(turn: Turn) -> None:
    if require_private(turn, f"learn{turn.chat.chat_id}", "learn-in-private"):
        _resume(turn)
    else:
        join(turn, player(turn).id)


@feature.link("learn" + CLASS_IF_ANY)
def opened(turn: Turn, chat_id: int | None) -> None:
    ctx = turn.at(chat_id) if chat_id else None
    if ctx and enrol(turn, ctx):
        turn.reply(turn.t("learn-enrolled", title=ctx.chat.title))
    _resume(turn)


def _open_homework(turn: Turn, group: ChatContext, assignment: Assignment) -> None:
    _note_homework(turn)
    if assignments.work_of(group, assignment, turn.person.id).done_at:
        turn.tell(turn.t("homework-all-done"))
    else:
        _resume(turn)


def _note_homework(turn: Turn) -> None:
    passed = set(map(str, range(1, learners.passed(turn) + 1)))
    assignments.note_numbers(turn, "lessons", turn.person.id, passed)


TASK = Task("lessons", _open_homework, numbers=Progress().last)


def _resume(turn: Turn) -> None:
    if turn.load(LESSON):
        turn.show(LESSON)
    else:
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


@LESSON.on_tap("alphabet")
def other_alphabet(turn: Turn, step: LessonStep) -> None:
    _change(turn, learners.progress(turn, learners.progress(turn).alphabet.other), step.sight)


@LESSON.on_tap(one_of("back", "forward", "first"))
def move(turn: Turn, step: LessonStep, where: str) -> None:
    progress = learners.progress(turn)
    place = {"back": progress.place - 1, "forward": progress.passed + 1, "first": 1}[where]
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
        heard = sending_attempt(turn, step.text)
        _go_on(turn, step, replace(step, id=turn.new_id(), heard=heard))
    elif not step.wants_typing:
        turn.reply(turn.t("learn-use-buttons"))
        turn.show(LESSON)
    elif turn.replied and turn.replied.effective_attachment and not turn.answered():
        turn.reply(turn.t("learn-old-exercise"))
    elif not turn.text:
        turn.reply(turn.t("text-only"))
    else:
        taught = learners.progress(turn).signs
        marks = koch.mark(step.text, turn.text, taught)
        if isinstance(marks, Unmarked):
            turn.reply(views.unmarked(turn.t, marks, step.text, taught))
        elif step.words:
            # Words can be guessed, and may lack the new sign, so they pass no lesson.
            turn.begin(LESSON, replace(step, id=turn.new_id(), stage=Stage.MARKED, marks=marks))
        else:
            turn.begin(LESSON, _count(turn, step, marks))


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
    right = step.keyed == text_to_morse(step.text)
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
    stage = Stage.PASSED if after.learnt > before.learnt else Stage.MARKED
    return replace(step, id=turn.new_id(), stage=stage, marks=marks)


@LESSON.on_stop
def stop(turn: Turn, _: LessonStep) -> None:
    turn.end(LESSON)
    turn.reply(views.stopped(turn.t, learners.progress(turn)))
