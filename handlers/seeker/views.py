"""The board: the map with its caption, the builder's keys, and a run."""

from collections.abc import Sequence

from markupsafe import Markup

from engine.seeker import language
from engine.seeker.chart import Chart, Command
from engine.seeker.judge import Status
from engine.seeker.program import Do, If, Statement, While
from handlers.basics.views import menu_button
from handlers.seeker import maps, work
from handlers.seeker.maps import Map
from handlers.seeker.pictures.makers import Scene
from handlers.seeker.visit import Stage, Visit
from handlers.seeker.work import Work
from runtime.catalogue import Translator, plain
from runtime.desk import Desk
from runtime.screen import Button, Media, Screen, button, lines, rows

LONGEST_CAPTION = 1024
MOST_LINES = 12
"""More would push the map off a phone's screen."""
SPEEDS = {"slow": 2.0, "normal": 1.0, "fast": 0.5, "fastest": 0.25}
COMMANDS = (
    {Command.WALK: "🚶", Command.JUMP: "🦘", Command.CRAWL: "🐛"},
    {Command.TAKE: "💎", Command.KICK: "🦶", Command.TURN: "🔄"},
    {Command.LIE: "⬇️", Command.STAND: "⬆️", Command.WAIT: "⏳"},
)
DATA_BLOCKS = (Command.SPEED, Command.RESULT)
Keys = list[list[Button]]


def board(desk: Desk, visit: Visit) -> Screen:
    t, played = desk.t, maps.find(desk, visit.map)
    if not played:
        return Screen(t("map-gone"), [[button(t("menu-seeker"), "seeker")]])
    done = work.load(desk, desk.chat.chat_id, played.key)
    visit = visit.about(done)
    if visit.stage in (Stage.BUILD, Stage.WHILE, Stage.IF):
        return _building(t, visit, played, done)
    if visit.stage is Stage.RUN:
        return _run(t, visit, played, done)
    head, media = heading(t, played, done), picture(t, played, done.chart)
    if visit.stage is Stage.SPEED:
        keyboard = rows([_key(t, visit, name) for name in (*SPEEDS, "back")], 2)
        return Screen(lines([head, "", t("seeker-ask-speed")]), keyboard, media)
    if visit.stage is Stage.OVERWRITE:
        keyboard = [[_key(t, visit, "overwrite"), _key(t, visit, "keep")]]
        return Screen(lines([head, "", t("seeker-ask-overwrite")]), keyboard, media)
    keyboard = [[_key(t, visit, "build"), _key(t, visit, "run")], _arrows(t, visit, played)]
    if visit.replaced:
        keyboard.append([_key(t, visit, "restore")])
    return Screen(_with_program(t, lines([head, hint(t, played), ""]), done), keyboard, media)


def heading(t: Translator, played: Map, done: Work) -> Markup:
    title = Markup("<b>{}</b>").format(played.title(t))
    status = t(f"seeker-status-{done.status}")
    return lines([title, f"{sign(done.status, done.star)} " + status + " · " + goal(t, played)])


def goal(t: Translator, played: Map) -> Markup:
    dungeon = played.dungeon
    par = [t("seeker-par", count=dungeon.par)] if dungeon.par else []
    return Markup(" · ").join([f"💎\N{NO-BREAK SPACE}{len(dungeon.diamonds)}", *par])


def sign(status: Status, star: bool) -> str:
    return "⭐" if star else {Status.PASSED: "✅", Status.ONE_BRANCH: "🌓"}.get(status, "⚪")


def picture(t: Translator, played: Map, chart: Chart) -> Media:
    return Media("photo", "map.png", Scene(played.text, chart, t.language).recipe, "seeker_map")


def wording(t: Translator, statement: Statement) -> str:
    """A statement's first line, as it would be typed."""
    return language.write((statement,), t.language).splitlines()[0]


def stopped(t: Translator) -> Screen:
    return Screen(t("seeker-stopped"), [[button(t("menu-seeker"), "seeker"), menu_button(t)]])


def hint(t: Translator, played: Map) -> Markup | None:
    text = played.hint(t)
    return Markup("💡 {}").format(text) if text else None


def _building(t: Translator, visit: Visit, played: Map, done: Work) -> Screen:
    builder = visit.builder(done)
    if visit.stage is Stage.BUILD:
        keyboard = _builder_keys(t, visit)
        tip = "count" if builder.counted else "next"
        if builder.inside:
            tip = "then" if builder.inside[-1] == "then" else "inside"
    else:
        keyboard, tip = _question_keys(t, visit), "question"
    title = Markup("<b>{}</b> · {}").format(played.title(t), goal(t, played))
    head = lines([title, t(f"seeker-tip-{tip}"), "", _size(t, done)])
    shown = builder.lines(t.language, "👉")
    # Without the chart the picture stays the same, so a tap costs only a caption.
    media = picture(t, played, Chart())
    return Screen(_listed(head, shown, len(shown) - 1 - len(builder.inside)), keyboard, media)


def _builder_keys(t: Translator, visit: Visit) -> Keys:
    def command(which: Command, icon: str) -> Button:
        return _button(visit, f"{icon} {wording(t, Do(which))}", f"do:{which}")

    def keys(*names: str) -> list[Button]:
        return [_key(t, visit, name) for name in names]

    counts = {"−": "less", **{str(count): str(count) for count in range(2, 6)}, "+": "more"}
    return [
        *([command(*each) for each in row.items()] for row in COMMANDS),
        [_button(visit, label, f"count:{count}") for label, count in counts.items()],
        keys("repeat", "while", "if"),
        [
            *keys("else", "end"),
            *(_button(visit, wording(t, Do(it)), f"do:{it}") for it in DATA_BLOCKS),
        ],
        keys("undo", "restore" if visit.replaced else "clear"),
        keys("back", "run"),
    ]


def _question_keys(t: Translator, visit: Visit) -> Keys:
    kind = While if visit.stage is Stage.WHILE else If
    questions = [
        [
            _button(visit, wording(t, kind(question, bool(no))), f"{visit.stage}:{question}:{no}")
            for no in (0, 1)
        ]
        for question in (Command.WALL, Command.FIRE)
    ]
    return [*questions, [_button(visit, t("back"), "build")]]


def _run(t: Translator, visit: Visit, played: Map, done: Work) -> Screen:
    run = visit.run
    assert run
    keyboard = [[_key(t, visit, "build"), _key(t, visit, "run")], _arrows(t, visit, played)]
    news, par = None, played.dungeon.par
    if run.status is Status.ONE_BRANCH:
        news = t("seeker-other-branch", walls=int(run.random_walls))
    elif run.status is Status.PASSED:
        if par and done.chart.size <= par:
            news = t("seeker-star")
        elif par and not done.star:
            news = t("seeker-over-par", count=par)
        last = played.author or played.key == maps.NUMBERS[-1]
        keyboard.insert(0, [_key(t, visit, "unpassed" if last else "onward")])
    head = lines([heading(t, played, done), "", Markup(run.story), news, ""])
    scene = Scene(
        played.text, done.chart, t.language, run.random_walls, run.phase, run.step_seconds
    )
    media = Media("animation", "run.gif", scene.recipe, "seeker_run")
    return Screen(_with_program(t, head, done, run.line), keyboard, media)


def _arrows(t: Translator, visit: Visit, played: Map) -> list[Button]:
    names = ("reset", "unpassed") if played.author else ("previous", "reset", "next")
    return [_key(t, visit, name) for name in names]


def _with_program(t: Translator, head: Markup, done: Work, line: int = 0) -> Markup:
    if done.drawn:
        return lines([head, t("seeker-drawn", count=done.chart.size)])
    if not done.text:
        return lines([head, t("seeker-how")])
    shown = language.write(language.parse(done.text), t.language).splitlines()
    # Only then are the chart's line numbers those of the lines shown.
    if line and len(shown) == len(done.text.splitlines()):
        shown[line - 1] += " 👈"
    return _listed(lines([head, _size(t, done)]), shown, max(0, line - 1))


def _size(t: Translator, done: Work) -> Markup:
    return t("seeker-program", count=done.chart.size)


def _listed(head: Markup, program: Sequence[str], focus: int) -> Markup:
    """The caption, with as many lines around `focus` as there is room for."""
    for count in range(MOST_LINES, 0, -1):
        start = max(0, min(focus - count // 2, len(program) - count))
        before, after = ["…"] * (start > 0), ["…"] * (start + count < len(program))
        shown = "\n".join([*before, *program[start : start + count], *after])
        caption = lines([head, Markup("<pre>{}</pre>").format(shown)])
        # Telegram counts in UTF-16, where most emoji are two characters.
        if len(plain(caption).encode("utf-16-le")) <= 2 * LONGEST_CAPTION:
            return caption
    return head


def _key(t: Translator, visit: Visit, name: str) -> Button:
    return _button(visit, t(f"seeker-key-{name}"), name)


def _button(visit: Visit, label: str, action: str) -> Button:
    return button(label, f"seeker:{visit.id}:{action}")
