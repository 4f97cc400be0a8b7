"""/oddwords: a sentence with every second word reversed."""

from handlers.oddwords.commands import feature

__all__ = ["feature"]
