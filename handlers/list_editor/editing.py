"""Changing a saved list in place: one word, its picture or voice, the name, the languages."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TypeVarTuple

from markupsafe import Markup
from telegram import Message

from engine.words.entries import entry
from engine.words.letters import normal
from engine.words.lists.capitals import without_stray_capitals
from engine.words.revising import is_spelt_alike, respell
from engine.words.word import Word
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
ON_A_PAGE = 20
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


EDITING = inputs.activity("list_editing", Editing)
RENAMING = inputs.activity("list_renaming", Editing)
feature = Feature(EDITING, RENAMING, photos.PHOTOS)


def for_word(
    handler: Callable[[Turn, ChatContext, WordList, Word, *Ts], None],
) -> Callable[[Turn, int, str, str, *Ts], None]:
    def checked(turn: Turn, group: ChatContext, found: WordList, tag: str, *rest: *Ts) -> None:
        if word := next(
            (each for each in lists.words(group, found) if views.tag(each) == tag), None
        ):
            handler(turn, group, found, word, *rest)
        else:
            turn.tell(turn.t("word-gone"))

    return for_author(checked)


def _place(group: ChatContext, found: WordList, word: Word) -> int:
    return [each.id for each in lists.words(group, found)].index(word.id)


def _wait(turn: Turn, found: WordList, word_id: str, screen: Screen) -> None:
    inputs.expect(turn, EDITING, Editing(found.chat_id, found.id, word_id))
    turn.present(views.with_mending_offer(turn, found, screen))


def _show_words(turn: Turn, group: ChatContext, found: WordList, page: int, news: str = "") -> None:
    t, words = turn.t, lists.words(group, found)
    shown = page_of(words, page, ON_A_PAGE)
    turning = shown.arrows(lambda to: EDIT(found.chat_id, found.id, to))
    keys = [views.on_list(_label(word), found, "word", views.tag(word)) for word in shown.items]
    undo = [views.on_list(t("list-undo"), found, "undo", found.revision)] if news else []
    keyboard = [*rows(keys, 2), turning, [views.on_list(t("list-done"), found, "show"), *undo]]
    text = [news or None, t("list-heading", name=found.name, count=found.size), t("edit-how")]
    _wait(turn, found, "", Screen(lines(text), keyboard))


def _label(word: Word) -> str:
    signs = [sign for medium, sign in SIGNS.items() if getattr(word, medium)]
    return " ".join([*signs, clip(word.text, 24)])


def _show_word(turn: Turn, group: ChatContext, found: WordList, word: Word, news: str = "") -> None:
    t, tag, at = turn.t, views.tag(word), _place(group, found, word)
    keyboard = [
        [views.on_list(t(f"edit-{it}-{medium}"), found, it, tag, medium) for it in ("see", "drop")]
        for medium in SIGNS
        if getattr(word, medium)
    ]
    onward = lists.words(group, found)[at + 1 : at + 2]
    keyboard += [
        [views.on_list(t("edit-drop-word"), found, "remove", tag)],
        [
            views.on_list(t("back"), found, "edit", at // ON_A_PAGE),
            *(views.on_list(t("edit-next"), found, "word", views.tag(each)) for each in onward),
        ],
    ]
    line = Markup("<code>{}</code>").format(word.text + (word.meaning and f" - {word.meaning}"))
    _wait(turn, found, word.id, Screen(lines([news or None, line, "", t("edit-word")]), keyboard))


feature.tap(EDIT)(for_author(_show_words))
feature.tap(WORDS / "word" / LIST / NAME)(for_word(_show_word))


@feature.tap(WORDS / "see" / LIST / NAME / one_of(*SIGNS))
@for_word
def see(turn: Turn, group: ChatContext, found: WordList, word: Word, medium: str) -> None:
    if media := photo(word.picture) if medium == "picture" else recording(word.voice):
        turn.reply(Screen(word.text, media=media))
    else:
        turn.toast(turn.t("old-button"))


@feature.tap(WORDS / "drop" / LIST / NAME / one_of(*SIGNS))
@for_word
def drop(turn: Turn, group: ChatContext, found: WordList, word: Word, medium: str) -> None:
    bare = replace(word, picture="") if medium == "picture" else replace(word, voice="")
    _keep(turn, group, found, bare)


@feature.tap(WORDS / "remove" / LIST / NAME)
@for_word
def remove(turn: Turn, group: ChatContext, found: WordList, word: Word) -> None:
    if found.size == 1:
        turn.tell(turn.t("edit-last-word"))
        return
    page = _place(group, found, word) // ON_A_PAGE
    saved = change(turn, group, found, [it for it in lists.words(group, found) if it.id != word.id])
    _show_words(turn, group, saved, page, turn.t("edit-removed", word=word.text))


def _save(turn: Turn, group: ChatContext, found: WordList, word: Word) -> WordList:
    words = [word if each.id == word.id else each for each in lists.words(group, found)]
    return change(turn, group, found, words)


def _keep(turn: Turn, group: ChatContext, found: WordList, word: Word) -> None:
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
        _edit(turn, editing.chat_id, editing.list_id, editing.word_id)


@for_author
def _take_photo(
    turn: Turn, group: ChatContext, found: WordList, editing: Editing, sent: Message
) -> None:
    """It is for the word that its caption names, or else the open one. Of several photos, each
    further one goes to the next word that has no picture."""
    words, sent_at = lists.words(group, found), sent.date.timestamp()
    ids = [each.id for each in words]
    named = next((it for it in words if normal(it.text) == normal(sent.caption or "")), None)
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


def _ask_for_word(turn: Turn, group: ChatContext, found: WordList) -> None:
    turn.reply(turn.t("edit-word-first"))
    _show_words(turn, group, found, 0)


@for_author
def _edit(turn: Turn, group: ChatContext, found: WordList, word_id: str) -> None:
    words, message, t = lists.words(group, found), turn.message, turn.t
    word = next((each for each in words if each.id == word_id), None)
    sought = next((each for each in words if normal(each.text) == normal(turn.text)), None)
    if word and message and message.voice:
        _keep(turn, group, found, replace(word, voice=message.voice.file_id))
    elif word and not turn.text:
        _show_word(turn, group, found, word, t("edit-photo-or-voice"))
    elif not turn.text and not (message and message.document):
        _ask_for_word(turn, group, found)
    elif sought and not word:
        _show_word(turn, group, found, sought)
    else:
        _take_words(turn, group, found, word)


def _take_words(turn: Turn, group: ChatContext, found: WordList, word: Word | None) -> None:
    """A line whose purpose is plain is saved at once. Anything else is previewed."""
    blank = replace(upload.draft_for(turn, group, found), adds=True)
    draft = upload.with_message(turn, group, replace(blank, word_id=word.id) if word else blank)
    if not draft:
        _show_words(turn, group, found, 0)
        return
    reading = draft.reading
    new = reading.words[0] if len(reading.words) == 1 else None
    namesakes = (it for it in lists.words(group, found) if new and _same(it, new))
    old = word or next(namesakes, None)
    # To give a word a capital, she sends it again with no other change.
    if new and not (old and _same(old, new) and new.meaning in ("", old.meaning)):
        draft = _without_phones_capital(turn, draft, old or lists.words(group, found)[0])
    if old:
        draft = replace(draft, word_id=old.id, removes=(old.text,))
    unsure = reading.doubts or reading.skipped or old is not word
    if new and new.forms and not any(each.forms for each in lists.words(group, found)):
        unsure = True  # She may mean synonyms.
    # With a word unlike the open one she may have wandered off, and mean something else.
    if not new or unsure or not (is_spelt_alike(word, new) if word else new.meaning):
        turn.begin(upload.DRAFT, draft)
    elif saved := upload.apply(turn, group, found, draft):
        words = lists.words(group, saved)
        at = _place(group, saved, word) if word else len(words) - 1
        news = lines([turn.t("edit-saved"), views.entries(turn.t, [words[at]], 1), ""])
        _show_words(turn, group, saved, at // ON_A_PAGE, news)
    else:
        _show_words(turn, group, found, 0)


def _without_phones_capital(turn: Turn, draft: Draft, like: Word) -> Draft:
    """The reader sees stray capitals only in several lines, so it is shown the one twice."""
    [part], [word] = draft.parts, draft.reading.words
    if not like.text[0].islower():
        return draft
    text, _ = turn.compute(without_stray_capitals, (word.text,) * 2, word.language, slow=False)
    word = entry(text, word.meaning, word.language, word.clue_language, bool(word.forms))
    return replace(draft, parts=(replace(part, reading=replace(part.reading, words=(word,))),))


def _same(one: Word, other: Word) -> bool:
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
    renamed = change(turn, group, replace(found, name=name), lists.words(group, found))
    views.show_list(turn, group, renamed)


@feature.tap(WORDS / "ask" / LIST / one_of("words", "clues"))
@for_author
def ask_language(turn: Turn, group: ChatContext, found: WordList, which: str) -> None:
    t, stage = turn.t, "language" if which == "words" else "clue_language"
    data = f"{WORDS(found.chat_id)}:in:{found.id}:{which}"
    keyboard = views.languages(t, [getattr(found, stage)], data)
    back = views.on_list(t("back"), found, "show")
    turn.present(Screen(t(f"draft-ask-{stage}"), [*keyboard, [back]]))


@feature.tap(WORDS / "in" / LIST / one_of("words", "clues") / views.LANGUAGE)
@for_author
def set_language(turn: Turn, group: ChatContext, found: WordList, which: str, code: str) -> None:
    words = tuple(lists.words(group, found))
    found = (
        replace(found, language=code) if which == "words" else replace(found, clue_language=code)
    )
    respelt = turn.compute(respell, words, found.language, found.clue_language)
    views.show_list(turn, group, change(turn, group, found, respelt))
