"""Morse code: converting it, hearing it, and the course."""
