"""After a quiz on her own questions, the teacher reads in private how the class answered each."""

from handlers.chat.paging import page_of
from handlers.chat.questions import tallies
from handlers.chat.views import heading
from handlers.classes.people import own_class_in_private, require_origin
from handlers.lesson.race import views
from handlers.lesson.race.flow import RACE
from handlers.lesson.race.state import Race
from runtime import links
from runtime.feature import Feature
from runtime.payload import NAME, NUMBER, field
from runtime.screen import Screen, lines
from runtime.turn import Turn

PAGE = "tallies" / field(r"-\d{1,18}", int) / NUMBER / NAME / NUMBER
feature = Feature()


@RACE.on_tap("tallies")
def lead_to_tallies(turn: Turn, _: Race) -> None:
    if turn.is_admin():
        turn.effects.url = links.url(turn, links.make(turn, "tallies"))
    else:
        turn.refuse(turn.t("admins-only"))


@feature.link("tallies-" + field(r"[0-9a-f]+", str))
def open_tallies(turn: Turn, _token: str) -> None:
    if group := require_origin(turn):
        race = group.load(RACE)
        show(turn, group.chat.chat_id, group.topic, race.id if race else "", 0)


@feature.tap(PAGE)
def show(turn: Turn, chat_id: int, topic: int, race_id: str, number: int) -> None:
    if not (group := own_class_in_private(turn, chat_id, topic)):
        return
    t, race = turn.t, group.load(RACE)
    if not (race and race.id == race_id and race.series and race.series.tallies):
        turn.tell(t("quiz-tallies-gone"))
        return
    page = page_of(list(enumerate(race.series.tallies, 1)), number, tallies.ON_A_PAGE)
    text: list[str] = [heading(views.title(t, race), race.label)]
    for at, it in page.items:
        text += ["", *tallies.numbered(t, at, it)]
    arrows = page.arrows(lambda to: PAGE(chat_id, topic, race_id, to))
    turn.present(Screen(lines(text), [arrows]))
