"""A public name, kept where it was released."""

from engine.words.lists import read_list

__all__ = ["read_list"]
