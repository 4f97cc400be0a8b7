"""/race and /quiz: what is asked, of which words, and how many."""

from collections.abc import Iterator
from dataclasses import dataclass

from engine.questions import Need
from handlers.chat.questions import DEFAULT, LOOKS, QUESTIONS
from handlers.classes.people import own_class, require_class
from handlers.lesson import deck
from handlers.lesson.picker import pick_level, picker, read_choice
from handlers.lesson.race import flow, leading, playing, racers, scene, teaming, views
from handlers.lesson.race.flow import MINUTES, RACE
from handlers.lesson.race.state import Stage
from handlers.lists import choice
from handlers.lists.choice import CHOICE, Choice
from handlers.locales import CATALOGUE
from handlers.marks import results
from handlers.marks.sections import REPORT
from runtime.expiry import Expiry
from runtime.feature import Feature
from runtime.payload import one_of
from runtime.turn import Turn

KINDS = [name for name, look in LOOKS.items() if Need.TEXT not in look.kind.needs]
"""A typed answer would tell the whole class."""
QUIZZES = [name for name in KINDS if LOOKS[name].quiz_seconds]
RACES = [name for name in KINDS if name not in QUIZZES]
USUAL_SERIES, LONGEST_SERIES = 10, 50


@dataclass(frozen=True)
class Asked:
    kind: str
    total: int | None
    words: str


feature = Feature(
    playing.feature,
    leading.feature,
    QUESTIONS,
    deck.DECK,
    MINUTES,
    scene.SCENES,
    picker("race"),
    picker("quiz"),
    results.section("race", 1, "🏁", RACE.name),
    Expiry(racers.racers, racers.of_past_lessons),
)
feature.tap("pick:race")(lambda turn: pick_level(turn, "race"))
feature.tap("pick:quiz")(
    lambda turn: pick_level(turn, "quiz", note=choice.about_translations(turn))
)
feature.tap("race" / CHOICE)(lambda turn, chosen: _start_or_show(turn, chosen, DEFAULT))
feature.tap("quiz" / CHOICE)(lambda turn, chosen: _start_or_show(turn, chosen, QUIZZES[0]))
feature.tap("race" / one_of(*RACES))(
    lambda turn, kind: _start_or_show(turn, choice.remembered(turn), kind)
)


@feature.command("race", menu="group")
@feature.tap("race")
def race(turn: Turn) -> None:
    _command(turn, "race", RACES)


@feature.command("quiz", menu="group")
def quiz(turn: Turn) -> None:
    _command(turn, "quiz", QUIZZES)


feature.add(teaming.feature)


def _command(turn: Turn, name: str, kinds: list[str]) -> None:
    """A list may be called "Morse words" or "10 verbs", and its name comes first."""
    if not require_class(turn):
        return
    readings = list(_readings(turn.text.split()[:12], kinds))
    asked = next((it for it in readings if choice.names_a_list(turn, it.words)), readings[-1])
    if asked.total is not None and not 1 <= asked.total <= LONGEST_SERIES:
        turn.reply(turn.t("series-too-long", limit=LONGEST_SERIES))
    elif chosen := read_choice(turn, name, asked.words, choice.remembered(turn)):
        _start_or_show(turn, chosen, asked.kind, asked.total or 0)


def _readings(words: list[str], kinds: list[str]) -> Iterator[Asked]:
    """From the one that takes the most for the words' name to the one that takes the least."""
    named = {
        t.plain(f"question-{kind}"): kind
        for kind in kinds
        for t in CATALOGUE.languages.values()
        if t.has(f"question-{kind}")
    }
    without_kind = [
        (named[word.casefold()], words[:at] + words[at + 1 :])
        for at, word in enumerate(words)
        if word.casefold() in named
    ]
    for kind, rest in [(kinds[0], words), *without_kind]:
        yield Asked(kind, None, " ".join(rest))
        if rest and rest[0].isdecimal():
            yield Asked(kind, int(rest[0][:4]), " ".join(rest[1:]))


def _start_or_show(turn: Turn, chosen: Choice, kind: str, total: int = 0) -> None:
    if not (require_class(turn) and leading.may_ask(turn, kind, chosen)):
        return
    look, race = LOOKS[kind], turn.load(RACE)
    if race and race.in_play:
        if turn.tapped or turn.text or look.quiz_seconds or race.stage is Stage.SOUNDING:
            turn.tell(views.notice(turn.t, race, "is-on"))
        else:
            # A pupil's /race must not move the keyboard under the class's fingers.
            turn.surface(RACE, always=turn.person.id == race.starter or turn.is_admin())
    elif not race or leading.may_replace(turn, race):
        if look.quiz_seconds and not total:
            pool = look.own_words(turn) or choice.pool(turn, chosen, look.kind)
            total = min(USUAL_SERIES, len(pool))
        choice.remember(turn, chosen)
        flow.start(turn, turn.person.id, kind, chosen, by_teacher=turn.is_admin(), total=total)
        turn.toast(turn.t("quiz-go" if look.quiz_seconds else "race-go"))


@feature.tap(REPORT / "race")
def race_on_missed(turn: Turn, chat_id: int, topic: int) -> None:
    if not (ctx := own_class(turn, chat_id, topic)):
        return
    missed, race = turn.read(results.most_missed, ctx), ctx.load(RACE)
    words = [each.word for each in missed if LOOKS[DEFAULT].kind.can_ask(each.word)]
    if not words:
        turn.tell(turn.t("report-none-missed"))
    elif race and race.in_play:
        turn.tell(views.notice(turn.t, race, "is-on"))
    else:
        flow.start(ctx, turn.person.id, DEFAULT, Choice(), words, by_teacher=True)
        turn.tell(turn.t("report-race-begun", title=ctx.chat.title))
