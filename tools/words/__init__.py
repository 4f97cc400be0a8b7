"""Rebuild the English word data: `python -m tools.words`."""
