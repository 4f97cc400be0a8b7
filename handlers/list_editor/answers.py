"""Her answers to a preview's questions: languages, columns, missing keys and doubtful lines."""

from dataclasses import replace
from typing import Any

from engine.words.lists import (
    Fate,
    Options,
    Split,
)
from handlers.list_editor import upload, views
from handlers.list_editor.draft import Draft, Stage
from handlers.list_editor.upload import DRAFT, asking_key, go_on, objection_to, read_part
from runtime.feature import Feature
from runtime.payload import NUMBER, field, member_of, one_of
from runtime.turn import Turn

feature = Feature(upload.feature)


def _answer(turn: Turn, draft: Draft, stage: Stage, only: int | None, **options: Any) -> None:
    """Reads one part again, or all of them, with these answers."""
    if not draft.parts:
        turn.toast(turn.t("old-button"))
        return
    parts = list(draft.parts)
    for at in range(len(parts)) if only is None else [only]:
        parts[at] = read_part(
            turn, draft, replace(parts[at], options=replace(parts[at].options, **options))
        )
    after = replace(draft, stage=stage, parts=tuple(parts))
    if objection := objection_to(turn.t, after):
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


@DRAFT.on_tap("keys" / NUMBER)
def ask_keys(turn: Turn, draft: Draft, at: int) -> None:
    if draft.parts and at < len(draft.keyless):
        go_on(turn, asking_key(draft, at))


@DRAFT.on_tap("numbers")
def numbers_are_keys(turn: Turn, draft: Draft) -> None:
    _answer(turn, draft, Stage.WORDS, -1, numbers_are_keys=True)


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
    go_on(turn, asking_key(draft, following) if following < len(keyless) else draft)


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
