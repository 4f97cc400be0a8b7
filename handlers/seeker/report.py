"""Diamond Seeker among the marks: the class at a glance, and the way to a pupil's charts."""

from markupsafe import Markup

from engine.seeker.chart import Chart
from handlers.chat.paging import page_of
from handlers.classes.people import own_class_in_private
from handlers.classes.roster import roster
from handlers.marks.sections import REPORT, Pupil, Section
from handlers.seeker import maps, overview, views, work
from handlers.seeker.maps import Map
from handlers.seeker.pictures.overview import draw_class
from handlers.seeker.pictures.scene import MapScene
from runtime.context import ChatContext
from runtime.feature import Feature
from runtime.payload import NUMBER, PERSON, field
from runtime.screen import Media, MediaMaker, Screen, about, button, lines, rows
from runtime.turn import Turn

PAGE = 30
SEEKER = Section("seeker", "💎", work.COLUMNS, work.figures, has_overview=True)
feature = Feature(
    MediaMaker("seeker_class", draw_class),
)


def data(ctx: ChatContext, action: str) -> str:
    return f"{REPORT(ctx.chat.chat_id, ctx.topic)}:{action}"


@feature.tap(REPORT / "overview" / NUMBER)
def show_class(turn: Turn, chat_id: int, topic: int, page: int) -> None:
    if not (ctx := own_class_in_private(turn, chat_id, topic)):
        return
    found = turn.read(overview.read, ctx)
    if found.tried:
        turn.toast(turn.t("menu-overview"))
        turn.reply(overview.screen(turn.t, ctx, found, page))
    else:
        turn.tell(turn.t("overview-empty"))


@feature.tap(REPORT / "charts" / NUMBER)
def choose_pupil(turn: Turn, chat_id: int, topic: int, page: int) -> None:
    if not (ctx := own_class_in_private(turn, chat_id, topic)):
        return
    t, shown = turn.t, page_of(_seekers(ctx), page, PAGE)
    keys = [button(each.label, data(ctx, f"of:{each.id}")) for each in shown.items]
    keyboard = [*rows(keys, 3), shown.onward(t, lambda to: data(ctx, f"charts:{to}"))]
    turn.toast(t("report-which-pupil"))
    named = "".join(about(each.id, "") for each in shown.items)
    turn.present(Screen(t("report-which-pupil") + named, keyboard))


@feature.tap(REPORT / "of" / PERSON + field(r"(?::\w{1,8})?", lambda text: text[1:]))
def open_work(turn: Turn, chat_id: int, topic: int, user_id: int, key: str) -> None:
    if not (ctx := own_class_in_private(turn, chat_id, topic)):
        return
    pupil = next((each for each in _seekers(ctx) if each.id == user_id), None)
    tried = _tried(ctx, pupil) if pupil else {}
    if not pupil or (key and key not in tried):
        turn.tell(turn.t("report-no-chart"))
    elif key:
        _show_charts(turn, pupil, tried[key])
    else:
        t, marks = turn.t, work.marks(ctx, pupil.id)
        keys = [
            button(
                f"{views.sign(*marks[it.key])} {it.title(t)}", data(ctx, f"of:{pupil.id}:{short}")
            )
            for short, it in tried.items()
        ]
        back = button(t("back"), data(ctx, "charts:0"))
        turn.toast(pupil.label)
        turn.present(
            Screen(
                t("report-which-map", name=about(pupil.id, pupil.label)), [*rows(keys, 2), [back]]
            )
        )


def _show_charts(turn: Turn, pupil: Pupil, played: Map) -> None:
    """Only the chart that passed stands under the word "passed"."""
    t, done = turn.t, work.load(turn, pupil.id, played.key)
    name, heading = about(pupil.id, pupil.label), views.heading(t, played, done)
    hints = t("report-hints", step=done.hints) if done.hints else None
    failed = "report-failures-since" if done.passed else "report-failures"
    failures = t(failed, count=done.failures) if done.failures else None
    lost = t("report-best-lost") if done.passed and not done.best else None

    def show(chart: Chart, message: str, *notes: str | None) -> None:
        recipe = MapScene(played.text, chart, t.language).recipe
        text = lines([t(message, name=name, count=chart.size), *notes])
        turn.reply(Screen(text, media=Media("photo", "chart.png", recipe, "seeker_chart")))

    turn.toast(played.title(t))
    if done.best:
        show(done.best, "report-best-of", heading, hints)
    if done.chart.blocks and (done.restorable or not done.best):
        title = Markup("<b>{}</b>").format(played.title(t)) if done.passed else heading
        show(done.chart, "report-chart-of", title, lost, failures, None if done.best else hints)
    elif not done.best:
        named = Markup("<b>{}</b>").format(name)
        turn.reply(lines([named, heading, lost or t("report-no-chart"), failures, hints]))


def _seekers(ctx: ChatContext) -> list[Pupil]:
    played = work.figures(ctx)
    return [
        Pupil(seat.user_id, seat.name, {SEEKER: played[seat.user_id]})
        for seat in roster(ctx)
        if seat.user_id and seat.user_id in played
    ]


def _tried(ctx: ChatContext, pupil: Pupil) -> dict[str, Map]:
    """By the start of their keys, as a whole key would not fit in a button's data."""
    marks = work.marks(ctx, pupil.id)
    built_in = (maps.find(ctx, key) for key in maps.NUMBERS if key in marks)
    every = [*built_in, *maps.shared(ctx, chat_id=ctx.chat.chat_id)]
    return {each.key[:8]: each for each in every if each and each.key in marks}
