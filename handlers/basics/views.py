"""The menu, the help, and the questions about which game is meant."""

from runtime import links
from runtime.catalogue import Translator
from runtime.chats import Chat
from runtime.desk import Desk
from runtime.screen import Button, Screen, button, link_button

# Each button is its message id after `menu-`, and its callback data.
PRIVATE_MENU = [
    {"hangman": "hangman"},
    {"choose": "pick:hangman", "run": "pick:run"},
    {"duel": "duel", "daily": "daily"},
    {"morse": "about:morse", "learn": "learn"},
    {"top": "top", "stats": "stats"},
    {"seeker": "seeker", "oddwords": "about:oddwords"},
    {"settings": "settings", "help": "help"},
]
CLASS_MENU = [
    {"race": "race", "choose-race": "pick:race"},
    {"hangman": "hangman", "choose": "pick:hangman"},
    {"morse-race": "race:morse", "morse": "about:morse"},
    {"duel": "duel", "top": "top"},
    {"words": "words", "homework": "homework"},
    {"seeker": "seeker", "report": "report"},
    {"settings": "settings", "help": "help"},
]


def menu_button(t: Translator) -> Button:
    return button(t("menu"), "start")


def welcome(desk: Desk) -> Screen:
    t, chat = desk.t, desk.chat
    keyboard = [
        [button(t(f"menu-{name}"), data) for name, data in row.items()]
        for row in (PRIVATE_MENU if chat.private else CLASS_MENU)
    ]
    if chat.private:
        keyboard += [
            [link_button(t(f"add-to-{it}"), links.add_url(desk, it))] for it in links.RIGHTS
        ]
    return Screen(t("welcome" if chat.private else "welcome-class"), keyboard)


def help_page(t: Translator, chat: Chat) -> Screen:
    return Screen(t("help-private" if chat.private else "help-class"), _ways_on(t, chat))


def lost(t: Translator, chat: Chat) -> Screen:
    return Screen(t("not-understood"), _ways_on(t, chat))


def no_round(t: Translator, chat: Chat) -> Screen:
    return Screen(t("no-round"), _ways_on(t, chat))


def which(t: Translator, question: str, choices: dict[str, str], cancel: str = "") -> Screen:
    """`choices` gives each activity's name and the data of its button."""
    keyboard = [[button(t(f"activity-{name}"), data)] for name, data in choices.items()]
    return Screen(t(question), keyboard + [[button(t("cancel"), cancel)]] * bool(cancel))


def race_offer(t: Translator, chat: Chat) -> list[list[Button]]:
    """Goes wherever a class is offered a new round."""
    return [] if chat.private else [[button(t("menu-race"), "race")]]


def _ways_on(t: Translator, chat: Chat) -> list[list[Button]]:
    return [*race_offer(t, chat), [button(t("menu-hangman"), "hangman"), menu_button(t)]]
