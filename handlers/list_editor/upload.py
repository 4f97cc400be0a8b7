"""Sending items for a list: paste them, check them, save them. Nothing changes until the end."""

from dataclasses import replace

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
    Options,
    Reading,
    Refusal,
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
from runtime.payload import one_of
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
    part = read_part(turn, draft, part, document or None)
    # Questions are never the rest of a list of words.
    if turn.text and draft.unfinished and not (part.packed and parts[-1].reading.words):
        part, parts = _with_rest(turn, draft, parts[-1]), parts[:-1]
    cut = len(turn.text) >= MAY_BE_CUT and "\n" in turn.text
    draft = replace(draft, stage=Stage.WORDS, parts=(*parts, part), unfinished=cut)
    reading, t = part.reading, turn.t
    if len(parts) >= MOST_PARTS:
        why = t("draft-too-many-parts", limit=MOST_PARTS)
    elif objection := objection_to(t, draft):
        why, reading = objection, Reading()
    elif reading.refusal and not (reading.sheets[1:] or reading.columns[1:] or reading.doubts):
        why = t(f"list-refusal-{reading.refusal.reason}", line=reading.refusal.line)
    else:
        return asking_key(draft, draft.waiting[0]) if poll and draft.waiting else draft
    turn.reply(views.with_skipped(t, why, reading, t("draft-refused")))
    return None


def objection_to(t: Translator, draft: Draft) -> Markup | None:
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
    joined = read_part(turn, draft, replace(start, text=f"{start.text}\n{turn.text}"))
    if not joined.packed:
        return joined
    # Telegram drops the empty line between two questions if it cuts there.
    parted = read_part(turn, draft, replace(start, text=f"{start.text}\n\n{turn.text}"))

    def worth(part: Part) -> tuple[bool, int, int]:
        exercises = part.exercises
        keyed = sum(bool(each.right) for each in exercises)
        return bool(exercises), -len(part.reading.unread), keyed or len(exercises)

    return max(joined, parted, key=worth)


def read_part(turn: Turn, draft: Draft, part: Part, document: Document | None = None) -> Part:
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


def asking_key(draft: Draft, at: int) -> Draft:
    several = draft.keys.get(draft.keyless[at].id, ())
    return replace(draft, stage=Stage.KEY, keying=at, ticks=several if several[1:] else None)


@DRAFT.on_tap(one_of("accept", "replace", "add", "merge"))
def accept(turn: Turn, draft: Draft, action: str) -> None:
    if not (draft.parts and draft.items):
        turn.toast(turn.t("old-button"))
    elif draft.waiting:
        go_on(turn, asking_key(draft, draft.waiting[0]))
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
