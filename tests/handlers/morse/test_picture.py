import json
from io import BytesIO

import pytest
from PIL import Image, ImageColor

from engine.morse import Alphabet, text_to_morse
from engine.morse.sound import Keying
from handlers.chat.pictures import marks
from handlers.morse.picture import heard_picture, signs_in_picture
from tests.engine.morse.sounds import heard_as


def drawn(heard, alphabet=Alphabet.LATIN):
    recipe = heard_picture(heard, alphabet).content
    return json.loads(recipe)["rows"], Image.open(BytesIO(marks.draw_marks(recipe)))


def test_rows_break_between_words_in_the_alphabet_asked_for():
    rows, _ = drawn(heard_as(text_to_morse("наш щит тут <SK>")), Alphabet.RUSSIAN)
    assert ["".join(sign[0] for sign in row) for row in rows] == ["НАШЩИТ", "ТУТ<SK>"]


@pytest.mark.parametrize(
    ("code", "doubtful", "colours"),
    [(".- -", [], set()), (".- -", [2], {marks.DOUBT}), (".- .-.--.", [], {marks.SLIP})],
)
def test_doubts_and_slips_stand_out(code, doubtful, colours):
    used = {colour for _, colour in drawn(heard_as(code, doubtful))[1].getcolors(10_000)}
    assert {it for it in (marks.DOUBT, marks.SLIP) if ImageColor.getrgb(it) in used} == colours


@pytest.mark.parametrize("code", [text_to_morse("paris " * 200), "- " * 1000, "-" * 500 + " ."])
def test_five_minutes_stay_within_a_screen(code):
    heard = heard_as(code, keying=Keying(40))
    rows, image = drawn(heard)
    assert image.height <= 1.5 * image.width
    assert sum(map(len, rows)) == signs_in_picture(heard)
    assert max(row[-1][-1][-1][1] for row in rows) <= marks.ROW_WIDTH
