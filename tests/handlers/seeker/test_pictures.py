import subprocess
import sys
from io import BytesIO
from itertools import groupby, pairwise

import av
import numpy as np
import pytest
from PIL import Image, ImageChops, ImageColor, ImageSequence

from engine.seeker.chart import Chart
from engine.seeker.interpreter import run, start_world
from engine.seeker.language import compile_text
from engine.seeker.mapfile import MAP_COUNT, built_in, read_map
from engine.seeker.trace import RunEnding
from handlers.locales import CATALOGUE
from handlers.seeker.pictures import acting, backdrop, canvas, film, gif, sprites
from handlers.seeker.pictures.makers import make_chart, make_picture, make_run, make_video
from handlers.seeker.pictures.scene import MapScene
from tools.bench.seeker import ENDLESS, FORTY_STEPS, MAP

FLAT = (
    "+---+---+---+---+---+---+\n"
    + "|                       |\n+   +   +   +   +   +   +\n" * 5
    + "| >   *   *   L ?       |\n+---+---+---+---+---+---+\n"
)
SOLUTION = "walk; take; walk; take; walk"
LIT = (255, 208, 48)


def recipe(program, map_text=FLAT, **options):
    return MapScene(map_text, compile_text(program), "en", **options).recipe


def frames(program, map_text=FLAT, **options):
    animation = Image.open(BytesIO(make_run(recipe(program, map_text, **options))))
    return [
        (np.asarray(frame.convert("RGB")), frame.info["duration"])
        for frame in ImageSequence.Iterator(animation)
    ]


def seconds(program, **options):
    return sum(duration for _, duration in frames(program, **options)) / 1000


def where(pixels, colour):
    """The rows of the pixels that have this colour."""
    colour = ImageColor.getrgb(colour) if isinstance(colour, str) else colour
    return np.nonzero((pixels == colour).all(axis=2))[0]


def acted(program, map_text=MAP, random_walls=False):
    dungeon = read_map(map_text)
    trace = run(dungeon, compile_text(program), random_walls, 0)
    steps = pairwise([trace.steps[0], *trace.steps])
    shown = [frame for before, step in steps for frame in acting.act(dungeon, before, step)]
    return shown + acting.finale(dungeon, trace.steps[-1].world, trace.ending)


def names(*shown):
    return {place.name for frame in shown for place in frame}


def test_the_light_moves_down_the_chart_a_block_at_a_time():
    tops = [top for top, _ in groupby(where(each, LIT).min() for each, _ in frames("walk; take"))]
    assert len(tops) == 4
    assert tops == sorted(tops)


def test_the_lit_block_stays_in_view_on_a_long_chart():
    assert all(where(each, LIT).size > 2000 for each, _ in frames("turn;" * 20, MAP))


def test_the_counter_brightens_with_each_diamond():
    sky = (each[: acting.SKY * 2, : canvas.WIDTH // 2] for each, _ in frames(SOLUTION))
    bright = [size for size, _ in groupby(where(each, sprites.COLOURS["c"]).size for each in sky)]
    assert bright == [0, bright[1], 2 * bright[1]]


@pytest.mark.parametrize(
    ("program", "colour", "on_the_grass"),
    [(SOLUTION, canvas.GOOD, True), ("walk 3", canvas.BAD, False), ("take", canvas.BAD, False)],
)
def test_a_run_ends_on_a_held_outcome(program, colour, on_the_grass):
    held, duration = frames(program)[-2]
    assert duration >= 3000
    assert where(held, colour).size > 20_000
    assert (where(held, sprites.COLOURS["s"]).max() < acting.SKY * 4) == on_the_grass


def test_the_lift_is_seen_all_the_way_up_a_shortened_map():
    assert all(where(each, sprites.COLOURS["s"]).size for each, _ in frames(SOLUTION))


def test_a_result_stays_long_enough_to_read_at_any_speed():
    shown = frames("walk; result", step_seconds=0.25)
    assert [ms for each, ms in shown if where(each, canvas.NOTICE).size > 20_000] == [2000]


def test_speed_sets_the_time_of_each_step():
    assert seconds(SOLUTION, step_seconds=2) - seconds(SOLUTION) == pytest.approx(7, abs=0.1)


def test_an_endless_loop_is_short_and_a_long_run_is_bounded():
    assert seconds("while not fire; turn; end") < 20
    assert seconds("repeat 99; wait 99; end") < film.MOST_STEPS + 10


@pytest.mark.parametrize("program", [FORTY_STEPS, ENDLESS])
@pytest.mark.parametrize("make", [make_video, make_run])
def test_an_animation_is_small(program, make):
    assert len(make(recipe(program, MAP))) < 500_000


@pytest.mark.parametrize("blocks", [1, 2, 3, 30])
def test_a_video_is_what_telegram_plays_as_it_is(blocks):
    video = make_video(recipe("walk;" * blocks))
    [stream] = av.open(BytesIO(video)).streams
    assert (stream.codec_context.name, stream.format.name) == ("h264", "yuv420p")
    assert stream.profile == "Constrained Baseline"
    assert video.index(b"moov") < video.index(b"mdat")


@pytest.mark.parametrize(("program", "map_text"), [(SOLUTION, FLAT), ("jump 2; kick; jump", MAP)])
def test_a_video_shows_every_frame_in_its_colours_and_at_its_time(program, map_text):
    scene, now = MapScene(map_text, compile_text(program), "ru", step_seconds=0.25), 0
    decoded = av.open(BytesIO(make_video(scene.recipe))).decode()
    for frame, (image, length) in zip(decoded, film.frames(scene), strict=True):
        assert frame.time == pytest.approx(now, abs=0.001)
        now, shown = now + length, frame.to_image()
        error = ImageChops.difference(*(it.convert("RGB").reduce(16) for it in (shown, image)))
        assert np.mean(error) < 2
        assert np.max(error) < 30, "a patch is left over from the frame before"


@pytest.mark.parametrize(
    "program", ["walk", "turn;" * 20, "if wall; turn; else; if fire; wait; else; kick; end; end"]
)
def test_a_block_is_over_a_third_of_the_picture_wide_however_large_the_chart(program):
    scene = MapScene(MAP, compile_text(f"turn; {program}"), "en")
    lit = (np.asarray(list(film.frames(scene))[1][0].convert("RGB")) == LIT).all(axis=2)
    assert lit.any(axis=0).sum() > canvas.WIDTH / 3


def test_every_pose_is_acted_and_every_placement_is_on_the_sheet():
    programs = (FORTY_STEPS, "walk", "jump 2; kick; jump; jump 2; turn; walk")
    used = names(*(frame for program in programs for frame in acted(program)))
    assert used <= set(sprites.sprites())
    poses = {name: tile for name, tile in sprites.sprites().items() if name.startswith("hero")}
    assert set(poses) <= used
    assert len({tile.tobytes() for tile in poses.values()}) == len(poses)
    assert {"ice", "ice-broken", "fire-1", "fire-out"} <= used
    for place, tile in enumerate(sprites.sprites().values()):
        box = (place * acting.TILE, 0, (place + 1) * acting.TILE, acting.TILE)
        assert sprites.sheet().crop(box).tobytes() == tile.tobytes()


def test_a_random_wall_is_see_through_then_solid_or_gone():
    dungeon = read_map(FLAT)
    shown = [acting.at_rest(dungeon, start_world(dungeon))]
    shown += [acted("walk", FLAT, appeared)[0] for appeared in (True, False)]
    walls = [names(frame) & {"wall-maybe", "wall-solid"} for frame in shown]
    assert walls == [{"wall-maybe"}, {"wall-solid"}, set()]


def test_every_map_has_its_own_picture_that_a_phone_shows_at_full_width():
    for chart in (Chart(), compile_text("walk;" * 20)):
        scenes = (MapScene(built_in(number + 1), chart, "ru") for number in range(MAP_COUNT))
        pictures = {make_picture(scene.recipe) for scene in scenes}
        assert len(pictures) == MAP_COUNT
        for width, height in (Image.open(BytesIO(each)).size for each in pictures):
            assert height <= width * 1.35


def test_the_whole_chart_grows_with_the_program():
    short, long = (Image.open(BytesIO(make_chart(recipe("walk;" * count)))) for count in (1, 20))
    assert long.height > 5 * short.height


def test_every_ending_has_its_line():
    for t in CATALOGUE.languages.values():
        assert len({t(f"seeker-film-{ending}") for ending in RunEnding}) == len(RunEnding)


def test_a_gif_decodes_to_its_frames_even_when_one_repeats():
    first = Image.new("P", (8, 8))
    first.putpalette([0, 0, 0, 255, 0, 0] + [0] * 762)
    second = first.copy()
    second.putpixel((2, 3), 1)
    second.putpixel((6, 5), 1)
    images = [first, second, second, first]
    decoded = ImageSequence.Iterator(Image.open(BytesIO(gif.encode((it, 1) for it in images))))
    assert [it.convert("RGB").tobytes() for it in decoded] == [
        it.convert("RGB").tobytes() for it in images
    ]


def test_a_recipe_is_made_without_pillow():
    code = "import sys, handlers.seeker.pictures.makers; print('PIL' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"


@pytest.mark.parametrize(("wall", "open_cells"), [("|", 4), ("I", 6), ("?", 6)])
def test_what_stone_and_floors_shut_off_is_drawn_as_rock(wall, open_cells):
    *above, _, corridor, bottom = FLAT.replace("?", wall).splitlines()
    dungeon = read_map("\n".join([*above, bottom, corridor, bottom]))
    pixels = np.asarray(backdrop.background(dungeon))
    middles = pixels[acting.SKY + 16 :: acting.TILE, 16 :: acting.TILE].reshape(-1, 3)
    rock = {ImageColor.getrgb(colour) for colour in (backdrop.EARTH, backdrop.MORTAR)}
    assert [at for at, colour in enumerate(middles) if tuple(colour) not in rock] == [
        *range(30, 30 + open_cells)
    ]
