"""/race: starting it, tapping in it, and its end."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from engine.questions import Need
from engine.race import Racer, points
from engine.words.word import Word
from handlers.common import choice, deck, results
from handlers.common.choice import CHOICE, Choice
from handlers.common.menu import Offer
from handlers.common.options import Option
from handlers.common.people import NOBODY, join, own_class, player, require_class
from handlers.common.picker import can_play, pick_level, picker, read_choice
from handlers.common.report import REPORT
from handlers.common.voice import Listening
from handlers.locales import CATALOGUE
from handlers.questions import DEFAULT, KEY, LOOKS, QUESTIONS, look_of
from handlers.race import racers, views
from handlers.race.racers import Race, Stage
from runtime.activity import Activity
from runtime.desk import Desk
from runtime.expiry import Expiry
from runtime.feature import Feature
from runtime.payload import one_of
from runtime.screen import Screen, lines
from runtime.turn import Turn

MINUTES = Option("race", 4, (1, 2, 3, 5, 10), 3, class_only=True)
KINDS = [name for name, look in LOOKS.items() if Need.TEXT not in look.kind.needs]
"""A typed answer would tell the whole class."""
TICK_SECONDS = 5
LESSON_GAP_SECONDS = 45 * 60
"""After a pause this long it is another lesson, and the points start again."""
AWAY_SECONDS = 20
"""A tick that is this late means that the bot was down."""
PODIUM_SECONDS = 30
"""How long only the starter may go on: Next word appears under fingers that are still tapping."""


def board(desk: Desk, race: Race) -> Screen:
    everyone = racers.everyone(desk, race)
    if race.over:
        return views.ended(desk.t, race, everyone, racers.leaders(desk, views.MOST_LEADERS))
    return views.running(desk.t, race, everyone, max(0, ceil(race.ends_at - desk.now)))


def _is_by_ear(desk: Desk) -> bool:
    race = desk.load(RACE)
    return bool(race and not race.over and Need.SOUND in race.question.needs)


RACE = Activity(
    "race",
    Race,
    board,
    running=lambda race: not race.over,
    due=lambda race: None if race.over else race.ticks_at,
    upgrades=[racers.from_0009],
)
feature = Feature(
    RACE,
    QUESTIONS,
    deck.DECK,
    MINUTES,
    picker("race"),
    Offer("race", "race", group=1.1),
    Offer("choose-race", "pick:race", group=1.2),
    Offer("morse-race", "race:morse", group=3.1),
    Offer("race-missed", ":race"),
    results.section("race", 1, "🏁", RACE.name),
    Listening(_is_by_ear),
    Expiry(racers.racers, racers.of_past_lessons),
)
feature.tap("pick:race")(lambda turn: pick_level(turn, "race"))
feature.tap("race" / CHOICE)(lambda turn, chosen: _start_or_show(turn, chosen, DEFAULT))
feature.tap("race" / one_of(*KINDS))(
    lambda turn, kind: _start_or_show(turn, choice.remembered(turn), kind)
)


@feature.command("race", menu="group")
@feature.tap("race")
def race(turn: Turn) -> None:
    kind, rest = _split_kind(turn)
    if require_class(turn) and (chosen := read_choice(turn, "race", rest, choice.remembered(turn))):
        _start_or_show(turn, chosen, kind)


def _split_kind(turn: Turn) -> tuple[str, str]:
    """A list may be called "Morse words", and its name comes first."""
    words = turn.text.split()
    readings = [
        (kind, " ".join(words[:at] + words[at + 1 :]))
        for at, word in enumerate(words)
        for kind in KINDS
        for t in CATALOGUE.languages.values()
        if t.has(f"question-{kind}") and word.casefold() == t.plain(f"question-{kind}")
    ]
    whole = (DEFAULT, turn.text)
    named = (each for each in [whole, *readings] if choice.names_a_list(turn, each[1]))
    return next(named, [*readings, whole][0])


def _start_or_show(turn: Turn, chosen: Choice, kind: str) -> None:
    if not (require_class(turn) and can_play(turn, chosen, LOOKS[kind].kind)):
        return
    race = turn.load(RACE)
    if race and not race.over:
        if turn.tapped or turn.text or race.stage is Stage.SOUNDING:
            turn.tell(turn.t("race-is-on"))
        # A pupil's /race must not move the keyboard under the class's fingers.
        elif turn.person.id == race.starter or turn.is_admin():
            turn.show(RACE)
        else:
            turn.surface(RACE)
    elif not race or _may_go_on(turn, race):
        choice.remember(turn, chosen)
        _start(turn, turn.person.id, kind, chosen)
        turn.toast(turn.t("race-go"))


@feature.tap(REPORT / "race")
def race_on_missed(turn: Turn, chat_id: int, topic: int) -> None:
    if not (desk := own_class(turn, chat_id, topic)):
        return
    missed = turn.read(results.most_missed, desk)
    words = [each.word for each in missed if LOOKS[DEFAULT].kind.can_ask(each.word)]
    if not words:
        turn.tell(turn.t("report-none-missed"))
    elif _start(desk, turn.person.id, DEFAULT, Choice(), words):
        turn.tell(turn.t("report-race-begun", title=desk.chat.title))
    else:
        turn.tell(turn.t("race-is-on"))


def _start(desk: Desk, starter: int, kind: str, chosen: Choice, words: Sequence[Word] = ()) -> bool:
    """Starts a race on `words`, or else on the choice's pool. False if one is running."""
    before = desk.load(RACE)
    if before and not before.over:
        return False
    asked = LOOKS[kind].kind
    pool = words or choice.pool(desk, chosen, asked)
    question = asked.start(deck.deal(desk, pool), pool, desk.rng)
    race = Race(
        desk.new_id(),
        Stage.SOUNDING,
        question,
        chosen,
        label="" if words else choice.label(desk, chosen, asked),
        # A built-in category is clue enough.
        shows_clue=chosen.category not in choice.word_language(desk).categories,
        starter=starter,
        ends_at=desk.now + MINUTES.of(desk.chat) * 60,
        ticks_at=desk.now + TICK_SECONDS,
        words=tuple(words),
    )
    if sound := look_of(question).sound(desk, question):
        desk.end(RACE)
        desk.save(RACE, race)
        desk.say(sound, awaited_by=RACE)
    else:
        go(desk, race)
    if not before or desk.now - before.ends_at > LESSON_GAP_SECONDS:
        racers.forget_lesson(desk)
    return True


@RACE.on("heard")
def go(desk: Desk, race: Race) -> None:
    if race.stage is Stage.SOUNDING:
        ends_at, ticks_at = desk.now + MINUTES.of(desk.chat) * 60, desk.now + TICK_SECONDS
        desk.begin(RACE, replace(race, stage=Stage.RUNNING, ends_at=ends_at, ticks_at=ticks_at))


@RACE.on("unseen")
def call_off(desk: Desk, race: Race) -> None:
    """A race that nobody has seen has not begun."""
    board = desk.boards.find(RACE.name)
    if not (race.over or (board and board.message_id) or racers.everyone(desk, race)):
        desk.drop(RACE.name)
        if race.stage is Stage.SOUNDING:
            desk.say(desk.t("race-no-sound"))


@RACE.on_tap(KEY)
def answer(turn: Turn, race: Race, key: str) -> None:
    if race.over or turn.now >= race.ends_at:
        turn.toast(turn.t("race-is-over"))
        return
    known = racers.find(turn, race, turn.person.id)
    racer = known or Racer(turn.person.id, player(turn).name, race.question)
    question, move = racer.question.play(key)
    if move.counts:
        finished_at = turn.now if question.finished else None
        racers.save(turn, race, replace(racer, question=question, finished_at=finished_at))
        if not known:
            join(turn, racer.id)
        if not known or finished_at:
            turn.touch(RACE)
    turn.toast(look_of(question).toast(turn.t, question, move, alone=False))


@RACE.on_tap("mine")
def my_word(turn: Turn, race: Race) -> None:
    t, racer = turn.t, racers.find(turn, race, turn.person.id)
    text = look_of(race.question).standing(t, racer.question if racer else race.question)
    if race.over:
        earned = points(racers.everyone(turn, race)).get(turn.person.id, 0)
        text = lines([text, t("race-your-points", points=earned)]) if racer else t("race-is-over")
    turn.toast(text, pop_up=True)


@RACE.on_tap("end")
@RACE.on_stop
def stop(turn: Turn, race: Race) -> None:
    if race.over:
        turn.toast(turn.t("race-is-over"))
    elif _leads(turn, race):
        _finish(turn, race)
        turn.toast(turn.t("race-is-over"))
        turn.surface(RACE)


@RACE.on_tap("next")
def next_word(turn: Turn, race: Race) -> None:
    kind = race.question.kind
    if _may_go_on(turn, race) and _start(turn, turn.person.id, kind, race.choice, race.words):
        turn.toast(turn.t("race-go"))


def _may_go_on(turn: Turn, race: Race) -> bool:
    return turn.now - race.ends_at > PODIUM_SECONDS or _leads(turn, race)


def _leads(turn: Turn, race: Race) -> bool:
    if turn.person.id == race.starter or turn.is_admin():
        return True
    turn.refuse(turn.t("race-not-yours"))
    return False


@RACE.on_forget
def forget(desk: Desk, race: Race, who: int) -> None:
    if race.starter == who:
        desk.save(RACE, replace(race, starter=NOBODY), redraw=False)


@RACE.on("due")
def tick(desk: Desk, race: Race) -> None:
    if desk.now - race.ticks_at > AWAY_SECONDS:
        race = replace(race, interrupted=True)
    ticks_left = ceil((race.ends_at - desk.now) / TICK_SECONDS)
    if ticks_left > 0:
        desk.save(RACE, replace(race, ticks_at=race.ends_at - (ticks_left - 1) * TICK_SECONDS))
    else:
        _finish(desk, race)
        desk.surface(RACE)


def _finish(desk: Desk, race: Race) -> None:
    everyone = racers.everyone(desk, race)
    racers.award(desk, points(everyone))
    counted = [each for each in everyone if each.solved or not race.interrupted]
    results.record(desk, RACE.name, race.id, [(each.id, each.question.result) for each in counted])
    desk.save(RACE, replace(race, ends_at=min(race.ends_at, desk.now), stage=Stage.OVER))
