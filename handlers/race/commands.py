"""/race: starting it, tapping in it, and its end."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from engine.hangman import Rules
from engine.hangman.race import Racer, points
from engine.morse import text_to_morse
from engine.words.letters import keys_for
from engine.words.word import Word
from handlers.hangman import choice, deck, play
from handlers.hangman.choice import Choice
from handlers.hangman.picker import CHOICE, read_choice
from handlers.locales import CATALOGUE
from handlers.morse.voice import keying, voice
from handlers.options import RACE_MINUTES
from handlers.people import NOBODY, join, player, require_class
from handlers.race import racers, views
from handlers.race.racers import Race
from handlers.scores import records
from runtime.desk import Desk
from runtime.expiry import drop
from runtime.feature import Activity, Feature
from runtime.screen import Screen, lines
from runtime.turn import Turn

BY_EAR = {t.plain("race-morse").casefold() for t in CATALOGUE.languages.values()}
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


RACE = Activity("race", Race, board, running=lambda r: not r.over, due=lambda r: r.due_at)
feature = Feature(RACE)
feature.stale[racers.racers] = racers.of_past_lessons


@feature.command("race", menu="group")
@feature.tap("race(?::(morse))?")
def race(turn: Turn, mode: str | None = None) -> None:
    words, by_ear = turn.text.split(), bool(mode)
    # A list may be called "Morse words".
    if not choice.names_a_list(turn, turn.text):
        asking = [at for at, word in enumerate(words) if word.casefold() in BY_EAR]
        rests = [" ".join(words[:at] + words[at + 1 :]) for at in asking]
        if rests:
            named = (rest for rest in rests if choice.names_a_list(turn, rest))
            turn.text, by_ear = next(named, rests[0]), True
    if require_class(turn) and (chosen := read_choice(turn, "race", choice.remembered(turn))):
        _start_or_show(turn, chosen, by_ear)


@feature.tap(f"race:{CHOICE}")
def picked(turn: Turn, level: str, category: str) -> None:
    if require_class(turn):
        _start_or_show(turn, Choice.from_button(level, category))


def _start_or_show(turn: Turn, chosen: Choice, by_ear: bool = False) -> None:
    race = turn.load(RACE)
    if race and not race.over:
        if turn.tapped or turn.text or by_ear or race.awaits_sound:
            turn.tell(turn.t("race-is-on"))
        # A pupil's /race must not move the keyboard under the class's fingers.
        elif turn.person.id == race.starter or turn.is_admin():
            turn.show(RACE)
        else:
            turn.surface(RACE)
    elif not race or _may_go_on(turn, race):
        choice.remember(turn, chosen)
        start(turn, turn.person.id, chosen, by_ear=by_ear)
        turn.toast(turn.t("race-go"))


def start(
    desk: Desk, starter: int, chosen: Choice, words: Sequence[Word] = (), by_ear: bool = False
) -> bool:
    """Starts a race on `words`, or else on the choice's pool. False if one is running."""
    before = desk.load(RACE)
    if before and not before.over:
        return False
    word = deck.deal(desk, words or choice.pool(desk, chosen))
    category = "" if words else chosen.category
    race = Race(
        desk.new_id(),
        word,
        play.new_round(word, Rules()),
        chosen,
        label="" if words else choice.label(desk, chosen),
        # The sound, or a built-in category, is clue enough.
        clue="" if by_ear or category in choice.word_language(desk).categories else word.hint,
        starter=starter,
        ends_at=desk.now + RACE_MINUTES.of(desk.chat) * 60,
        due_at=desk.now + TICK_SECONDS,
        words=tuple(words),
        by_ear=by_ear,
        awaits_sound=by_ear,
    )
    if by_ear:
        spelt = " ".join(keys_for(part, race.round.alphabet) for part in race.round.secret.split())
        sound = voice(text_to_morse(spelt), keying(desk.chat))
        desk.end(RACE)
        desk.save(RACE, race)
        desk.say(Screen(desk.t("race-listen"), media=sound), awaited_by=RACE)
    else:
        desk.begin(RACE, race)
    if not before or desk.now - before.ends_at > LESSON_GAP_SECONDS:
        racers.forget_lesson(desk)
    return True


@RACE.on_heard
def go(desk: Desk, race: Race) -> None:
    if race.awaits_sound:
        ends_at = desk.now + RACE_MINUTES.of(desk.chat) * 60
        due_at = desk.now + TICK_SECONDS
        desk.begin(RACE, replace(race, awaits_sound=False, ends_at=ends_at, due_at=due_at))


@RACE.on_unseen
def call_off(desk: Desk, race: Race) -> None:
    """A race that nobody has seen has not begun."""
    board = desk.boards.find(RACE.name)
    if not (board and board.message_id) and not racers.everyone(desk, race):
        drop(desk, RACE.name)
        if race.awaits_sound:
            desk.say(desk.t("race-no-sound"))


@RACE.on_tap(play.LETTER)
def guess(turn: Turn, race: Race, letter: str) -> None:
    if race.over or turn.now >= race.ends_at:
        turn.toast(turn.t("race-is-over"))
        return
    known = racers.find(turn, race, turn.person.id)
    racer = known or Racer(turn.person.id, player(turn).name, race.round)
    round, outcome = racer.round.guess(letter)
    if outcome.is_move:
        racer = replace(racer, round=round, finished_at=turn.now if round.ending else None)
        racers.save(turn, race, racer)
        if not known:
            join(turn, racer.id)
        if not known or round.ending:
            turn.touch(RACE)
    turn.toast(views.toast(turn.t, racer, outcome))


@RACE.on_tap("mine")
def my_word(turn: Turn, race: Race) -> None:
    t, racer = turn.t, racers.find(turn, race, turn.person.id)
    text = views.own_word(t, racer or Racer(turn.person.id, "", race.round))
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
    if _may_go_on(turn, race) and start(turn, turn.person.id, race.choice, race.words, race.by_ear):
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


@RACE.on_due
def tick(desk: Desk, race: Race) -> None:
    if race.due_at and desk.now - race.due_at > AWAY_SECONDS:
        race = replace(race, interrupted=True)
    ticks_left = ceil((race.ends_at - desk.now) / TICK_SECONDS)
    if ticks_left > 0:
        desk.save(RACE, replace(race, due_at=race.ends_at - (ticks_left - 1) * TICK_SECONDS))
    else:
        _finish(desk, race)
        desk.surface(RACE)


def _finish(desk: Desk, race: Race) -> None:
    everyone = racers.everyone(desk, race)
    racers.award(desk, points(everyone))
    counted = [each for each in everyone if each.solved or not race.interrupted]
    records.record(desk, RACE.name, [(each.id, each.round, each.solved) for each in counted])
    desk.save(RACE, replace(race, ends_at=min(race.ends_at, desk.now), due_at=None))
