"""The parts that belong to no one game."""

from handlers.basics import menu, routing, settings
from handlers.common.menu import Offer
from handlers.common.options import LANGUAGE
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
