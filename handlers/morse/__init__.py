"""Morse code in the chat: as text, as sound, and read back from a recording."""
