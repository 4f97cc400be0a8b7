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
    Offer("settings", "settings", private=7.1, group=7.1),
    Offer("help", "help", private=7.2, group=7.2),
)
