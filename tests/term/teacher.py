"""What the teacher does. Each step does it in the chat, and then tells the model."""

import re
from dataclasses import replace
from datetime import datetime, time, timedelta

from runtime.practice.model import Attachment
from tests.handlers.classroom.teaching import add_list, ban, open_words
from tests.school import labels
from tests.term.model import EXCUSED, HANGMAN, TEST
from tests.term.pupil import NEAR, spelling

MEND = "🩹 Mend it there too"


async def open_list(term, name, *keys):
    await open_words(term.school)
    return await term.press(f"{name} ", *keys)


def _pasted(words):
    return "\n".join(it.text + (it.clue and f" - {it.clue}") for it in words)


async def write_list(term, words):
    school, name = term.school, f"Unit {len(term.model.lists) + 1}"
    term.note("writes a list", name, *(word.text for word in words))
    await add_list(school, _pasted(words), name)
    for word in (it for it in words if it.medium):
        await open_list(term, name, "Edit words", word.text)
        await school.say(school.teacher, "", attachment=Attachment(word.medium, word.text.encode()))
        await term.press("Back", "Done")
    term.model.lists[name] = words
    return name


async def replace_list(term, name, words):
    term.note("replaces a list", name, *(word.text for word in words))
    await open_list(term, name, "Replace")
    await term.school.say(term.school.teacher, _pasted(words))
    await term.press("Yes, replace")
    _expect_list(term, name, words)


async def respell(term, name, word):
    """To the slip that pupils make in it, so that marks change both ways."""
    new = replace(word, text=spelling(word, NEAR))
    term.note("respells a word", name, word.text, new.text)
    await open_list(term, name, "Edit words", word.text)
    await term.school.say(term.school.teacher, new.text)
    _expect_list(term, name, [new if it == word else it for it in term.model.lists[name]])


def _expect_list(term, name, words):
    """She is offered to mend work if, and only if, some needs it."""
    term.model.lists[name], page = words, term.school.last(term.school.teacher)
    assert (MEND in labels(page)) == bool(term.model.mendings(name)), page.text


async def mend_work(term, name):
    changes = term.model.mendings(name)
    term.note("mends work", name, *(work.title for work, _, _ in changes))
    term.happened["mends a test that was sat"] += any(
        work.kind == TEST and work.papers for work, _, _ in changes
    )
    await open_list(term, name, MEND)
    term.model.mend(name)


async def delete_list(term, name):
    term.note("deletes a list", name)
    await open_list(term, name, "Delete", "this class")
    term.model.lists[name] = []


async def ban_word(term, text):
    term.note("bans a word", text)
    await ban(term.school, text)
    term.model.set_bans(text)


async def lift_ban(term, text):
    term.note("lifts a ban", text)
    await open_words(term.school)
    await term.press("Banned words", text)
    term.model.set_bans()


def _deadline(term, days):
    """The time, and its button."""
    due = datetime.combine(term.now.date() + timedelta(days), time(23, 59))
    return due, f"{due:%a} {due.day}"


async def set_work(term, kind, list_name, days):
    due, key = _deadline(term, days)
    term.note(f"sets {kind}", list_name, key)
    await term.open_class("Set work", f"{list_name} ", *[kind] * (kind != HANGMAN), key, "Set it")
    work = term.model.set_work(kind, list_name, due)
    term.posts[work] = term.school.last(term.school.group)
    return work


async def move_deadline(term, work, days):
    due, key = _deadline(term, days)
    term.note("moves a deadline", work.title, key)
    await term.open_page(work)
    await term.press("Deadline", key)
    term.model.set_deadline(work, due)


async def nudge(term, work):
    term.note("nudges", work.title)
    await term.open_page(work)
    await term.press("Nudge")
    term.model.nudge(work)


async def close(term, work):
    term.note("closes a released test" if work.released else "closes", work.title)
    await term.open_page(work)
    await term.press("Close")
    term.model.close(work)


async def start_term(term):
    term.note("starts a new term")
    await term.open_class("Marks", "Terms", "Start a new term", "Start the term")
    term.model.start_term()


async def release(term, work, closing=False):
    key = "📣 Release" if work.closed else "Close and release" if closing else "Release only"
    term.note(key.removeprefix("📣 "), work.title)
    await term.open_page(work)
    await term.press("Answers", "Release the marks", key)
    if closing:
        term.model.close(work)
    term.model.release(work)


async def overrule(term, work, pupil, word):
    term.note("changes a mark", work.title, pupil, word.text)
    await term.open_page(work)
    paper = await term.press("Answers", pupil)
    number = re.search(rf"(\d+)\. . {word.text} ·", paper.text)[1]
    await term.press(next(it for it in labels(paper) if it.startswith(f"{number} ")))
    term.model.overrule(work, pupil, word)


async def paste_column(term, name, points):
    """Each pupil's points out of 20, or `EXCUSED`."""
    school = term.school
    term.note("pastes a column", name, points)
    await term.open_class("Marks", "✍️ Add marks")
    await school.say(school.teacher, f"{name}, out of 20")
    await school.say(school.teacher, "\n".join(f"{who}\t{it}" for who, it in points.items()))
    await term.press("Done")
    work = term.model.add_column(name)
    for pupil, mark in points.items():
        term.model.mark_by_hand(work, pupil, mark if mark == EXCUSED else 5 * mark)
    return work


async def mark_by_hand(term, work, pupil, mark):
    """A percentage or `EXCUSED`. None takes that back."""
    keys = {EXCUSED: "Excuse", None: "Undo my change"}
    term.note(keys.get(mark, "marks by hand"), work.title, pupil, mark)
    await term.open_page(work)
    await term.press("More", "Change marks", pupil)
    await (
        term.press(keys[mark]) if mark in keys else term.school.say(term.school.teacher, f"{mark}")
    )
    await term.press("Done")
    term.model.mark_by_hand(work, pupil, mark)
