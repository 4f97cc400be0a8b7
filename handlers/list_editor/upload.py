"""Sending items for a list: paste them, check them, save them. Nothing changes until the end."""

from dataclasses import replace
from typing import Any

from markupsafe import Markup
from telegram import Document, Poll

from engine.exercise import FEWEST_OPTIONS, MOST_EXERCISES, MOST_OPTIONS, Exercise
from engine.items import Item
from engine.words import revising
from engine.words.clues.offers import wants_clue
from engine.words.lists import (
    LARGEST_FILE,
    MOST_ENTRIES,
    Cause,
    Fate,
    Options,
    Reading,
    Refusal,
    Split,
)
from engine.words.lists.forms import choice_among
from engine.words.lists.screening import read_screened, whole_text
from engine.words.word import Word
from handlers.chat.held import MAY_BE_CUT
from handlers.list_editor import names, preview, review, views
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
from runtime.catalogue import Translator
from runtime.context import TEXT_SECONDS, ChatContext
from runtime.feature import Feature
from runtime.payload import NUMBER, field, member_of, one_of
from runtime.screen import clip, lines
from runtime.turn import Turn

MOST_PARTS = 200

DRAFT = Activity(
    "draft",
    Draft,
    preview.board,
    running=lambda draft: draft.open,
    replaceable=lambda draft: not (draft.parts or draft.review),
    upgrades=[from_0009],
    keeps=TEXT_SECONDS,
)
feature = Feature(DRAFT)


def draft_for(turn: Turn, group: ChatContext, found: WordList | None = None) -> Draft:
    draft = Draft(turn.new_id(), group.chat.chat_id, views.title(turn.t, group))
    if not found:
        return draft
    questions = lists.has_exercises(group, found)
    return replace(draft, list_id=found.id, name=found.name, questions=questions)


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


def start_with_poll(turn: Turn) -> None:
    """A poll that nothing is waiting for begins a list of the sender's own."""
    if objection := names.no_room(turn.t, turn):
        turn.reply(objection)
    elif draft := with_message(turn, turn, draft_for(turn, turn)):
        turn.begin(DRAFT, draft)


@DRAFT.on_typed
def typed(turn: Turn, draft: Draft, text: str) -> None:
    if not (group := own_place(turn, draft.chat_id)):
        go_on(turn, draft.emptied(Stage.CANCELLED))
    elif draft.review:
        after = review.with_typed(turn.t, draft.review, text)
        if isinstance(after, review.Review):
            go_on(turn, replace(draft, review=after))
        else:
            turn.reply(after)
    elif draft.stage is Stage.NAME and text:
        _name(turn, group, draft, " ".join(text.split()))
    elif more := with_message(turn, group, draft):
        go_on(turn, more)


def with_message(turn: Turn, group: ChatContext, draft: Draft) -> Draft | None:
    """The draft with what was just pasted or sent. If that is of no use, the sender is told why."""
    parts, document = draft.parts, turn.message and turn.message.document
    poll = turn.message and turn.message.poll
    if poll and not FEWEST_OPTIONS <= len(poll.options) <= MOST_OPTIONS:
        why = turn.t("draft-poll-options", fewest=FEWEST_OPTIONS, most=MOST_OPTIONS)
        turn.reply(lines([why, "", turn.t("draft-refused")]))
        return None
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
    if document:
        part = Part("", document.file_id, document.file_name or "", options)
    else:
        part = Part(turn.text, options=options, poll=_exercise(poll) if poll else None)
    part = _read(turn, draft, part, document or None)
    # Questions are never the rest of a list of words.
    if turn.text and draft.unfinished and not (part.packed and parts[-1].reading.words):
        part, parts = _with_rest(turn, draft, parts[-1]), parts[:-1]
    cut = len(turn.text) >= MAY_BE_CUT and "\n" in turn.text
    draft = replace(draft, stage=Stage.WORDS, parts=(*parts, part), unfinished=cut)
    reading, t = part.reading, turn.t
    if len(parts) >= MOST_PARTS:
        why = t("draft-too-many-parts", limit=MOST_PARTS)
    elif objection := _objection(t, draft):
        why, reading = objection, Reading()
    elif reading.refusal and not (reading.sheets[1:] or reading.columns[1:] or reading.doubts):
        why = t(f"list-refusal-{reading.refusal.reason}", line=reading.refusal.line)
    else:
        return _asking(draft, draft.waiting[0]) if poll and draft.waiting else draft
    turn.reply(views.with_skipped(t, why, reading, t("draft-refused")))
    return None


def _objection(t: Translator, draft: Draft) -> Markup | None:
    """Why its parts cannot go into one list."""
    reading = draft.reading
    # The list decides, or else what she sent first.
    held = (bool(it.packed) for it in draft.parts if it.packed or it.reading.words)
    questions = draft.questions if draft.list_id else next(held, False)
    if questions and reading.words:
        return lines([t("draft-mixed-questions"), "", t("draft-how-questions")])
    if not questions and reading.exercises:
        return t("draft-mixed")
    return t(draft.excess, limit=MOST_EXERCISES) if draft.excess else None


def _exercise(poll: Poll) -> Exercise:
    """Telegram hides the key of an open quiz that was forwarded, and then she is asked for it."""
    options = tuple(each.text for each in poll.options)
    right = tuple(options[at] for at in poll.correct_option_ids or ())
    question = "\n".join(filter(None, [poll.question, poll.description]))
    return Exercise(question, right, options, meaning=poll.explanation or "")


def _with_rest(turn: Turn, draft: Draft, start: Part) -> Part:
    """The rest of a cut paste is read with its start, where the header is."""
    joined = _read(turn, draft, replace(start, text=f"{start.text}\n{turn.text}"))
    if not joined.packed:
        return joined
    # Telegram drops the empty line between two questions if it cuts there.
    parted = _read(turn, draft, replace(start, text=f"{start.text}\n\n{turn.text}"))

    def worth(part: Part) -> tuple[bool, int, int]:
        exercises = part.exercises
        keyed = sum(bool(each.right) for each in exercises)
        return bool(exercises), -len(part.reading.unread), keyed or len(exercises)

    return max(joined, parted, key=worth)


def _read(turn: Turn, draft: Draft, part: Part, document: Document | None = None) -> Part:
    source: str | bytes | Exercise | None = part.poll or part.text
    if part.file_id:
        source = turn.download(document or Document(part.file_id, ""), LARGEST_FILE)
    if source is None:
        reading = Reading(refusal=Refusal(Cause.TOO_LARGE))
    elif not (source or part.file_id):
        is_photo = turn.message and turn.message.photo
        reading = Reading(refusal=Refusal(Cause.PICTURE if is_photo else Cause.NOT_TEXT))
    else:
        slow = not isinstance(source, Exercise) and len(source) > 2 * MAY_BE_CUT
        kept = _questions_in_list(turn, draft)
        reading = turn.compute(read_screened, source, part.filename, part.options, kept, slow=slow)
    return part.read_as(reading)


def _questions_in_list(turn: Turn, draft: Draft) -> frozenset[str]:
    """She has passed these before, so the word filter does not take them out of her download."""
    group = turn.at(draft.chat_id) if draft.questions else None
    found = group and lists.find(group, draft.list_id)
    items = lists.items(turn, found) if found else ()
    return frozenset(whole_text(each) for each in items if isinstance(each, Exercise))


def _answer(turn: Turn, draft: Draft, stage: Stage, only: int | None, **options: Any) -> None:
    """Reads one part again, or all of them, with these answers."""
    if not draft.parts:
        turn.toast(turn.t("old-button"))
        return
    parts = list(draft.parts)
    for at in range(len(parts)) if only is None else [only]:
        parts[at] = _read(
            turn, draft, replace(parts[at], options=replace(parts[at].options, **options))
        )
    after = replace(draft, stage=stage, parts=tuple(parts))
    if objection := _objection(turn.t, after):
        turn.tell(objection.partition("\n")[0])
    else:
        go_on(turn, after)


@DRAFT.on_tap("ask" / one_of("language", "clue_language", "sheet", "word_column", "doubt"))
def ask(turn: Turn, draft: Draft, stage: str) -> None:
    if draft.parts:
        go_on(turn, replace(draft, stage=Stage(stage), doubt=0))


@DRAFT.on_tap(one_of("language", "clue_language") / views.LANGUAGE)
def set_language(turn: Turn, draft: Draft, which: str, code: str) -> None:
    _answer(turn, draft, Stage.WORDS, None, **{which: code})


@DRAFT.on_tap(one_of("sheet", "word_column", "clue_column") / field(r"-1|\d{1,2}", int))
def set_place(turn: Turn, draft: Draft, which: str, at: int) -> None:
    if which == "clue_column":
        _answer(turn, draft, Stage.WORDS, -1, clue_column=at)
    elif which == "word_column":
        _answer(
            turn,
            draft,
            Stage.CLUE_COLUMN,
            -1,
            word_column=at,
            clue_column=None,
            **_swapped(draft, False),
        )
    else:
        afresh = {"word_column": None, "clue_column": None, "fates": ()}
        _answer(turn, draft, Stage.WORDS, -1, sheet=at, **afresh, **_swapped(draft, False))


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
    is_on = bool(draft.parts) and draft.parts[-1].options.swap
    _answer(turn, draft, Stage.WORDS, -1, **_swapped(draft, not is_on))


def _swapped(draft: Draft, swap: bool) -> dict[str, Any]:
    """The options that turn Swap on or off in the last part."""
    had = draft.parts[-1].options if draft.parts else Options()
    # Only in a first part are the languages still the columns' own.
    if swap == had.swap or len(draft.parts) != 1 or draft.adds:
        return {"swap": swap}
    return {"swap": swap, "language": had.clue_language, "clue_language": had.language}


def _asking(draft: Draft, at: int) -> Draft:
    several = draft.keys.get(draft.keyless[at].id, ())
    return replace(draft, stage=Stage.KEY, keying=at, ticks=several if several[1:] else None)


@DRAFT.on_tap("keys" / NUMBER)
def ask_keys(turn: Turn, draft: Draft, at: int) -> None:
    if draft.parts and at < len(draft.keyless):
        go_on(turn, _asking(draft, at))


@DRAFT.on_tap("first")
def first_is_right(turn: Turn, draft: Draft) -> None:
    if draft.parts:
        keys = {each.id: (0,) for each in draft.keyless} | draft.keys
        go_on(turn, replace(draft, stage=Stage.WORDS, keys=keys))


@DRAFT.on_tap("key" / NUMBER / NUMBER)
def tap_option(turn: Turn, draft: Draft, at: int, option: int) -> None:
    if not _is_asked(draft, at) or option >= len(draft.keyless[at].options):
        turn.toast(turn.t("old-button"))
    elif draft.ticks is None:
        _give_key(turn, draft, (option,))
    else:
        # The keys stay where they are, so a quick next tap is meant.
        turn.save(DRAFT, replace(draft, ticks=tuple(sorted({*draft.ticks} ^ {option}))))


@DRAFT.on_tap(one_of("several", "ticked") / NUMBER)
def tick_several(turn: Turn, draft: Draft, action: str, at: int) -> None:
    if not _is_asked(draft, at):
        turn.toast(turn.t("old-button"))
    elif action == "several":
        go_on(turn, replace(draft, ticks=draft.ticks or ()))
    elif draft.ticks:
        _give_key(turn, draft, draft.ticks)
    else:
        turn.toast(turn.t("draft-tick-first"))


def _is_asked(draft: Draft, at: int) -> bool:
    return draft.stage is Stage.KEY and draft.keying == at


def _give_key(turn: Turn, draft: Draft, right: tuple[int, ...]) -> None:
    keyless, following = draft.keyless, draft.keying + 1
    draft = replace(draft, stage=Stage.WORDS, keys=draft.keys | {keyless[draft.keying].id: right})
    go_on(turn, _asking(draft, following) if following < len(keyless) else draft)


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
    if not (draft.parts and draft.items):
        turn.toast(turn.t("old-button"))
    elif draft.waiting:
        go_on(turn, _asking(draft, draft.waiting[0]))
    elif not (group := own_place(turn, draft.chat_id)):
        return
    elif found := lists.find(group, draft.list_id):
        if action == "merge":
            draft = replace(draft, adds=True, word_id="")
        if saved := apply(turn, group, found, draft):
            finish(turn, draft, saved)
    else:
        # If the list was deleted meanwhile, these words become a new one.
        go_on(turn, replace(draft, stage=Stage.NAME))


def finish(turn: Turn, draft: Draft, saved: WordList) -> None:
    go_on(turn, replace(draft.emptied(Stage.SAVED), revision=saved.revision or ""))
    if offer := views.mending_offer(turn, saved):
        turn.reply(offer)


def apply(turn: Turn, group: ChatContext, found: WordList, draft: Draft) -> WordList | None:
    """Puts the draft's items in their list. If they do not fit, the sender is told."""
    reading, words = draft.reading, list(lists.items(group, found))
    new = list(draft.items)
    if draft.adds:
        # A word that the list has with a clue is not added again with one of the bot's.
        clued = {review.name_of(Word(it.text)) for it in lists.words(group, found) if it.meaning}
        clues = {name: clue for name, clue in draft.clues.items() if name not in clued}
        new = list(replace(draft, clues=clues).items)
        words = [_with_clue(old, new.pop(0)) if old.id == draft.word_id else old for old in words]
        words = revising.added(words, new)
    else:
        words, _ = revising.replaced(words, new)
        found = replace(found, language=reading.language, clue_language=reading.clue_language)
    if len(words) > (limit := MOST_EXERCISES if draft.questions else MOST_ENTRIES):
        turn.tell(turn.t(views.worded("list-too-long", words), limit=limit))
        return None
    return change(turn, group, found, words)


def _with_clue(old: Item, new: Item) -> Item:
    """`new` in place of `old`, whose clue or explanation it keeps if it has none."""
    if not new.meaning and isinstance(old, Word) and isinstance(new, Word):
        new = replace(new, clue_language=old.clue_language)
    return revising.mended(old, replace(new, meaning=new.meaning or old.meaning))


def _name(turn: Turn, group: ChatContext, draft: Draft, name: str) -> None:
    if objection := names.objection(turn.t, group, name):
        turn.reply(lines([objection, turn.t("teacher-again")]))
        return
    reading, list_id = draft.reading, f"list-{turn.new_id()}"
    found = WordList(draft.chat_id, list_id, turn.person.id, name)
    found = replace(found, language=reading.language, clue_language=reading.clue_language)
    lists.save(group, found, revising.replaced([], draft.items)[0])
    saved = replace(draft.emptied(Stage.SAVED), questions=bool(reading.exercises))
    bare = sum(map(wants_clue, reading.words))
    go_on(turn, replace(saved, name=name, list_id=list_id, bare=bare))


@DRAFT.on_tap(one_of("back", "clear"))
def step_back(turn: Turn, draft: Draft, action: str) -> None:
    if draft.open:
        draft = replace(draft, stage=Stage.WORDS)
        go_on(turn, draft.emptied(Stage.WORDS) if action == "clear" else draft)


@DRAFT.on_tap("cancel")
@DRAFT.on_stop
def cancel(turn: Turn, draft: Draft) -> None:
    if draft.open:
        go_on(turn, draft.emptied(Stage.CANCELLED))


@DRAFT.on_forget
def forget(ctx: ChatContext, draft: Draft, who: int) -> None:
    if draft.chat_id == who:
        ctx.drop(DRAFT.name)


def go_on(turn: Turn, draft: Draft) -> None:
    if draft.stage is Stage.DOUBT and draft.doubt >= len(draft.doubts):
        draft = replace(draft, stage=Stage.WORDS)
    shows_loss = draft.parts and not draft.adds and draft.stage is Stage.WORDS and not draft.review
    group = turn.at(draft.chat_id) if shows_loss else None
    if group and (found := lists.find(group, draft.list_id)):
        _, lost = revising.replaced(lists.items(group, found), draft.items)
        classes = tuple(views.title(turn.t, each) for each in classes_using(turn, found.id))
        draft = replace(
            draft, removes=tuple(clip(views.caption(it), 20) for it in lost), classes=classes
        )
    turn.save(DRAFT, draft)
    turn.effects.shifted = True
    turn.surface(DRAFT, always=turn.is_typed)
