"""Choosing a level and then a category by buttons, for any game that takes them."""

from engine.words.languages import Level
from handlers.basics.views import menu_button
from handlers.classroom import lists
from handlers.hangman.choice import ANY, Choice, categories, parse
from handlers.people import require_private
from runtime.feature import Feature
from runtime.screen import Screen, button, lines, rows
from runtime.turn import Turn

GAMES = "(hangman|run|race)"
CHOICE = rf"({'|'.join([*Level, ANY])}):([\w-]+)"
"""What follows the game's name in the data of the button that starts it."""

feature = Feature()


@feature.tap(f"pick:{GAMES}")
def pick_level(turn: Turn, game: str, category: str = ANY) -> None:
    if game == "run" and not require_private(turn, "run", "run-in-private"):
        return
    t = turn.t
    # High scores are kept by level, so a run must have one.
    levels = [*Level] if game == "run" else [*Level, ANY]
    data = f"pick:{game}:{{}}" if category == ANY else f"{game}:{{}}:{category}"
    buttons = [button(t(f"level-{level}"), data.format(level)) for level in levels]
    # A list has no levels, so it is one tap away.
    own = [button(f"📝 {each.name}", f"{game}:{ANY}:{each.id}") for each in lists.of_class(turn)]
    text = lines([t(f"pick-level-{game}"), t("pick-or-list") if own else None])
    turn.present(Screen(text, [*rows(buttons, 3), *rows(own, 2), [menu_button(t)]]))


@feature.tap(rf"pick:{GAMES}:({'|'.join([*Level, ANY])})")
def pick_category(turn: Turn, game: str, level: str) -> None:
    t = turn.t
    buttons = [button(name, f"{game}:{level}:{key}") for key, name in categories(turn).items()]
    keyboard = [[button(t("category-any"), f"{game}:{level}:{ANY}")], *rows(buttons, 2)]
    turn.present(Screen(t("pick-category"), [*keyboard, [button(t("back"), f"pick:{game}")]]))


def read_choice(turn: Turn, game: str, start: Choice) -> Choice | None:
    """The choice that the command's arguments make. If there is none, the sender sees them all."""
    choice = parse(turn, turn.text, start)
    if choice is None:
        t = turn.t
        names = ", ".join([*categories(turn).values(), t.plain("category-any")])
        text = lines([t("unknown-choice"), t("unknown-level"), t("categories-are", names=names)])
        turn.reply(Screen(text, [[button(t("menu-choose"), f"pick:{game}")]]))
    return choice
