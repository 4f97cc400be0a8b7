"""The CPU time of each file that Print makes of 200 words."""

import io
import time
from dataclasses import replace
from random import Random

from PIL import Image

from engine.words.languages import ENGLISH
from handlers.list_editor.printing.feature import MOST_IN_A_FILE
from handlers.list_editor.printing.order import Order, Sheet
from handlers.list_editor.printing.sheets import write
from handlers.locales import CATALOGUE
from tools.bench.figures import Figure


async def measure() -> list[Figure]:
    words = Random(0).sample(ENGLISH.pool(), MOST_IN_A_FILE)
    labels, figures = CATALOGUE.translator("en").section("paper-"), []
    for name, pictures in [("", {}), (" with pictures", {it.text: _photo() for it in words})]:
        items = tuple(replace(it, picture=it.text if pictures else "") for it in words)
        for sheet in Sheet:
            started = time.process_time()
            write(Order(sheet, "Bench", items, "seed", labels, ("en", "ru", "uk")), pictures)
            spent = time.process_time() - started
            figures.append(Figure(f"Print, {sheet} of {len(items)} words{name}", spent, "s", 2))
    return figures


def _photo() -> bytes:
    """Of the size that Telegram gives one."""
    picture = Image.effect_noise((160, 120), 40).convert("RGB").resize((1280, 960))
    picture.save(file := io.BytesIO(), "JPEG")
    return file.getvalue()
