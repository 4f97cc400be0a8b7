"""A pupil's one sitting of a test, in private.

Each clue is a new message, so a message's id tells whether it was sent after its clue.
"""

from dataclasses import replace

from engine.words.lists.reading import LONGEST_ENTRY
from handlers.classes.people import Forgetting
from handlers.work import admission, assignments
from handlers.work.assignments import Assignment
from handlers.work.testing import erased, papers, releasing
from handlers.work.testing.board import IDLE_MINUTES, PASS, SITTING, Sitting, Stage
from runtime.context import ChatContext
from runtime.feature import Feature
from runtime.screen import Screen, button
from runtime.turn import Turn

JOINERS = "\u200c\u200d"
"""They cannot be seen, but some scripts spell with them."""


def _writing(private: ChatContext | None) -> Sitting | None:
    sitting = private.load(SITTING) if private else None
    return sitting if sitting and sitting.stage is Stage.WRITING else None


def _test_of(ctx: ChatContext, sitting: Sitting) -> tuple[ChatContext, Assignment] | None:
    return assignments.locate(ctx, sitting.chat_id, sitting.assignment_id)


feature = Feature(SITTING, Forgetting(erased.note_sittings))


def open_test(turn: Turn, group: ChatContext, test: Assignment) -> None:
    t, words = turn.t, assignments.words(group, test)
    if sitting := _writing(turn):
        if sitting.assignment_id != test.id:
            turn.reply(t("test-one-at-a-time"))
        show_again(turn, sitting)
    elif (work := assignments.work_of(group, test, turn.person.id)).begun_at:
        if not work.done_at:  # Its state was damaged, and there is no second sitting.
            papers.hand_in(group, test, turn.person.id, turn.now)
        releasing.show(turn, group, test)
    elif erased.has_sat(test, turn.person.id):
        turn.tell(turn.t("forget-test-sat"))
    elif not words:
        turn.tell(t("homework-gone"))
    else:
        minutes = test.rules.get(papers.MINUTES.name, 0)
        ready = Sitting(turn.new_id(), test.chat_id, test.id, test.title, len(words), minutes)
        turn.save(SITTING, ready)
        turn.show(SITTING)


@SITTING.on_tap("begin")
def begin(turn: Turn, sitting: Sitting) -> None:
    if sitting.stage is Stage.READY and (
        admitted := admission.admit(turn, sitting.chat_id, sitting.assignment_id)
    ):
        _ask_next(turn, replace(sitting, until=turn.now + 60 * sitting.minutes), *admitted)
        turn.redraw()  # Other boards may show one of the words.


def _ask_next(turn: ChatContext, sitting: Sitting, group: ChatContext, test: Assignment) -> None:
    paper = papers.read(group, test, user_id=turn.chat.chat_id)
    answered = {each.word_id for each in paper}
    left = [word for word in assignments.words(group, test).values() if word.id not in answered]
    if not left:
        _finish(turn, sitting)
        return
    done = sum(each.counts for each in paper)
    total = done + len(left)
    assignments.note(group, test, turn.chat.chat_id, done, total, papers.score(test, paper))
    until = sitting.until if sitting.minutes else turn.now + 60 * IDLE_MINUTES
    sitting = replace(sitting, word=turn.rng.choice(left), done=done, total=total, until=until)
    turn.save(SITTING, replace(sitting, stage=Stage.WRITING, owed_since=turn.now))
    turn.show(SITTING)


def _clue_id(private: ChatContext) -> int | None:
    """None until the newest clue is in the chat."""
    shown = private.boards.find(SITTING.name)
    return shown.message_id if shown and not shown.changes else None


@SITTING.on_typed
def answer(turn: Turn, sitting: Sitting, text: str) -> None:
    t = turn.t
    text = "".join(it for it in " ".join(text.split()) if it.isprintable() or it in JOINERS)
    clue_id = sitting.clue_id if sitting.stage is Stage.TIMED_OUT else _clue_id(turn)
    if turn.sent_at > sitting.until:
        _too_late(turn, sitting)
    elif not text:
        turn.reply(t("text-only"))
    elif len(text) > LONGEST_ENTRY:
        turn.reply(t("test-too-long", limit=LONGEST_ENTRY))
    elif not clue_id or (turn.incoming.typed_id or 0) < clue_id:
        turn.reply(t("test-too-soon", answer=text))
    else:
        turn.tidy()
        _take(turn, sitting, text)


@SITTING.on_tap(PASS)
def pass_word(turn: Turn, sitting: Sitting, done: int) -> None:
    if sitting.stage is not Stage.WRITING or done != sitting.done:
        turn.toast(turn.t("old-button"))
    elif _sent_at(turn) > sitting.until:
        _too_late(turn, sitting)
    else:
        _take(turn, sitting, "")


def _sent_at(turn: Turn) -> float:
    """A tap has no date, and Telegram drops old ones. So after an outage the clock is as it was
    when the clue was shown."""
    board = turn.boards.find(SITTING.name)
    waited = turn.tapped and turn.acted_at < turn.sent_at
    return min(turn.acted_at, board.owed_since) if waited and board else turn.sent_at


def _take(turn: Turn, sitting: Sitting, text: str) -> None:
    admitted = admission.admit(turn, sitting.chat_id, sitting.assignment_id)
    if not admitted or not sitting.word:
        _finish(turn, sitting)
        return
    group, test = admitted
    if sitting.stage is Stage.TIMED_OUT:
        if assignments.work_of(group, test, turn.person.id).called_at:
            _too_late(turn, sitting)  # They have been sent the corrections.
            return
        papers.hand_back(group, test, turn.person.id)
    papers.write(group, test, turn.person.id, [sitting.word], text)
    # The clock stands for as long as the answer took to get here.
    until = sitting.until + turn.now - _sent_at(turn)
    _ask_next(turn, replace(sitting, stage=Stage.WRITING, last=text, until=until), group, test)


def _too_late(turn: Turn, sitting: Sitting) -> None:
    turn.tell(turn.t("test-too-late"))
    _finish(turn, sitting)


@SITTING.on_stop
def ask_to_finish(turn: Turn, sitting: Sitting) -> None:
    t = turn.t
    if sitting.stage is not Stage.WRITING:
        _finish(turn, sitting)
        return
    turn.toast("")
    keys = [button(t(f"test-{it}"), SITTING.data(sitting, it)) for it in ("go-on", "finish")]
    turn.reply(Screen(t("test-stop", count=sitting.total - sitting.done), [keys]))


@SITTING.on_tap("go-on")
def show_again(turn: Turn, sitting: Sitting) -> None:
    # Or asking for a clue again and again would stop the clock.
    turn.save(SITTING, replace(sitting, owed_since=None))
    turn.show(SITTING)


@SITTING.on_tap("finish")
def finish(turn: Turn, sitting: Sitting) -> None:
    if sitting.stage is Stage.WRITING:
        _finish(turn, sitting)


def _finish(turn: ChatContext, sitting: Sitting) -> None:
    found = _test_of(turn, sitting) if sitting.stage is Stage.WRITING else None
    turn.save(SITTING, replace(sitting, stage=Stage.HANDED_IN, word=None, last=""))
    turn.show(SITTING)
    if found:
        turn.redraw()
        papers.hand_in(*found, turn.chat.chat_id, turn.acted_at)
        if found[1].is_released and isinstance(turn, Turn):
            releasing.show(turn, *found)
        else:
            papers.owe_marks(*found, [turn.chat.chat_id])


@SITTING.on("no_media")
def leave_out(private: ChatContext, sitting: Sitting) -> None:
    if sitting.stage is Stage.WRITING and sitting.word and (found := _test_of(private, sitting)):
        papers.leave_out(*found, private.chat.chat_id, sitting.word)
        private.say(private.t("question-left-out"))
        _ask_next(private, sitting, *found)


@SITTING.on("due")
def keep_time(private: ChatContext, sitting: Sitting) -> None:
    if not (sitting.owed_since and (shown := private.boards.find(SITTING.name))):
        _time_out(private, sitting)
        return
    owed = shown.changes and shown.repost
    waited = (private.now if owed else shown.owed_since) - sitting.owed_since
    until, since = sitting.until + max(0, waited), private.now if owed else None
    private.save(SITTING, replace(sitting, until=until, owed_since=since), redraw=False)


def _time_out(private: ChatContext, sitting: Sitting) -> None:
    private.save(SITTING, replace(sitting, stage=Stage.TIMED_OUT, clue_id=_clue_id(private)))
    private.redraw()
    if found := _test_of(private, sitting):
        papers.hand_in(*found, private.chat.chat_id, sitting.until)
        papers.owe_marks(*found, [private.chat.chat_id], papers.PAUSE_SECONDS)


@SITTING.on_forget
def forget(private: ChatContext, sitting: Sitting, who: int) -> None:
    if sitting.chat_id == who:
        private.drop(SITTING.name)
