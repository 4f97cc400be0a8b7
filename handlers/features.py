"""Every feature of the bot, in the order of the command menu."""

from handlers import basics, morse, oddwords
from handlers.hangman import classic

FEATURES = [classic.feature, morse.feature, oddwords.feature, basics.feature]
