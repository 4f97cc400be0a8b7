"""Whether a text can be shown as the name of a list or an assignment."""

from engine.words.filter import is_fit
from engine.words.letters import name_key
from handlers.chat.options import languages_of
from runtime.catalogue import Translator
from runtime.context import ChatContext


def objection(t: Translator, group: ChatContext, name: str, longest: int) -> str | None:
    if len(name) > longest:
        return t("list-name-long", limit=longest)
    if not name_key(name) or not name.isprintable():
        return t("list-name-empty")
    if not is_fit(name, languages_of(group)):
        return t("list-name-unfit")
    return None
