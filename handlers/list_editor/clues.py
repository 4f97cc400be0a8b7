"""Add clues: to a draft from its preview, or to a saved list by way of a draft with no parts."""

from collections.abc import Sequence
from dataclasses import replace

from engine.words.clues.offers import Source, clues_for_each, wants_clue
from engine.words.spelling import spelling_of
from engine.words.word import Word
from handlers.chat.paging import page_of
from handlers.list_editor import views
from handlers.list_editor.draft import Draft, Stage
from handlers.list_editor.review import (
    ON_A_PAGE,
    Entry,
    Review,
    clue_language,
    name_of,
    with_clues,
)
from handlers.list_editor.rights import WORDS, change, for_author, own_place
from handlers.list_editor.upload import DRAFT, draft_for, finish, go_on
from handlers.lists import lists
from handlers.lists.lists import LIST, WordList
from runtime.context import ChatContext
from runtime.feature import Feature
from runtime.payload import NUMBER
from runtime.turn import Turn

feature = Feature()


@feature.tap(WORDS / "clues" / LIST)
@for_author
def add_to_list(turn: Turn, group: ChatContext, found: WordList) -> None:
    words = lists.words(group, found)
    if review := _begin(turn, words, Review("")):
        turn.begin(DRAFT, replace(draft_for(turn, group, found), review=review))


@DRAFT.on_tap("clues")
def add_to_draft(turn: Turn, draft: Draft) -> None:
    earlier = draft.review or Review("", draft.clues)
    if review := _begin(turn, draft.own_words, earlier):
        go_on(turn, replace(draft, stage=Stage.WORDS, review=review))


def _begin(turn: Turn, words: Sequence[Word], review: Review) -> Review | None:
    """In the language of the clues that are there, or else in hers, if the bot has it."""
    if not (bare := next(filter(wants_clue, words), None)):
        turn.toast(turn.t("clues-not-needed"))
        return None
    clued = [it for it in with_clues(words, review.chosen) if not wants_clue(it)]
    wanted = clue_language(clued) or turn.t.language
    language = wanted if wanted in spelling_of(bare.language).translations else bare.language
    return _at_page(turn, words, replace(review, language=language), 0)


def _at_page(turn: Turn, words: Sequence[Word], review: Review, number: int) -> Review:
    bare = list(filter(wants_clue, words))
    page = page_of(bare, number, ON_A_PAGE)
    offers = turn.compute(clues_for_each, tuple(page.items), review.language, slow=False)
    entries = dict(enumerate(map(Entry, page.items, offers), page.number * ON_A_PAGE + 1))
    chosen = {name_of(it.word): next(iter(it.offers), None) for it in entries.values()}
    return Review(review.language, chosen | review.chosen, len(bare), page.number, entries)


def _show_page(turn: Turn, draft: Draft, review: Review, number: int) -> None:
    words: Sequence[Word] = draft.own_words
    if not draft.parts:
        if not (place := _saved_list(turn, draft)):
            return
        words = lists.words(*place)
    if any(map(wants_clue, words)):
        go_on(turn, replace(draft, review=_at_page(turn, words, review, number)))
    else:
        turn.toast(turn.t("clues-not-needed"))


def _saved_list(turn: Turn, draft: Draft) -> tuple[ChatContext, WordList] | None:
    """She may have lost the class, or the list, since she began. She is then told."""
    if not (group := own_place(turn, draft.chat_id)):
        return None
    if not (found := lists.find(group, draft.list_id)):
        turn.tell(turn.t("list-gone"))
        return None
    return group, found


def _review(turn: Turn, draft: Draft, number: int | None = None) -> Review | None:
    """None for an old button: the review is over, or the word is on another page."""
    if draft.review and number in (None, *draft.review.entries):
        return draft.review
    turn.toast(turn.t("old-button"))
    return None


@DRAFT.on_tap("clues:page" / NUMBER)
def turn_page(turn: Turn, draft: Draft, number: int) -> None:
    if review := _review(turn, draft):
        _show_page(turn, draft, review, number)


@DRAFT.on_tap("clues:in" / views.LANGUAGE)
def set_language(turn: Turn, draft: Draft, code: str) -> None:
    """Starts again, but for the clues that she has typed."""
    if (review := _review(turn, draft)) and code != review.language:
        own = {name: it for name, it in review.chosen.items() if it and it.source is Source.OWN}
        _show_page(turn, draft, Review(code, dict(own)), 0)


@DRAFT.on_tap("clues:word" / NUMBER)
def open_word(turn: Turn, draft: Draft, number: int) -> None:
    if review := _review(turn, draft, number):
        go_on(turn, replace(draft, review=replace(review, opened=number)))


@DRAFT.on_tap("clues:take" / NUMBER / NUMBER)
def take_sense(turn: Turn, draft: Draft, number: int, sense: int) -> None:
    if review := _review(turn, draft, number):
        for clue in review.entries[number].offers[sense : sense + 1]:
            go_on(turn, replace(draft, review=review.choose(number, clue)))


@DRAFT.on_tap("clues:empty" / NUMBER)
def leave_empty(turn: Turn, draft: Draft, number: int) -> None:
    if review := _review(turn, draft, number):
        go_on(turn, replace(draft, review=review.choose(number, None)))


@DRAFT.on_tap("clues:leave")
def leave(turn: Turn, draft: Draft) -> None:
    if _review(turn, draft):
        go_on(turn, replace(draft, review=None) if draft.parts else draft.emptied(Stage.CANCELLED))


@DRAFT.on_tap("clues:use")
def use(turn: Turn, draft: Draft) -> None:
    if not (review := _review(turn, draft)):
        return
    if draft.parts:
        go_on(turn, replace(draft, clues=review.chosen, review=None))
    elif place := _saved_list(turn, draft):
        group, found = place
        words = with_clues(lists.words(group, found), review.chosen)
        found = replace(found, clue_language=clue_language(words) or found.clue_language)
        finish(turn, draft, change(turn, group, found, words))
