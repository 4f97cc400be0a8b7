"""Decodes a recording that someone sent, unless it is the sound of an open exercise or race."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from rapidfuzz.distance import Levenshtein
from sqlalchemy import Connection, select
from telegram.constants import FileSizeLimit

from engine.morse import Alphabet, text_to_morse
from engine.morse.hearing import Heard, Trouble, hear
from engine.morse.sending import is_machine_made, review
from engine.morse.signs import SIGNS
from engine.questions import KINDS, Question
from engine.words.entries import entry
from handlers.lesson.race.flow import RACE
from handlers.lesson.race.state import ASKING, Race
from handlers.morse.course.steps import LessonStep
from handlers.morse.course.views import LESSON
from handlers.work import assignments, attempts
from handlers.work.homework import HOMEWORK
from handlers.work.sitting import Sitting, Stage
from handlers.work.testing.taking import TEST
from runtime.clock import DAY
from runtime.context import S, Slot
from runtime.incoming import Recording, recording_in
from runtime.store.tables import sessions
from runtime.turn import Turn

LATELY = DAY
"""Other people's exercises that have lain for longer are not looked at."""
SHORTEST_PART = 3
MOST_SIGNS = 20
"""In a word that a pupil sends in a lesson."""
_KNOWN = frozenset(SIGNS.values())


def _codes_of(question: Question) -> set[str]:
    sound = question.prompt().sound
    return {sound.code} if sound and sound.code else set()


def _raced_codes(race: Race) -> set[str]:
    return _codes_of(race.question) if race.stage in ASKING else set()


def _work_codes(sitting: Sitting) -> set[str]:
    question, is_open = sitting.question, sitting.stage in (Stage.ASKING, Stage.PAUSED)
    return _codes_of(question) if question and is_open and not question.finished else set()


def _unanswered_codes(turn: Turn) -> set[str]:
    """The sender's own, which stay open while they do other work."""
    pupil = turn.person.id
    return {
        code
        for work in assignments.open_to(turn, pupil)
        if assignments.KIND in work.rules
        for it in attempts.at(turn, work, user_id=pupil, verdict=attempts.OPEN)
        for code in _codes_of(KINDS[it.kind](it.kind, entry(it.text, "", it.language, "")))
    }


def _lesson_codes(step: LessonStep) -> set[str]:
    """A step does not say which course it is from."""
    return {text_to_morse(step.text, each) for each in Alphabet if step.listening}


def _asked_codes(
    db: Connection,
    activity: Slot[S],
    codes_of: Callable[[S], set[str]],
    own: list[int],
    since: float,
) -> Iterator[str]:
    """The codes that an activity is asking now, in these chats or lately in any."""
    stored = select(sessions.c.state, sessions.c.version).where(
        sessions.c.activity == activity.name,
        sessions.c.chat_id.in_(own) | (sessions.c.saved_at > since),
    )
    for state, version in db.execute(stored).all():
        # A damaged state is set aside when its own chat loads it.
        with suppress(ValueError, LookupError, TypeError):
            yield from codes_of(activity.decode(state, version))


def may_read_out(turn: Turn, heard: Heard) -> bool:
    """Returns False, and tells the sender, if an exercise, work or a race is asking this."""
    own, since = [turn.chat.chat_id, turn.person.id], turn.now - LATELY
    unanswered = _unanswered_codes(turn)

    def is_asked(db: Connection) -> bool:
        secrets = {
            *unanswered,
            *_asked_codes(db, HOMEWORK, _work_codes, own, since),
            *_asked_codes(db, TEST, _work_codes, own, since),
            *_asked_codes(db, RACE, _raced_codes, own, since),
            *_asked_codes(db, LESSON, _lesson_codes, own, since),
        }
        return any(gives_away(heard, code) for code in secrets)

    if turn.ask(("asked by ear", heard), lambda _: turn.shared.store.read(is_asked)):
        turn.reply(turn.t("morse-being-asked"))
        return False
    return True


def gives_away(heard: Heard, secret: str) -> bool:
    """Whether it is the secret, half of it or more, or a copy with a few signs misheard."""
    got, sent = [sign.strokes for sign in heard.signs], secret.replace("/", " ").split()
    is_part = f" {' '.join(got)} " in f" {' '.join(sent)} "
    if is_part and len(got) >= max(SHORTEST_PART, len(sent) / 2):
        return True
    if f"/ {secret} /" in f"/ {heard.code} /":
        return True
    # Exercises in two or three letters differ little from each other, so they get no leeway.
    leeway = (len(set(sent)) - 1) // 4
    unsure = sum(sign.doubtful or sign.strokes not in _KNOWN for sign in heard.signs)
    return Levenshtein.distance(got, sent) <= min(leeway + unsure, len(sent) // 3)


QUICK_BYTES = 200_000
"""About a minute of a voice note."""


def listen_to(turn: Turn, recording: Recording) -> Heard | None:
    """The code in a recording. If there is none, the sender is told why."""
    data = turn.download(recording, FileSizeLimit.FILESIZE_DOWNLOAD)
    heard = turn.compute(hear, data, slow=len(data) > QUICK_BYTES) if data is not None else None
    if heard is None:
        turn.reply(turn.t("morse-too-large"))
    elif isinstance(heard, Trouble):
        turn.reply(turn.t(f"morse-{heard}"))
    else:
        return heard
    return None


def sending_attempt(turn: Turn, word: str, alphabet: Alphabet) -> Heard | None:
    """What the pupil sent. If there is nothing to judge, they are told why."""
    message, recording = turn.message, recording_in(turn.message)
    if not message or not recording:
        turn.reply(turn.t("learn-send-recording"))
    elif message.forward_origin:
        turn.reply(turn.t("learn-send-forwarded"))
    elif heard := listen_to(turn, recording):
        if len(heard.signs) > MOST_SIGNS:
            turn.reply(turn.t("learn-send-long", limit=MOST_SIGNS))
        elif is_machine_made(heard):
            turn.reply(turn.t("learn-send-machine"))
        # The word itself gives nothing away, even if a race happens to be asking it.
        elif review(word, heard, alphabet).right or may_read_out(turn, heard):
            return heard
    return None
