import io

import numpy as np
import pytest
import soundfile

from engine.morse import text_to_morse
from engine.morse.sound import QUIET, Keying, fitting, make_ogg, seconds
from tests.programs import run

TEXT = "THE QUICK BROWN FOX JUMPS OVER THE LAZY DOG 0123456789"


@pytest.mark.parametrize(("wpm", "pitch"), [(15, 600), (8, 400), (30, 1000)])
def test_multimon_reads_it_back_exactly(wpm, pitch):
    samples, rate = soundfile.read(io.BytesIO(make_ogg(text_to_morse(TEXT), Keying(wpm, 0, pitch))))
    padded = np.concatenate([samples, np.zeros(2 * rate)])
    times = np.arange(len(padded) * 22050 // rate) * rate / 22050
    raw = (np.interp(times, np.arange(len(padded)), padded) * 32767).astype("<i2").tobytes()
    unit = str(1200 // wpm)
    options = ["-q", "-a", "MORSE_CW", "-d", unit, "-g", unit, "-y", "-t", "raw", "-"]
    assert run("multimon-ng", *options, stdin=raw).decode().strip() == TEXT


@pytest.mark.parametrize("keying", [Keying(20), Keying(20, 10), Keying(10, 15)], ids=str)
def test_paris_sets_the_speed(keying):
    one, two = (seconds(text_to_morse(text), keying) for text in ("PARIS", "PARIS PARIS"))
    assert two - one == pytest.approx(60 / min(keying.wpm, keying.overall_wpm or keying.wpm))


def test_it_is_opus_on_time_and_without_clicks():
    ogg = make_ogg("- .", Keying())
    assert soundfile.info(io.BytesIO(ogg)).subtype == "OPUS"
    samples, rate = soundfile.read(io.BytesIO(ogg))
    loud = np.flatnonzero(np.abs(samples) > 0.3) / rate - QUIET
    gap = np.argmax(np.diff(loud))
    assert [loud[0], *loud[gap : gap + 2], loud[-1]] == pytest.approx(
        [0, 0.24, 0.48, 0.56], abs=0.004
    )
    power = np.abs(np.fft.rfft(samples)) ** 2
    away = np.abs(np.fft.rfftfreq(len(samples), 1 / rate) - 600) > 400
    assert power[away].sum() / power.sum() < 5e-4


def test_what_fits_is_the_longest_part_within_five_minutes():
    signs = ["-"] * 1000
    count = fitting(" ".join(signs), Keying())
    lengths = [seconds(" ".join(signs[:n]), Keying()) for n in (count, count + 1)]
    assert lengths[0] <= 300 < lengths[1]
