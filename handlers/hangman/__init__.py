"""Hangman in the chat."""
