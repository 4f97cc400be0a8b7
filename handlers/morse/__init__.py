"""/morse: text to code and back."""

from handlers.morse.commands import feature

__all__ = ["feature"]
