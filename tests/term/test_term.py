"""A class lives through a term, and the bot must agree with a model of it at every step.

TERM_SEEDS=50 runs that many terms. A failure prints all that happened in its term.
"""

import os
from datetime import timedelta

import pytest

from tests.term import chance, pupil, teacher
from tests.term.model import TEST, Word
from tests.term.term import FIRST_DAY, Term

MUST_HAPPEN = (
    *("does Hangman", "does Study", "does Test", "wanders off", "finishes in an outage"),
    *("nudges", "moves a deadline", "changes a mark", "Close and release", "Release only"),
    *("closes a released test", "sees who was not reached", "finds what was refused"),
    *("replaces a list", "deletes a list", "mends a test that was sat"),
    *("bans a word", "lifts a ban"),
    *("starts a new term", "opens an earlier term"),
    *("pastes a column", "marks by hand", "Excuse", "Undo my change"),
    *("restart", "outage", "gets 502s"),
)


@pytest.mark.parametrize("seed", range(int(os.environ.get("TERM_SEEDS", "1"))))
async def test_a_term(school, seed):
    term = Term(school, seed)
    await chance.live(term)
    if seed == 0:  # The one that CI runs.
        told = {news[0] for each in term.model.news.values() for news in each}
        assert told == {"reminder", "summary", "mark", "changed", "refused", "by hand"}
        assert [it for it in MUST_HAPPEN if not term.happened[it]] == []


async def test_marks_that_are_released_after_idle_days_arrive(school):
    term, words = Term(school, 0), [Word(*it) for it in chance.CLUES.items()][:2]
    await term.begin()
    await term.pass_to(FIRST_DAY + timedelta(hours=10))
    test = await teacher.set_work(term, TEST, await teacher.write_list(term, words), days=7)
    await pupil.do(term, "Dan", test, {words[0]: pupil.RIGHT, words[1]: pupil.NEAR})
    await term.pass_to(term.now + timedelta(days=3))
    await teacher.close(term, test)
    await teacher.release(term, test)
    await term.catch_up()
    assert term.model.news["Dan"] == [("mark", "Test: Unit 1", "1/2", ("❌ island · isladn",))]
