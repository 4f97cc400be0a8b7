"""/run: word after word for points, until the first is lost."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from engine.hangman.game import Game
from engine.hangman.round import BODY_PARTS, Ending, Round
from engine.words.grades import level_of
from engine.words.word import Word
from handlers.chat import old_states
from handlers.chat.questions import KEY, gallows
from handlers.chat.views import meaning
from handlers.classes.people import player, require_private
from handlers.hangman import play
from handlers.hangman.scores.best import record_run
from handlers.lesson import deck
from handlers.lesson.picker import pick_level, picker, read_choice
from handlers.lists import choice, lists
from handlers.lists.choice import CHOICE, Choice
from handlers.work import secrecy
from runtime.activity import Activity
from runtime.context import ChatContext, Json
from runtime.feature import Feature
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
    spent: tuple[str, ...] = ()
    """The words that have scored, and so are not dealt again."""

    @property
    def id(self) -> str:
        # Each word has its own, so a late tap is not played on the next word.
        return self.game.id

    @property
    def score(self) -> int:
        return self.banked + self.game.round.points


def board(ctx: ChatContext, run: Run) -> Screen:
    t, game = ctx.t, run.game
    if play.is_hidden(ctx, game):
        return play.hidden_board(ctx, "run")
    notes = [t("score", score=run.score)]
    keyboard = gallows.letter_keys(game.round, f"run:{run.id}")
    if game.round.ending:
        if game.round.ending is Ending.WON:
            notes.append(t("run-cleared"))
        notes.append(t("run-best" if run.new_best else "run-over"))
        keyboard = [
            [button(t("play-again"), f"run:{run.choice}"), board_button(t("menu-top"), "top")]
        ]
    elif run.solved and not secrecy.from_pupil(ctx, game.starter).has(run.solved):
        # It stays for the whole of the next word, or the keys would move.
        notes.insert(0, lines([t("run-solved", word=run.solved.text), meaning(run.solved.meaning)]))
    return Screen(gallows.board(ctx, t("activity-run"), game, *notes), keyboard)


def _from_0009(old: Json) -> Json:
    solved = old["solved"] and old_states.word(old["solved"])
    return old | {"game": old_states.game(old["game"]), "solved": solved}


RUN = Activity("run", Run, board, lambda run: not run.game.round.ending, upgrades=[_from_0009])
feature = Feature(RUN, picker("run", ranked=True))


@feature.command("run")
def run(turn: Turn) -> None:
    if require_private(turn, "run", "run-in-private") and (
        chosen := read_choice(turn, "run", turn.text, Choice())
    ):
        _start(turn, chosen)


@feature.tap("pick:run")
def pick(turn: Turn) -> None:
    if require_private(turn, "run", "run-in-private"):
        pick_level(turn, "run", ranked=True)


@feature.tap("run" / CHOICE)
def _start(turn: Turn, chosen: Choice) -> None:
    if not require_private(turn, "run", "run-in-private"):
        return
    # Scores are compared by level, so a grade plays its level's words.
    chosen = replace(chosen, level=chosen.level and level_of(chosen.level))
    run = turn.load(RUN)
    if run and not run.game.round.ending:
        if chosen not in (Choice(), run.choice):
            turn.tell(turn.t("run-is-on"))
        turn.show(RUN)
    elif lists.find(turn, chosen.category):
        turn.tell(turn.t("run-no-lists"))
    elif chosen.level:
        player(turn)  # A run that expires is ranked under this name.
        game = _deal(turn, chosen)
        turn.begin(RUN, Run(chosen, game))
        turn.toast(turn.t("new-word", count=len(game.round.keys)))
    else:
        pick_level(turn, "run", chosen.category, ranked=True)


feature.link("run")(lambda turn: _start(turn, Choice()))


def _with_words_left(turn: Turn, chosen: Choice, spent: Collection[str]) -> Choice | None:
    """A run that has used up its category goes on with the rest of its level."""
    for each in (chosen, Choice(chosen.level)):
        if any(word.text not in spent for word in choice.pool(turn, each)):
            return each
    return None


def _deal(turn: Turn, chosen: Choice, spent: Collection[str] = ()) -> Game:
    word = deck.deal(turn, choice.pool(turn, chosen), spent=spent)
    return play.new_game(turn, word, BODY_PARTS, turn.person.id, choice.label(turn, chosen))


@RUN.on_tap(KEY)
@RUN.on_typed
def guess(turn: Turn, run: Run, move: str) -> None:
    # A word that is sent twice must not be a wrong guess at the next.
    is_repeat = run.solved and Round.of(run.solved, BODY_PARTS).is_answer(move)
    if is_repeat and not run.game.round.is_answer(move):
        turn.tidy()
        turn.surface(RUN)
    elif not play.must_wait(turn, RUN, run.game) and (game := play.guess(turn, run.game, move)):
        turn.advance(RUN, _go_on(turn, replace(run, game=game)))


@RUN.on_stop
def stop(turn: Turn, run: Run) -> None:
    turn.advance(RUN, _go_on(turn, replace(run, game=run.game.stop())))


@RUN.on("expired")
def keep_score(ctx: ChatContext, run: Run) -> None:
    record_run(ctx, ctx.chat.chat_id, str(run.choice.level), run.score)


def _go_on(turn: Turn, run: Run) -> Run:
    game = run.game
    play.record(turn, RUN.name, game)
    if game.round.ending is Ending.WON:
        spent = (*run.spent, game.word.text)
        if chosen := _with_words_left(turn, run.choice, spent):
            return Run(run.choice, _deal(turn, chosen, spent), run.score, game.word, spent=spent)
    if game.round.ending:
        new_best = record_run(turn, player(turn).id, str(run.choice.level), run.score)
        return replace(run, new_best=new_best)
    return run
