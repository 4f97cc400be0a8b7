"""Pieces that many boards are made of."""

from markupsafe import Markup

from engine.words.word import Word
from runtime.catalogue import Translator
from runtime.screen import Media

MOST_NAMES = 8
MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def heading(title: str, label: str) -> Markup:
    return Markup("<b>%s</b>%s") % (title, label and f" · {label}")


def meaning(word: Word) -> Markup | None:
    return Markup("📖 <i>{}</i>").format(word.meaning) if word.meaning else None


def kind_of(t: Translator, word: Word) -> str | None:
    return f"🏷 {t.plain('word-kind', kind=word.kind)}" if word.kind else None


def some_names(t: Translator, names: list[str], most: int = MOST_NAMES) -> str:
    shown, more = ", ".join(names[:most]), len(names) - most
    return t("and-more", names=shown, count=more) if more > 0 else shown


def ticked(label: str, chosen: bool) -> str:
    return ("● " if chosen else "") + label


def medal(place: int) -> str:
    return MEDALS.get(place, f"{place}.")


def picture_of(word: Word) -> Media | None:
    return Media("photo", "word.jpg", word.picture, at_telegram=True) if word.picture else None


def voice_of(word: Word) -> Media | None:
    return Media("voice", "word.ogg", word.voice, at_telegram=True) if word.voice else None
