"""What features declare, found by its type. The runtime need not know every type."""

from typing import Any, TypeVar

P = TypeVar("P")


class Parts:
    def __init__(self, *parts: object) -> None:
        """A part may be a `Parts` itself, and two features may declare the same one."""
        self._parts = list(parts)
        self._found: dict[type, list[Any]] = {}

    def add(self, part: P) -> P:
        self._parts.append(part)
        self._found.clear()
        return part

    def all(self, kind: type[P]) -> list[P]:
        """In the order of their declaration."""
        if kind not in self._found:
            nested = (it.all(kind) if isinstance(it, Parts) else [it] for it in self._parts)
            found = {id(it): it for each in nested for it in each if isinstance(it, kind)}
            self._found[kind] = list(found.values())
        return self._found[kind]
