"""What a racer's own board shows. It is drawn as the class has it: language, drawing and sound."""

from dataclasses import replace

from engine.hangman import Outcome
from engine.hangman.game import Game, Guess
from engine.questions import Question
from handlers.chat.questions import gallows, prompts, replies
from handlers.chat.views import heading, photo
from handlers.lesson.race import dealing, racers, staff, views
from handlers.lesson.race.state import ASKING, Race, Stage
from runtime.context import ChatContext
from runtime.screen import Screen, lines


def board(group: ChatContext, race: Race, me: int, data: str) -> Screen:
    """Each key's data is `data`, a colon and a `KEY`."""
    t, title, label = group.t, views.title(group.t, race), views.label(group.t, race)
    if dealing.is_hidden(group, race):
        return Screen(lines([heading(title, label), t("word-hidden")]))
    # Nobody sees a word before the class does.
    if race.stage in (Stage.SOUNDING, Stage.POSTING) or race.waits:
        waiting = t("series-waits" if race.waits else "own-board-coming")
        return Screen(lines([heading(title, label), waiting]))
    racer = racers.find(group, race, me)
    question = racer.question if racer else staff.question_of(race, me)
    prompt = question.prompt()
    if race.stage not in ASKING:
        text = lines([heading(title, label), *_outcome(group, race, question, me)])
        return Screen(text, media=photo(prompt.picture))
    if prompt.game and question.result.right:
        text = gallows.board(group, title, replace(prompt.game, label=label), t("own-board-wait"))
    elif prompt.game:
        clue = prompts.CLUE.format(prompt.hint) if race.shows_clue and prompt.hint else None
        notes = [clue, *(prompts.say(t, each) for each in prompt.instructions)]
        notes = [t("own-board-wait")] if question.finished else notes
        text = gallows.board(group, title, _kept_secret(replace(prompt.game, label=label)), *notes)
    else:
        chosen = replies.standing(t, question) if question.finished else None
        text = lines([heading(title, label), prompts.body(t, prompt, race.shows_clue), chosen])
    keys = [] if question.finished else prompts.keys(t, prompt, data)
    return Screen(text, keys, prompts.file(group, prompt))


def _kept_secret(game: Game) -> Game:
    """With its last move, and with no ending: one who lost on purpose could tell the others."""
    round, letter = game.round, game.round.guessed[-1:]
    outcome = Outcome.MISS if letter in round.wrong else Outcome.HIT
    last = Guess(outcome, round.spelling.label(letter)) if letter else None
    return replace(game, round=replace(round, ending=None), last=last)


def _outcome(group: ChatContext, race: Race, question: Question, me: int) -> list[str | None]:
    t = group.t
    scorers = [it for it in racers.standings(group, in_series=bool(race.series)) if it.points]
    return [
        t("race-you-solved") if question.result.right else None,
        prompts.answer(t, question.prompt()),
        "",
        views.your_place(t, scorers, me),
        t("race-is-over" if race.over else "own-board-coming"),
    ]
