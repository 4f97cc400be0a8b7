"""Choosing a level and then a category, for a game that starts from the button `GAME:CHOICE`."""

from engine.questions import Asker
from engine.words.languages import Level
from handlers.chat.menu import menu_button
from handlers.lists import lists
from handlers.lists.choice import ANY, Choice, categories, parse
from handlers.work import secrecy
from runtime.feature import Feature
from runtime.payload import one_of
from runtime.screen import Screen, button, lines, rows
from runtime.turn import Turn


def picker(game: str, ranked: bool = False) -> Feature:
    """The second step. The game's own `pick:GAME` calls `pick_level`.

    Scores are kept by level and on built-in words, so a `ranked` game offers nothing else.
    """
    feature = Feature()

    @feature.tap(f"pick:{game}" / one_of(*Level, ANY))
    def pick_category(turn: Turn, level: str) -> None:
        t = turn.t
        names = {
            key: name
            for key, name in categories(turn).items()
            if not (ranked and lists.find(turn, key))
        }
        buttons = [button(name, f"{game}:{level}:{key}") for key, name in names.items()]
        keyboard = [[button(t("category-any"), f"{game}:{level}:{ANY}")], *rows(buttons, 2)]
        turn.present(Screen(t("pick-category"), [*keyboard, [button(t("back"), f"pick:{game}")]]))

    return feature


def pick_level(
    turn: Turn, game: str, category: str = ANY, ranked: bool = False, note: str | None = None
) -> None:
    t = turn.t
    data = f"pick:{game}:{{}}" if category == ANY else f"{game}:{{}}:{category}"
    buttons = [button(t(f"level-{it}"), data.format(it)) for it in [*Level, *[ANY] * (not ranked)]]
    # A list has no levels, so it is one tap away.
    own = [
        button(f"📝 {each.name}", f"{game}:{ANY}:{each.id}")
        for each in lists.of_class(turn)
        if not ranked
    ]
    text = lines([t(f"pick-level-{game}"), t("pick-or-list") if own else None, note])
    turn.present(Screen(text, [*rows(buttons, 3), *rows(own, 2), [menu_button(t)]]))


def can_play(turn: Turn, chosen: Choice, kind: Asker) -> bool:
    """False for a list that cannot be asked in this way, or not by the sender, who is told so."""
    found = lists.find(turn, chosen.category) if chosen.category != ANY else None
    if found and not lists.askable(turn, found, kind):
        why = "list-has-no-words" if lists.has_exercises(turn, found) else "list-unplayable"
        turn.tell(turn.t(why, name=found.name))
        return False
    if found and secrecy.from_class(turn).has_any(lists.items(turn, found)) and not turn.is_admin():
        turn.refuse(turn.t("list-under-test"))
        return False
    return not (found and secrecy.is_locked(turn, lists.items(turn, found)))


def read_choice(turn: Turn, game: str, text: str, start: Choice) -> Choice | None:
    """The choice that a command's arguments make. If there is none, the sender sees them all."""
    choice = parse(turn, text, start)
    if choice is None:
        t = turn.t
        names = ", ".join([*categories(turn).values(), t.plain("category-any")])
        text = lines([t("unknown-choice"), t("unknown-level"), t("categories-are", names=names)])
        turn.reply(Screen(text, [[button(t("menu-choose"), f"pick:{game}")]]))
    return choice
