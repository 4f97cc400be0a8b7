"""Pieces that many boards are made of."""

from markupsafe import Markup

from engine.words.word import Word
from runtime.catalogue import Translator

MOST_NAMES = 8
MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def heading(title: str, label: str) -> Markup:
    return Markup("<b>{}</b>{}").format(title, label and f" · {label}")


def meaning(word: Word) -> Markup | None:
    return Markup("📖 <i>{}</i>").format(word.meaning) if word.meaning else None


def some_names(t: Translator, names: list[str], most: int = MOST_NAMES) -> str:
    shown, more = ", ".join(names[:most]), len(names) - most
    return t("and-more", names=shown, count=more) if more > 0 else shown


def medal(place: int) -> str:
    return MEDALS.get(place, f"{place}.")
