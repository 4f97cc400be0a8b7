"""The shared /hangman board on the big screen."""

from dataclasses import replace

from engine.hangman.game import Game
from engine.hangman.round import Ending
from engine.questions.hangman import Hangman, prompt_of
from handlers.chat.questions.gallows import spaced
from handlers.hangman import play
from handlers.hangman.classic import ROUND
from handlers.lesson.scenes import Name, OnScreen, Scene, drawing_of, with_answer, with_question
from runtime.catalogue import Translator, plain
from runtime.context import ChatContext


def _round(ctx: ChatContext, game: Game) -> Scene:
    t, round, prompt = ctx.t, game.round, prompt_of(game)
    if play.is_hidden(ctx, game):
        return Scene("question", game.id, t.plain("activity-round"), prompt=t.plain("word-hidden"))
    if round.ending is Ending.WON and game.last and game.last.player in game.names:
        status = "🎉 " + t.plain("solved-by", name=game.names[game.last.player])
    elif round.ending:
        status = t.plain("race-word", word=prompt.answer)
    else:
        status = t.plain("screen-guesses", count=round.guesses_left)
    found = game.crowd.found if game.crowd else {}
    scene = Scene(
        "round",
        game.id,
        t.plain("activity-round"),
        plain(game.label),
        status=status,
        names=[
            Name(_name(t, game, player), spaced(round.spelling.label(letters)))
            for player, letters in found.items()
            if letters
        ],
        drawing=drawing_of(ctx, round),
    )
    if round.ending:
        return replace(with_answer(scene, prompt), letters=round.revealed)
    return with_question(ctx, scene, prompt, round.hinted)


def _name(t: Translator, game: Game, player: int) -> str:
    name, question = game.names[player], Hangman(Hangman.name, game.word)
    telling = not game.round.ending and question.is_given_away_by(name)
    return t.plain("someone") if telling else name


SCENE = OnScreen(ROUND, _round)
