"""Decides by the seed what happens on each day of a term.

To add something that can happen, write its step in `teacher.py` or `pupil.py` and its rule in the
model, and give it a line in `_choices`.
"""

from datetime import timedelta
from functools import partial
from random import Random

from tests.term import pupil, teacher
from tests.term.model import EXCUSED, HANGMAN, STUDY, TEST, Word, by_day
from tests.term.pupil import NEAR, PASS, RIGHT, WRONG
from tests.term.term import FIRST_DAY

WEEKS, TEST_WEEKS = 8, (1, 2, 4, 6)
NEW_TERM_WEEK, TAKING_BACK_WEEK = 6, 4
CLOCKS_CHANGE = 3
"""That week's work is set in winter time, and is due in summer time."""
HOURS = (9, 11, 13, 15, 18, 21)
"""When people do things: away from the hours at which the bot does."""
CLUES = {
    "harbour": "where ships stay",
    "island": "land in the sea",
    "anchor": "it holds a boat still",
    "lantern": "a light to carry",
    "meadow": "a field of grass",
    "pencil": "you draw with it",
    "blanket": "it keeps a bed warm",
    "thunder": "the noise of a storm",
}
SHOWN = [Word("dolphin", medium="photo"), Word("violin", medium="voice")]
ONLY_SITS_TESTS = "Dan"
"""So that nothing else keeps his chat from being swept."""


async def live(term):
    rng = term.rng
    await term.begin()
    pupil.refuse(term, rng.choice(["Ana", "Ben"]), rng.choice(["photo", "voice"]))
    for week in range(WEEKS):
        monday = FIRST_DAY + timedelta(weeks=week)
        await term.pass_to(monday + timedelta(hours=8, minutes=30))
        if week == NEW_TERM_WEEK:
            await teacher.start_term(term)
            await term.catch_up()
        await _set_the_week(term, week)
        await _mark_by_hand(term, week)
        for day in sorted(rng.sample(range(7), 4)):
            for hour in HOURS:
                if (at := monday + timedelta(day, hours=hour)) > term.now:
                    await _happen(term, at)
    await term.pass_to(FIRST_DAY + timedelta(weeks=WEEKS, hours=12))
    for name in sorted(term.model.blocking):
        await pupil.come_back(term, name)
    await term.catch_up()
    await term.open_marks(1)
    await term.open_marks(2)
    await term.check_workbook()


async def _set_the_week(term, week):
    """Homework or study on a new list, and in some weeks a test on the last."""
    rng = term.rng
    if week in TEST_WEEKS:
        await teacher.set_work(term, TEST, list(term.model.lists)[-1], rng.randint(2, 6))
    words = [Word(*it) for it in rng.sample(sorted(CLUES.items()), 4)]
    kind = STUDY if week % 2 else HANGMAN
    name = await teacher.write_list(term, [*words[:2], *SHOWN] if kind == STUDY else words)
    await teacher.set_work(term, kind, name, 7 if week == CLOCKS_CHANGE else rng.randint(2, 7))


async def _mark_by_hand(term, week):
    """She excuses someone from new work, changes and restores old marks, and adds paper tests."""
    model = term.model
    rng = Random(str((week, model.pupils, model.lists)))
    *earlier, newest = [it for it in model.assignments if it.kind in (HANGMAN, STUDY)]
    if not model.pupils:
        return
    if week % 2:
        await teacher.mark_by_hand(term, newest, rng.choice(model.pupils), EXCUSED)
    elif week == TAKING_BACK_WEEK and (
        given := [(it, who) for it in earlier for who in it.by_hand]
    ):
        await teacher.mark_by_hand(term, *rng.choice(given), None)
    elif earlier:
        work, who = earlier[-1], rng.choice(model.pupils)
        await teacher.mark_by_hand(term, work, who, rng.randint(0, 100))
        points = {it: rng.choice([EXCUSED, 0, 9, 17, 20]) for it in model.pupils[1:]}
        if points:
            await term.open_page(await teacher.paste_column(term, f"Dictation {week}", points))
    await term.catch_up()


async def _happen(term, at):
    """What has happened least is likeliest, so that even one term has some of everything."""
    await term.pass_to(at)
    choices = {name: it for name, it in _choices(term).items() if it[1]}
    weights = [often / (1 + term.happened[name]) ** 2 for name, (often, _) in choices.items()]
    [name] = term.rng.choices(list(choices), weights)
    term.happened[name] += 1
    await term.rng.choice(choices[name][1])()
    await term.catch_up()


def _choices(term):
    """For each thing that can happen: its weight, and the ways in which it can happen now."""
    model, rng = term.model, term.rng
    still_open = [work for work in model.assignments if not work.closed]
    overdue = [work for work in still_open if work.due < term.now]
    sat = [work for work in model.assignments if work.kind == TEST and work.papers]
    unreleased = [work for work in sat if not work.released]
    to_do = [(who, it) for it in still_open for who in term.pupils if _can_do(term, who, it)]
    fresh = [(who, it) for who, it in to_do if not (who in it.papers or model.refused(it, who))]
    tonight = [it for it in to_do if timedelta(hours=1) < it[1].due - term.now < timedelta(1)]
    answers = [
        (it, name, word) for it in sat for name in it.papers for word in it.papers[name].words
    ]
    returning = sorted(model.blocking) if by_day(term.now) == term.now else []
    lists = [name for name, words in model.lists.items() if words]
    in_use = [name for name in lists if any(it.list_name == name for it in still_open + sat)]
    spelt = [(name, word) for name in in_use for word in model.lists[name] if word.clue]
    begun = {word.text for it in still_open if it.papers for word in it.words if word.clue}

    def ways(step, cases, *more):
        return [partial(step, term, *(it if type(it) is tuple else [it]), *more) for it in cases]

    return {
        "homework": (150, ways(_do, [it for it in to_do if it[1].kind != TEST])),
        "test": (400, ways(_do, [it for it in to_do if it[1].kind == TEST])),
        "wander": (4, ways(pupil.wander_off, fresh)),
        "last minute": (8, ways(pupil.finish_in_an_outage, tonight, rng.choice([3, 10]))),
        "block": (6, ways(pupil.block, [] if model.blocking else model.pupils)),
        "return": (2, ways(pupil.come_back, returning)),
        "look": (4, [partial(term.open_page, it) for it in model.assignments[-2:]]),
        "nudge": (8, ways(teacher.nudge, filter(model.may_nudge, still_open))),
        "move": (2, ways(teacher.move_deadline, overdue, rng.randint(2, 7))),
        "close": (6, ways(teacher.close, overdue)),
        "release": (10, ways(teacher.release, unreleased)),
        "close and release": (
            3,
            ways(_close_and_release, [it for it in unreleased if not it.closed]),
        ),
        "overrule": (6, ways(teacher.overrule, answers)),
        "replace": (4, ways(_replace, in_use)),
        "respell": (12, ways(teacher.respell, spelt)),
        "mend": (30, ways(teacher.mend_work, filter(model.mendings, lists))),
        # The newest list is kept for next week's test.
        "delete": (2, ways(teacher.delete_list, [it for it in in_use if it != lists[-1]])),
        "ban": (8, ways(teacher.ban_word, [] if model.banned else sorted(begun))),
        "lift": (8, ways(teacher.lift_ban, sorted(model.banned))),
        "restart": (2, ways(_be_down, [0])),
        "outage": (2, ways(_be_down, [3.5, 9.5, 21.5, 45.5])),
        "502": (8, ways(_fail, ["sendMessage", "editMessageText"])),
        "unconfirmed": (8, ways(_do_unconfirmed, to_do)),
    }


def _can_do(term, name, work):
    if name in term.model.blocking or work.is_done_by(name):
        return False
    return work.kind == TEST or not (name == ONLY_SITS_TESTS or term.model.refused(work, name))


async def _do(term, name, work):
    plan = {word: term.rng.choice([RIGHT, RIGHT, RIGHT, NEAR, WRONG, PASS]) for word in work.words}
    await pupil.do(term, name, work, plan)


async def _do_unconfirmed(term, name, work):
    """Telegram will not say who is in the class, but the pupil taps there."""
    term.note("gets 502s", "getChatMember")
    fault = term.school.world.fail("getChatMember", times=None)
    await _do(term, name, work)
    fault.times = 0


async def _replace(term, name):
    """With a list that keeps its first word, and any with a picture or a voice."""
    old = term.model.lists[name]
    others = [Word(*it) for it in CLUES.items() if it[1] not in {word.clue for word in old}]
    kept = [old[0], *(word for word in old if word.medium)]
    await teacher.replace_list(term, name, kept + term.rng.sample(others, len(old) - len(kept)))


async def _close_and_release(term, test):
    await teacher.release(term, test, closing=True)


async def _be_down(term, hours):
    term.note("is down", hours, "hours")
    await term.school.restart(after=1 + hours * 3600)


async def _fail(term, method):
    term.note("gets 502s", method)
    term.school.world.fail(method, times=2)
