"""/homework: a link with which each pupil is asked every word of a list once, in private."""

from dataclasses import dataclass, replace
from threading import Lock

from cachetools import LRUCache, cached
from sqlalchemy import select

from engine.questions import Move
from engine.words.word import Word
from handlers.assignments import progress
from handlers.common import bans, lists, released, results
from handlers.common.lists import LIST, OnDeletion, WordList
from handlers.common.menu import Offer, menu_button, offer
from handlers.common.people import Forgetting, join, player, require_admin, require_class
from handlers.common.views import heading
from handlers.questions import DEFAULT, KEY, LOOKS, QUESTIONS, Stored, look_of
from runtime import links
from runtime.activity import Activity
from runtime.desk import Desk, Json
from runtime.feature import Feature
from runtime.screen import Screen, button, lines, link_button, rows
from runtime.turn import Turn

LINK_WEEKS = 8


@dataclass(frozen=True)
class Homework:
    id: str
    link: str
    list_id: str
    label: str
    question: Stored
    total: int
    done: int
    solved: int
    last: Move | None = None
    paused: bool = False

    @property
    def in_play(self) -> bool:
        return not self.paused and not self.question.finished


def _from_0009(old: Json) -> Json:
    game, round = old["game"], old["game"]["round"]
    word = released.word(game["word"]) | {"list_id": old["list_id"]}
    played = round["guessed"] + "!" * (round["ending"] == "wrong_word")
    question = {"kind": "hangman", "word": word, "progress": played}
    last = game["last"] and game["last"] | {"counts": True}
    return old | {"id": game["id"], "label": game["label"], "question": question, "last": last}


def board(desk: Desk, work: Homework) -> Screen:
    t, title, look = desk.t, desk.t("activity-homework"), look_of(work.question)
    status = t("homework-progress", done=work.done, total=work.total)
    onward = HOMEWORK.data(work, "next")
    if work.paused:
        text = lines([heading(title, work.label), status, t("homework-paused")])
        return Screen(text, [[button(t("homework-continue"), onward)]])
    if work.in_play:
        keyboard = look.keys(work.question, HOMEWORK.data(work))
    elif work.done < work.total:
        keyboard = [[button(t("race-next"), onward)]]
    else:
        status = t("homework-done", solved=work.solved, total=work.total)
        keyboard = [[menu_button(t)]]
    return Screen(look.for_one(desk, title, work.label, work.question, work.last, status), keyboard)


def _end_boards(turn: Turn, class_id: int) -> None:
    """A pupil's board holds the list's name and a word, and knows its class only by a link."""
    pupils = select(progress.homework.c.user_id).filter_by(chat_id=class_id).distinct()
    for desk in map(turn.at, turn.db.scalars(pupils).all()):
        if desk and (state := desk.load(HOMEWORK)):
            origin = links.origin(desk, state.link)
            if not origin or origin.chat.chat_id == class_id:
                desk.drop(HOMEWORK.name)


HOMEWORK: Activity[Homework] = Activity(
    "homework", Homework, board, running=lambda work: work.in_play, upgrades=[_from_0009]
)
feature = Feature(
    HOMEWORK,
    QUESTIONS,
    Offer("homework", "homework", group=5.2),
    results.section("homework", 2, "🏠", HOMEWORK.name),
    OnDeletion(progress.clear),
    Forgetting(_end_boards),
)


@feature.command("homework", menu="group")
@feature.tap("homework")
def homework(turn: Turn) -> None:
    if not (require_class(turn) and require_admin(turn)):
        return
    t, own = turn.t, lists.of_class(turn)
    if not own:
        turn.reply(Screen(t("homework-no-lists"), [offer(turn, "words")]))
    elif found := lists.named(turn, turn.text):
        _assign(turn, found)
    else:
        buttons = [button(each.label, f"assign:{each.id}") for each in own]
        text = lines([t("homework-unknown") if turn.text else None, t("homework-which")])
        turn.reply(Screen(text, rows(buttons, 2)))


@feature.tap("assign" / LIST)
def picked(turn: Turn, list_id: str) -> None:
    if not require_admin(turn):
        return
    if found := lists.find(turn, list_id):
        _assign(turn, found)
    else:
        turn.tell(turn.t("list-gone"))


def _assign(turn: Turn, found: WordList) -> None:
    t = turn.t
    count = len(_playable(turn, found))
    if not count:
        askable = lists.askable(turn, found, LOOKS[DEFAULT].kind)
        turn.tell(t("homework-all-banned" if askable else "list-unplayable", name=found.name))
        return
    # The list is part of the stored payload, so a link cannot be bent to another list.
    link = links.make(turn, f"homework-{found.id}", LINK_WEEKS * 7 * links.DAY)
    text = t("homework-set", name=found.name, count=count, weeks=LINK_WEEKS)
    turn.say(Screen(text, [[link_button(t("homework-open"), links.url(turn, link))]]), news=True)
    turn.effects.shifted = True


def _class_of(turn: Turn, link: str) -> Desk | None:
    """The class that set the homework, if the sender is in it now. If not, they are told."""
    group = links.origin(turn, link)
    if group and turn.is_member(group.chat.chat_id):
        return group
    turn.tell(turn.t("homework-not-yours" if group else "link-expired"))
    return None


@feature.link("homework-" + LIST + r"-\w+")
def opened(turn: Turn, list_id: str) -> None:
    if work := _next_word(turn, turn.text, list_id):
        turn.save(HOMEWORK, work)
        turn.show(HOMEWORK)


@HOMEWORK.on_tap("next")
def go_on(turn: Turn, work: Homework) -> None:
    if after := _next_word(turn, work.link, work.list_id):
        turn.advance(HOMEWORK, after)


@cached(LRUCache(8), lambda group, found: (found, *bans.of_class(group)), Lock())
def _playable(group: Desk, found: WordList) -> dict[str, Word]:
    """A whole class opens one list at the same moment."""
    allowed = filter(bans.allows(group), lists.askable(group, found, LOOKS[DEFAULT].kind))
    return {word.id: word for word in allowed}


def _next_word(turn: Turn, link: str, list_id: str) -> Homework | None:
    """The word that the pupil has begun, or else a new one. If there is none, they are told why."""
    if not (group := _class_of(turn, link)):
        return None
    found = lists.find(group, list_id)
    words = _playable(group, found) if found else {}
    if not found or not words:
        turn.tell(turn.t("homework-gone"))
        return None
    tried = progress.attempts(group, list_id, turn.person.id)
    done = {
        text: each.won for text, each in tried.items() if text in words and each.won is not None
    }
    left = [text for text in words if text not in done]
    if not left:
        turn.tell(turn.t("homework-done", solved=sum(done.values()), total=len(words)))
        return None
    word_id = next((each for each in left if each in tried), None) or turn.rng.choice(left)
    question = LOOKS[DEFAULT].kind.start(words[word_id], lists.words(group, found), turn.rng)
    if word_id in tried:
        question = question.resume(tried[word_id].progress)
    progress.note(group, list_id, turn.person.id, question)
    figures = len(words), len(done), sum(done.values())
    return Homework(turn.new_id(), link, list_id, found.name, question, *figures)


@HOMEWORK.on_tap(KEY)
@HOMEWORK.on_typed
def answer(turn: Turn, work: Homework, given: str) -> None:
    look, pupil = look_of(work.question), turn.person.id
    if work.paused:
        return
    if turn.is_typed and (objection := look.objection(turn.t, work.question, given)):
        turn.reply(objection)
        return
    question, move = work.question.play(given)
    turn.toast(look.toast(turn.t, question, move, alone=True))
    if len(turn.text) == 1 or question.result.right:
        turn.tidy()
    if not (move.counts or turn.is_typed):
        return
    # Telegram is asked about the pupil when a word is dealt and counted, not at every letter.
    group = (_class_of if question.finished else links.origin)(turn, work.link)
    if not group:
        if not question.finished:
            turn.tell(turn.t("link-expired"))
        pause(turn, work)
        return
    progress.note(group, work.list_id, pupil, question)
    if question.finished:
        join(group, player(turn).id)
        results.record(group, HOMEWORK.name, work.list_id, [(pupil, question.result)])
        work = replace(work, done=work.done + 1, solved=work.solved + question.result.right)
    turn.advance(HOMEWORK, replace(work, question=question, last=move))


@HOMEWORK.on_stop
def pause(turn: Turn, work: Homework) -> None:
    turn.advance(HOMEWORK, replace(work, paused=True))
