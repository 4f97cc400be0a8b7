"""The teacher's private menus, and the preview of a list."""

from collections.abc import Iterable, Sequence

from markupsafe import Markup

from engine.words.lists import Reading, Skipped
from engine.words.word import Word
from handlers.common.lists import WordList
from runtime.catalogue import Translator, plain
from runtime.desk import Desk
from runtime.screen import Button, Media, Screen, button, clip, lines, rows

PREVIEWED = 5
LISTED = 20
MOST_SKIPPED = 12
"""More go in a file."""
BANS_ON_A_PAGE = 20


def key(label: str, chat_id: int, *action: object) -> Button:
    return button(label, ":".join(map(str, ["words", chat_id, *action])))


def entries(t: Translator, words: Sequence[Word], most: int) -> Markup:
    shown = [
        Markup("<b>{}</b>{}").format(word.text, word.meaning and f" – {clip(word.meaning, 50)}")
        for word in words[:most]
    ]
    return lines([*shown, t("list-more", count=len(words) - most) if len(words) > most else None])


def as_file(words: Iterable[Word]) -> Media:
    """In a form that can be edited and sent back."""
    text = "".join(f"{word.text}\t{word.meaning}\n" for word in words)
    return Media("document", "words.txt", text)


def with_skipped(t: Translator, above: str, skipped: Sequence[Skipped], below: str) -> Screen:
    """Every skipped line with its reason, between two texts."""
    reasons = {reason: t(f"list-skip-{reason}") for reason in {each.reason for each in skipped}}
    line = t.plain("skipped-line")
    each_line = [
        (f"{line} {each.line}: " if each.line else "")
        + (f"{each.text} – " if each.text else "")
        + plain(reasons[each.reason])
        for each in skipped
    ]
    if len(skipped) > MOST_SKIPPED:
        text = lines([above, "", t("skipped-in-file", count=len(skipped)), "", below])
        return Screen(text, media=Media("document", "skipped.txt", "\n".join(each_line)))
    between = ["", t("skipped", count=len(skipped)), *each_line] if skipped else []
    return Screen(lines([above, *between, "", below]))


def preview(t: Translator, reading: Reading) -> Screen:
    words = reading.words
    above = lines([t("draft-read", count=len(words)), entries(t, words, PREVIEWED)])
    return with_skipped(t, above, reading.skipped, t("draft-more"))


def overview(
    t: Translator, group: Desk, own: Sequence[WordList], bans: int, may_bring: bool
) -> Screen:
    chat_id = group.chat.chat_id
    keyboard = [
        [key(t("list-new"), chat_id, "new")],
        *rows([key(each.label, chat_id, "show", each.id) for each in own], 2),
        *([[key(t("list-bring"), chat_id, "bring")]] if may_bring else []),
        [key(t("bans-button", count=bans), chat_id, "bans", 0)],
    ]
    heading = t("words-of", chat=group.chat.title)
    return Screen(lines([heading, t("words-some" if own else "words-none")]), keyboard)


def one_list(t: Translator, found: WordList, words: Sequence[Word], is_author: bool) -> Screen:
    def act(label: str, action: str) -> Button:
        return key(t(label), found.chat_id, action, found.id)

    text = [
        t("list-heading", name=found.name, count=found.size),
        entries(t, words, LISTED),
        "",
        t("list-how", name=found.name),
        None if is_author else t("list-not-yours"),
    ]
    keyboard = [
        [*([act("list-replace", "replace")] if is_author else []), act("list-download", "file")],
        [key(t("back"), found.chat_id), act("list-delete", "delete")],
    ]
    return Screen(lines(text), keyboard)


def confirm_deletion(t: Translator, group: Desk, found: WordList, classes: int) -> Screen:
    chat_id = found.chat_id
    everywhere = key(t("list-delete-all", count=classes), chat_id, "delete-all", found.id)
    keyboard = [
        [key(t("list-delete-here"), chat_id, "delete-here", found.id)],
        *([[everywhere]] if classes > 1 else []),
        [key(t("back"), chat_id, "show", found.id)],
    ]
    return Screen(t("list-delete-sure", name=found.name, chat=group.chat.title), keyboard)


def ban_page(t: Translator, group: Desk, banned: dict[str, str], page: int) -> Screen:
    chat_id, last = group.chat.chat_id, max(len(banned) - 1, 0) // BANS_ON_A_PAGE
    page = min(page, last)
    shown = list(banned.items())[page * BANS_ON_A_PAGE :][:BANS_ON_A_PAGE]
    lifts = [key(f"✕ {word}", chat_id, "lift", page, word_id) for word_id, word in shown]
    turning = [
        key(label, chat_id, "bans", to)
        for label, to in (("‹", page - 1), ("›", page + 1))
        if 0 <= to <= last
    ]
    keyboard = [
        *rows(lifts, 2),
        *rows(turning, 2),
        [key(t("back"), chat_id), key(t("ban-button"), chat_id, "ban")],
    ]
    heading = t("bans-of", chat=group.chat.title, count=len(banned))
    return Screen(lines([heading, t("bans-some" if banned else "bans-none")]), keyboard)
