"""A scene as a still picture, and as an animation of its run."""

from collections.abc import Iterator

from PIL import Image, ImageOps

from engine.seeker.chart import Chart
from engine.seeker.dungeon import SIZE
from engine.seeker.interpreter import run, start_world
from engine.seeker.mapfile import read_map
from engine.seeker.trace import RunEnding, StepEvent
from handlers.chat.pictures.files import png
from handlers.locales import CATALOGUE
from handlers.seeker import words
from handlers.seeker.pictures import acting
from handlers.seeker.pictures.canvas import BAD, GOOD, NOTICE, Canvas, draw_chart
from handlers.seeker.pictures.scene import MapScene
from runtime.catalogue import plain

LOW_RATIO = 2.25
MOST_STEPS = 80
ENDLESS_STEPS = 12
LAST_STEPS = 4
"""A run with more steps than are shown skips ahead to these."""
READING_SECONDS = 2.0
HELD_SECONDS = 4.0
FINALE_FRAME_SECONDS = 0.15


def still(scene: MapScene) -> bytes:
    dungeon = read_map(scene.map_text)
    t = CATALOGUE.translator(scene.language)
    canvas = Canvas(dungeon, scene.chart, t)
    if scene.chart.blocks:
        canvas.say(t.plain("seeker-film-ready"))
        canvas.light(None)
    return png(canvas.show(acting.at_rest(dungeon, start_world(dungeon))))


def low_still(scene: MapScene) -> bytes:
    dungeon = read_map(scene.map_text)
    canvas = Canvas(dungeon, Chart(), CATALOGUE.translator(scene.language))
    image = canvas.show(acting.at_rest(dungeon, start_world(dungeon))).convert("RGB")
    # The sky goes, and so do the empty rows at the top but two, which leaves the rest larger.
    walls = (cell for cell in dungeon.walls if 0 < cell[0] < SIZE)
    empty = max(0, min(row for _, row in (*dungeon.floors, *walls, dungeon.hero.cell)) - 2)
    height = image.width - empty * acting.TILE * image.width // acting.WIDTH
    image = image.crop((0, image.height - height, image.width, image.height))
    margin = max(0, round(height * LOW_RATIO) - image.width) // 2
    return png(ImageOps.expand(image, (margin, 0), "#1b1830"))


def whole_chart(scene: MapScene) -> bytes:
    return png(draw_chart(scene.chart, CATALOGUE.translator(scene.language), scale=3).image)


def frames(scene: MapScene) -> Iterator[tuple[Image.Image, float]]:
    """The run's pictures, each with its seconds."""
    dungeon = read_map(scene.map_text)
    trace = run(dungeon, scene.chart, bool(scene.random_walls), scene.phase)
    t, steps = CATALOGUE.translator(scene.language), trace.steps
    blocks = {block.id: block for block in scene.chart.blocks}
    canvas = Canvas(dungeon, scene.chart, t, {step.world.hero.cell[1] for step in steps})
    most = ENDLESS_STEPS if trace.ending is RunEnding.TOO_LONG else MOST_STEPS
    skipped = range(most - LAST_STEPS, len(steps) - LAST_STEPS)
    beat = 0
    for number, step in enumerate(steps):
        before = steps[max(0, number - 1)]
        if number in skipped:
            if number == skipped.start:
                canvas.say(t.plain("seeker-film-skip"), NOTICE)
                yield canvas.show(acting.at_rest(dungeon, before.world)), 1
            continue
        seconds, label = scene.step_seconds, words.label(t, blocks[step.block])
        if step.event is StepEvent.RESULT:
            seconds = max(seconds, READING_SECONDS)
            canvas.say(plain(words.result(t, dungeon, step.world)), NOTICE)
        elif step.event in (StepEvent.YES, StepEvent.NO):
            canvas.say(f"{label} {t.plain(f'seeker-{step.event}')}")
        else:
            canvas.say(label)
        canvas.light(step.block)
        acted = acting.act(dungeon, before, step, beat)
        beat += len(acted)
        for frame in acted:
            yield canvas.show(frame), seconds / len(acted)
    outcome = t.plain(f"seeker-film-{trace.ending}")
    canvas.say(outcome, GOOD if trace.ending is RunEnding.REACHED else BAD)
    for frame in acting.finale(dungeon, steps[-1].world, trace.ending):
        image = canvas.show(frame)
        yield image, FINALE_FRAME_SECONDS
    # A video's frame lasts until the next one, so the held picture comes twice.
    yield image, HELD_SECONDS
    yield image, FINALE_FRAME_SECONDS
