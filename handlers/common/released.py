"""Pieces of stored states as format 0009 had them, for the upgrades of several activities."""

from runtime.desk import Json


def word(old: Json) -> Json:
    is_russian = any("а" <= letter <= "ё" for letter in old["text"].lower())
    return old | {"language": "ru" if is_russian else "en"}


def game(old: Json) -> Json:
    return old and old | {"word": word(old["word"]), "crowd": old["team"]}
