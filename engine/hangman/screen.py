"""A public name, kept where it was released."""

from engine.words.filter import is_fit

__all__ = ["is_fit"]
