"""/top, /stats and /name."""

import re

from engine.words.filter import is_fit
from engine.words.grades import Level, level_of
from handlers.chat import inputs
from handlers.chat.options import languages_of
from handlers.classes.people import join, player, players, require_private
from handlers.hangman.scores import records, views
from handlers.hangman.scores.taken import is_taken
from handlers.lists.choice import level_named
from runtime.feature import Feature
from runtime.incoming import LONGEST_NAME, one_line
from runtime.screen import about
from runtime.store.tables import put
from runtime.turn import Turn

LINK = re.compile(r"[/@]|\w\.[a-z]{2}")
"""Telegram would make a link or a command of it."""


NAMING = inputs.activity("name", inputs.Input)
feature = Feature(
    NAMING,
)


@feature.command("top")
@feature.tap("top")
def top(turn: Turn) -> None:
    level = level_named(turn.text)
    if turn.text and not level:
        turn.reply(turn.t("unknown-level"))
        return
    asker = player(turn).id
    join(turn, asker)
    levels = [level_of(level)] if level else list(Level)
    ranked = records.rankings(turn, levels, asker)
    if level or turn.chat.private:
        turn.present(views.top(turn, ranked))
    else:
        turn.present(views.class_top(turn.t, records.class_table(turn, asker), ranked))


@feature.command("stats")
@feature.tap("stats")
@feature.link("stats")
def stats(turn: Turn) -> None:
    if turn.person.id > 0 or require_private(turn, "stats"):
        person = player(turn)
        turn.aside(
            views.stats(turn.t, about(person.id, person.name), records.stats(turn.db, person.id))
        )


@feature.command("name")
def name(turn: Turn) -> None:
    if turn.text and turn.person.id > 0:
        rename(turn, inputs.Input(), turn.text)
    else:
        ask_name(turn)


@feature.tap("name")
@feature.link("name")
def ask_name(turn: Turn) -> None:
    if require_private(turn, "name"):
        inputs.ask(turn, NAMING, inputs.Input(), turn.t("name-ask", name=player(turn).name))


@NAMING.on_typed
def rename(turn: Turn, _: inputs.Input, text: str) -> None:
    name = one_line(text)
    if len(text) > LONGEST_NAME:
        turn.reply(turn.t("name-too-long", limit=LONGEST_NAME))
    elif not any(sign.isalnum() for sign in name):
        turn.reply(turn.t("name-empty"))
    elif not is_fit(name, languages_of(turn)) or LINK.search(name):
        turn.reply(turn.t("name-unfit"))
    elif is_taken(turn, name):
        turn.reply(turn.t("name-taken"))
    else:
        put(turn.db, players, user_id=turn.person.id, name=name, chosen=True)
        turn.end(NAMING)
        turn.reply(turn.t("name-set", name=about(turn.person.id, player(turn).name)))


@NAMING.on_stop
def keep_name(turn: Turn, _: inputs.Input) -> None:
    turn.end(NAMING)
    turn.reply(turn.t("name-set", name=player(turn).name))
