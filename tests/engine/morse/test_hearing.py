import pickle
import subprocess
import sys
from io import BytesIO
from random import Random

import numpy as np
import pytest
import soundfile

from engine.morse import text_to_morse
from engine.morse.hearing import Heard, Trouble, hear
from engine.morse.sound import Keying, make_ogg
from tests.programs import require
from tools.bench import recordings
from tools.bench.morse import edits, read

TEXT = "MEET ME AT 5"
SOS = "... --- ..."


@pytest.fixture
def made():
    require(*recordings.PROGRAMS)
    return recordings


def saved(samples, rate=8000, kind="WAV", subtype=None):
    file = BytesIO()
    soundfile.write(file, samples, rate, subtype, format=kind)
    return file.getvalue()


def sos(rate=8000):
    down = np.repeat([int(unit) for unit in "001010100011101110111000101010"], round(rate * 0.06))
    return down * np.sin(2 * np.pi * 700 * np.arange(len(down)) / rate) / 2


@pytest.mark.parametrize(
    ("wpm", "overall", "pitch"),
    [(5, 0, 300), (13, 0, 1200), (25, 0, 437), (40, 0, 300), (40, 0, 1200), (20, 5, 800)],
)
def test_speed_and_pitch_are_found(made, wpm, overall, pitch):
    heard = hear(made.voice_note(made.keyed(TEXT, wpm, pitch, overall)))
    assert heard == Heard(text_to_morse(TEXT), wpm, pytest.approx(pitch, abs=5))


@pytest.mark.parametrize("keying", [Keying(6), Keying(38), Keying(18, 12), Keying(20, 5)], ids=str)
@pytest.mark.parametrize("text", ["SOS", "PARIS", "SHE IS", "HI", "TOM", "MOM TO OTTO", "5", "0"])
def test_short_messages_and_those_of_one_stroke(text, keying):
    assert read(make_ogg(text_to_morse(text), keying)) == text


@pytest.mark.parametrize("text", ["EEE", "TT TT", "EEE E"])
def test_lone_strokes_are_told_apart_by_their_gaps(text):
    assert read(make_ogg(text_to_morse(text), Keying(20))) == text


@pytest.mark.parametrize("gains", [(1, 1), (0, 1), (1, 0), (1, -1), (0, 0, 0, 0, 0.002, 0)])
def test_channels(gains):
    assert hear(saved(np.outer(sos(), gains))) == Heard(SOS, 20, 700)


SURROUNDINGS = {
    "noise": lambda made, wav: made.noisy(wav, Random(1)),
    "long noise around": lambda made, wav: made.noisy(made.changed(wav, "pad 40 40"), Random(1)),
    "hum": lambda made, wav: made.mixed(wav, made.synthesised("synth 9 sawtooth 50"), 4),
    "whine": lambda made, wav: made.mixed(wav, made.synthesised("synth 9 sine 900"), 2),
    "room": lambda made, wav: made.changed(wav, "reverb 80 50 100"),
    "fading": lambda made, wav: made.changed(wav, "tremolo 0.3 50"),
    "overload": lambda made, wav: made.changed(wav, "overdrive 40"),
    "words around": lambda made, wav: made.joined(
        words := made.spoken("hello, this is my message", "en+f4"), wav, words
    ),
}


@pytest.mark.parametrize("name", SURROUNDINGS)
def test_surroundings(made, name):
    assert read(made.voice_note(SURROUNDINGS[name](made, made.keyed(TEXT)))) == TEXT


def test_hand_keying(made):
    text = "THE QUICK BROWN FOX JUMPS"
    assert edits(text, read(made.hand_keyed(text, 15, 700, Random(1)))) <= 1


@pytest.mark.parametrize("voice", ["en", "en+f4", "ru+f3", "en+whisper"])
@pytest.mark.parametrize("words", ["dit dit dit dah dah dah", "ooh, ooh, ooh", "See you at five."])
def test_speech_is_not_morse(made, voice, words):
    assert hear(made.voice_note(made.spoken(words, voice, 110))) is Trouble.NO_MORSE


def tune(*notes):
    return " : ".join(f"synth {time} sine {pitch} pad 0 0.2" for pitch, time in notes)


@pytest.mark.parametrize(
    "effects",
    [
        "synth 3 sine 600 vol 0",
        "synth 10 whitenoise",
        "synth 10 whitenoise band 700 60 norm",
        "synth 3 sine 600 pad 1 1",
        "synth 5 sine 600 tremolo 4 100",
        "synth 0.01 whitenoise pad 0 0.49 repeat 11",
        "synth 0.05 sine 1000 pad 0 0.95 repeat 3",
        "synth 0.3 sine 800 pad 0 0.3 repeat 9",
        tune(*[(784, 0.2)] * 3, (622, 0.8)),
        tune(*[(659, 0.2), (659, 0.2), (659, 0.5)] * 2, (784, 0.2), (523, 0.2), (587, 0.2)),
    ],
    ids=range(10),
)
def test_other_sounds_are_not_morse(made, effects):
    assert hear(made.voice_note(made.synthesised(effects))) is Trouble.NO_MORSE


def test_results_cross_processes_without_numpy():
    results = pickle.dumps([hear(saved(sos())), hear(b"")])
    script = "import pickle, sys; pickle.load(sys.stdin.buffer); sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], input=results).returncode == 0


@pytest.mark.parametrize(("got", "wrong"), [("A B", 0), ("AB", 1), ("E A C", 3), ("", 3)])
def test_the_benchmark_counts_every_kind_of_error(got, wrong):
    assert edits("A B", got) == wrong
