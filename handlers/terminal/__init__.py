"""The games in a terminal. Nothing here imports Telegram, the database or the web server."""

from handlers.terminal.converters import morse_command, oddwords_command
from handlers.terminal.game import hangman, hangman_command
from handlers.terminal.seeker import seeker_command
from handlers.terminal.words import words_command

COMMANDS = [hangman_command, morse_command, oddwords_command, seeker_command, words_command]

__all__ = ["COMMANDS", "hangman"]
