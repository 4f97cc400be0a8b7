"""/top, /stats and /name."""

import re
from dataclasses import dataclass

from engine.words.filter import is_fit
from engine.words.languages import Level
from handlers.hangman.choice import level_named
from handlers.people import IDLE_MINUTES, join, player, players, require_private
from handlers.scores import records, views
from runtime.feature import Activity, Feature
from runtime.store.tables import put
from runtime.turn import LONGEST_NAME, Turn, one_line

LINK = re.compile(r"[/@]|\w\.[a-z]{2}")
"""Telegram would make a link or a command of it."""


@dataclass(frozen=True)
class Naming:
    """The bot has asked for a name."""

    until: float = 0


NAMING = Activity(
    "name",
    Naming,
    wants_word=lambda _: True,
    prompts=lambda _: True,
    doubts=True,
    due=lambda naming: naming.until,
)
NAMING.on_due(lambda desk, _: desk.end(NAMING))
feature = Feature(NAMING)


@feature.command("top")
@feature.tap("top")
def top(turn: Turn) -> None:
    level = level_named(turn.text)
    if turn.text and not level:
        turn.reply(turn.t("unknown-level"))
        return
    asker = player(turn).id
    join(turn, asker)
    ranked = {each: records.ranking(turn, each, asker) for each in ([level] if level else Level)}
    turn.present(views.top(turn.t, turn.chat.private, ranked))


@feature.command("stats", menu="private")
@feature.tap("stats")
@feature.link("stats")
def stats(turn: Turn) -> None:
    if turn.person.id > 0 or require_private(turn, "stats"):
        person = player(turn)
        turn.present(views.stats(turn.t, person.name, records.stats(turn.db, person.id)))


@feature.command("name", menu="private")
def name(turn: Turn) -> None:
    if turn.text and turn.person.id > 0:
        rename(turn, Naming())
    else:
        ask_name(turn)


@feature.tap("name")
@feature.link("name")
def ask_name(turn: Turn) -> None:
    if require_private(turn, "name"):
        naming = Naming(turn.now + IDLE_MINUTES * 60)
        turn.prompt(NAMING, naming, turn.t("name-ask", name=player(turn).name))


@NAMING.on_typed
def rename(turn: Turn, _: Naming) -> None:
    name = one_line(turn.text)
    if len(turn.text) > LONGEST_NAME:
        turn.reply(turn.t("name-too-long", limit=LONGEST_NAME))
    elif not any(sign.isalnum() for sign in name):
        turn.reply(turn.t("name-empty"))
    elif not is_fit(name) or LINK.search(name):
        turn.reply(turn.t("name-unfit"))
    else:
        put(turn.db, players, user_id=turn.person.id, name=name, chosen=True)
        turn.end(NAMING)
        turn.reply(turn.t("name-set", name=name))


@NAMING.on_stop
def keep_name(turn: Turn, _: Naming) -> None:
    turn.end(NAMING)
    turn.reply(turn.t("name-set", name=player(turn).name))
