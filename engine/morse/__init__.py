"""Morse code."""

from engine.morse.signs import Alphabet
from engine.morse.text import (
    GAP,
    MorseError,
    Unknown,
    UnknownCharacters,
    UnknownSigns,
    convert,
    fallbacks,
    is_morse_code_valid,
    looks_like_morse,
    morse_to_text,
    text_to_morse,
)

__all__ = [
    "GAP",
    "Alphabet",
    "MorseError",
    "Unknown",
    "UnknownCharacters",
    "UnknownSigns",
    "convert",
    "fallbacks",
    "is_morse_code_valid",
    "looks_like_morse",
    "morse_to_text",
    "text_to_morse",
]
