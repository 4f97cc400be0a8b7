"""The parts that belong to no one game."""

from handlers.chat.options import LANGUAGE
from handlers.front import routing, settings, start
from runtime.feature import Feature

feature = Feature(
    routing.feature,
    settings.feature,
    start.feature,
    LANGUAGE,
)
