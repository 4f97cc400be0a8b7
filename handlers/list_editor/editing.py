"""Changing a saved list in place: one item, its picture or voice, the name, the languages."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVarTuple

from markupsafe import Markup
from telegram import Message

from engine.exercise import Exercise
from engine.items import Item
from engine.words.entries import entry
from engine.words.letters import normal
from engine.words.lists.capitals import without_capital
from engine.words.revising import is_spelt_alike, respell
from handlers.chat import inputs
from handlers.chat.paging import page_of
from handlers.chat.views import photo, recording
from handlers.list_editor import names, photos, upload, views
from handlers.list_editor.draft import Draft
from handlers.list_editor.rights import WORDS, change, classes_using, for_author, mendings
from handlers.lists import lists
from handlers.lists.lists import LIST, WordList
from handlers.work import revising
from runtime.context import ChatContext
from runtime.feature import Feature
from runtime.payload import NAME, NUMBER, one_of
from runtime.screen import Screen, clip, lines, rows
from runtime.turn import Turn

Ts = TypeVarTuple("Ts")
EDIT = WORDS / "edit" / LIST / NUMBER
WORDS_ON_A_PAGE, QUESTIONS_ON_A_PAGE = 20, 8
LONGEST_SHOWN = 3000
LONGEST_EXPLANATION = 1000
SIGNS = {"picture": "🖼", "voice": "🔊"}
TOGETHER_SECONDS = 3
"""Photos so close together were sent at once, though not as an album."""


@dataclass(frozen=True)
class Editing(inputs.ClassInput):
    """The bot waits for a word's new form, or with no word for one to add or find."""

    list_id: str
    word_id: str = ""
    pictured: str = ""
    """The word that got the last photo, unless she has done something else since."""
    pictured_at: float = 0
    explains: bool = False
    """Whether it is the exercise's explanation that she will type."""


EDITING = inputs.activity("list_editing", Editing)
RENAMING = inputs.activity("list_renaming", Editing)
feature = Feature(EDITING, RENAMING, photos.PHOTOS)


def for_word(
    handler: Callable[[Turn, ChatContext, WordList, Item, *Ts], None],
) -> Callable[[Turn, int, str, str, *Ts], None]:
    def checked(turn: Turn, group: ChatContext, found: WordList, tag: str, *rest: *Ts) -> None:
        if word := next(
            (each for each in lists.items(group, found) if views.tag(each) == tag), None
        ):
            handler(turn, group, found, word, *rest)
        else:
            turn.tell(turn.t(views.worded("word-gone", lists.items(group, found))))

    return for_author(checked)


def _place(group: ChatContext, found: WordList, word: Item) -> int:
    return [each.id for each in lists.items(group, found)].index(word.id)


def _page_size(items: Sequence[Item]) -> int:
    return QUESTIONS_ON_A_PAGE if views.are_questions(items) else WORDS_ON_A_PAGE


def _wait(turn: Turn, found: WordList, word_id: str, screen: Screen) -> None:
    inputs.expect(turn, EDITING, Editing(found.chat_id, found.id, word_id))
    turn.present(views.with_mending_offer(turn, found, screen))


def _show_words(turn: Turn, group: ChatContext, found: WordList, page: int, news: str = "") -> None:
    t, words = turn.t, lists.items(group, found)
    shown = page_of(words, page, _page_size(words))
    turning = shown.arrows(lambda to: EDIT(found.chat_id, found.id, to))
    keys = [
        views.on_list(_label(word, number), found, "word", views.tag(word))
        for number, word in enumerate(shown.items, shown.number * _page_size(words) + 1)
    ]
    undo = [views.on_list(t("list-undo"), found, "undo", found.revision)] if news else []
    keyboard = [
        *rows(keys, 1 if views.are_questions(words) else 2),
        turning,
        [views.on_list(t("list-done"), found, "show"), *undo],
    ]
    text = [news or None, views.heading(t, found, words), t(views.worded("edit-how", words))]
    _wait(turn, found, "", Screen(lines(text), keyboard))


def _label(word: Item, number: int) -> str:
    signs = [sign for medium, sign in SIGNS.items() if getattr(word, medium)]
    text = (
        clip(f"{number}. {views.caption(word)}", 36)
        if isinstance(word, Exercise)
        else clip(word.text, 24)
    )
    return " ".join([*signs, text])


def _show_word(turn: Turn, group: ChatContext, found: WordList, word: Item, news: str = "") -> None:
    t, tag, at = turn.t, views.tag(word), _place(group, found, word)
    keyboard = [
        [views.on_list(t(f"edit-{it}-{medium}"), found, it, tag, medium) for it in ("see", "drop")]
        for medium in SIGNS
        if getattr(word, medium)
    ]
    onward = lists.items(group, found)[at + 1 : at + 2]
    if isinstance(word, Exercise):
        written = clip(views.as_written([word]).strip(), LONGEST_SHOWN)
        drop = [views.on_list(t("edit-drop-meaning"), found, "drop", tag, "meaning")]
        explain = views.on_list(t("edit-explain"), found, "explain", tag)
        keyboard.append([explain, *(drop if word.meaning else [])])
    else:
        written = word.text + (word.meaning and f" - {word.meaning}")
    remove, following, how = (
        t(views.worded(f"edit-{it}", [word])) for it in ("drop-word", "next", "word")
    )
    keyboard += [
        [views.on_list(remove, found, "remove", tag)],
        [
            views.on_list(t("back"), found, "edit", at // _page_size([word])),
            *(views.on_list(following, found, "word", views.tag(each)) for each in onward),
        ],
    ]
    line = Markup("<code>{}</code>").format(written)
    _wait(turn, found, word.id, Screen(lines([news or None, line, "", how]), keyboard))


feature.tap(EDIT)(for_author(_show_words))
feature.tap(WORDS / "word" / LIST / NAME)(for_word(_show_word))


@feature.tap(WORDS / "see" / LIST / NAME / one_of(*SIGNS))
@for_word
def see(turn: Turn, group: ChatContext, found: WordList, word: Item, medium: str) -> None:
    if media := photo(word.picture) if medium == "picture" else recording(word.voice):
        turn.reply(Screen(clip(views.caption(word), 200), media=media))
    else:
        turn.toast(turn.t("old-button"))


@feature.tap(WORDS / "explain" / LIST / NAME)
@for_word
def ask_explanation(turn: Turn, group: ChatContext, found: WordList, word: Item) -> None:
    inputs.expect(turn, EDITING, Editing(found.chat_id, found.id, word.id, explains=True))
    back = views.on_list(turn.t("back"), found, "word", views.tag(word))
    turn.present(
        Screen(turn.t("edit-explain-how", question=clip(views.caption(word), 200)), [[back]])
    )


@feature.tap(WORDS / "drop" / LIST / NAME / one_of(*SIGNS, "meaning"))
@for_word
def drop(turn: Turn, group: ChatContext, found: WordList, word: Item, medium: str) -> None:
    nothing: dict[str, Any] = {medium: ""}
    _keep(turn, group, found, replace(word, **nothing))


@feature.tap(WORDS / "remove" / LIST / NAME)
@for_word
def remove(turn: Turn, group: ChatContext, found: WordList, word: Item) -> None:
    if found.size == 1:
        turn.tell(turn.t(views.worded("edit-last-word", [word])))
        return
    page = _place(group, found, word) // _page_size([word])
    saved = change(turn, group, found, [it for it in lists.items(group, found) if it.id != word.id])
    _show_words(
        turn, group, saved, page, turn.t("edit-removed", word=clip(views.caption(word), 100))
    )


def _save(turn: Turn, group: ChatContext, found: WordList, word: Item) -> WordList:
    words = [word if each.id == word.id else each for each in lists.items(group, found)]
    return change(turn, group, found, words)


def _keep(turn: Turn, group: ChatContext, found: WordList, word: Item) -> None:
    _show_word(turn, group, _save(turn, group, found, word), word, turn.t("edit-saved"))


@EDITING.on_typed
def typed(turn: Turn, editing: Editing, _: str) -> None:
    if inputs.has_lapsed(turn, editing):  # A recording comes straight here.
        inputs.ask_if_meant(turn, [EDITING])
        return
    turn.end(EDITING)
    message = turn.message
    if message and (message.photo or (message.media_group_id and not message.document)):
        _take_photo(turn, editing.chat_id, editing.list_id, editing, message)
    else:
        _edit(turn, editing.chat_id, editing.list_id, editing)


@for_author
def _take_photo(
    turn: Turn, group: ChatContext, found: WordList, editing: Editing, sent: Message
) -> None:
    """It is for the word that its caption names, or else the open one. Of several photos, each
    further one goes to the next word that has no picture."""
    words, sent_at = lists.items(group, found), sent.date.timestamp()
    ids = [each.id for each in words]
    named = _named(words, sent.caption or "")
    opened = next((it for it in words if it.id == editing.word_id), None)
    several = sent.media_group_id or sent_at - editing.pictured_at <= TOGETHER_SECONDS
    if not (named or opened or editing.pictured or several):
        _ask_for_word(turn, group, found)
        return
    word = named or (None if several and editing.pictured else opened)
    if not word:
        after = ids.index(editing.pictured) + 1 if editing.pictured in ids else 0
        word = next((it for it in words[after:] if not it.picture), None)
    # A video in an album is no picture.
    word = replace(word, picture=sent.photo[-1].file_id) if word and sent.photo else None
    goes_on = editing.pictured_at > 0 and not opened
    if word and not (several or goes_on):
        _keep(turn, group, found, word)
        editing = replace(editing, word_id=word.id)
    else:
        photos.report(turn, _save(turn, group, found, word) if word else found, word, goes_on)
        editing = replace(editing, word_id="")
    pictured = word.id if word else editing.pictured or (opened.id if opened else "")
    inputs.expect(turn, EDITING, replace(editing, pictured=pictured, pictured_at=sent_at))


def _named(items: Sequence[Item], text: str) -> Item | None:
    """A word by its spelling; an exercise by its number, or by some of its question."""
    sought = normal(text)
    if not views.are_questions(items):
        return next((each for each in items if normal(each.text) == sought), None)
    if sought.isdecimal() and len(sought) < 5 and 0 < int(sought) <= len(items):
        return items[int(sought) - 1]
    wanted = text.casefold()
    return next((it for it in items if wanted and wanted in views.caption(it).casefold()), None)


def _ask_for_word(turn: Turn, group: ChatContext, found: WordList) -> None:
    turn.reply(turn.t(views.worded("edit-word-first", lists.items(group, found))))
    _show_words(turn, group, found, 0)


@for_author
def _edit(turn: Turn, group: ChatContext, found: WordList, editing: Editing) -> None:
    words, message, t = lists.items(group, found), turn.message, turn.t
    word = next((each for each in words if each.id == editing.word_id), None)
    sought, brings = _named(words, turn.text), message and (message.document or message.poll)
    if word and message and message.voice:
        _keep(turn, group, found, replace(word, voice=message.voice.file_id))
    elif word and editing.explains and len(turn.text) > LONGEST_EXPLANATION:
        _show_word(turn, group, found, word, t("edit-explain-long", limit=LONGEST_EXPLANATION))
    elif word and editing.explains and turn.text:
        _keep(turn, group, found, replace(word, meaning=turn.text))
    elif word and not turn.text and not (message and message.poll):
        _show_word(turn, group, found, word, t("edit-photo-or-voice"))
    elif not turn.text and not brings:
        _ask_for_word(turn, group, found)
    elif sought and not word:
        _show_word(turn, group, found, sought)
    else:
        _take_words(turn, group, found, word)


def _take_words(turn: Turn, group: ChatContext, found: WordList, word: Item | None) -> None:
    """A line whose purpose is plain is saved at once. Anything else is previewed."""
    blank = replace(upload.draft_for(turn, group, found), adds=True)
    draft = upload.with_message(turn, group, replace(blank, word_id=word.id) if word else blank)
    if not draft:
        _show_words(turn, group, found, 0)
        return
    reading, items = draft.reading, draft.items
    new = items[0] if len(items) == 1 else None
    namesakes = (it for it in lists.items(group, found) if new and _same(it, new))
    old = word or next(namesakes, None)
    # To give a word a capital, she sends it again with no other change.
    if reading.words and new and not (old and _same(old, new) and new.meaning in ("", old.meaning)):
        draft = _without_phones_capital(turn, draft, old or lists.items(group, found)[0])
    if old:
        draft = replace(draft, word_id=old.id, removes=(views.caption(old),))
    unsure = reading.doubts or reading.skipped or reading.unread or draft.waiting or old is not word
    had_forms = any(it.forms for it in lists.words(group, found))
    if not had_forms and any(it.forms for it in reading.words):
        unsure = True  # She may mean synonyms.
    # With an item unlike the open one she may have wandered off, and mean something else.
    is_plain = new and (is_spelt_alike(word, new) if word else new.meaning or reading.exercises)
    if unsure or not is_plain:
        turn.begin(upload.DRAFT, draft)
    elif saved := upload.apply(turn, group, found, draft):
        words = lists.items(group, saved)
        at = _place(group, saved, word) if word else len(words) - 1
        news = lines([turn.t("edit-saved"), views.entries(turn.t, [words[at]], 1), ""])
        _show_words(turn, group, saved, at // _page_size(words), news)
    else:
        _show_words(turn, group, found, 0)


def _without_phones_capital(turn: Turn, draft: Draft, like: Item) -> Draft:
    """The reader sees stray capitals only in several lines, so here the list is the evidence."""
    [part], [word] = draft.parts, draft.reading.words
    if not like.text[0].islower():
        return draft
    text = turn.compute(without_capital, word.text, word.language, slow=False)
    word = entry(text, word.meaning, word.language, word.clue_language, bool(word.forms))
    return replace(draft, parts=(replace(part, reading=replace(part.reading, words=(word,))),))


def _same(one: Item, other: Item) -> bool:
    if isinstance(one, Exercise) and isinstance(other, Exercise):
        return (one.question, one.options) == (other.question, other.options)
    return normal(one.text) == normal(other.text)


@feature.tap(WORDS / "mend" / LIST / NAME)
@for_author
def mend_work(turn: Turn, group: ChatContext, found: WordList, revision: str) -> None:
    """If the list has changed since the offer was made, she is shown the new offer first."""
    waiting = mendings(turn, found) if revision == found.revision else []
    for each in waiting:
        revising.mend(each)
    turn.toast(turn.t("mend-done" if waiting else "old-button"))
    turn.end(EDITING)
    views.show_list(turn, group, found)


@feature.tap(WORDS / "undo" / LIST / NAME)
@for_author
def undo(turn: Turn, group: ChatContext, found: WordList, revision: str) -> None:
    earlier = lists.before_change(group, found)
    if earlier and revision == found.revision:
        turn.toast(turn.t("list-undone"))
        views.show_list(turn, group, change(turn, group, *earlier))
    else:
        turn.tell(turn.t("list-changed-since"))


@feature.tap(WORDS / "rename" / LIST)
@for_author
def ask_name(turn: Turn, group: ChatContext, found: WordList) -> None:
    inputs.ask(turn, RENAMING, Editing(found.chat_id, found.id), turn.t("draft-name"))


@RENAMING.on_typed
def named(turn: Turn, editing: Editing, text: str) -> None:
    _rename(turn, editing.chat_id, editing.list_id, " ".join(text.split()))


@for_author
def _rename(turn: Turn, group: ChatContext, found: WordList, name: str) -> None:
    for each in classes_using(turn, found.id):
        if objection := names.objection(turn.t, each, name, found.id):
            turn.reply(lines([objection, turn.t("teacher-again")]))
            return
    turn.end(RENAMING)
    renamed = change(turn, group, replace(found, name=name), lists.items(group, found))
    views.show_list(turn, group, renamed)


@feature.tap(WORDS / "ask" / LIST / one_of("words", "clues"))
@for_author
def ask_language(turn: Turn, group: ChatContext, found: WordList, which: str) -> None:
    t, stage = turn.t, "language" if which == "words" else "clue_language"
    data = f"{WORDS(found.chat_id)}:in:{found.id}:{which}"
    keyboard = views.languages(t, [getattr(found, stage)], data)
    back = views.on_list(t("back"), found, "show")
    question = views.worded(
        f"draft-ask-{stage}", lists.items(group, found) if which == "words" else ()
    )
    turn.present(Screen(t(question), [*keyboard, [back]]))


@feature.tap(WORDS / "in" / LIST / one_of("words", "clues") / views.LANGUAGE)
@for_author
def set_language(turn: Turn, group: ChatContext, found: WordList, which: str, code: str) -> None:
    words = tuple(lists.items(group, found))
    found = (
        replace(found, language=code) if which == "words" else replace(found, clue_language=code)
    )
    respelt = turn.compute(respell, words, found.language, found.clue_language)
    views.show_list(turn, group, change(turn, group, found, respelt))
