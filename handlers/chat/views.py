"""Pieces that many boards are made of."""

from functools import lru_cache

from markupsafe import Markup

from runtime.catalogue import Translator
from runtime.screen import Media

MOST_NAMES = 8
MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def heading(title: str, label: str) -> Markup:
    return Markup("<b>%s</b>%s") % (title, label and f" · {label}")


def meaning(text: str) -> Markup | None:
    return Markup("📖 <i>{}</i>").format(text) if text else None


@lru_cache(200)  # A board asks again at every move.
def tag(t: Translator, kind: str) -> str | None:
    return f"🏷 {t.plain('word-kind', kind=kind)}" if kind else None


def some_names(t: Translator, names: list[str], most: int = MOST_NAMES) -> str:
    shown, more = ", ".join(names[:most]), len(names) - most
    return t("and-more", names=shown, count=more) if more > 0 else shown


def ticked(label: str, chosen: bool) -> str:
    return ("● " if chosen else "") + label


def medal(place: int) -> str:
    return MEDALS.get(place, f"{place}.")


def photo(file_id: str) -> Media | None:
    return Media("photo", "word.jpg", file_id, at_telegram=True) if file_id else None


def recording(file_id: str) -> Media | None:
    return Media("voice", "word.ogg", file_id, at_telegram=True) if file_id else None
