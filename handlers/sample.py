"""The practice chat's sample class: three weeks of made-up work, stored as real work is."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from random import Random

from sqlalchemy import Connection

from engine.deadlines import END_OF_DAY
from engine.questions.exam import Exam
from engine.questions.hangman import Hangman
from engine.words.entries import entry
from engine.words.revising import added
from handlers.classes import times
from handlers.classes.people import join, players, teachers
from handlers.classes.register import book
from handlers.lists import lists
from handlers.lists.lists import WordList
from handlers.work import assignments, attempts, posting, scoring
from handlers.work.assignments import TEST, Assignment
from handlers.work.attempts import Attempt
from handlers.work.homework import HOMEWORK, TASK
from handlers.work.notices import notices
from handlers.work.testing import papers
from runtime import chats
from runtime.chats import Chat
from runtime.clock import DAY
from runtime.context import ChatContext, Shared
from runtime.store.tables import put

NAMES = {"de": "Tiere", "es": "La casa"}
WORDS = {
    "de": "der Hund, die Katze, das Pferd, der Vogel, die Maus, der Bär, der Löwe, die Schildkröte",
    "es": "la casa, la cocina, el baño, el jardín, la ventana, la puerta, la llave, la habitación",
}
"""Their clues, and the pupils' names, are in the catalogue."""
WORK = [
    ("de", TASK.name, -21),
    ("es", TASK.name, -14),
    ("de", TEST, -7),
    ("es", TASK.name, 3),
]
"""Each assignment's list, its task, and in how many days it is due."""
DAYS_GIVEN = 6
FIRST_PUPIL = 900_001
"""Above the ids of the practice chat's own people."""


def fill(shared: Shared, chat: Chat, teacher: int, absent: Sequence[str], db: Connection) -> None:
    """The `absent` are on the register and have never come, so a visitor can be one of them."""
    group, rng = ChatContext(shared, db, chats.meet(db, chat)), Random(8)
    t, today = group.t, group.now
    put(db, teachers, user_id=teacher, chat_id=chat.chat_id)
    skills = {pupil: rng.uniform(0.55, 0.95) for pupil in _add_pupils(group, absent)}
    own = {language: _add_list(group, teacher, language) for language in WORDS}
    for week, (language, task, days) in enumerate(WORK):
        day = times.local(group, today).date() + timedelta(days)
        due = datetime.combine(day, END_OF_DAY, times.zone_of(group)).timestamp()
        found, opened = own[language], due - DAYS_GIVEN * DAY
        work = Assignment(
            chat.chat_id, f"sample{week}", 0, task, found.id, found.name, teacher, opened
        )
        work = replace(work, due_at=due, closed_at=due + 2 * DAY if days < 0 else None)
        assignments.add(group, work, lists.words(group, found))
        for pupil, skill in skills.items():
            # Some are late, and some have not got to this week's yet.
            group.now = opened + rng.uniform(0, DAYS_GIVEN + 1) * DAY
            if group.now < today and rng.random() < skill + 0.2:
                _do(group, work, pupil, skill + week * 0.04, rng)
        if task == TEST:
            papers.release(group, work)
    db.execute(
        notices.delete().filter_by(chat_id=chat.chat_id)
    )  # Its pupils have no chats to be told in.
    group.now = today
    posting.announce(group, work, found.size)
    group.say(t("sample-about"), news=True)


def _add_pupils(group: ChatContext, absent: Sequence[str]) -> range:
    lines = book.add(group, group.t.plain("sample-pupils").split(", "))
    pupils = range(FIRST_PUPIL, FIRST_PUPIL + len(lines))
    for pupil, line in zip(pupils, lines, strict=True):
        put(group.db, players, user_id=pupil, name=line.name, chosen=False)
        join(group, pupil)
        book.give(group, line, pupil)
    book.add(group, list(absent))
    return pupils


def _add_list(group: ChatContext, teacher: int, language: str) -> WordList:
    t, texts = group.t, WORDS[language].split(", ")
    pairs = zip(texts, t.plain(f"sample-clues-{language}").split(", "), strict=True)
    words = added([], (entry(text, clue, language, t.language) for text, clue in pairs))
    found = WordList(group.chat.chat_id, f"list-{language}", teacher, NAMES[language])
    return lists.save(group, replace(found, language=language, clue_language=t.language), words)


def _do(group: ChatContext, work: Assignment, pupil: int, skill: float, rng: Random) -> None:
    words, is_test = assignments.items(group, work), work.task == TEST
    paper = []
    for word in words if is_test or rng.random() < 0.85 else words[: rng.randrange(1, len(words))]:
        # A letter short, a guessed article and no capital, or a pass.
        slips = [word.text[:-1], "die " + word.text.partition(" ")[2].lower(), ""]
        typed = word.text if rng.random() < skill else rng.choice(slips)
        question = (Exam if is_test else Hangman).start(word, words, rng)
        for move in [typed] if is_test else [*"xyq"[: rng.randrange(3)], typed]:
            question, _ = question.play(move)
        paper.append(Attempt.of(pupil, question.result, question.verdict, group.now))
    attempts.add(group, work, TEST if is_test else HOMEWORK.name, paper)
    scoring.mark(group, work, pupil)
