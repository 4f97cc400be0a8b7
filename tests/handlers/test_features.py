"""Features stand alone, and a race or homework runs any kind of question."""

import runpy
from importlib.util import find_spec

from sqlalchemy import select

from engine.questions import Move, Need, Question, Result, Use
from handlers.chat.questions import LOOKS
from handlers.chat.questions.look import Look
from handlers.features import FEATURES, NAMES
from handlers.work.attempts import attempt
from runtime.screen import button, lines
from tests.school import labels


class Length(Question):
    """Which of the words has so many letters? There is one try."""

    name = "length"
    needs = Need.TAPS
    uses = Use(0)

    @classmethod
    def start(cls, word, neighbours, rng):
        return cls(cls.name, word, tuple(sorted(each.text for each in neighbours)))

    def play(self, move):
        if self.finished:
            return self, Move("late", counts=False)
        return self.resume(self.choices[int(move)]), Move("picked", counts=True)

    @property
    def finished(self):
        return bool(self.progress)

    @property
    def result(self):
        return Result(self.item, self.kind, self.progress == self.item.text)

    def is_given_away_by(self, text):
        return self.item.text in text


class LengthLook(Look):
    kind = Length

    def keys(self, question, data):
        return [[button(text, f"{data}:{at}") for at, text in enumerate(question.choices)]]

    def for_class(self, t, question, clue):
        return [f"Which has {len(question.item.text)} letters?"]

    def for_one(self, ctx, title, label, question, last, *notes):
        return lines([title, *self.for_class(ctx.t, question, True), *notes])

    def toast(self, t, question, move, alone):
        return move.outcome

    def standing(self, t, question):
        return f"You picked {question.progress}"


async def test_a_race_runs_a_kind_that_it_has_never_heard_of(school, monkeypatch):
    teacher, ana, ben = school.teacher, school.ana, school.ben
    monkeypatch.setitem(LOOKS, Length.name, LengthLook())
    # The race reads the list of kinds when it is imported.
    race = runpy.run_path(find_spec("handlers.lesson.race.feature").origin)["feature"]
    school.features = [
        race if name == "lesson.race.feature" else it
        for name, it in zip(NAMES, FEATURES, strict=True)
    ]
    await school.restart()
    school.use_words("ox", "cat")
    menu = await school.say(teacher, "/start", school.group)
    await school.send_tap(teacher, menu, "race:length")

    board = school.last(school.group)
    assert labels(board)[:2] == ["cat", "ox"]
    right, wrong = ("ox", "cat") if "Which has 2 letters?" in board.text else ("cat", "ox")
    assert (await school.tap(ana, board, right)).toast == "picked"
    await school.tap(ben, board, wrong)
    await school.restart()
    assert (await school.tap(ben, board, right)).toast == "late"
    assert (await school.tap(ben, board, "My word")).toast == f"You picked {wrong}"
    assert "Finished: Ana ✓, Ben" in board.text

    await school.tap(teacher, board, "End")
    assert f"The word was {right}." in board.text
    assert "🥇 Ana" in board.text
    query = select(attempt.user_id, attempt.kind, attempt.text, attempt.won)
    stored = await school.service.store.run(lambda db: set(map(tuple, db.execute(query))))
    assert stored == {(ana.id, "length", right, True), (ben.id, "length", right, False)}
    await school.tap(teacher, board, "Next")
    assert f"Which has {len(wrong)} letters?" in school.last(school.group).text
