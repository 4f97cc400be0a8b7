"""/report: asked for in the class, read in private. Every action checks the sender's rights."""

from engine.words.languages import ENGLISH, language_of
from engine.words.letters import normal
from engine.words.word import Word
from handlers.classroom import bans, lists
from handlers.classroom.report import files, hangman, sections, views
from handlers.hangman.choice import Choice
from handlers.people import own_class, require_admin, require_private
from handlers.race.commands import start
from runtime import links
from runtime.desk import Desk
from runtime.feature import Feature
from runtime.screen import Screen, link_button
from runtime.turn import Turn

MOST_WORDS = 8
CLASS = r"report:(-\d{1,19}):(\d{1,10})"

feature = Feature(report_chart=files.chart, report_spreadsheet=files.spreadsheet)


@feature.command("report", menu="group")
@feature.tap("report")
def report(turn: Turn) -> None:
    if turn.chat.private:
        turn.tell(turn.t("report-ask-in-class"))
    elif require_admin(turn):
        # A channel's post or an anonymous administrator's message names nobody to write to.
        private = turn.at(turn.person.id) if turn.person.id > 0 else None
        if private:
            _send(turn, private, turn)
        way = link_button(turn.t("report-open"), links.url(turn, links.make(turn, "report")))
        turn.reply(Screen(turn.t("report-sent" if private else "report-waits"), [[way]]))


@feature.link(r"report-\w{1,40}")
def opened(turn: Turn) -> None:
    origin = links.origin(turn, turn.text)
    if not origin:
        turn.reply(turn.t("report-old-link"))
    elif require_private(turn, turn.text) and own_class(turn, origin.chat.chat_id):
        _send(turn, turn, origin)


def _send(turn: Turn, private: Desk, desk: Desk) -> None:
    t, everyone = private.t, turn.read(sections.pupils, desk)
    if not sections.played(everyone):
        private.say(t("report-empty", title=desk.chat.title))
        return
    private.say(views.page(t, desk, everyone, 0))
    private.say(views.words(t, desk, turn.read(_most_missed, desk)))
    private.say(views.spreadsheet(t, desk, everyone))


@feature.tap(CLASS + r":(\d{1,4})")
def page(turn: Turn, chat_id: str, topic: str, number: str) -> None:
    if turn.chat.private and (desk := own_class(turn, int(chat_id), int(topic))):
        turn.present(views.page(turn.t, desk, turn.read(sections.pupils, desk), int(number)))


@feature.tap(CLASS + ":race")
def race(turn: Turn, chat_id: str, topic: str) -> None:
    desk = own_class(turn, int(chat_id), int(topic))
    if not desk:
        return
    listed = {normal(text): Word(text, clue) for text, clue in turn.read(lists.clues, desk).items()}
    words = [
        listed.get(each.word) or (language_of(each.word) or ENGLISH).look_up(each.word)
        for each in turn.read(_most_missed, desk)
    ]
    if not words:
        turn.tell(turn.t("report-none-missed"))
    elif start(desk, turn.person.id, Choice(), words):
        turn.tell(turn.t("report-race-begun", title=desk.chat.title))
    else:
        turn.tell(turn.t("race-is-on"))


def _most_missed(desk: Desk) -> list[hangman.Missed]:
    allows = bans.allows(desk)
    return [each for each in hangman.missed(desk) if allows(Word(each.word))][:MOST_WORDS]
