import pickle
import subprocess
import sys
from pathlib import Path
from random import Random
from string import ascii_uppercase

import numpy as np
import pytest

from engine.morse import text_to_morse
from engine.morse.hearing import Trouble, hear
from engine.morse.hearing.tone import find_tones
from engine.morse.sound import Keying, make_ogg
from tests.engine.morse.sounds import saved
from tests.programs import require
from tools.bench import recordings
from tools.bench.morse import edits, read

TEXT = "MEET ME AT 5"
SOS = "... --- ..."


@pytest.fixture
def made():
    require(*recordings.PROGRAMS)
    return recordings


def sos(rate=8000):
    down = np.repeat([int(unit) for unit in "001010100011101110111000101010"], round(rate * 0.06))
    return down * np.sin(2 * np.pi * 700 * np.arange(len(down)) / rate) / 2


@pytest.mark.parametrize(
    ("wpm", "overall", "pitch"),
    [(5, 0, 300), (13, 0, 1200), (25, 0, 437), (40, 0, 300), (40, 0, 3000), (20, 5, 800)],
)
def test_speed_and_pitch_are_found(made, wpm, overall, pitch):
    heard = hear(made.voice_note(made.keyed(TEXT, wpm, pitch, overall)))
    assert heard.code == text_to_morse(TEXT)
    assert (heard.wpm, heard.pitch) == (pytest.approx(wpm, abs=1), pytest.approx(pitch, abs=5))
    assert not any(sign.doubtful for sign in heard.signs)


@pytest.mark.parametrize("keying", [Keying(6), Keying(38), Keying(18, 12), Keying(20, 5)], ids=str)
@pytest.mark.parametrize("text", ["SOS", "PARIS", "SHE IS", "HI", "TOM", "MOM TO OTTO", "5", "0"])
def test_short_messages_and_those_of_one_stroke(text, keying):
    assert read(make_ogg(text_to_morse(text), keying)) == text


@pytest.mark.parametrize("text", ["EEE", "TT TT", "EEE E"])
def test_lone_strokes_are_told_apart_by_their_gaps(text):
    assert read(make_ogg(text_to_morse(text), Keying(20))) == text


@pytest.mark.parametrize("gains", [(1, 1), (0, 1), (1, 0), (1, -1), (0, 0, 0, 0, 0.002, 0)])
def test_channels(gains):
    heard = hear(saved(np.outer(sos(), gains)))
    assert (heard.code, heard.wpm, heard.pitch) == (SOS, 20, pytest.approx(700, abs=2))


def test_marks_are_timed_from_the_start_of_the_recording():
    marks = hear(saved(sos())).signs[1].marks
    assert np.ravel(marks) == pytest.approx(np.array([10, 13, 14, 17, 18, 21]) * 0.06, abs=0.01)


@pytest.mark.parametrize("letter", ascii_uppercase)
def test_one_letter_alone(letter):
    heard = hear(make_ogg(text_to_morse(letter), Keying()))
    assert heard.code == text_to_morse(letter)
    assert heard.signs[0].doubtful == (letter in "ET")  # One beep shows no speed.


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("pitch-2000.ogg", "GOOD DAY"),
        ("whistle-1000-drift.ogg", "GOOD DAY"),
        ("fading.ogg", "THE BUS LEAVES AT NINE"),
        ("two-speeds.ogg", "GOOD MORNING SEE YOU AFTER LUNCH"),
        ("prosign-sk.ogg", "GOOD DAY <SK>"),
    ],
)
def test_recordings(name, text):
    assert read((Path(__file__).parent / "sound" / name).read_bytes()) == text


def test_a_slip_is_not_mended_into_other_signs():
    code = "-.-. .- - / .-.--. / -.. --- --."
    assert hear(make_ogg(code, Keying())).code == code


def keyed(*units):
    """Marks and gaps by turns, of these lengths."""
    down = np.repeat(np.arange(len(units) + 2) % 2, (np.array([4, *units, 4]) * 640).astype(int))
    return saved(down * np.sin(np.arange(len(down)) / 2) / 2)


@pytest.mark.parametrize("unclear", [(1, 1, 1.7, 1, 1), (1, 1, 3, 1.75, 1)], ids=["mark", "gap"])
def test_what_could_be_either_is_doubtful(unclear):
    k = (3, 1, 1, 1, 3)
    first, *middle, last = hear(keyed(*k, 3, *unclear, 3, *k)).signs
    assert [first.doubtful, last.doubtful] == [False, False]
    assert all(sign.doubtful for sign in middle)


def test_a_whistle(made):
    assert read(made.voice_note(made.whistled(TEXT, 8, 1500, Random(1)))) == TEXT


def test_a_receiver_that_turns_up_the_noise_in_a_pause():
    pause = np.random.default_rng(1).normal(0, 0.15, 24_000)
    assert read(saved(np.concatenate([sos(), pause, sos()]))) == "SOS SOS"


SURROUNDINGS = {
    "noise": lambda made, wav: made.noisy(wav, Random(1)),
    "long noise around": lambda made, wav: made.noisy(made.changed(wav, "pad 40 40"), Random(1)),
    "hum": lambda made, wav: made.mixed(wav, made.synthesised("synth 9 sawtooth 50"), 4),
    "whine": lambda made, wav: made.mixed(wav, made.synthesised("synth 9 sine 900"), 2),
    "room": lambda made, wav: made.changed(wav, "reverb 80 50 100"),
    "fading": lambda made, wav: made.changed(wav, "tremolo 0.3 50"),
    "another station": lambda made, wav: made.mixed(wav, made.keyed("CQ CQ TEST", 26, 750), 0.4),
    "overload": lambda made, wav: made.changed(wav, "overdrive 40"),
    "words around": lambda made, wav: made.joined(
        words := made.spoken("hello, this is my message", "en+f4"), wav, words
    ),
}


@pytest.mark.parametrize("name", SURROUNDINGS)
def test_surroundings(made, name):
    assert read(made.voice_note(SURROUNDINGS[name](made, made.keyed(TEXT)))) == TEXT


def test_the_echo_of_a_dash_is_no_dot(made):
    text = "SOS LAZY HELP HAS YES, ME A TOO WHO LAZY HELP FOX"
    assert read(made.voice_note(made.changed(made.keyed(text, 30, 723), "reverb 50 50 60"))) == text


def test_long_noise_has_no_pitch_to_try_unless_a_faint_tone_is_in_it():
    samples = np.random.default_rng(1).normal(0, 0.1, 120 * 8000)
    assert not list(find_tones([samples]))
    samples[8000 : 8000 + len(sos())] += sos() / 5
    assert next(find_tones([samples]))[0].pitch == pytest.approx(700, abs=15)


def test_hand_keying(made):
    text = "THE QUICK BROWN FOX JUMPS"
    assert edits(text, read(made.hand_keyed(text, 15, 700, Random(1)))) <= 1


@pytest.mark.parametrize("voice", ["en", "en+f4", "ru+f3", "en+whisper"])
@pytest.mark.parametrize("words", ["dit dit dit dah dah dah", "ooh, ooh, ooh", "See you at five."])
def test_speech_is_not_morse(made, voice, words):
    assert hear(made.voice_note(made.spoken(words, voice, 110))) is Trouble.NO_TONE


def tune(*notes):
    return " : ".join(f"synth {time} sine {pitch} pad 0 0.2" for pitch, time in notes)


OTHER_SOUNDS = {
    "synth 3 sine 600 vol 0": Trouble.SILENT,
    "synth 10 whitenoise": Trouble.NO_TONE,
    "synth 10 whitenoise band 700 60 norm": Trouble.NO_TONE,
    "synth 0.01 whitenoise pad 0 0.49 repeat 11": Trouble.NO_TONE,
    tune(*[(784, 0.2)] * 3, (622, 0.8)): Trouble.NO_TONE,
    tune(*[(659, 0.2), (659, 0.2), (659, 0.5)] * 2, (784, 0.2), (523, 0.2)): Trouble.NO_TONE,
    "synth 3 sine 600 pad 1 1": Trouble.NO_MORSE,
    "synth 5 sine 600 tremolo 4 100": Trouble.NO_MORSE,
    "synth 0.05 sine 1000 pad 0 0.95 repeat 3": Trouble.NO_MORSE,
    "synth 0.3 sine 800 pad 0 0.3 repeat 9": Trouble.NO_MORSE,
}


@pytest.mark.parametrize("effects", OTHER_SOUNDS, ids=range(len(OTHER_SOUNDS)))
def test_other_sounds_get_their_reason(made, effects):
    assert hear(made.voice_note(made.synthesised(effects))) is OTHER_SOUNDS[effects]


def test_results_cross_processes_without_numpy():
    results = pickle.dumps([hear(saved(sos())), hear(b"")])
    script = "import pickle, sys; pickle.load(sys.stdin.buffer); sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], input=results).returncode == 0


@pytest.mark.parametrize(("got", "wrong"), [("A B", 0), ("AB", 1), ("E A C", 3), ("", 3)])
def test_the_benchmark_counts_every_kind_of_error(got, wrong):
    assert edits("A B", got) == wrong
