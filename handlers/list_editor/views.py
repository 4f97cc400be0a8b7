"""The private menus of /words."""

from collections.abc import Sequence
from zlib import crc32

from markupsafe import Markup

from engine.exercise import Exercise
from engine.items import Item
from engine.words.clues.offers import wants_clue
from engine.words.language_names import name_of
from engine.words.languages import LANGUAGES
from engine.words.lists import Reading
from engine.words.lists.forms import as_lines
from engine.words.lists.questions.writing import as_text
from engine.words.word import Word
from handlers.chat.paging import page_of
from handlers.chat.views import some_names
from handlers.list_editor.rights import WORDS, mendings
from handlers.lists import lists
from handlers.lists.lists import WordList
from handlers.work import assignments
from runtime.catalogue import Translator, plain
from runtime.context import ChatContext
from runtime.payload import field
from runtime.screen import Button, Media, Screen, board_button, button, clip, lines, rows
from runtime.turn import Turn

LANGUAGE = field(r"[a-z]{2,3}(?:-[A-Z][a-z]{3})?", str)
LONGEST_CAPTION = 1000
LISTED, LISTED_QUESTIONS = 20, 5
MOST_SKIPPED = 12
"""More go in a file."""
BANS_ON_A_PAGE = 20
MENDINGS_NAMED = 5


def key(label: str, chat_id: int, *action: object) -> Button:
    return button(label, ":".join(map(str, ["words", chat_id, *action])))


def tag(word: Item) -> str:
    """An id may be too long for a button."""
    return f"{crc32(word.id.encode()):x}"


def on_list(label: str, found: WordList, action: str, *rest: object) -> Button:
    return key(label, found.chat_id, action, found.id, *rest)


def are_questions(items: Sequence[Item]) -> bool:
    return bool(items) and isinstance(items[0], Exercise)


def worded(message: str, items: Sequence[Item]) -> str:
    """The id of a message about words, or of its twin if the items are exercises."""
    return f"{message}-questions" if are_questions(items) else message


def caption(item: Item) -> str:
    """What she knows it by, on one line."""
    return " ".join(item.question.split()) if isinstance(item, Exercise) else item.text


def heading(t: Translator, found: WordList, items: Sequence[Item]) -> Markup:
    return t(worded("list-heading", items), name=found.name, count=found.size)


def entries(t: Translator, words: Sequence[Item], most: int) -> Markup:
    pairs = ((it, it.text if isinstance(it, Exercise) else it.meaning) for it in words[:most])
    shown = [
        Markup("<b>{}</b>{}").format(clip(caption(item), 50), rest and f" – {clip(rest, 50)}")
        for item, rest in pairs
    ]
    return lines([*shown, t("list-more", count=len(words) - most) if len(words) > most else None])


def as_written(items: Sequence[Item]) -> str:
    """In a form that can be edited and sent back."""
    if exercises := [each for each in items if isinstance(each, Exercise)]:
        return as_text(exercises)
    return "".join(as_lines([each for each in items if isinstance(each, Word)]))


def as_file(items: Sequence[Item]) -> Media:
    name = "questions.txt" if are_questions(items) else "words.txt"
    return Media("document", name, as_written(items))


def with_skipped(t: Translator, above: str, reading: Reading, below: str) -> Screen:
    """Every skipped line and unread question with its reason, between two texts."""
    reasons = {it: t.plain(f"list-skip-{it}") for it in {each.reason for each in reading.skipped}}
    troubles = {
        it: t.plain(f"question-unread-{it}") for it in {each.reason for each in reading.unread}
    }
    line, question = t.plain("skipped-line"), t.plain("skipped-question")
    skipped = [
        (f"{line} {each.line}: " if each.line else "")
        + (f"{each.text} – " if each.text else "")
        + reasons[each.reason]
        for each in reading.skipped
    ] + [
        f"{question} {each.number}: "
        + (f"{clip(each.text, 40)} – " if each.text else "")
        + troubles[each.reason]
        for each in reading.unread
    ]
    if len(skipped) > MOST_SKIPPED:
        text = lines([above, "", t("skipped-in-file", count=len(skipped)), "", below])
        if len(plain(text)) <= LONGEST_CAPTION:
            return Screen(text, media=Media("document", "skipped.txt", "\n".join(skipped)))
    between = ["", t("skipped", count=len(skipped)), *skipped[:MOST_SKIPPED]] if skipped else []
    return Screen(lines([above, *between, "", below]))


def title(t: Translator, group: ChatContext) -> str:
    return t.plain("words-mine") if group.chat.private else group.chat.title


def how(t: Translator, chat_id: int, name: str, questions: bool) -> Markup:
    message = "list-how-own" if chat_id > 0 else "list-how"
    return t(f"{message}-questions" if questions else message, name=name)


def set_offer(ctx: ChatContext, chat_id: int, list_id: str) -> list[Button]:
    data = f"{WORDS(chat_id)}:{list_id}:plan"
    return [board_button(ctx.t("menu-set-list"), data)] if chat_id < 0 else []


def mending_offer(turn: Turn, found: WordList) -> Screen | None:
    """For the list's author, while work that was set on it has older forms of its words."""
    if not (waiting := mendings(turn, found) if found.author == turn.person.id else []):
        return None
    t = turn.t
    words = {
        " → ".join(clip(text, 24) for text in dict.fromkeys(map(caption, [old, new]))): None
        for each in waiting
        for old, new in each.changes
    }
    work = [
        f"{assignments.heading(t, each.assignment)} ({clip(each.group.chat.title, 24)})"
        for each in waiting
    ]
    text = t(
        "mend-offer",
        words=some_names(t, list(words), MENDINGS_NAMED),
        work=some_names(t, work, MENDINGS_NAMED),
    )
    return Screen(text, [[on_list(t("mend-button"), found, "mend", found.revision)]])


def with_mending_offer(turn: Turn, found: WordList, page: Screen) -> Screen:
    if not (offer := mending_offer(turn, found)):
        return page
    return Screen(lines([page.text, "", offer.text]), [*offer.keyboard, *page.keyboard])


def show_list(turn: Turn, group: ChatContext, found: WordList) -> None:
    t, is_author = turn.t, found.author == turn.person.id
    items = lists.items(group, found)
    questions, language = are_questions(items), worded("list-language", items)
    text = [
        heading(t, found, items),
        t(language, name=name_of(found.language, t.language)) if found.language else None,
        entries(t, items, LISTED_QUESTIONS if questions else LISTED),
        "",
        how(t, found.chat_id, found.name, questions),
        None if is_author else t("list-not-yours"),
    ]
    changes = [
        on_list(t(worded("list-edit", items)), found, "edit", 0),
        on_list(t("list-replace"), found, "replace"),
    ]
    bare = sum(map(wants_clue, lists.words(group, found))) if is_author else 0
    keyboard = [
        set_offer(turn, found.chat_id, found.id),
        [on_list(t("clues-add", count=bare), found, "clues")] if bare else [],
        changes if is_author else [],
        [on_list(t("list-print"), found, "print", 0)],
        [on_list(t("list-share"), found, "share"), on_list(t("list-download"), found, "file")],
        [on_list(t(worded("list-name-and-language", items)), found, "more")] if is_author else [],
        [key(t("back"), found.chat_id), on_list(t("list-delete"), found, "delete")],
    ]
    turn.present(with_mending_offer(turn, found, Screen(lines(text), keyboard)))


def more(t: Translator, found: WordList, items: Sequence[Item]) -> Screen:
    def language(which: str, message: str, code: str) -> list[Button]:
        name = name_of(code, t.language) if code else t("list-no-language")
        return [on_list(t(message, name=name), found, "ask", which)]

    keyboard = [
        [on_list(t("list-rename"), found, "rename")],
        language("words", worded("list-language", items), found.language),
        []
        if are_questions(items)
        else language("clues", "list-clue_language", found.clue_language),
        [on_list(t("back"), found, "show")],
    ]
    return Screen(heading(t, found, items), keyboard)


def languages(t: Translator, likely: Sequence[str], data: str) -> list[list[Button]]:
    """The likely ones, then all with a keyboard, then one for any other."""
    names = {code: name_of(code, t.language) for code in [*filter(None, likely), *LANGUAGES]}
    codes = [*filter(None, likely[:3]), *sorted(LANGUAGES, key=names.__getitem__)]
    keys = [button(names[code], f"{data}:{code}") for code in dict.fromkeys(codes) if code != "und"]
    return rows([*keys, button(t("list-other-language"), f"{data}:und")], 2)


def confirm_deletion(t: Translator, group: ChatContext, found: WordList, classes: int) -> Screen:
    chat_id = found.chat_id
    own = "-own" if group.chat.private else ""
    everywhere = key(t("list-delete-all", count=classes), chat_id, "delete-all", found.id)
    keyboard = [
        [key(t(f"list-delete-here{own}"), chat_id, "delete-here", found.id)],
        *([[everywhere]] if classes > 1 else []),
        [key(t("back"), chat_id, "show", found.id)],
    ]
    return Screen(t(f"list-delete-sure{own}", name=found.name, chat=group.chat.title), keyboard)


def ban_page(
    t: Translator, group: ChatContext, banned: dict[str, str], page: int, news: str
) -> Screen:
    chat_id = group.chat.chat_id
    shown = page_of(list(banned.items()), page, BANS_ON_A_PAGE)
    lifts = [key(f"✕ {word}", chat_id, "lift", page, word_id) for word_id, word in shown.items]
    keyboard = [
        *rows(lifts, 2),
        shown.arrows(lambda to: f"{WORDS(chat_id)}:bans:{to}"),
        [key(t("back"), chat_id), key(t("ban-button"), chat_id, "ban")],
    ]
    heading = t("bans-of", chat=group.chat.title, count=len(banned))
    return Screen(
        lines([news or None, heading, t("bans-some" if banned else "bans-none")]), keyboard
    )
