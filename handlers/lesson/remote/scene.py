"""A remote's game on the big screen. It holds no answer until she has shown it."""

from dataclasses import replace

from engine.questions import Prompt
from handlers.lesson.race import teams
from handlers.lesson.remote import dealing, views
from handlers.lesson.remote.playing import HOSTED, REMOTE, Hosted
from handlers.lesson.remote.state import Remote, Stage
from handlers.lesson.scenes import (
    Name,
    OnScreen,
    Place,
    Scene,
    Tile,
    drawing_of,
    tile_text,
    with_answer,
    with_question,
)
from runtime.context import ChatContext


def _scene(group: ChatContext, hosted: Hosted) -> Scene | None:
    holder = group.peek(hosted.holder)
    remote = holder.load(REMOTE) if holder else None
    if not remote or remote.id != hosted.id:
        return None
    t, prompt = group.t, views.prompt_of(remote)
    scene = Scene(
        "question",
        f"{remote.id}-{remote.number}",
        views.title(t, remote),
        remote.label,
        views.place(t, remote),
    )
    if remote.over and remote.teams:
        return replace(
            scene, kind="podium", teams=[it for it in _places(group, remote) if it.points]
        )
    if remote.over:
        return replace(scene, prompt=t.plain("remote-over"))
    scores = [Name(teams.SIGNS[it], str(remote.points.count(it))) for it in range(remote.teams)]
    scene = replace(scene, status=t.plain("activity-teams") if scores else "", names=scores)
    if remote.stage is Stage.READY:
        return replace(scene, prompt=t.plain("remote-get-ready"))
    if dealing.is_hidden(group, remote.question, hosted.holder):
        return replace(scene, prompt=t.plain("remote-hidden-screen"))
    if remote.stage is Stage.ANSWERED:
        return _answer(group, remote, scene, prompt)
    if prompt.game:
        round = prompt.game.round
        status = f"❤️ {round.guesses_left}"  # Words would leave no room for six teams.
        scene = replace(scene, kind="round", status=status, drawing=drawing_of(group, round))
    return with_question(group, scene, prompt, hint=True)


def _answer(group: ChatContext, remote: Remote, scene: Scene, prompt: Prompt) -> Scene:
    tiles = [Tile(tile_text(prompt, each), right=each.right) for each in prompt.options]
    # Beside a teacher's own question, only a tile tells the answer.
    spoken = [Tile(prompt.answer, right=True)] if prompt.question else []
    return replace(
        with_answer(scene, prompt),
        kind="answer",
        choices=tiles or spoken,
        status="",
        names=(),
        teams=_places(group, remote),
    )


def _places(group: ChatContext, remote: Remote) -> list[Place]:
    return [
        Place(place, group.t.plain(f"team-{team}"), points, team)
        for place, team, points in remote.standings
    ]


SCENE = OnScreen(HOSTED, _scene)
