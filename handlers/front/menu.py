"""The command menu, and the menus of buttons, row by row.

A row maps each button's name to its data. Its label is the message `menu-NAME`. On a class's page,
`{}` stands for the class's id.
"""

from runtime.catalogue import Translator
from runtime.menus import CommandMenu
from runtime.screen import Button, button

# Kept short enough to read at a glance. /help names every command.
COMMANDS = CommandMenu(
    private=[
        "hangman",
        "morse",
        "daily",
        "run",
        "duel",
        "top",
        "study",
        "homework",
        "stop",
        "settings",
        "start",
        "help",
    ],
    members=["hangman", "morse", "race", "duel", "top", "stats", "privacy", "help"],
    admins=[
        "hangman",
        "morse",
        "race",
        "quiz",
        "duel",
        "top",
        "stop",
        "class",
        "settings",
        "stats",
        "privacy",
        "help",
    ],
    ephemeral=["stats", "privacy", "help"],
)

PRIVATE = [
    {"hangman": "hangman", "morse": "about:morse"},
    {"study": "study", "homework": "homework"},
    {"more": "more", "teach": "class"},
]
MORE = [
    {"choose": "pick:hangman", "run": "pick:run"},
    {"duel": "duel", "daily": "daily"},
    {"learn": "learn", "seeker": "seeker"},
    {"words": "words", "oddwords": "about:oddwords"},
    {"top": "top", "stats": "stats"},
    {"settings": "settings", "help": "help"},
]
GROUP = [
    {"hangman": "hangman", "morse": "about:morse"},
    {"race": "race", "duel": "duel"},
    {"group-more": "more", "help": "help"},
]
GROUP_MORE = [
    {"choose": "pick:hangman", "choose-race": "pick:race"},
    {"quiz": "pick:quiz", "morse-race": "race:morse"},
    {"daily": "daily", "top": "top"},
    {"seeker": "seeker", "words": "words"},
    {"homework": "homework", "marks": "report"},
    {"settings": "settings"},
]
CLASS_PAGE = [
    {"new-assignment": "plan:{}", "marks": "marks:{}"},
    {"lists": "words:{}", "register": "register:{}:0"},
    {"screen": "screen:{}", "mute": "mute:{}:0"},
    {"zone": "class:{}:zone"},
]


def keyboard(t: Translator, menu: list[dict[str, str]], chat_id: int = 0) -> list[list[Button]]:
    return [
        [button(t(f"menu-{name}"), data.format(chat_id)) for name, data in row.items()]
        for row in menu
    ]
