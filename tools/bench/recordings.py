"""Sounds made by other people's programs, to try the reading of Morse on. Each is a mono WAV."""

import os
import subprocess
from io import BytesIO
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import numpy as np
import soundfile

from engine.morse import text_to_morse

PROGRAMS = ["ebook2cw", "sox", "espeak-ng", "opusenc"]
RATE = 16_000  # So white noise covers 0–8 kHz.


def keyed(text: str, wpm: int = 20, pitch: int = 600, overall_wpm: int = 0) -> bytes:
    spacing = f"-e {overall_wpm}" if overall_wpm else ""
    ebook2cw = f"ebook2cw -w {wpm} {spacing} -f {pitch} -s {RATE} -O -p -c - -o out"
    ogg = _run(ebook2cw, "out.ogg", stdin=f"{text}\n".encode())
    return _run("sox -R in.ogg out.wav norm -20 pad 1 1", "out.wav", {"in.ogg": ogg})


def keyed_at(words: list[tuple[str, int]], pitch: int) -> bytes:
    """Each word at its own speed."""
    return keyed(" ".join(f"|w{wpm} {word}" for word, wpm in words), words[0][1], pitch)


def hand_keyed(text: str, wpm: int, pitch: int, rng: Random, jitter: float = 0.15) -> bytes:
    tones = [
        f"synth {on:.4f} sine {pitch} fade h 0.004 0 0.004 pad 0 {off:.4f}"
        for on, off in _strokes(text, wpm, rng, jitter)
    ]
    return changed(synthesised(" : ".join(tones)), "pad 1 1")


def whistled(text: str, wpm: int, pitch: int, rng: Random) -> bytes:
    """Each mark has its own pitch, glide, loudness and soft edges, with some breath in a room."""
    tones = []
    drift = 0.0
    for on, off in _strokes(text, wpm, rng, jitter=0.12):
        drift = 0.8 * drift + rng.gauss(0, 0.02)
        start, end = (pitch * (1 + drift + rng.uniform(-0.02, 0.02)) for _ in range(2))
        rise, fall = (min(on / 3, rng.uniform(0.015, 0.05)) for _ in range(2))
        tones.append(
            f"synth {on:.4f} pinknoise vol 0.3 synth {on:.4f} sine mix {start:.0f}:{end:.0f} "
            f"fade h {rise:.4f} 0 {fall:.4f} gain {rng.uniform(-8, 0):.1f} pad 0 {off:.4f}"
        )
    steady = changed(synthesised(" : ".join(tones)), "pad 1 1 norm -6")
    # A flanger less its dry half is a vibrato: here of 0.6% to 3% either way.
    flanger = f"flanger 1 {rng.uniform(0.6, 1.6):.1f} 0 100 {rng.uniform(3, 6):.1f} sine 0 quad"
    wavering = mixed(changed(steady, flanger), steady, gain=-0.5)
    return noisy(changed(wavering, "reverb 25 50 30 norm -20"), rng, times=0.005)


def tune(instrument: str, chord: list[int], rng: Random) -> bytes:
    """A melody that wanders over a major scale. `chord` has the semitones above each note."""
    scale = [0, 2, 4, 5, 7, 9, 11, 12]
    key, beat, held = rng.randint(-9, 12), rng.uniform(0.3, 0.6), rng.choice([0.6, 0.8, 1])
    step = 0
    notes = []
    for _ in range(24):
        step = (step + rng.choice([-2, -1, -1, 0, 1, 1, 2])) % len(scale)
        length = beat * rng.choice([0.5, 0.5, 1, 1, 2])
        voices = " synth ".join(
            f"{length * held:.3f} {instrument} mix %{key + scale[step] + above}" for above in chord
        )
        notes.append(f"synth {voices} fade h 0.01 0 0.03 pad 0 {length * (1 - held):.3f}")
    return changed(synthesised(" : ".join(notes)), "pad 1 1")


def spoken(text: str, voice: str, speed: int = 160) -> bytes:
    speech = _run(f"espeak-ng -v {voice} -s {speed} -w out.wav", "out.wav", stdin=text.encode())
    return changed(speech, f"norm -12 rate {RATE}")


def synthesised(effects: str) -> bytes:
    floats = _run(f"sox -R -r {RATE} -n -e float out.wav {effects}", "out.wav")
    return changed(floats, "vol 0.1")


def changed(wav: bytes, effects: str) -> bytes:
    return _run(f"sox -R in.wav -b 16 out.wav {effects}", "out.wav", {"in.wav": wav})


def mixed(first: bytes, second: bytes, gain: float = 1) -> bytes:
    files = {"a.wav": first, "b.wav": second}
    return _run(f"sox -R -m -v 1 a.wav -v {gain} b.wav out.wav", "out.wav", files)


def joined(*wavs: bytes) -> bytes:
    files = {f"{number}.wav": wav for number, wav in enumerate(wavs)}
    return _run(f"sox -R {' '.join(files)} out.wav", "out.wav", files)


def noisy(wav: bytes, rng: Random, times: float = 4) -> bytes:
    """With white noise of so many `times` the power of the tone while the key is down."""
    samples = soundfile.read(BytesIO(wav))[0]
    power = np.convolve(samples**2, np.full(160, 1 / 160))
    key_down = np.median(power[power > power.max() / 2])
    skipped = rng.randrange(30 * RATE)
    noise = synthesised(f"synth {skipped + len(samples)}s whitenoise trim {skipped}s")
    return mixed(wav, noise, np.sqrt(times * key_down / soundfile.read(BytesIO(noise))[0].var()))


def voice_note(wav: bytes) -> bytes:
    return _run("opusenc --bitrate 24 --comp 5 in.wav out.ogg", "out.ogg", {"in.wav": wav})


def _strokes(text: str, wpm: int, rng: Random, jitter: float) -> list[tuple[float, float]]:
    """The seconds of each mark and its gap, off by a normal error of `jitter` of their length."""

    def seconds(units: int) -> float:
        return units * 1.2 / wpm * max(0.3, rng.gauss(1, jitter))

    strokes = []
    for word in text_to_morse(text).split(" / "):
        for sign in word.split():
            strokes += [[3 if stroke == "-" else 1, 1] for stroke in sign]
            strokes[-1][1] = 3
        strokes[-1][1] = 7
    return [(seconds(on), seconds(off)) for on, off in strokes]


def _run(
    command: str, result: str, files: dict[str, bytes] | None = None, stdin: bytes = b""
) -> bytes:
    with TemporaryDirectory() as folder:
        for name, data in (files or {}).items():
            Path(folder, name).write_bytes(data)
        # ebook2cw keeps settings in the home folder.
        env = os.environ | {"HOME": folder}
        subprocess.run(
            command.split(), input=stdin, cwd=folder, env=env, capture_output=True, check=True
        )
        return Path(folder, result).read_bytes()
