"""The yardstick: an in-memory python-telegram-bot Hangman, tuned and given our HTTP client."""

import os
import random
from dataclasses import dataclass, field
from string import ascii_lowercase

from telegram import InlineKeyboardButton, InlineKeyboardMarkup, Update
from telegram.ext import Application, CallbackQueryHandler, CommandHandler, ContextTypes
from yarl import URL

from runtime.client import AiohttpRequest

WORDS = ["planet", "window", "teacher", "garden", "bicycle", "orange", "library", "winter"]
GUESSES = 8
KEYS_A_ROW = 7


@dataclass
class Game:
    word: str = field(default_factory=lambda: random.choice(WORDS))
    guessed: set[str] = field(default_factory=set)

    def board(self) -> tuple[str, InlineKeyboardMarkup]:
        left = GUESSES - len(self.guessed - set(self.word))
        won = self.guessed >= set(self.word)
        if won or not left:
            text = f"You {'won' if won else 'lost'}! The word was {self.word}."
            keys = [InlineKeyboardButton("Play again", callback_data="again")]
        else:
            shown = " ".join(letter if letter in self.guessed else "_" for letter in self.word)
            text = f"{shown}\nGuesses left: {left}"
            letters = [letter for letter in ascii_lowercase if letter not in self.guessed]
            keys = [InlineKeyboardButton(letter, callback_data=letter) for letter in letters]
        rows = [keys[at : at + KEYS_A_ROW] for at in range(0, len(keys), KEYS_A_ROW)]
        return text, InlineKeyboardMarkup(rows)


games: dict[int, Game] = {}


async def hangman(update: Update, _: ContextTypes.DEFAULT_TYPE) -> None:
    assert update.effective_chat
    game = games[update.effective_chat.id] = Game()
    text, keyboard = game.board()
    await update.effective_chat.send_message(text, reply_markup=keyboard)


async def tap(update: Update, _: ContextTypes.DEFAULT_TYPE) -> None:
    query, chat = update.callback_query, update.effective_chat
    assert query and query.data and chat
    if query.data == "again":
        game = games[chat.id] = Game()
        await query.answer("I am thinking of a word.")
    else:
        game = games[chat.id]
        game.guessed.add(query.data)
        await query.answer("Good guess!" if query.data in game.word else "Not in my word.")
    text, keyboard = game.board()
    await query.edit_message_text(text, reply_markup=keyboard)


def main() -> None:
    server = os.environ["BOT_API_URL"]
    application = (
        Application.builder()
        .token(os.environ["BOT_TOKEN"])
        .base_url(f"{server}/bot")
        .request(AiohttpRequest(URL(server)))
        .get_updates_request(AiohttpRequest(URL(server)))
        .concurrent_updates(256)
        .build()
    )
    application.add_handler(CommandHandler("hangman", hangman))
    application.add_handler(CallbackQueryHandler(tap))
    application.run_polling()


if __name__ == "__main__":
    main()
