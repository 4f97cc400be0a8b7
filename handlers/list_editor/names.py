"""Whether a class can take a list under a name."""

from handlers.lists import lists, titles
from handlers.lists.choice import is_built_in
from handlers.lists.lists import LONGEST_NAME, MOST_LISTS
from runtime.catalogue import Translator
from runtime.context import ChatContext


def no_room(t: Translator, group: ChatContext) -> str | None:
    full = len(lists.of_class(group)) >= MOST_LISTS
    return t("lists-full", limit=MOST_LISTS) if full else None


def objection(t: Translator, group: ChatContext, name: str, list_id: str = "") -> str | None:
    if why := titles.objection(t, group, name, LONGEST_NAME):
        return why
    if is_built_in(name):
        return t("list-name-built-in", name=name)
    if (twin := lists.named(group, name)) and twin.id != list_id:
        return t("list-name-taken", name=name)
    return None if lists.find(group, list_id) else no_room(t, group)
