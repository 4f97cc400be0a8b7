"""The board: the map with its caption, the builder's keys, and a run."""

from collections.abc import Sequence
from dataclasses import replace

from markupsafe import Markup

from engine.seeker import language
from engine.seeker.chart import Chart, Command
from engine.seeker.judge import Status
from engine.seeker.program import Do, If, Statement, While
from handlers.chat.menu import menu_button
from handlers.seeker import hints, maps, work
from handlers.seeker.builder import Builder
from handlers.seeker.maps import Map
from handlers.seeker.pictures.scene import MapScene
from handlers.seeker.visit import BUILDING, Hint, Stage, Visit
from handlers.seeker.work import MapWork
from runtime.catalogue import Translator, plain
from runtime.context import ChatContext
from runtime.screen import Button, Media, Screen, app_button, button, lines, rows

LONGEST_CAPTION = 1024
MOST_LINES, MOST_LINES_HINTED, MOST_LINES_BUILDING = 12, 5, 3
"""More would push the map off a phone's screen."""
NARROWEST_LINE = 26
"""Characters of code in a caption's line, on a screen 320 px wide."""
SPEEDS = {"slow": 2.0, "normal": 1.0, "fast": 0.5, "fastest": 0.25}
ANSWERS = {
    Stage.SPEED: (*SPEEDS, "back"),
    Stage.OVERWRITE: ("overwrite", "keep"),
    Stage.BEST: ("best-anyway", "keep"),
}
"""The buttons of each stage at which the board asks a question."""
Keys = list[list[Button]]


def board(ctx: ChatContext, visit: Visit) -> Screen:
    t, played = ctx.t, maps.find(ctx, visit.map)
    if not played:
        return Screen(t("map-gone"), [[button(t("menu-seeker"), "seeker")]])
    done = work.load(ctx, ctx.chat.chat_id, played.key)
    visit = visit.about(done)
    if visit.stage in BUILDING:
        return _building(t, visit, played, done)
    if visit.stage is Stage.RUN:
        return _run(t, visit, played, done, _editor(ctx, played))
    # A chart that has text is in the caption, and twice over it would push the map out of sight.
    media = picture(t, played, done.chart if done.drawn else Chart())
    head = heading(t, played, done)
    if answers := ANSWERS.get(visit.stage):
        keyboard = rows(_keys(t, visit, *answers), 2)
        return Screen(lines([head, "", t(f"seeker-ask-{visit.stage}")]), keyboard, media)
    keyboard = [_main_keys(t, visit, done), *_editor(ctx, played), _arrows(t, visit, played)]
    if visit.replaced:
        keyboard.append(_keys(t, visit, "restore"))
    if done.restorable and visit.replaced != done.best_text:
        keyboard.append(_keys(t, visit, "best"))
    if visit.hint and visit.hint.listing:
        return Screen(_with_hint(visit.hint, MOST_LINES_HINTED), keyboard, media)
    if visit.hint:
        return Screen(_at_hint(t, visit.hint, done), keyboard, media)
    said = Markup(visit.fault) or hint(t, played)
    return Screen(_with_program(t, lines([head, said, ""]), done), keyboard, media)


def heading(t: Translator, played: Map, done: MapWork) -> Markup:
    title = Markup("<b>{}</b>").format(played.title(t))
    return lines([title, _status(t, done) + " · " + goal(t, played)])


def goal(t: Translator, played: Map) -> Markup:
    dungeon = played.dungeon
    par = [t("seeker-par", count=dungeon.par)] if dungeon.par else []
    return Markup(" · ").join([f"💎\N{NO-BREAK SPACE}{len(dungeon.diamonds)}", *par])


def sign(status: Status, star: bool) -> str:
    return "⭐" if star else {Status.PASSED: "✅", Status.ONE_BRANCH: "🌓"}.get(status, "⬜")


def picture(t: Translator, played: Map, chart: Chart) -> Media:
    return Media("photo", "map.png", MapScene(played.text, chart, t.language).recipe, "seeker_map")


def wording(t: Translator, statement: Statement) -> str:
    """A statement's first line, as it would be typed."""
    return language.write((statement,), t.language).splitlines()[0]


def stopped(t: Translator) -> Screen:
    return Screen(t("seeker-stopped"), [[button(t("menu-seeker"), "seeker"), menu_button(t)]])


def hint(t: Translator, played: Map) -> Markup | None:
    text = played.hint(t)
    return Markup("💡 {}").format(text) if text else None


def _main_keys(t: Translator, visit: Visit, done: MapWork) -> list[Button]:
    return [*_keys(t, visit, "build"), *_hint_key(t, visit, done), *_keys(t, visit, "run")]


def _hint_key(t: Translator, visit: Visit, done: MapWork) -> list[Button]:
    if not hints.offered(done) or (visit.hint and not visit.hint.more):
        return []
    step = visit.hint.step + 1 if visit.hint else hints.IDEA
    return [_button(visit, t(f"seeker-key-hint-{step}"), f"hint:{step}")]


def _said(hinted: Hint) -> Markup:
    return Markup("💡 ") + Markup(hinted.text)


def _with_hint(hinted: Hint, most: int) -> Markup:
    return _listed(_said(hinted), hinted.listing, hinted.focus, most)


def _at_hint(t: Translator, hinted: Hint, done: MapWork) -> Markup:
    """The hint, above the few lines of the program that it is about."""
    if not (done.text and hinted.block):
        return _said(hinted)
    return _listed(_said(hinted), _in_language(t, done.text), hinted.focus, MOST_LINES_HINTED)


def _building(t: Translator, visit: Visit, played: Map, done: MapWork) -> Screen:
    """A low picture, two lines and four rows of keys are all that a small phone has room for."""
    builder, tip = visit.builder(done), None
    if visit.stage is Stage.BUILD:
        keyboard = _builder_keys(t, visit, done)
        if builder.just_opened:
            tip = "then" if builder.inside[-1] == "then" else "inside"
        elif done.chart.size <= 1:
            tip = "count" if builder.counted else "next"
    elif visit.stage is Stage.MORE:
        keyboard = [
            _keys(t, visit, "repeat", "while", "if"),
            [*_commands(t, visit, "wait"), *_keys(t, visit, "else", "end")],
            [_button(visit, t("back"), "build"), *_keys(t, visit, "data", "clear")],
        ]
    elif visit.stage is Stage.DATA:
        keyboard = [_commands(t, visit, "speed", "result"), [_button(visit, t("back"), "build")]]
        tip = "data"
    else:
        keyboard, tip = _question_keys(t, visit), "question"
    if visit.hint and visit.hint.listing:
        caption = _with_hint(visit.hint, MOST_LINES_BUILDING)
    else:
        said = _said(visit.hint) if visit.hint else tip and t(f"seeker-tip-{tip}")
        caption = lines([said, _last_lines(builder, t.language, 1 if said else 2)])
    # Without the chart the picture stays the same, so a tap costs only a caption.
    return Screen(caption, keyboard, replace(picture(t, played, Chart()), maker="seeker_low_map"))


def _last_lines(builder: Builder, tongue: str, room: int) -> Markup:
    """The statements that lead up to the pointer, run together to fill `room` lines."""
    statements = [line.strip() for line in builder.lines(tongue, "👉")]
    *before, shown = statements[: len(statements) - len(builder.inside)]
    while before and len(before[-1]) + len(shown) + 4 <= room * NARROWEST_LINE:
        shown = f"{before.pop()}; {shown}"
    return Markup("<code>{}</code>").format("… " * bool(before) + shown)


def _builder_keys(t: Translator, visit: Visit, done: MapWork) -> Keys:
    counts = {"−": "less", **{str(count): str(count) for count in range(2, 6)}, "+": "more"}
    numbers = [_button(visit, label, f"count:{count}") for label, count in counts.items()]
    back, undo, more, end, run = _keys(t, visit, "back", "undo", "more", "end", "run")
    # Five keys leave no room for the longer words.
    five = [back, undo | {"text": "⌫"}, more, end, run | {"text": "▶️"}]
    return [
        _commands(t, visit, "walk", "jump", "crawl", "take"),
        _commands(t, visit, "turn", "kick", "lie", "stand"),
        numbers + [key | {"text": "💡"} for key in _hint_key(t, visit, done)],
        five if visit.inside else [back, undo, more, run],
    ]


def _commands(t: Translator, visit: Visit, *names: str) -> list[Button]:
    return [_button(visit, wording(t, Do(Command(name))), f"do:{name}") for name in names]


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


def _run(t: Translator, visit: Visit, played: Map, done: MapWork, editor: Keys) -> Screen:
    """The caption is short, to keep the hero in sight. The animation has the program."""
    run = visit.run
    assert run
    keyboard = [_main_keys(t, visit, done), *editor, _arrows(t, visit, played)]
    news, par = None, played.dungeon.par
    if run.status is Status.ONE_BRANCH and run.reached:
        news = t("seeker-other-branch", walls=int(run.random_walls))
    elif run.status is Status.PASSED:
        if played.meets_par(done.chart):
            news = t("seeker-star")
        elif par and not done.star:
            news = t("seeker-over-par", count=par)
        last = played.author or played.key == maps.NUMBERS[-1]
        onward = _keys(t, visit, "unpassed" if last else "onward")
        keyboard = [onward, _keys(t, visit, "build", "reset", "run"), *editor]
    if done.restorable and not run.reached:
        keyboard.append(_keys(t, visit, "best"))
    title = Markup("<b>{}</b> · {}").format(played.title(t), _status(t, done))
    scene = MapScene(
        played.text, done.chart, t.language, run.random_walls, run.phase, run.step_seconds
    )
    media = Media("animation", "run.mp4", scene.recipe, "seeker_video")
    return Screen(lines([title, Markup(run.story), news]), keyboard, media)


def _editor(ctx: ChatContext, played: Map) -> Keys:
    return rows(page_key(ctx, ctx.t("seeker-key-draw"), "", played.key), 1)


def page_key(ctx: ChatContext, label: str, page: str, map_key: str) -> list[Button]:
    """A button that opens a page of the editor, or nothing if the bot has no public address."""
    root = ctx.shared.settings.public_url.rstrip("/")
    address = f"{root}/seeker/{page}?map={map_key}&language={ctx.t.language}"
    return [app_button(label, address)] if root else []


def _arrows(t: Translator, visit: Visit, played: Map) -> list[Button]:
    names = ("reset", "unpassed") if played.author else ("previous", "reset", "next")
    return _keys(t, visit, *names)


def _with_program(t: Translator, head: Markup, done: MapWork) -> Markup:
    if done.drawn:
        return lines([head, t("seeker-drawn", count=done.chart.size)])
    if not done.text:
        return lines([head, t("seeker-how")])
    size = t("seeker-program", count=done.chart.size)
    return _listed(lines([head, size]), _in_language(t, done.text), 0, MOST_LINES)


def _status(t: Translator, done: MapWork) -> Markup:
    return f"{sign(done.status, done.star)}\N{NO-BREAK SPACE}" + t(f"seeker-status-{done.status}")


def _in_language(t: Translator, program: str) -> list[str]:
    return language.write(language.parse(program), t.language).splitlines()


def _listed(head: Markup, program: Sequence[str], focus: int, most: int) -> Markup:
    """The caption, with as many lines around `focus` as there is room for."""
    for count in range(most, 0, -1):
        start = max(0, min(focus - count // 2, len(program) - count))
        before, after = ["…"] * (start > 0), ["…"] * (start + count < len(program))
        shown = "\n".join([*before, *program[start : start + count], *after])
        caption = lines([head, Markup("<pre>{}</pre>").format(shown)])
        if fits(caption):
            return caption
    return head


def fits(caption: Markup) -> bool:
    # Counted in UTF-16, where most emoji are two characters.
    return len(plain(caption).encode("utf-16-le")) <= 2 * LONGEST_CAPTION


def _keys(t: Translator, visit: Visit, *names: str) -> list[Button]:
    return [_button(visit, t(f"seeker-key-{name}"), name) for name in names]


def _button(visit: Visit, label: str, action: str) -> Button:
    return button(label, f"seeker:{visit.id}:{action}")
