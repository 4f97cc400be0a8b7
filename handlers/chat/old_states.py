"""Pieces of stored states as earlier formats had them, for the upgrades of several activities."""

from runtime.context import Json


def word(old: Json) -> Json:
    is_russian = any("а" <= letter <= "ё" for letter in old["text"].lower())
    return old | {"language": "ru" if is_russian else "en"}


def game(old: Json) -> Json:
    return old and old | {"word": word(old["word"]), "crowd": old["team"]}


def with_item(old: Json) -> Json:
    """For a state with a question, whose item was called its word."""
    question = old["question"]
    return old | {"question": question and question | {"item": question["word"]}}
