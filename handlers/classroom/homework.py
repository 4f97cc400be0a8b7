"""/homework: a link with which each pupil plays every word of a list once, in private."""

from dataclasses import dataclass, replace
from threading import Lock

from cachetools import LRUCache, cached

from engine.hangman import Rules
from engine.hangman.round import Ending
from engine.words.letters import normal
from engine.words.word import Word
from handlers.basics.views import menu_button
from handlers.classroom import bans, lists, progress
from handlers.classroom.lists import WordList
from handlers.classroom.rights import LIST
from handlers.classroom.views import list_label
from handlers.hangman import play, views
from handlers.hangman.game import Game
from handlers.people import join, player, require_admin, require_class
from handlers.scores import records
from runtime import links
from runtime.desk import Desk
from runtime.feature import Activity, Feature
from runtime.screen import Screen, button, lines, link_button, rows
from runtime.turn import Turn

LINK_WEEKS = 8


@dataclass(frozen=True)
class Homework:
    link: str
    list_id: str
    game: Game
    total: int
    done: int
    solved: int
    paused: bool = False

    @property
    def id(self) -> str:
        return self.game.id

    @property
    def in_play(self) -> bool:
        return not self.paused and not self.game.round.ending


def board(desk: Desk, work: Homework) -> Screen:
    t, game, title = desk.t, work.game, desk.t("activity-homework")
    status = t("homework-progress", done=work.done, total=work.total)
    onward = f"homework:{work.id}:next"
    if work.paused:
        text = lines([views.heading(title, game.label), status, t("homework-paused")])
        return Screen(text, [[button(t("homework-continue"), onward)]])
    if work.in_play:
        clue = f"💡 {game.word.hint}" if game.word.meaning else None
        keyboard = views.letter_keys(game.round, f"homework:{work.id}")
        return Screen(views.board(desk, title, game, clue, status), keyboard)
    keyboard = [[button(t("race-next"), onward)]]
    if work.done == work.total:
        status = t("homework-done", solved=work.solved, total=work.total)
        keyboard = [[menu_button(t)]]
    return Screen(views.board(desk, title, game, "", status), keyboard)


HOMEWORK = Activity("homework", Homework, board, running=lambda work: work.in_play)
feature = Feature(HOMEWORK)


@feature.command("homework", menu="group")
@feature.tap("homework")
def homework(turn: Turn) -> None:
    if not (require_class(turn) and require_admin(turn)):
        return
    t, own = turn.t, lists.of_class(turn)
    if not own:
        turn.reply(Screen(t("homework-no-lists"), [[button(t("menu-words"), "words")]]))
    elif found := lists.named(turn, turn.text):
        _assign(turn, found)
    else:
        buttons = [button(list_label(each), f"assign:{each.id}") for each in own]
        text = lines([t("homework-unknown") if turn.text else None, t("homework-which")])
        turn.reply(Screen(text, rows(buttons, 2)))


@feature.tap(f"assign:{LIST}")
def picked(turn: Turn, list_id: str) -> None:
    if not require_admin(turn):
        return
    if found := lists.find(turn, list_id):
        _assign(turn, found)
    else:
        turn.tell(turn.t("list-gone"))


def _assign(turn: Turn, found: WordList) -> None:
    t = turn.t
    count = sum(map(bans.allows(turn), lists.words(turn, found)))
    if not count:
        turn.tell(t("homework-all-banned"))
        return
    # The list is part of the stored payload, so a link cannot be bent to another list.
    link = links.make(turn, f"homework-{found.id}", LINK_WEEKS * 7 * links.DAY)
    text = t("homework-set", name=found.name, count=count, weeks=LINK_WEEKS)
    turn.say(Screen(text, [[link_button(t("homework-open"), links.url(turn, link))]]), news=True)
    turn.shifted = True


def _class_of(turn: Turn, link: str) -> Desk | None:
    """The class that set the homework, if the sender is in it now. If not, they are told."""
    group = links.origin(turn, link)
    if group and turn.is_member(group.chat.chat_id):
        return group
    turn.tell(turn.t("homework-not-yours" if group else "link-expired"))
    return None


@feature.link(rf"homework-{LIST}-\w+")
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
    allowed = filter(bans.allows(group), lists.words(group, found))
    return {normal(word.text): word for word in allowed}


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
    text = next((text for text in left if text in tried), None) or turn.rng.choice(left)
    game = play.new_game(turn, words[text], Rules(), turn.person.id, found.name)
    if text in tried:
        game = replace(game, round=replace(game.round, guessed=tried[text].guessed))
    progress.note(group, list_id, turn.person.id, game.round)
    return Homework(link, list_id, game, len(words), len(done), sum(done.values()))


@HOMEWORK.on_tap(play.LETTER)
@HOMEWORK.on_typed
def guess(turn: Turn, work: Homework, letter: str | None = None) -> None:
    if work.paused or not (game := play.guess(turn, work.game, letter)):
        return
    round, pupil = game.round, turn.person.id
    # Telegram is asked about the pupil when a word is dealt and counted, not at every letter.
    group = (_class_of if round.ending else links.origin)(turn, work.link)
    if not group:
        if not round.ending:
            turn.tell(turn.t("link-expired"))
        pause(turn, work)
        return
    progress.note(group, work.list_id, pupil, round)
    if round.ending:
        won = round.ending is Ending.WON
        join(group, player(turn).id)
        records.record(group, HOMEWORK.name, [(pupil, round, won)])
        work = replace(work, done=work.done + 1, solved=work.solved + won)
    turn.advance(HOMEWORK, replace(work, game=game))


@HOMEWORK.on_stop
def pause(turn: Turn, work: Homework) -> None:
    turn.advance(HOMEWORK, replace(work, paused=True))
