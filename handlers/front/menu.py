"""The menus, row by row. A row maps each button's name to its data.

A button's label is the message `menu-NAME`. On a class's page, `{}` stands for the class's id.
"""

from runtime.catalogue import Translator
from runtime.screen import Button, button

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
    {"race": "race", "choose-race": "pick:race"},
    {"hangman": "hangman", "choose": "pick:hangman"},
    {"quiz": "pick:quiz", "morse-race": "race:morse", "morse": "about:morse"},
    {"duel": "duel", "top": "top"},
    {"words": "words", "homework": "homework"},
    {"seeker": "seeker", "report": "report"},
    {"settings": "settings", "help": "help"},
]
CLASS_PAGE = [
    {"new-assignment": "plan:{}", "assignments": "sets:{}:0"},
    {"lists": "words:{}", "register": "register:{}:0"},
    {"marks": "marks:{}", "class-report": "report:{}:0:all"},
    {"screen": "screen:{}", "mute": "mute:{}:0"},
    {"zone": "class:{}:zone"},
]


def keyboard(t: Translator, menu: list[dict[str, str]], chat_id: int = 0) -> list[list[Button]]:
    return [
        [button(t(f"menu-{name}"), data.format(chat_id)) for name, data in row.items()]
        for row in menu
    ]
