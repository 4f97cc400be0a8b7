"""A draft's board: the items as they were read, and the questions about that reading."""

from functools import partial

from markupsafe import Markup

from engine.exercise import Exercise
from engine.words.clues.offers import wants_clue
from engine.words.flaws import can_be_played
from engine.words.language_names import name_of
from engine.words.lists import Doubt, Fate, Reading, Split, Unsure
from handlers.chat.views import some_names, ticked
from handlers.list_editor import review_views, views
from handlers.list_editor.draft import Draft, Stage
from runtime.catalogue import Translator
from runtime.context import ChatContext
from runtime.screen import Button, Screen, button, clip, lines, rows

PREVIEWED, DOUBTS_SHOWN, MOST_CHOICES = 5, 3, 24
QUESTIONS_PREVIEWED = 3
LETTERS = "ABCDEFGH"


def board(ctx: ChatContext, draft: Draft) -> Screen:
    t, back = ctx.t, [views.key(ctx.t("words-all"), draft.chat_id)]
    if draft.stage is Stage.CANCELLED:
        return Screen(t("cancelled"), [back])
    if draft.stage is Stage.SAVED:
        saved = t("draft-saved", name=draft.name, chat=draft.title)
        undo = views.key(t("list-undo"), draft.chat_id, "undo", draft.list_id, draft.revision)
        clues = views.key(t("clues-add", count=draft.bare), draft.chat_id, "clues", draft.list_id)
        keyboard = [
            views.set_offer(ctx, draft.chat_id, draft.list_id),
            [clues] if draft.bare else [],
            [views.key(t("list-print"), draft.chat_id, "print", draft.list_id, 0)],
            [*back, undo] if draft.revision else back,
        ]
        how = views.how(t, draft.chat_id, draft.name, draft.questions)
        return Screen(lines([saved, how]), keyboard)
    if draft.review:
        return review_views.board(t, draft.review, partial(_key, draft))
    if draft.stage is Stage.NAME:
        return Screen(t("draft-name"), [_keys(t, draft, "back", "cancel")])
    if not draft.parts:
        return Screen(_invitation(t, draft), [_keys(t, draft, "cancel")])
    if draft.stage is Stage.WORDS:
        return _preview(t, draft, draft.reading)
    text, keyboard = {Stage.DOUBT: _doubt, Stage.KEY: _key_question}.get(draft.stage, _choices)(
        t, draft
    )
    return Screen(text, [*keyboard, _keys(t, draft, "back")])


def _invitation(t: Translator, draft: Draft) -> Markup:
    if not draft.list_id:
        return lines(
            [t("draft-new", chat=draft.title), t("draft-how"), "", t("draft-or-questions")]
        )
    twin = "-questions" if draft.questions else ""
    heading = t(f"draft-{'adding' if draft.adds else 'replacing'}{twin}", name=draft.name)
    return lines([heading, t(f"draft-how{twin}")])


def _preview(t: Translator, draft: Draft, reading: Reading) -> Screen:
    words, refusal, warnings = reading.words, reading.refusal, _warnings(t, draft, reading)
    items, waiting = words or reading.exercises, len(draft.waiting)
    above = [
        t(f"list-refusal-{refusal.reason}", line=refusal.line) if refusal else None,
        *([t("draft-read", count=len(words)), views.entries(t, words, PREVIEWED)] if words else []),
        _questions(t, draft, reading) if reading.exercises else None,
        *(["", *warnings] if warnings else []),
    ]
    # The language is a guess, and chooses the keyboard. So it stands right above the answer.
    below = [
        _loss(t, draft),
        None
        if reading.exercises
        else t("draft-language", name=name_of(reading.language or "und", t.language)),
        t("draft-keyless", count=waiting) if waiting else None,
        t(views.worded("draft-more", items)) if items and not waiting else None,
    ]
    screen = views.with_skipped(t, lines(above), reading, lines(below))
    return Screen(screen.text, _preview_keys(t, draft, reading), screen.media)


def _questions(t: Translator, draft: Draft, reading: Reading) -> Markup:
    # With the file of unread questions, the text must fit in a caption.
    most = 1 if len(reading.unread) > views.MOST_SKIPPED else QUESTIONS_PREVIEWED
    count = len(reading.exercises)
    shown = [_with_ticks(draft.keyed(each)) for each in reading.exercises[:most]]
    more = ["", t("list-more", count=count - most)] if count > most else []
    return lines([t("draft-read-questions", count=count), *shown, *more])


def _with_ticks(exercise: Exercise) -> Markup:
    answers = [
        f"{'✅' if each in exercise.right else '▫️'} {clip(each, 40)}"
        for each in exercise.options or exercise.right
    ]
    if exercise.tolerance:
        answers[0] += f" ± {exercise.tolerance:g}"
    explanation = f"💡 {clip(exercise.meaning, 40)}" if exercise.meaning else None
    question = Markup("<b>{}</b>").format(clip(exercise.question, 120))
    return lines(["", question, *answers[: len(LETTERS)], explanation])


def _key_question(t: Translator, draft: Draft) -> tuple[Markup, list[list[Button]]]:
    keyless, at, ticking = draft.keyless, draft.keying, draft.ticks is not None
    exercise = keyless[at]
    right = draft.keys.get(exercise.id, ()) if draft.ticks is None else draft.ticks
    asked = t("draft-key-several" if ticking else "draft-key", number=at + 1, count=len(keyless))
    letters = [
        _key(draft, ticked(LETTERS[option], option in right), f"key:{at}:{option}")
        for option in range(len(exercise.options))
    ]
    action = "ticked" if ticking else "several"
    keyboard = [
        *rows(letters, 4),
        [
            *([_key(draft, t("draft-previous"), f"keys:{at - 1}")] if at else []),
            _key(draft, t(f"draft-{action}"), f"{action}:{at}"),
        ],
    ]
    options = [f"{LETTERS[option]}) {each}" for option, each in enumerate(exercise.options)]
    return lines([asked, "", Markup("<b>{}</b>").format(exercise.question), *options]), keyboard


def _warnings(t: Translator, draft: Draft, reading: Reading) -> list[Markup]:
    warnings = [t("draft-no-separator")] if reading.split else []
    warnings += [t(f"list-unsure-{each}") for each in reading.unsure]
    if reading.forms is not None:
        warnings.append(t("draft-took-forms" if reading.forms else "draft-took-synonyms"))
    for _, doubt in draft.doubts[:DOUBTS_SHOWN]:
        text, fate = clip(doubt.text, 30), t(f"fate-{doubt.fate}")
        warnings.append(t("draft-doubt-line", text=text, why=_why(t, doubt), fate=fate))
    if unplayable := sum(not can_be_played(word) for word in reading.words):
        warnings.append(t("draft-unplayable", count=unplayable))
    return warnings


def _loss(t: Translator, draft: Draft) -> Markup | None:
    if not draft.removes:
        return None
    lost = some_names(t, [clip(each, 20) for each in draft.removes], PREVIEWED)
    if draft.word_id:
        return t(views.worded("draft-in-place-of", draft.reading.exercises), word=lost)
    classes = some_names(t, list(draft.classes), PREVIEWED)
    return t(
        views.worded("draft-removes", draft.reading.exercises),
        count=len(draft.removes),
        words=lost,
        classes=classes,
    )


def _preview_keys(t: Translator, draft: Draft, reading: Reading) -> list[list[Button]]:
    def ask(stage: Stage, label: str) -> list[Button]:
        return [_key(draft, label, f"ask:{stage}")]

    def language(stage: Stage, code: str) -> list[Button]:
        return ask(
            stage,
            t(
                views.worded(f"list-{stage}", reading.exercises),
                name=name_of(code or "und", t.language),
            ),
        )

    has_clues, doubts = any(word.meaning for word in draft.own_words), len(draft.doubts)
    accept = "accept" if not draft.list_id else "add" if draft.adds else "replace"
    waiting = draft.waiting
    ready = bool(reading.words or reading.exercises) and not waiting
    splits = {it: t(f"draft-split-{it.name.lower()}") for it in Split if reading.split}
    return [
        *(
            [_key(draft, ticked(label, it is reading.split), f"split:{it.name}")]
            for it, label in splits.items()
        ),
        _keys(t, draft, "numbers") if waiting and Unsure.NUMBERS in reading.unsure else [],
        [_key(draft, t("draft-keys"), f"keys:{waiting[0]}")] if waiting else [],
        _keys(t, draft, "first") if waiting else [],
        _keys(t, draft, accept) if ready else [],
        _clues_key(t, draft, reading),
        [_key(draft, t(views.worded("draft-merge", reading.exercises)), "merge")]
        if ready and draft.removes
        else [],
        [_key(draft, t("draft-keys-again"), "keys:0")] if ready and draft.keyless else [],
        language(Stage.LANGUAGE, reading.language),
        language(Stage.CLUE_LANGUAGE, reading.clue_language) if has_clues else [],
        ask(Stage.DOUBT, t(views.worded("draft-doubts", reading.exercises), count=doubts))
        if doubts
        else [],
        [] if reading.forms is None else _keys(t, draft, "synonyms" if reading.forms else "forms"),
        _keys(t, draft, "capitals") if Unsure.CAPITALS in reading.unsure else [],
        [
            *(_keys(t, draft, "swap") if has_clues else []),
            *(
                ask(Stage.WORD_COLUMN, t("draft-columns"))
                if reading.columns[1:] and not reading.exercises
                else []
            ),
            *(ask(Stage.SHEET, t("draft-sheet")) if reading.sheets[1:] else []),
        ],
        _keys(t, draft, "clear", "cancel"),
    ]


def _clues_key(t: Translator, draft: Draft, reading: Reading) -> list[Button]:
    """There is none for a word that mends another, as it keeps that one's clue."""
    if draft.word_id or not any(map(wants_clue, draft.own_words)):
        return []
    bare = sum(map(wants_clue, reading.words))
    return [_key(draft, t("clues-add", count=bare) if bare else t("clues-again"), "clues")]


def _choices(t: Translator, draft: Draft) -> tuple[Markup, list[list[Button]]]:
    reading, stage = draft.reading, draft.stage
    question = t(f"draft-ask-{stage}")
    if stage in (Stage.LANGUAGE, Stage.SHEET):
        question = t(views.worded(f"draft-ask-{stage}", reading.exercises))
    if stage in (Stage.LANGUAGE, Stage.CLUE_LANGUAGE):
        likely = [getattr(reading, stage), *(reading.languages if stage is Stage.LANGUAGE else ())]
        return question, views.languages(t, likely, f"draft:{draft.id}:{stage}")
    names = reading.sheets if stage is Stage.SHEET else reading.columns
    labels = {at: f"{at + 1}. {clip(name, 24)}" for at, name in enumerate(names[:MOST_CHOICES])}
    if stage is Stage.CLUE_COLUMN:
        labels.pop(reading.word_column, None)
        labels[-1] = t.plain("draft-no-clues")
    keys = [
        _key(draft, ticked(label, at == getattr(reading, stage)), f"{stage}:{at}")
        for at, label in labels.items()
    ]
    return question, rows(keys, 2)


def _doubt(t: Translator, draft: Draft) -> tuple[Markup, list[list[Button]]]:
    doubts = draft.doubts
    _, doubt = doubts[draft.doubt]
    text = [
        t(
            views.worded("draft-doubt", draft.reading.exercises),
            number=draft.doubt + 1,
            count=len(doubts),
            line=doubt.line,
        ),
        Markup("<code>{}</code>").format(doubt.text),
        _why(t, doubt),
    ]
    fates = [fate for fate in Fate if doubt.may_join or fate is not Fate.JOIN]
    keys = [
        _key(draft, ticked(t(f"draft-{it}"), it is doubt.fate), f"fate:{draft.doubt}:{it}")
        for it in fates
    ]
    alike = sum(each.reason == doubt.reason for _, each in doubts[draft.doubt :])
    # A flagged line is kept only by a tap of its own.
    fates = [Fate.DROP] if doubt.cause else fates
    rest = [
        [_key(draft, t(f"draft-all-{it}", count=alike), f"fates:{draft.doubt}:{it}")]
        for it in fates
    ]
    return lines(text), [*rows(keys, 2), *(rest if alike > 2 else [])]


def _why(t: Translator, doubt: Doubt) -> Markup:
    return t(f"list-doubt-{doubt.reason}", cause=doubt.cause)


def _key(draft: Draft, label: str, action: str) -> Button:
    return button(label, f"draft:{draft.id}:{action}")


def _keys(t: Translator, draft: Draft, *actions: str) -> list[Button]:
    return [_key(draft, t(f"draft-{action}"), action) for action in actions]
