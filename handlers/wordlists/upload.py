"""Making or replacing a list: send it, check it, name it. Nothing changes until the last step."""

from dataclasses import replace

from engine.words.lists import LARGEST_FILE, Cause, Reading, Refusal, read_list
from handlers.common import lists, released
from handlers.common.lists import LIST, WordList
from handlers.common.people import own_class
from handlers.wordlists import names, views
from handlers.wordlists.draft import Draft, Stage
from handlers.wordlists.rights import (
    WORDS,
    classes_using,
    for_list,
    for_teacher,
    require_author,
)
from runtime.activity import Activity
from runtime.desk import TEXT_SECONDS, Desk, Json
from runtime.feature import Feature
from runtime.payload import one_of
from runtime.screen import Button, Screen, button, lines
from runtime.turn import Turn


def board(desk: Desk, draft: Draft) -> Screen:
    t = desk.t

    def key(action: str) -> Button:
        return button(t(f"draft-{action}"), f"draft:{draft.id}:{action}")

    back = [[views.key(t("words-all"), draft.chat_id)]]
    if draft.stage is Stage.CANCELLED:
        return Screen(t("cancelled"), back)
    if draft.stage is Stage.SAVED:
        saved = t("draft-saved", name=draft.name, chat=draft.title)
        return Screen(lines([saved, t("list-how", name=draft.name)]), back)
    if draft.stage is Stage.NAME:
        return Screen(t("draft-name"), [[key("back"), key("cancel")]])
    if draft.parts:
        keyboard = [[key("replace" if draft.replaces else "accept")], [key("clear"), key("cancel")]]
        return replace(views.preview(t, draft.reading), keyboard=keyboard)
    heading = t("draft-new", chat=draft.title)
    if draft.replaces:
        heading = t("draft-replacing", name=draft.name)
    return Screen(lines([heading, t("draft-how")]), [[key("cancel")]])


def _from_0009(old: Json) -> Json:
    parts = [part | {"words": list(map(released.word, part["words"]))} for part in old["parts"]]
    return old | {"parts": parts}


DRAFT = Activity(
    "draft",
    Draft,
    board,
    running=lambda draft: draft.open,
    wants_word=lambda draft: draft.open,
    prompts=lambda draft: not draft.parts,
    upgrades=[_from_0009],
    keeps=TEXT_SECONDS,
)
feature = Feature(DRAFT)


@feature.tap(WORDS / "new")
@for_teacher
def new_list(turn: Turn, group: Desk) -> None:
    if objection := names.no_room(turn.t, group):
        turn.tell(objection)
    else:
        turn.begin(DRAFT, Draft(turn.new_id(), group.chat.chat_id, group.chat.title))


@feature.tap(WORDS / "replace" / LIST)
@for_list
def replace_list(turn: Turn, group: Desk, found: WordList) -> None:
    if require_author(turn, found):
        draft = Draft(turn.new_id(), found.chat_id, group.chat.title, found.id, found.name)
        turn.begin(DRAFT, draft)


@DRAFT.on_typed
def typed(turn: Turn, draft: Draft, _: str) -> None:
    if not (group := own_class(turn, draft.chat_id)):
        _go_on(turn, draft.emptied(Stage.CANCELLED))
    elif draft.stage is Stage.NAME and turn.text:
        _name(turn, group, draft)
    else:
        _add(turn, replace(draft, stage=Stage.WORDS))


def _add(turn: Turn, draft: Draft) -> None:
    if turn.text:
        reading = turn.compute(read_list, draft.continued(turn.text))
        draft = draft.with_paste(turn.text, reading)
    else:
        reading = _read_file(turn)
        draft = draft.with_file(reading)
    if not reading.refusal and draft.too_long:
        reading = _refused(Cause.TOO_MANY)
    if refusal := reading.refusal:
        why = turn.t(f"list-refusal-{refusal.reason}", line=refusal.line)
        turn.reply(views.with_skipped(turn.t, why, reading.skipped, turn.t("draft-refused")))
    else:
        _go_on(turn, draft)


def _read_file(turn: Turn) -> Reading:
    document = turn.message and turn.message.document
    if not document:
        return _refused(Cause.PICTURE if turn.message and turn.message.photo else Cause.NOT_TEXT)
    content = turn.download(document, LARGEST_FILE)
    if content is None:
        return _refused(Cause.TOO_LARGE)
    return turn.compute(read_list, content, document.file_name or "")


def _refused(cause: Cause) -> Reading:
    return Reading(refusal=Refusal(cause))


@DRAFT.on_tap("accept|replace")
def accept(turn: Turn, draft: Draft) -> None:
    if not draft.parts:
        turn.toast(turn.t("old-button"))
    elif not (group := own_class(turn, draft.chat_id)):
        return
    elif draft.replaces and lists.find(group, draft.replaces):
        words = draft.reading.words
        for each in classes_using(turn, draft.replaces):
            lists.save(each, draft.replaces, turn.person.id, draft.name, words)
        _go_on(turn, draft.emptied(Stage.SAVED))
    else:
        # If the list to replace was deleted meanwhile, these words become a new one.
        _go_on(turn, replace(draft, stage=Stage.NAME))


def _name(turn: Turn, group: Desk, draft: Draft) -> None:
    name = " ".join(turn.text.split())
    if objection := names.objection(turn.t, group, name):
        turn.reply(lines([objection, turn.t("teacher-again")]))
    else:
        lists.save(group, f"list-{turn.new_id()}", turn.person.id, name, draft.reading.words)
        _go_on(turn, replace(draft.emptied(Stage.SAVED), name=name))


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
def forget(desk: Desk, draft: Draft, who: int) -> None:
    if draft.chat_id == who:
        desk.drop(DRAFT.name)


def _go_on(turn: Turn, draft: Draft) -> None:
    turn.save(DRAFT, draft)
    turn.show(DRAFT)
