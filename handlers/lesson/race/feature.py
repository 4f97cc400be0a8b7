"""/race and /quiz: what is asked, of which words, and how many."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from engine.questions import Kinds, Use
from handlers.classes.people import own_class, require_class
from handlers.lesson.picker import pick_level, picker, read_choice
from handlers.lesson.race import (
    dealing,
    flow,
    leading,
    own_board,
    playing,
    racers,
    review,
    scene,
    teaming,
    views,
)
from handlers.lesson.race.flow import RACE
from handlers.lesson.race.state import Stage
from handlers.lists import choice, lists
from handlers.lists.choice import CHOICE, Choice
from handlers.locales import CATALOGUE
from handlers.marks import results
from handlers.marks.sections import ONE_LIST, REPORT
from handlers.work import terms
from runtime.context import ChatContext
from runtime.expiry import Expiry
from runtime.feature import Feature
from runtime.turn import Turn

RACES, QUIZZES = Kinds(Use.RACE), Kinds(Use.QUIZ)
USUAL_SERIES, LONGEST_SERIES = 10, 50


@dataclass(frozen=True)
class Asked:
    kinds: Kinds
    total: int | None
    words: str


feature = Feature(
    playing.feature,
    own_board.feature,
    leading.feature,
    review.feature,
    scene.SCENES,
    picker("race"),
    picker("quiz"),
    Expiry(racers.racers, racers.of_past_lessons),
)
feature.tap("pick:race")(lambda turn: pick_level(turn, "race"))
feature.tap("pick:quiz")(
    lambda turn: pick_level(turn, "quiz", note=choice.about_translations(turn))
)
feature.tap("race" / CHOICE)(lambda turn, chosen: _start_or_show(turn, chosen, RACES))
feature.tap("quiz" / CHOICE)(lambda turn, chosen: _start_or_show(turn, chosen, QUIZZES))
feature.tap("race:morse")(
    lambda turn: _start_or_show(turn, choice.remembered(turn), Kinds(Use.RACE, "morse"))
)


@feature.command("race")
@feature.tap("race")
def race(turn: Turn) -> None:
    _command(turn, "race", RACES)


def quiz(turn: Turn) -> None:
    """For a class. The command is the remote's, which plays it in private."""
    _command(turn, "quiz", QUIZZES)


feature.add(teaming.feature)


def _command(turn: Turn, name: str, kinds: Kinds) -> None:
    if not (require_class(turn) and (asked := read_arguments(turn, kinds, [turn]))):
        return
    if chosen := read_choice(turn, name, asked.words, choice.remembered(turn)):
        _start_or_show(turn, chosen, asked.kinds, asked.total or 0)


def read_arguments(turn: Turn, kinds: Kinds, homes: Sequence[ChatContext]) -> Asked | None:
    """A list of `homes` may be called "Morse words" or "10 verbs", and its name comes first.

    None for a series that is too long, and the sender is told so.
    """
    readings = list(_readings(turn.text.split()[:12], kinds))
    named = (it for it in readings if any(choice.names_a_list(at, it.words) for at in homes))
    asked = next(named, readings[-1])
    if asked.total is not None and not 1 <= asked.total <= LONGEST_SERIES:
        turn.reply(turn.t("series-too-long", limit=LONGEST_SERIES))
        return None
    return asked


def _readings(words: list[str], kinds: Kinds) -> Iterator[Asked]:
    """From the one that takes the most for the words' name to the one that takes the least."""
    named = {
        t.plain(f"question-{kind.name}"): Kinds(kinds.uses, kind.name)
        for kind in kinds
        for t in CATALOGUE.languages.values()
        if t.has(f"question-{kind.name}")
    }
    without_kind = [
        (named[word.casefold()], words[:at] + words[at + 1 :])
        for at, word in enumerate(words)
        if word.casefold() in named
    ]
    for each, rest in [(kinds, words), *without_kind]:
        yield Asked(each, None, " ".join(rest))
        if rest and rest[0].isdecimal():
            yield Asked(each, int(rest[0][:4]), " ".join(rest[1:]))


def _start_or_show(turn: Turn, chosen: Choice, kinds: Kinds, total: int = 0) -> None:
    if not (require_class(turn) and leading.may_ask(turn, kinds, chosen)):
        return
    is_quiz, race = kinds.uses is Use.QUIZ, turn.load(RACE)
    if race and race.in_play:
        if turn.tapped or turn.text or is_quiz or race.stage is Stage.SOUNDING:
            turn.tell(views.notice(turn.t, race, "is-on"))
        else:
            # A pupil's /race must not move the keyboard under the class's fingers.
            turn.surface(RACE, always=turn.person.id == race.starter or turn.is_admin())
    elif not race or leading.may_replace(turn, race):
        if is_quiz and not total:
            pool = dealing.own_words(turn, kinds) or choice.pool(turn, chosen, kinds)
            total = min(USUAL_SERIES, len(pool))
        # Or a plain /hangman or /race would be refused from now on.
        if not ((found := lists.find(turn, chosen.category)) and lists.has_exercises(turn, found)):
            choice.remember(turn, chosen)
        race = flow.start(
            turn, turn.person.id, kinds, chosen, by_teacher=turn.is_admin(), total=total
        )
        turn.toast(views.how_to_begin(turn.t, race))


@feature.tap(REPORT / "race" + ONE_LIST)
def race_on_missed(turn: Turn, chat_id: int, topic: int, list_id: str) -> None:
    if not (ctx := own_class(turn, chat_id, topic)):
        return
    missed = turn.read(results.most_missed, ctx, terms.current(ctx), list_id)
    (kinds, items), race = results.to_play(missed), ctx.load(RACE)
    if not items:
        turn.tell(turn.t("report-none-missed"))
    elif race and race.in_play:
        turn.tell(views.notice(turn.t, race, "is-on"))
    else:
        # A quiz is always a series, and takes its wrong choices from a list.
        is_quiz = kinds.uses is Use.QUIZ
        chosen = Choice(category=items[0].list_id) if is_quiz and items[0].list_id else Choice()
        total = len(items) if is_quiz else 0
        flow.start(ctx, turn.person.id, kinds, chosen, items, by_teacher=True, total=total)
        turn.tell(turn.t("report-race-begun", title=ctx.chat.title))
