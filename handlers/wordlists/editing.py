"""Changing a saved list in place: one word, its picture or voice, the name, the languages."""

from dataclasses import dataclass, replace
from zlib import crc32

from markupsafe import Markup

from engine.words.letters import normal
from engine.words.revising import respell
from engine.words.word import Word
from handlers.common import lists, prompts
from handlers.common.lists import LIST, WordList
from handlers.common.views import picture_of, voice_of
from handlers.common.voice import TakesSound
from handlers.wordlists import names, upload, views
from handlers.wordlists.rights import WORDS, change, classes_using, for_author
from runtime.desk import Desk
from runtime.feature import Feature
from runtime.payload import NAME, NUMBER, one_of
from runtime.screen import Screen, clip, lines, rows
from runtime.turn import Turn

ON_A_PAGE = 20


@dataclass(frozen=True)
class Editing(prompts.Prompt):
    """The bot waits for a word's new form, or with no word for one to add or find."""

    chat_id: int
    list_id: str
    word_id: str = ""


EDITING = prompts.prompt("list_editing", Editing)
RENAMING = prompts.prompt("list_renaming", Editing)
feature = Feature(EDITING, RENAMING, TakesSound(EDITING))


def _tag(word: Word) -> str:
    """An id may be too long for a button."""
    return f"{crc32(word.id.encode()):x}"


def _tagged(turn: Turn, group: Desk, found: WordList, tag: str) -> Word | None:
    word = next((each for each in lists.words(group, found) if _tag(each) == tag), None)
    if not word:
        turn.tell(turn.t("word-gone"))
    return word


def _wait(turn: Turn, found: WordList, word_id: str, screen: Screen) -> None:
    until = turn.now + prompts.WAITS_SECONDS
    turn.begin(EDITING, Editing(found.chat_id, found.id, word_id, until=until))
    turn.present(screen)


@feature.tap(WORDS / "edit" / LIST / NUMBER)
@for_author
def turn_to(turn: Turn, group: Desk, found: WordList, page: int) -> None:
    _show_words(turn, group, found, page)


def _show_words(turn: Turn, group: Desk, found: WordList, page: int, news: str = "") -> None:
    t, words = turn.t, lists.words(group, found)
    shown, turning = views.paged(words, page, ON_A_PAGE, found.chat_id, "edit", found.id)
    keys = [views.on_list(clip(word.text, 24), found, "word", _tag(word)) for word in shown]
    undo = [views.on_list(t("list-undo"), found, "undo", found.revision)] if news else []
    keyboard = [*rows(keys, 2), turning, [views.on_list(t("list-done"), found, "show"), *undo]]
    text = lines(
        [news or None, t("list-heading", name=found.name, count=found.size), t("edit-how")]
    )
    _wait(turn, found, "", Screen(text, keyboard))


@feature.tap(WORDS / "word" / LIST / NAME)
@for_author
def open_word(turn: Turn, group: Desk, found: WordList, tag: str) -> None:
    if word := _tagged(turn, group, found, tag):
        _show_word(turn, group, found, word)


def _show_word(turn: Turn, group: Desk, found: WordList, word: Word, news: str = "") -> None:
    t, tag = turn.t, _tag(word)
    page = [each.id for each in lists.words(group, found)].index(word.id) // ON_A_PAGE
    media = [
        [
            views.on_list(t(f"edit-{action}-{name}"), found, f"{action}-{name}", tag)
            for action in ("see", "drop")
        ]
        for name in ("picture", "voice")
        if getattr(word, name)
    ]
    last = [
        views.on_list(t("back"), found, "edit", page),
        views.on_list(t("edit-drop-word"), found, "drop-word", tag),
    ]
    line = Markup("<code>{}</code>").format(word.text + (word.meaning and f" - {word.meaning}"))
    _wait(
        turn,
        found,
        word.id,
        Screen(lines([news or None, line, "", t("edit-word")]), [*media, last]),
    )


@feature.tap(WORDS / "see-picture" / LIST / NAME)
@for_author
def see_picture(turn: Turn, group: Desk, found: WordList, tag: str) -> None:
    if word := _tagged(turn, group, found, tag):
        turn.reply(Screen(word.text, media=picture_of(word)))


@feature.tap(WORDS / "see-voice" / LIST / NAME)
@for_author
def hear_voice(turn: Turn, group: Desk, found: WordList, tag: str) -> None:
    if word := _tagged(turn, group, found, tag):
        turn.reply(Screen(word.text, media=voice_of(word)))


@feature.tap(WORDS / "drop-picture" / LIST / NAME)
@for_author
def drop_picture(turn: Turn, group: Desk, found: WordList, tag: str) -> None:
    if word := _tagged(turn, group, found, tag):
        _keep(turn, group, found, replace(word, picture=""))


@feature.tap(WORDS / "drop-voice" / LIST / NAME)
@for_author
def drop_voice(turn: Turn, group: Desk, found: WordList, tag: str) -> None:
    if word := _tagged(turn, group, found, tag):
        _keep(turn, group, found, replace(word, voice=""))


@feature.tap(WORDS / "drop-word" / LIST / NAME)
@for_author
def drop_word(turn: Turn, group: Desk, found: WordList, tag: str) -> None:
    if found.size == 1:
        turn.tell(turn.t("edit-last-word"))
    elif word := _tagged(turn, group, found, tag):
        left = [each for each in lists.words(group, found) if each.id != word.id]
        news = turn.t("edit-removed", word=word.text)
        _show_words(turn, group, change(turn, group, found, left), 0, news)


def _keep(turn: Turn, group: Desk, found: WordList, word: Word) -> None:
    words = [word if each.id == word.id else each for each in lists.words(group, found)]
    _show_word(turn, group, change(turn, group, found, words), word, turn.t("edit-saved"))


@EDITING.on_typed
def typed(turn: Turn, editing: Editing, _: str) -> None:
    turn.end(EDITING)
    _edit(turn, editing.chat_id, editing.list_id, editing.word_id)


@for_author
def _edit(turn: Turn, group: Desk, found: WordList, word_id: str) -> None:
    words, message, t = lists.words(group, found), turn.message, turn.t
    word = next((each for each in words if each.id == word_id), None)
    sought = next((each for each in words if normal(each.text) == normal(turn.text)), None)
    if word and message and message.photo:
        _keep(turn, group, found, replace(word, picture=message.photo[-1].file_id))
    elif word and message and message.voice:
        _keep(turn, group, found, replace(word, voice=message.voice.file_id))
    elif word and not turn.text:
        _show_word(turn, group, found, word, t("edit-photo-or-voice"))
    elif not turn.text and not (message and message.document):
        _show_words(turn, group, found, 0)
    elif sought and not word:
        _show_word(turn, group, found, sought)
    else:
        _take_words(turn, group, found, word)


def _take_words(turn: Turn, group: Desk, found: WordList, word: Word | None) -> None:
    """One plain line is saved at once. Anything else is previewed."""
    draft = replace(
        upload.draft_for(turn, group, found), adds=True, word_id=word.id if word else ""
    )
    if not (read := upload.with_message(turn, group, draft)):
        _show_words(turn, group, found, 0)
    elif len((reading := read.reading).words) != 1 or reading.doubts or reading.skipped:
        turn.begin(upload.DRAFT, read)
    elif saved := upload.apply(turn, group, found, read):
        words = lists.words(group, saved)
        new = next(
            it for it in words if (it.id == word.id if word else it.text == reading.words[0].text)
        )
        _show_words(
            turn,
            group,
            saved,
            words.index(new) // ON_A_PAGE,
            lines([turn.t("edit-saved"), views.entries(turn.t, [new], 1), ""]),
        )


@feature.tap(WORDS / "undo" / LIST / NAME)
@for_author
def undo(turn: Turn, group: Desk, found: WordList, revision: str) -> None:
    earlier = lists.before_change(group, found)
    if earlier and revision == found.revision:
        turn.toast(turn.t("list-undone"))
        views.show_list(turn, group, change(turn, group, *earlier))
    else:
        turn.tell(turn.t("list-changed-since"))


@feature.tap(WORDS / "rename" / LIST)
@for_author
def ask_name(turn: Turn, group: Desk, found: WordList) -> None:
    prompts.ask(turn, RENAMING, Editing(found.chat_id, found.id), turn.t("draft-name"))


@RENAMING.on_typed
def named(turn: Turn, editing: Editing, text: str) -> None:
    _rename(turn, editing.chat_id, editing.list_id, " ".join(text.split()))


@for_author
def _rename(turn: Turn, group: Desk, found: WordList, name: str) -> None:
    for each in classes_using(turn, found.id):
        if objection := names.objection(turn.t, each, name, found.id):
            turn.reply(lines([objection, turn.t("teacher-again")]))
            return
    turn.end(RENAMING)
    renamed = change(turn, group, replace(found, name=name), lists.words(group, found))
    views.show_list(turn, group, renamed)


@feature.tap(WORDS / "ask" / LIST / one_of("words", "clues"))
@for_author
def ask_language(turn: Turn, group: Desk, found: WordList, which: str) -> None:
    t, stage = turn.t, "language" if which == "words" else "clue_language"
    data = f"{WORDS(found.chat_id)}:in:{found.id}:{which}"
    keyboard = views.languages(t, [getattr(found, stage)], data)
    back = views.on_list(t("back"), found, "show")
    turn.present(Screen(t(f"draft-ask-{stage}"), [*keyboard, [back]]))


@feature.tap(WORDS / "in" / LIST / one_of("words", "clues") / views.LANGUAGE)
@for_author
def set_language(turn: Turn, group: Desk, found: WordList, which: str, code: str) -> None:
    words = tuple(lists.words(group, found))
    found = (
        replace(found, language=code) if which == "words" else replace(found, clue_language=code)
    )
    respelt = turn.compute(respell, words, found.language, found.clue_language)
    views.show_list(turn, group, change(turn, group, found, respelt))


@EDITING.on_forget
@RENAMING.on_forget
def forget(desk: Desk, editing: Editing, who: int) -> None:
    if editing.chat_id == who:
        desk.end(EDITING)
        desk.end(RENAMING)
