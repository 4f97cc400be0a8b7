"""The parts that belong to no one game."""

from handlers.chat.menu import Offer
from handlers.chat.options import LANGUAGE
from handlers.front import menu, routing, settings
from runtime.feature import Feature

feature = Feature(
    routing.feature,
    settings.feature,
    menu.feature,
    LANGUAGE,
    Offer("more", "more", private=3.1),
    Offer("settings", "settings", more=6.1, group=7.1),
    Offer("help", "help", more=6.2, group=7.2),
)
