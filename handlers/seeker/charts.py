"""The report's way to a pupil's Diamond Seeker charts: the pupil, the map, the picture."""

from handlers.common.menu import Offer
from handlers.common.people import own_class
from handlers.common.report import PAGE, REPORT, Pupil, Section, pupils
from handlers.seeker import maps, views, work
from handlers.seeker.maps import Map
from handlers.seeker.pictures.makers import Scene
from runtime.desk import Desk
from runtime.feature import Feature
from runtime.payload import NUMBER, PERSON, field
from runtime.screen import Media, Screen, about, button, lines, rows
from runtime.turn import Turn

SEEKER = Section("seeker", 5, "💎", work.COLUMNS, work.figures, more="charts")
feature = Feature(SEEKER, Offer("charts", ":charts:0"))


def data(desk: Desk, action: str) -> str:
    return f"{REPORT(desk.chat.chat_id, desk.topic)}:{action}"


@feature.tap(REPORT / "charts" / NUMBER)
def choose_pupil(turn: Turn, chat_id: int, topic: int, page: int) -> None:
    if not (desk := _class(turn, chat_id, topic)):
        return
    t, seekers, start = turn.t, _seekers(turn, desk), page * PAGE
    shown = seekers[start : start + PAGE]
    keyboard = rows([button(each.label, data(desk, f"of:{each.id}")) for each in shown], 3)
    if len(seekers) > PAGE:
        onward = page + 1 if seekers[start + PAGE :] else 0
        keyboard.append([button(t("report-next"), data(desk, f"charts:{onward}"))])
    turn.toast(t("report-which-pupil"))
    named = "".join(about(each.id, "") for each in shown)
    turn.present(Screen(t("report-which-pupil") + named, keyboard))


@feature.tap(REPORT / "of" / PERSON + field(r"(?::\w{1,8})?", lambda text: text[1:]))
def open_work(turn: Turn, chat_id: int, topic: int, user_id: int, key: str) -> None:
    if not (desk := _class(turn, chat_id, topic)):
        return
    pupil = next((each for each in _seekers(turn, desk) if each.id == user_id), None)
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
        turn.present(
            Screen(
                t("report-which-map", name=about(pupil.id, pupil.label)), [*rows(keys, 2), [back]]
            )
        )


def _show_chart(turn: Turn, pupil: Pupil, played: Map) -> None:
    t, done = turn.t, work.load(turn, pupil.id, played.key)
    if not done.chart.blocks:
        turn.tell(t("report-no-chart"))
        return
    turn.toast(played.title(t))
    text = [t("report-chart-of", name=about(pupil.id, pupil.label), count=done.chart.size)]
    recipe = Scene(played.text, done.chart, t.language).recipe
    media = Media("photo", "chart.png", recipe, "seeker_chart")
    turn.reply(Screen(lines([*text, views.heading(t, played, done)]), media=media))


def _class(turn: Turn, chat_id: int, topic: int) -> Desk | None:
    return own_class(turn, chat_id, topic) if turn.chat.private else None


def _seekers(turn: Turn, desk: Desk) -> list[Pupil]:
    return [each for each in turn.read(pupils, desk) if SEEKER in each.figures]


def _tried(desk: Desk, pupil: Pupil) -> dict[str, Map]:
    """By the start of their keys, as a whole key would not fit in a button's data."""
    marks = work.marks(desk, pupil.id)
    built_in = (maps.find(desk, key) for key in maps.NUMBERS if key in marks)
    every = [*built_in, *maps.shared(desk, chat_id=desk.chat.chat_id)]
    return {each.key[:8]: each for each in every if each and each.key in marks}
