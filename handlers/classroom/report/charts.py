"""The report's way to a pupil's Diamond Seeker charts: the pupil, the map, the picture."""

from handlers.classroom.report import sections
from handlers.classroom.report.commands import CLASS
from handlers.classroom.report.sections import SEEKER, Pupil
from handlers.classroom.report.views import PAGE, data
from handlers.people import own_class
from handlers.seeker import maps, views, work
from handlers.seeker.maps import Map
from handlers.seeker.pictures.makers import Scene
from runtime.desk import Desk
from runtime.feature import Feature
from runtime.screen import Media, Screen, button, lines, rows
from runtime.turn import Turn

feature = Feature()


@feature.tap(CLASS + r":charts:(\d{1,4})")
def choose_pupil(turn: Turn, chat_id: str, topic: str, page: str) -> None:
    if not (desk := _class(turn, chat_id, topic)):
        return
    t, seekers, start = turn.t, _seekers(turn, desk), int(page) * PAGE
    shown = seekers[start : start + PAGE]
    keyboard = rows([button(each.label, data(desk, f"of:{each.id}")) for each in shown], 3)
    if len(seekers) > PAGE:
        onward = int(page) + 1 if seekers[start + PAGE :] else 0
        keyboard.append([button(t("report-next"), data(desk, f"charts:{onward}"))])
    turn.toast(t("report-which-pupil"))
    turn.present(Screen(t("report-which-pupil"), keyboard))


@feature.tap(CLASS + r":of:(\d{1,19})(?::(\w{1,8}))?")
def open_work(turn: Turn, chat_id: str, topic: str, user_id: str, key: str | None) -> None:
    if not (desk := _class(turn, chat_id, topic)):
        return
    pupil = next((each for each in _seekers(turn, desk) if each.id == int(user_id)), None)
    tried = _tried(desk, pupil) if pupil else {}
    if not pupil or (key and key not in tried):
        turn.tell(turn.t("report-no-chart"))
    elif key:
        _show_chart(turn, pupil, tried[key])
    else:
        t, marks = turn.t, work.marks(desk, pupil.id)
        keys = [
            button(
                f"{views.sign(*marks[it.key])} {it.title(t)}", data(desk, f"of:{pupil.id}:{short}")
            )
            for short, it in tried.items()
        ]
        back = button(t("back"), data(desk, "charts:0"))
        turn.toast(pupil.label)
        turn.present(Screen(t("report-which-map", name=pupil.label), [*rows(keys, 2), [back]]))


def _show_chart(turn: Turn, pupil: Pupil, played: Map) -> None:
    t, done = turn.t, work.load(turn, pupil.id, played.key)
    if not done.chart.blocks:
        turn.tell(t("report-no-chart"))
        return
    turn.toast(played.title(t))
    text = [t("report-chart-of", name=pupil.label, count=done.chart.size)]
    recipe = Scene(played.text, done.chart, t.language).recipe
    media = Media("photo", "chart.png", recipe, "seeker_chart")
    turn.reply(Screen(lines([*text, views.heading(t, played, done)]), media=media))


def _class(turn: Turn, chat_id: str, topic: str) -> Desk | None:
    return own_class(turn, int(chat_id), int(topic)) if turn.chat.private else None


def _seekers(turn: Turn, desk: Desk) -> list[Pupil]:
    return [each for each in turn.read(sections.pupils, desk) if SEEKER in each.figures]


def _tried(desk: Desk, pupil: Pupil) -> dict[str, Map]:
    """By the start of their keys, as a whole key would not fit in a button's data."""
    marks = work.marks(desk, pupil.id)
    built_in = (maps.find(desk, key) for key in maps.NUMBERS if key in marks)
    every = [*built_in, *maps.shared(desk, chat_id=desk.chat.chat_id)]
    return {each.key[:8]: each for each in every if each and each.key in marks}
