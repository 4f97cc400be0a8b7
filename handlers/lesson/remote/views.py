"""The remote's message. Its own buttons are the last rows, so they stay under her thumb."""

from dataclasses import replace

from markupsafe import Markup

from engine.questions import Prompt
from engine.questions.prompt import Message
from handlers.chat.questions import gallows, prompts
from handlers.chat.views import heading, medal
from handlers.lesson.race import teams
from handlers.lesson.remote import dealing
from handlers.lesson.remote.state import HOST, Remote, Stage
from runtime.catalogue import Translator
from runtime.context import ChatContext
from runtime.screen import Button, Screen, board_button, button, clip, lines, rows

NAME = "remote"
LONGEST_KEY = 200
"""Of the answer under a question, so that the longest of each fit in one message."""


def prompt_of(remote: Remote) -> Prompt:
    """Nobody types an answer, and a class only calls out its choice."""
    prompt = remote.question.prompt()
    if prompt.is_typed:
        return replace(prompt, instructions=(), keys=())
    if prompt.options and prompt.keys and not remote.venue.alone:
        return replace(prompt, instructions=[Message("remote-several")], keys=())
    return prompt


def title(t: Translator, remote: Remote) -> str:
    return t.plain("activity-round" if remote.source.is_hangman else "activity-quiz")


def place(t: Translator, remote: Remote) -> str:
    return "" if remote.over else t.plain("series-place", number=remote.number, total=remote.total)


def board(ctx: ChatContext, remote: Remote) -> Screen:
    t, alone, prompt = ctx.t, remote.venue.alone, prompt_of(remote)
    label = " · ".join(filter(None, [remote.label, place(t, remote)]))
    top = heading(("" if alone else "📽 ") + title(t, remote), label)
    if remote.over:
        return _podium(t, remote, top)
    if dealing.is_hidden(remote.venue.peek(ctx), remote.question, ctx.chat.chat_id):
        return Screen(lines([top, t("remote-hidden")]), _controls(t, remote))
    if remote.stage is Stage.ANSWERED:
        verdict = t(f"answer-{remote.question.verdict}") if remote.question.finished else None
        text = lines([top, "", verdict, prompts.answer(t, prompt)])
    else:
        ready = t("remote-ready") if remote.stage is Stage.READY else None
        text = lines([top, ready, *_question(t, prompt, alone)])
    # A class calls out letters, but a tap on an option would show it the answer unasked.
    has_keys = remote.stage is Stage.ASKING and (alone or prompt.game)
    keys = prompts.keys(t, prompt, _data(remote, "key", remote.number)) if has_keys else []
    file = prompts.if_room(text, prompts.file(ctx, prompt)) if alone else None
    return Screen(text, [*keys, *_controls(t, remote)], file)


def _question(t: Translator, prompt: Prompt, alone: bool) -> list[str]:
    text: list[str] = [prompts.body(t, prompt)]
    if prompt.game:
        round = prompt.game.round
        wrong = gallows.spaced(gallows.wrong_letters(round))
        text.append(f"❤️ {round.guesses_left}" + (wrong and f" · ❌ {wrong}"))
    if alone:
        return text
    if prompts.is_lettered(prompt):
        answer = ", ".join(each.letter for each in prompt.options if each.right)
    else:
        text += [f"▫️ {each.text}" for each in prompt.options]
        answer = clip(prompt.answer, LONGEST_KEY)
    return [*text, "", t("remote-key", answer=Markup("<tg-spoiler>{}</tg-spoiler>").format(answer))]


def _data(remote: Remote, *action: object) -> str:
    return ":".join(map(str, [NAME, remote.id, *action]))


def _controls(t: Translator, remote: Remote) -> list[list[Button]]:
    """A button that moves on names its question, so a late second tap skips nothing."""
    onward = _data(remote, "next", remote.number)
    main = {
        Stage.READY: button(t("remote-ask"), _data(remote, "ask")),
        Stage.ASKING: button(t("remote-answer"), _data(remote, "answer", remote.number)),
        Stage.ANSWERED: button(t("remote-next"), onward),
    }
    scores = [
        button(f"{sign} {remote.points.count(team)}", _data(remote, "point", team))
        for team, sign in enumerate(teams.SIGNS[: remote.teams])
    ]
    undo = [button(t("remote-undo"), _data(remote, "undo"))] if scores else []
    leave = [button(t("remote-skip"), onward), button(t("remote-end"), _data(remote, "end"))]
    return [*rows(scores, 2 if remote.teams == 4 else 3), [main[remote.stage]], [*undo, *leave]]


def _podium(t: Translator, remote: Remote, top: str) -> Screen:
    standings = [
        t("series-place-line", medal=medal(place), name=teams.name(t, team), points=points)
        for place, team, points in remote.standings
        if points
    ]
    keyboard = [
        [board_button(t("remote-another"), HOST(remote.venue))],
        [button(t("remote-back"), _data(remote, "back"))],
    ]
    return Screen(lines([top, t("remote-over"), *standings]), keyboard)
