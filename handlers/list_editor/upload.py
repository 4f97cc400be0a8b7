"""Sending words for a list: paste them, check them, save them. Nothing changes until the end."""

from dataclasses import replace
from typing import Any

from telegram import Document

from engine.words import revising
from engine.words.lists import (
    LARGEST_FILE,
    MOST_ENTRIES,
    Cause,
    Fate,
    Options,
    Reading,
    Refusal,
    Split,
    read_list,
)
from engine.words.lists.forms import choice_among
from engine.words.word import Word
from handlers.chat.held import MAY_BE_CUT
from handlers.list_editor import names, preview, views
from handlers.list_editor.draft import Draft, Part, Stage, from_0009
from handlers.list_editor.rights import (
    WORDS,
    change,
    classes_using,
    for_author,
    for_teacher,
    own_place,
)
from handlers.lists import lists
from handlers.lists.lists import LIST, WordList
from runtime.activity import Activity
from runtime.context import TEXT_SECONDS, ChatContext
from runtime.feature import Feature
from runtime.payload import NUMBER, field, member_of, one_of
from runtime.screen import lines
from runtime.turn import Turn

MOST_PARTS = 200

DRAFT = Activity(
    "draft",
    Draft,
    preview.board,
    running=lambda draft: draft.open,
    replaceable=lambda draft: not draft.parts,
    upgrades=[from_0009],
    keeps=TEXT_SECONDS,
)
feature = Feature(DRAFT)


def draft_for(turn: Turn, group: ChatContext, found: WordList | None = None) -> Draft:
    draft = Draft(turn.new_id(), group.chat.chat_id, views.title(turn.t, group))
    return replace(draft, list_id=found.id, name=found.name) if found else draft


@feature.tap(WORDS / "new")
@for_teacher
def new_list(turn: Turn, group: ChatContext) -> None:
    if objection := names.no_room(turn.t, group):
        turn.tell(objection)
    else:
        turn.begin(DRAFT, draft_for(turn, group))


@feature.tap(WORDS / "replace" / LIST)
@for_author
def replace_list(turn: Turn, group: ChatContext, found: WordList) -> None:
    turn.begin(DRAFT, draft_for(turn, group, found))


@DRAFT.on_typed
def typed(turn: Turn, draft: Draft, text: str) -> None:
    if not (group := own_place(turn, draft.chat_id)):
        _go_on(turn, draft.emptied(Stage.CANCELLED))
    elif draft.stage is Stage.NAME and text:
        _name(turn, group, draft, " ".join(text.split()))
    elif more := with_message(turn, group, draft):
        _go_on(turn, more)


def with_message(turn: Turn, group: ChatContext, draft: Draft) -> Draft | None:
    """The draft with what was just pasted or sent. If that is of no use, the sender is told why."""
    parts, document = draft.parts, turn.message and turn.message.document
    if document and parts and parts[-1].reading.split and not parts[-1].options.split:
        # She was told to send a file in place of the paste that lost its tabs.
        parts = parts[:-1]
    known = draft.reading if parts else lists.find(group, draft.list_id)
    options = (
        Options(language=known.language, clue_language=known.clue_language) if known else Options()
    )
    if parts:
        options = replace(options, forms=parts[-1].options.forms)
    elif isinstance(known, WordList) and not document:  # A download says which its entries are.
        options = replace(options, forms=choice_among(lists.words(group, known), draft.word_id))
    if turn.text and draft.unfinished:
        # The rest of a cut paste is read with its start, where the header is.
        part, parts = replace(parts[-1], text=f"{parts[-1].text}\n{turn.text}"), parts[:-1]
    elif document:
        part = Part("", document.file_id, document.file_name or "", options)
    else:
        part = Part(turn.text, options=options)
    part = _read(turn, part, document or None)
    cut = len(turn.text) >= MAY_BE_CUT and "\n" in turn.text
    draft = replace(draft, stage=Stage.WORDS, parts=(*parts, part), unfinished=cut)
    reading = part.reading
    if draft.too_long or len(parts) >= MOST_PARTS:
        reading = Reading(refusal=Refusal(Cause.TOO_MANY))
    if reading.refusal and not (reading.sheets[1:] or reading.columns[1:] or reading.doubts):
        why = turn.t(f"list-refusal-{reading.refusal.reason}", line=reading.refusal.line)
        turn.reply(views.with_skipped(turn.t, why, reading.skipped, turn.t("draft-refused")))
        return None
    return draft


def _read(turn: Turn, part: Part, document: Document | None = None) -> Part:
    source: str | bytes | None = part.text
    if part.file_id:
        source = turn.download(document or Document(part.file_id, ""), LARGEST_FILE)
    if source is None:
        reading = Reading(refusal=Refusal(Cause.TOO_LARGE))
    elif not (source or part.file_id):
        is_photo = turn.message and turn.message.photo
        reading = Reading(refusal=Refusal(Cause.PICTURE if is_photo else Cause.NOT_TEXT))
    else:
        slow = len(source) > 2 * MAY_BE_CUT
        reading = turn.compute(read_list, source, part.filename, part.options, slow=slow)
    return replace(part, reading=reading)


def _answer(turn: Turn, draft: Draft, stage: Stage, only: int | None, **options: Any) -> None:
    """Reads one part again, or all of them, with these answers."""
    if not draft.parts:
        turn.toast(turn.t("old-button"))
        return
    parts = list(draft.parts)
    for at in range(len(parts)) if only is None else [only]:
        parts[at] = _read(turn, replace(parts[at], options=replace(parts[at].options, **options)))
    after = replace(draft, stage=stage, parts=tuple(parts))
    if after.too_long:
        turn.tell(turn.t(f"list-refusal-{Cause.TOO_MANY}", line=0))
    else:
        _go_on(turn, after)


@DRAFT.on_tap("ask" / one_of("language", "clue_language", "sheet", "word_column", "doubt"))
def ask(turn: Turn, draft: Draft, stage: str) -> None:
    if draft.parts:
        _go_on(turn, replace(draft, stage=Stage(stage), doubt=0))


@DRAFT.on_tap(one_of("language", "clue_language") / views.LANGUAGE)
def set_language(turn: Turn, draft: Draft, which: str, code: str) -> None:
    _answer(turn, draft, Stage.WORDS, None, **{which: code})


@DRAFT.on_tap(one_of("sheet", "word_column", "clue_column") / field(r"-1|\d{1,2}", int))
def set_place(turn: Turn, draft: Draft, which: str, at: int) -> None:
    if which == "clue_column":
        _answer(turn, draft, Stage.WORDS, -1, clue_column=at)
    elif which == "word_column":
        _answer(turn, draft, Stage.CLUE_COLUMN, -1, word_column=at, clue_column=None, swap=False)
    else:
        afresh = {"word_column": None, "clue_column": None, "fates": ()}
        _answer(turn, draft, Stage.WORDS, -1, sheet=at, **afresh)


@DRAFT.on_tap("split" / one_of(*(each.name for each in Split)))
def set_split(turn: Turn, draft: Draft, name: str) -> None:
    _answer(turn, draft, Stage.WORDS, -1, split=Split[name])


@DRAFT.on_tap("capitals")
def keep_capitals(turn: Turn, draft: Draft) -> None:
    _answer(turn, draft, Stage.WORDS, None, keep_capitals=True)


@DRAFT.on_tap(one_of("forms", "synonyms"))
def set_forms(turn: Turn, draft: Draft, choice: str) -> None:
    _answer(turn, draft, Stage.WORDS, None, forms=choice == "forms")


@DRAFT.on_tap("swap")
def swap(turn: Turn, draft: Draft) -> None:
    had = draft.parts[-1].options if draft.parts else Options()
    # Only in a first part are the languages still the columns' own.
    own = len(draft.parts) == 1 and not draft.adds
    languages = {"language": had.clue_language, "clue_language": had.language} if own else {}
    _answer(turn, draft, Stage.WORDS, -1, swap=not had.swap, **languages)


@DRAFT.on_tap(one_of("fate", "fates") / NUMBER / member_of(Fate))
def decide(turn: Turn, draft: Draft, how_many: str, number: int, fate: Fate) -> None:
    if not (left := draft.doubts[number:]):
        turn.toast(turn.t("old-button"))
        return
    at, doubt = left[0]
    alike = [it for part, it in left if (part, it.reason) == (at, doubt.reason)]
    decided = alike if how_many == "fates" and (fate is Fate.DROP or not doubt.cause) else [doubt]
    fates = dict(draft.parts[at].options.fates) | {each.line: fate for each in decided}
    later = (n for n, (_, it) in enumerate(left, number) if it not in decided)
    onward = replace(draft, doubt=next(later, len(draft.doubts)))
    _answer(turn, onward, Stage.DOUBT, at, fates=tuple(fates.items()))


@DRAFT.on_tap(one_of("accept", "replace", "add", "merge"))
def accept(turn: Turn, draft: Draft, action: str) -> None:
    if not (draft.parts and draft.reading.words):
        turn.toast(turn.t("old-button"))
    elif not (group := own_place(turn, draft.chat_id)):
        return
    elif found := lists.find(group, draft.list_id):
        if action == "merge":
            draft = replace(draft, adds=True, word_id="")
        if saved := apply(turn, group, found, draft):
            _go_on(turn, replace(draft.emptied(Stage.SAVED), revision=saved.revision or ""))
            if offer := views.mending_offer(turn, saved):
                turn.reply(offer)
    else:
        # If the list was deleted meanwhile, these words become a new one.
        _go_on(turn, replace(draft, stage=Stage.NAME))


def apply(turn: Turn, group: ChatContext, found: WordList, draft: Draft) -> WordList | None:
    """Puts the draft's words in their list. If they do not fit, the sender is told."""
    reading, words = draft.reading, list(lists.words(group, found))
    new = list(reading.words)
    if draft.adds:
        words = [_with_clue(old, new.pop(0)) if old.id == draft.word_id else old for old in words]
        words = revising.added(words, new)
    else:
        words, _ = revising.replaced(words, new)
        found = replace(found, language=reading.language, clue_language=reading.clue_language)
    if len(words) > MOST_ENTRIES:
        turn.tell(turn.t("list-too-long", limit=MOST_ENTRIES))
        return None
    return change(turn, group, found, words)


def _with_clue(old: Word, new: Word) -> Word:
    """`new` in place of `old`, whose clue it keeps if it has none."""
    clue = new if new.meaning else old
    return revising.mended(
        old, replace(new, meaning=clue.meaning, clue_language=clue.clue_language)
    )


def _name(turn: Turn, group: ChatContext, draft: Draft, name: str) -> None:
    if objection := names.objection(turn.t, group, name):
        turn.reply(lines([objection, turn.t("teacher-again")]))
        return
    reading, list_id = draft.reading, f"list-{turn.new_id()}"
    found = WordList(draft.chat_id, list_id, turn.person.id, name)
    found = replace(found, language=reading.language, clue_language=reading.clue_language)
    lists.save(group, found, revising.replaced([], reading.words)[0])
    _go_on(turn, replace(draft.emptied(Stage.SAVED), name=name, list_id=list_id))


@DRAFT.on_tap(one_of("back", "clear"))
def step_back(turn: Turn, draft: Draft, action: str) -> None:
    if draft.open:
        draft = replace(draft, stage=Stage.WORDS)
        _go_on(turn, draft.emptied(Stage.WORDS) if action == "clear" else draft)


@DRAFT.on_tap("cancel")
@DRAFT.on_stop
def cancel(turn: Turn, draft: Draft) -> None:
    if draft.open:
        _go_on(turn, draft.emptied(Stage.CANCELLED))


@DRAFT.on_forget
def forget(ctx: ChatContext, draft: Draft, who: int) -> None:
    if draft.chat_id == who:
        ctx.drop(DRAFT.name)


def _go_on(turn: Turn, draft: Draft) -> None:
    if draft.stage is Stage.DOUBT and draft.doubt >= len(draft.doubts):
        draft = replace(draft, stage=Stage.WORDS)
    group = turn.at(draft.chat_id) if draft.parts and not draft.adds else None
    if group and (found := lists.find(group, draft.list_id)):
        _, lost = revising.replaced(lists.words(group, found), draft.reading.words)
        classes = tuple(views.title(turn.t, each) for each in classes_using(turn, found.id))
        draft = replace(draft, removes=tuple(word.text for word in lost), classes=classes)
    turn.save(DRAFT, draft)
    turn.effects.shifted = True
    turn.surface(DRAFT, always=turn.is_typed)
