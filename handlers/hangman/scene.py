"""The shared /hangman board on the big screen."""

from engine.hangman.game import Game
from engine.hangman.round import Ending
from engine.questions.hangman import Hangman
from handlers.chat.questions.drawings import LAST_STAGE
from handlers.chat.questions.gallows import DRAWING, spaced, wrong_letters
from handlers.chat.views import kind_of
from handlers.hangman import play
from handlers.hangman.classic import ROUND
from handlers.lesson.scenes import Drawing, Name, OnScreen, Scene
from runtime.catalogue import Translator, plain
from runtime.context import ChatContext


def _round(ctx: ChatContext, game: Game) -> Scene:
    t, round, word = ctx.t, game.round, game.word
    if play.is_hidden(ctx, game):
        return Scene("question", game.id, t.plain("activity-round"), prompt=t.plain("word-hidden"))
    if round.ending is Ending.WON and game.last and game.last.player in game.names:
        status = "🎉 " + t.plain("solved-by", name=game.names[game.last.player])
    elif round.ending:
        status = t.plain("race-word", word=word.text)
    else:
        status = t.plain("screen-guesses", count=round.guesses_left)
    found = game.crowd.found if game.crowd else {}
    return Scene(
        "round",
        game.id,
        t.plain("activity-round"),
        plain(game.label),
        clue=word.meaning if round.ending else word.hint if round.hinted else "",
        prompt="" if round.ending else kind_of(t, word) or "",
        letters=round.revealed if round.ending else round.shown,
        word=word.text if round.ending else "",
        status=status,
        names=[
            Name(_name(t, game, player), spaced(round.spelling.label(letters)))
            for player, letters in found.items()
            if letters
        ],
        drawing=Drawing(
            DRAWING.of(ctx.chat), LAST_STAGE - round.guesses_left, wrong_letters(round)
        ),
    )


def _name(t: Translator, game: Game, player: int) -> str:
    name, question = game.names[player], Hangman(Hangman.name, game.word)
    telling = not game.round.ending and question.is_given_away_by(name)
    return t.plain("someone") if telling else name


SCENE = OnScreen(ROUND, _round)
