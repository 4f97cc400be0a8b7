"""/run: word after word for points, until the first is lost."""

from dataclasses import dataclass, replace

from engine.hangman.round import BODY_PARTS, Ending
from engine.words.word import Word
from handlers.hangman import choice, deck, play, views
from handlers.hangman.choice import Choice
from handlers.hangman.game import Game
from handlers.hangman.picker import CHOICE, pick_level, read_choice
from handlers.people import player, require_private
from handlers.scores import records
from runtime.desk import Desk
from runtime.feature import Activity, Feature
from runtime.screen import Screen, board_button, button, lines
from runtime.turn import Turn


@dataclass(frozen=True)
class Run:
    choice: Choice
    game: Game
    banked: int = 0
    """The points of the words before this one."""
    solved: Word | None = None
    new_best: bool = False

    @property
    def id(self) -> str:
        # Each word has its own, so a late tap is not played on the next word.
        return self.game.id

    @property
    def score(self) -> int:
        return self.banked + self.game.round.points


def board(desk: Desk, run: Run) -> Screen:
    t, game = desk.t, run.game
    notes = [t("score", score=run.score)]
    keyboard = views.letter_keys(game.round, f"run:{run.id}")
    if game.round.ending:
        notes.append(t("run-best" if run.new_best else "run-over"))
        keyboard = [
            [button(t("play-again"), f"run:{run.choice.data}"), board_button(t("menu-top"), "top")]
        ]
    text = views.board(desk, t("activity-run"), game, *notes)
    if run.solved and not game.last and not game.round.ending:
        text = lines([t("run-solved", word=run.solved.text), views.meaning(run.solved), "", text])
    return Screen(text, keyboard)


RUN = Activity("run", Run, board, running=lambda run: not run.game.round.ending)
feature = Feature(RUN)


@feature.command("run", menu="private")
def run(turn: Turn) -> None:
    if require_private(turn, "run", "run-in-private") and (
        chosen := read_choice(turn, "run", Choice())
    ):
        _start(turn, chosen)


@feature.link("run")
@feature.tap(f"run:{CHOICE}")
def picked(turn: Turn, level: str = "", category: str = choice.ANY) -> None:
    if require_private(turn, "run", "run-in-private"):
        _start(turn, Choice.from_button(level, category))


def _start(turn: Turn, chosen: Choice) -> None:
    run = turn.load(RUN)
    if run and not run.game.round.ending:
        if chosen not in (Choice(), run.choice):
            turn.tell(turn.t("run-is-on"))
        turn.show(RUN)
    elif chosen.level:
        player(turn)  # A run that expires is ranked under this name.
        game = _deal(turn, chosen)
        turn.begin(RUN, Run(chosen, game))
        turn.toast(turn.t("new-word", count=len(game.round.keys)))
    else:
        pick_level(turn, "run", chosen.category)


def _deal(turn: Turn, chosen: Choice) -> Game:
    word = deck.deal(turn, choice.pool(turn, chosen))
    return play.new_game(turn, word, BODY_PARTS, turn.person.id, choice.label(turn, chosen))


@RUN.on_tap(play.LETTER)
@RUN.on_typed
def guess(turn: Turn, run: Run, letter: str | None = None) -> None:
    if game := play.guess(turn, run.game, letter):
        turn.advance(RUN, _go_on(turn, replace(run, game=game)))


@RUN.on_stop
def stop(turn: Turn, run: Run) -> None:
    turn.advance(RUN, _go_on(turn, replace(run, game=run.game.stop())))


@RUN.on_expire
def keep_score(desk: Desk, run: Run) -> None:
    records.record_run(desk, desk.chat.chat_id, str(run.choice.level), run.score)


def _go_on(turn: Turn, run: Run) -> Run:
    game = run.game
    play.record(turn, RUN.name, game)
    if game.round.ending is Ending.WON:
        return Run(run.choice, _deal(turn, run.choice), run.score, game.word)
    if game.round.ending:
        new_best = records.record_run(turn, player(turn).id, str(run.choice.level), run.score)
        return replace(run, new_best=new_best)
    return run
