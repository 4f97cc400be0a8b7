"""Clues for words that came with none, from the built-in words and a dictionary."""
