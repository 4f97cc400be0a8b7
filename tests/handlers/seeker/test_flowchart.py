from random import Random

import pytest
from PIL import ImageChops

from engine.seeker.chart import MOST_BLOCKS, Block, Chart, Command
from engine.seeker.layout import lay_out
from engine.seeker.program import Do
from handlers.seeker.pictures.flowchart import COLOURS, draw

LONGEST = lay_out((Do(Command.WALK),) * (MOST_BLOCKS - 2))


def drawn(chart):
    return draw(chart, {block.id: "Впереди стена?" for block in chart.blocks}, yes="Да", no="Нет")


def tangle():
    rng, ids = Random(1), range(1, MOST_BLOCKS + 1)
    return Chart(
        tuple(
            Block(n, Command.WALL, n % 40, 2 * n, next=rng.choice(ids), no=rng.choice(ids))
            for n in ids
        )
    )


@pytest.mark.parametrize("chart", [Chart(), LONGEST, tangle()])
def test_any_chart_fits_a_telegram_photo_in_the_fixed_colours(chart):
    image = drawn(chart).image
    assert sum(image.size) <= 10_000
    assert max(image.size) <= 20 * min(image.size)
    assert image.getextrema()[1] < len(COLOURS)


def test_the_window_keeps_the_whole_lit_block_in_view():
    picture = drawn(LONGEST)
    heights = set()
    for number in (2, 3, 50, 101, MOST_BLOCKS - 1):
        view = picture.window((300, 300), number).convert("RGB")
        red, _, blue = view.split()
        _, top, _, bottom = ImageChops.subtract(red, blue, offset=-150).getbbox()
        assert 0 < top < bottom < 300
        heights.add(bottom - top)
    assert len(heights) == 1
